// The memory that the runtime has handed out, so that a bad pointer is an error and not a crash.
#pragma once

#include <memory>
#include <optional>

#include "core/device.h"

namespace offload {

class Context;
struct ManagedHints;
struct Queue;

// A pool or a graph, which lends memory and takes it back when the program frees it.
class MemoryLender {
 public:
  virtual ~MemoryLender() = default;
  // The memory is free once the queue reaches this point, or now if there is no queue.
  virtual void takeBack(void* address, const Queue* queue) = 0;
  // The device is being reset, and the caller frees the memory.
  virtual void disown(void*) {}
};

enum class Origin { allocated, lent, variable, mapping };

struct Allocation {
  char* address = nullptr;
  size_t size = 0;
  MemoryKind kind = MemoryKind::device;
  Context* context = nullptr;
  Origin origin = Origin::allocated;
  unsigned flags = 0;
  std::shared_ptr<MemoryLender> lender = nullptr;
  std::shared_ptr<ManagedHints> hints = nullptr;

  size_t bytesFrom(const void* pointer) const {
    return size - (static_cast<const char*>(pointer) - address);
  }
  bool isOnHost() const { return kind == MemoryKind::pinned || kind == MemoryKind::registered; }
};

void rememberAllocation(const Allocation& allocation);
// False if no allocation starts there, which settles a race between two frees.
bool forgetAllocation(const void* address);
// The first allocation that holds any of these bytes.
std::optional<Allocation> findAllocation(const void* pointer, size_t bytes = 1);

std::vector<Allocation> liveAllocations();

// The hints of the allocation that starts here, made on first use. Others get a set to throw away.
std::shared_ptr<ManagedHints> hintsOf(const void* address, std::shared_ptr<ManagedHints> (*make)());

// Throws unless the bytes lie inside the allocation, or inside it and the mappings that follow.
void requireInside(const Allocation& allocation, const void* pointer, size_t bytes);

// Allocates and remembers.
void* allocate(Context& context, MemoryKind kind, size_t bytes, unsigned flags = 0);
// Frees device or managed memory, whoever allocated it.
void freeDeviceMemory(void* pointer);

// Before a reset.
void releaseAllocations(Context& context);

}  // namespace offload
