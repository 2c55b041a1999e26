// The emulated machine: its devices, and what HIP keeps for each host thread.
#pragma once

#include "hip/abi.h"
#include "isa/chip.h"

namespace emulator::hip {

constexpr int max_devices = 16;
constexpr u64 memory_per_device = u64{16} << 30;
constexpr u32 default_stack_limit = 1024;

// Threads share these fields through atomic operations.
struct Device {
  // A kernel's failure lasts until the device is reset.
  Error failure = Error::success;
  u32 stack_limit = default_stack_limit;
  u32 enabled_peers = 0;
  u64 allocated_bytes = 0;
};

// Zero if the environment does not name a chip that can be emulated; standard error then says why.
int device_count();
const Chip& chip();
Device& device(int ordinal);
int& current_ordinal();

inline bool is_device(int ordinal) { return ordinal >= 0 && ordinal < device_count(); }
inline Error failure_of(int ordinal) {
  Error failure;
  __atomic_load(&device(ordinal).failure, &failure, __ATOMIC_RELAXED);
  return failure;
}

// Every entry point returns its errors through this, for hipGetLastError.
Error result(Error error);

// Stores a query's answer, unless the caller gave no place for it.
template <typename Value, typename Answer>
Error answer(Value* place, Answer value) {
  if (!place) return result(Error::invalid_value);
  *place = value;
  return Error::success;
}

// What hipDeviceReset needs of the other files.
void free_allocations(int ordinal);

}  // namespace emulator::hip
