// The places in a checked kernel that call us, and what is remembered of an access.
// offload/backends/cpu/checking/sites.py writes the sites.
#pragma once

#include <cstdint>

namespace offload::cpu {

struct Site {
  enum Flag : uint16_t {
    kWrites = 1,
    kVolatile = 2,
    kAtomic = 4,
    kCopy = 8,           // Of a whole object, in which padding and unused fields may be unwritten.
    kIgnoresValue = 16,  // What it reads may be unwritten.
    kHasValue = 32,      // A store that tells us what it stores.
    kLibrary = 64,       // In our device library, which is trusted.
    kOrders = 128,       // An atomic that acquires or releases.
  };

  const char* file;
  const char* object;  // The variable whose bounds are checked here, if any.
  uint32_t line;
  uint16_t flags;
  uint16_t alignment;

  bool is_observable() const { return flags & (kVolatile | kAtomic); }
};

// It fits one word, so that workers can read and write it whole, without a lock.
struct Access {
  // In global memory the block, numbered through all launches. In shared memory the time.
  // Zero stands for no access.
  uint64_t stamp : 32;
  uint64_t site : 18;
  uint64_t thread : 10;
  uint64_t bytes : 4;  // A bit for each byte of the word.
};

// For four bytes of memory: the last write, and a read since.
struct Cell {
  Access write, read;
};

}  // namespace offload::cpu
