// One launch of a kernel, with the memory that the hardware would hand to its waves.
#pragma once

#include <vector>

#include "loader/code_object.h"

namespace emulator {

// The emulated device is small, so that programs which size their work by it finish soon.
constexpr u32 compute_units = 4;
constexpr u32 threads_per_compute_unit = 2048;
constexpr u32 max_threads_per_block = 1024;

struct Size3 {
  u32 x;
  u32 y;
  u32 z;

  u64 count() const { return u64{x} * y * z; }
  // The position of the element with this number, x running fastest.
  Size3 position(u64 number) const {
    return {static_cast<u32>(number % x), static_cast<u32>(number / x % y),
            static_cast<u32>(number / x / y)};
  }
};

struct Configuration {
  Size3 grid;
  Size3 block;
  u32 dynamic_shared_bytes;
  // For a kernel that cannot tell how much stack it needs.
  u32 stack_limit;
  bool is_cooperative;
};

class Launch {
 public:
  Launch(const Kernel& kernel, const Configuration& configuration);
  Launch(const Launch&) = delete;
  ~Launch();

  // The caller copies the explicit arguments here. The hidden ones are set already.
  u8* arguments() { return memory_ + arguments_offset; }
  u64 arguments_address() const { return packet_address() + arguments_offset; }
  u64 packet_address() const { return reinterpret_cast<u64>(memory_); }
  u32 shared_bytes() const {
    return kernel.descriptor.shared_bytes + configuration.dynamic_shared_bytes;
  }
  u32 private_bytes() const;

  const Kernel& kernel;
  const Configuration configuration;

 private:
  static constexpr u64 arguments_offset = 256;

  void write_packet();
  u64 hidden_value(std::string_view kind) const;

  std::vector<u8> storage_;
  // The dispatch packet, then the arguments.
  u8* memory_;
};

}  // namespace emulator
