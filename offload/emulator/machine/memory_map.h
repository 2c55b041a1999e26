// Device memory is host memory. The map says which of it a kernel may touch.
#pragma once

#include "types.h"

namespace emulator {

class Program;

struct Region {
  enum class Kind { device, pinned, registered, managed, mapped, code_object, launch };
  // Numbered as HIP's access flags.
  enum class Access { none = 0, read = 1, read_write = 3 };

  u64 begin = 0;
  u64 size = 0;
  Kind kind = Kind::device;
  int device = 0;
  unsigned flags = 0;
  const Program* program = nullptr;
  Access access = Access::read_write;

  bool contains(u64 address) const { return address - begin < size; }
  u64 end() const { return begin + size; }
};

// All of these are thread-safe.
namespace memory_map {
// False if the region overlaps another.
bool add(const Region& region);
// False if no region begins there.
bool remove(u64 begin);
void set_access(u64 begin, Region::Access access);
// The last region that begins at or before `address`; an empty one if there is none.
Region at_or_before(u64 address);
// Zero-sized if no region contains the address.
Region find(u64 address);
}  // namespace memory_map

// Spares a worker the map's lock. It lives for one launch, and freeing memory waits for launches.
class RegionCache {
 public:
  const Region* find(u64 address) {
    for (const Region& region : regions_) {
      if (region.contains(address)) return &region;
    }
    Region& replaced = regions_[misses_++ % capacity];
    replaced = memory_map::find(address);
    return replaced.size ? &replaced : nullptr;
  }

 private:
  static constexpr u32 capacity = 12;
  Region regions_[capacity];
  u32 misses_ = 0;
};

}  // namespace emulator
