// The kinds of work that a stream carries.
#pragma once

#include <cstddef>

#include "core/public_api.h"

namespace offload {

class Kernel;

struct Launch {
  Kernel* kernel = nullptr;
  dim3 grid, block;
  size_t sharedBytes = 0;
  // One pointer for each parameter, or else the buffer that holds them all.
  void** arguments = nullptr;
  const void* packed = nullptr;
  size_t packedBytes = 0;
  bool cooperative = false;
};

// One side of a copy: pitched memory that starts at `pointer`, or a place in an NVIDIA array.
struct CopyEnd {
  char* pointer = nullptr;
  size_t pitch = 0;
  size_t rowsPerSlice = 0;
  void* nativeArray = nullptr;
  cudaPos arrayPosition = {};  // x is in bytes.
  // Ordinary host memory, which the caller may reuse as soon as the copy has been queued.
  bool pageable = false;
};

struct Copy {
  CopyEnd to, from;
  size_t widthBytes = 0, height = 1, depth = 1;

  bool isLinear() const {
    return height == 1 && depth == 1 && !to.nativeArray && !from.nativeArray;
  }
};

inline Copy linearCopy(void* to, const void* from, size_t bytes) {
  Copy copy;
  copy.to = {static_cast<char*>(to), bytes, 1};
  copy.from = {const_cast<char*>(static_cast<const char*>(from)), bytes, 1};
  copy.widthBytes = bytes;
  return copy;
}

struct Fill {
  void* pointer = nullptr;
  unsigned value = 0;
  unsigned elementBytes = 1;  // 1, 2 or 4.
  size_t width = 0;           // In elements.
  size_t height = 1;
  size_t pitch = 0;
};

}  // namespace offload
