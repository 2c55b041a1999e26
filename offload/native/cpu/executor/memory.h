// The memory that kernels may touch, and what --check needs to know about it.
#pragma once

#include <atomic>
#include <cstdint>

#include "code_object.h"

namespace offload::cpu {

struct Cell;

// One allocation or variable.
struct Region {
  enum class Kind { kDevice, kManaged, kPinned, kRegistered, kVariable, kShared, kHeapBlock };

  Span span;
  Kind kind = Kind::kDevice;
  const char* name = nullptr;  // Of a variable.
  bool is_freed = false;
  // Whether kernels take blocks from it with malloc.
  bool is_heap = false;
  // What a pool's block has beyond the size that was last asked for.
  size_t spare = 0;
  // Unused address space on each side, in which a stray access is still recognised.
  size_t margin = 0;
  // Without a shadow, whether anything has been written.
  bool is_written = false;

  // The shadow: a byte for each byte, not zero once that is written, and a cell for each word.
  // `written` is null where the host can write unseen.
  uint8_t* written = nullptr;
  Cell* cells = nullptr;

  bool holds(Span bytes) const {
    return span.contains(bytes.begin) && bytes.size <= span.end() - bytes.begin;
  }
  size_t capacity() const { return span.size + spare; }

  void add_shadow();
  void drop_shadow();
  uintptr_t first_word() const { return span.begin / kWordBytes; }

  static constexpr size_t kWordBytes = 4;
};

// From now on allocations get margins, and freed addresses are held back for a while, so that a
// stale pointer stays recognisable.
void start_checking_memory();
// A kernel without checks may have written anything.
void note_unchecked_launch();

void add_variable(const Variable& variable);
void remove_variable(const Variable& variable);

// The live region that holds all these bytes, with its shadow, or null.
const Region* find_region(Span bytes);
// A copy of the region, live or freed, whose margins reach the address. Its size is 0 if none do.
Region find_nearest_region(uintptr_t address);

// What kernels take with malloc and new. A freed block is known until its place is taken again.
void note_heap_block(Span block);
void note_freed_heap_block(uintptr_t address);
Region find_nearest_heap_block(uintptr_t address);

}  // namespace offload::cpu
