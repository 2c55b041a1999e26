// The places in a checked kernel that call us, and what is remembered of an access.
// offload/backends/cpu/checking/sites.py writes the sites.
#pragma once

#include <cstdint>
#include <cstring>

namespace offload::cpu {

struct Site {
  enum Flag : uint16_t {
    kWrites = 1,
    kVolatile = 2,
    kAtomic = 4,
    kCopy = 8,            // Of a whole object, in which padding and unused fields may be unwritten.
    kIgnoresValue = 16,   // What it reads may be unwritten.
    kHasValue = 32,       // A store that tells us what it stores.
    kLibrary = 64,        // In our device library, which is trusted.
    kOrders = 128,        // An atomic that acquires or releases.
    kGivesOrigin = 256,   // A load whose value is followed: if undefined, only its use is reported.
    kAfterAtomics = 512,  // A plain load that wants the final value: no atomic of its own follows.
  };

  const char* file;
  const char* detail;  // The variable whose bounds are checked here, or a barrier's callers.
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

// Where an undefined value arose. Kernels carry it in a word, which is zero for a defined value.
struct Origin {
  enum Kind { kNone, kShuffle, kUnwritten };

  uint64_t kind : 2;
  uint64_t site : 18;
  uint64_t thread : 10;
  uint64_t source : 28;  // The inactive lane, or an offset in the block's shared memory.
  uint64_t bytes : 6;

  uint64_t word() const {
    uint64_t word;
    std::memcpy(&word, this, sizeof word);
    return word;
  }

  static Origin from_word(uint64_t word) {
    Origin origin;
    std::memcpy(&origin, &word, sizeof origin);
    return origin;
  }
};

}  // namespace offload::cpu
