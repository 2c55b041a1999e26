// A loaded code object, as the rest of the executor sees it.
#pragma once

#include <cstdint>

#include "abi.h"

namespace offload::cpu {

struct Span {
  uintptr_t begin = 0;
  size_t size = 0;

  bool contains(uintptr_t address) const { return address - begin < size; }
  uintptr_t end() const { return begin + size; }
  size_t distance_to(uintptr_t address) const {
    if (contains(address)) return 0;
    return address < begin ? begin - address : address - end() + 1;
  }
};

struct CodeObject {
  int descriptor = -1;
  void* library = nullptr;
  Module* module = nullptr;
  Span image;  // Code, constants and variables.
  // Shared variables and the ThreadState make up the thread-local block.
  size_t thread_local_bytes = 0;
  size_t state_offset = 0;

  Span shared_memory(const ThreadState* state) const {
    return {uintptr_t(state) - state_offset, thread_local_bytes};
  }
  const Variable* variable_at(uintptr_t address) const;
};

}  // namespace offload::cpu
