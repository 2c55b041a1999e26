// The memory that kernels may touch, and what --check needs to know about it.
#pragma once

#include <atomic>
#include <cstdint>

#include "code_object.h"

namespace offload::cpu {

struct Cell;

// One allocation or variable.
struct Region {
  enum class Kind { kDevice, kManaged, kPinned, kRegistered, kVariable, kShared };

  Span span;
  Kind kind = Kind::kDevice;
  const char* name = nullptr;  // Of a variable.
  bool is_freed = false;
  // Unused address space on each side, in which a stray access is still recognised.
  size_t margin = 0;
  // Without a shadow, whether anything has been written.
  bool is_written = false;

  // The shadow: a byte for each byte, not zero once that is written, and a cell for each word.
  // `written` is null where the host can write unseen.
  uint8_t* written = nullptr;
  Cell* cells = nullptr;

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

}  // namespace offload::cpu
