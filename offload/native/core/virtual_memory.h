// Address ranges and physical memory, managed apart: cuMemAddressReserve, cuMemCreate, cuMemMap.
#pragma once

#include "core/work.h"

namespace offload {

class Device;

class VirtualMemory {
 public:
  using Handle = unsigned long long;

  virtual ~VirtualMemory() = default;
  // Addresses and sizes are multiples of it.
  virtual size_t granularity() = 0;
  virtual void* reserve(size_t bytes, size_t alignment, void* wanted) = 0;
  virtual void unreserve(Span range) = 0;
  virtual Handle create(size_t bytes) = 0;
  // The memory lasts until it is unmapped as well.
  virtual void release(Handle memory) = 0;
  virtual void map(Span range, Handle memory) = 0;
  virtual void unmap(Span range) = 0;
  virtual void setAccess(Span range, Device& from, cudaMemAccessFlags flags) = 0;
};

}  // namespace offload
