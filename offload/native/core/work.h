// The kinds of work that a stream carries.
#pragma once

#include <cstddef>
#include <vector>

#include "core/public_api.h"

namespace offload {

class Kernel;

struct Span {
  void* address = nullptr;
  size_t size = 0;
};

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

// The keys of a launch's `extra` list, in CUDA's driver API and in HIP.
enum ExtraKey : uintptr_t { kExtraEnd, kExtraBuffer, kExtraBufferSize, kHipExtraEnd };

// Both need the kernel's layout, unless the launch already has its arguments in that form.
std::vector<char> packArguments(const Launch& launch);
std::vector<void*> pointToArguments(const Launch& launch);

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

// What a graph node does. Only the member that `type` names has a meaning.
struct Work {
  explicit Work(cudaGraphNodeType kind = cudaGraphNodeTypeEmpty) : type(kind) {}
  explicit Work(const Launch& work) : type(cudaGraphNodeTypeKernel), launch(work) {}
  explicit Work(const Copy& work) : type(cudaGraphNodeTypeMemcpy), copy(work) {}
  explicit Work(const Fill& work) : type(cudaGraphNodeTypeMemset), fill(work) {}
  explicit Work(const cudaHostNodeParams& work) : type(cudaGraphNodeTypeHost), host(work) {}
  explicit Work(cudaGraph_t graph) : type(cudaGraphNodeTypeGraph), child(graph) {}
  Work(cudaGraphNodeType kind, cudaEvent_t handle) : type(kind), event(handle) {}
  Work(cudaGraphNodeType kind, Span span) : type(kind), memory(span) {}

  cudaGraphNodeType type;
  Launch launch;
  Copy copy;
  Fill fill;
  cudaHostNodeParams host = {};
  cudaGraph_t child = nullptr;
  cudaEvent_t event = nullptr;
  Span memory;
};

}  // namespace offload
