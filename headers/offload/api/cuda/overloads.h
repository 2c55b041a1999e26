// C++ conveniences: typed pointers, variables by reference and kernels by name.
#pragma once

#include "calls.h"
#include "graph_calls.h"
#include "memory_calls.h"

#ifdef __cplusplus
// Programs sometimes include the runtime's header inside extern "C".
extern "C++" {

template <typename T>
inline cudaError_t cudaMalloc(T** pointer, size_t bytes) {
  return cudaMalloc((void**)pointer, bytes);
}

template <typename T>
inline cudaError_t cudaMallocPitch(T** pointer, size_t* pitch, size_t widthBytes, size_t height) {
  return cudaMallocPitch((void**)pointer, pitch, widthBytes, height);
}

template <typename T>
inline cudaError_t cudaMallocManaged(T** pointer, size_t bytes,
                                     unsigned flags = cudaMemAttachGlobal) {
  return cudaMallocManaged((void**)pointer, bytes, flags);
}

template <typename T>
inline cudaError_t cudaHostAlloc(T** pointer, size_t bytes, unsigned flags = 0) {
  return cudaHostAlloc((void**)pointer, bytes, flags);
}

template <typename T>
inline cudaError_t cudaMallocHost(T** pointer, size_t bytes, unsigned flags = 0) {
  return cudaHostAlloc((void**)pointer, bytes, flags);
}

template <typename T>
inline cudaError_t cudaHostGetDevicePointer(T** devicePointer, void* hostPointer, unsigned flags) {
  return cudaHostGetDevicePointer((void**)devicePointer, hostPointer, flags);
}

template <typename T>
inline cudaError_t cudaMallocAsync(T** pointer, size_t bytes, cudaStream_t stream) {
  return cudaMallocAsync((void**)pointer, bytes, stream);
}

template <typename T>
inline cudaError_t cudaMallocFromPoolAsync(T** pointer, size_t bytes, cudaMemPool_t pool,
                                           cudaStream_t stream) {
  return cudaMallocFromPoolAsync((void**)pointer, bytes, pool, stream);
}

template <typename T>
inline cudaError_t cudaMallocAsync(T** pointer, size_t bytes, cudaMemPool_t pool,
                                   cudaStream_t stream) {
  return cudaMallocFromPoolAsync((void**)pointer, bytes, pool, stream);
}

inline cudaError_t cudaMemPrefetchAsync(const void* pointer, size_t bytes, cudaMemLocation location,
                                        unsigned flags, cudaStream_t stream = 0) {
  return cudaMemPrefetchAsync_v2(pointer, bytes, location, flags, stream);
}

inline cudaError_t cudaMemAdvise(const void* pointer, size_t bytes, cudaMemoryAdvise advice,
                                 cudaMemLocation location) {
  return cudaMemAdvise_v2(pointer, bytes, advice, location);
}

inline cudaError_t cudaEventCreate(cudaEvent_t* event, unsigned flags) {
  return cudaEventCreateWithFlags(event, flags);
}

// Variables

template <typename T>
inline cudaError_t cudaGetSymbolAddress(void** pointer, const T& symbol) {
  return cudaGetSymbolAddress(pointer, (const void*)__builtin_addressof(symbol));
}

template <typename T>
inline cudaError_t cudaGetSymbolSize(size_t* bytes, const T& symbol) {
  return cudaGetSymbolSize(bytes, (const void*)__builtin_addressof(symbol));
}

template <typename T>
inline cudaError_t cudaMemcpyToSymbol(const T& symbol, const void* from, size_t bytes,
                                      size_t offset = 0,
                                      cudaMemcpyKind kind = cudaMemcpyHostToDevice) {
  return cudaMemcpyToSymbol((const void*)__builtin_addressof(symbol), from, bytes, offset, kind);
}

template <typename T>
inline cudaError_t cudaMemcpyFromSymbol(void* to, const T& symbol, size_t bytes, size_t offset = 0,
                                        cudaMemcpyKind kind = cudaMemcpyDeviceToHost) {
  return cudaMemcpyFromSymbol(to, (const void*)__builtin_addressof(symbol), bytes, offset, kind);
}

template <typename T>
inline cudaError_t cudaMemcpyToSymbolAsync(const T& symbol, const void* from, size_t bytes,
                                           size_t offset = 0,
                                           cudaMemcpyKind kind = cudaMemcpyHostToDevice,
                                           cudaStream_t stream = 0) {
  return cudaMemcpyToSymbolAsync((const void*)__builtin_addressof(symbol), from, bytes, offset,
                                 kind, stream);
}

template <typename T>
inline cudaError_t cudaMemcpyFromSymbolAsync(void* to, const T& symbol, size_t bytes,
                                             size_t offset = 0,
                                             cudaMemcpyKind kind = cudaMemcpyDeviceToHost,
                                             cudaStream_t stream = 0) {
  return cudaMemcpyFromSymbolAsync(to, (const void*)__builtin_addressof(symbol), bytes, offset,
                                   kind, stream);
}

template <typename T>
inline cudaError_t cudaGraphAddMemcpyNodeToSymbol(cudaGraphNode_t* node, cudaGraph_t graph,
                                                  const cudaGraphNode_t* dependencies,
                                                  size_t dependencyCount, const T& symbol,
                                                  const void* from, size_t bytes, size_t offset,
                                                  cudaMemcpyKind kind) {
  return cudaGraphAddMemcpyNodeToSymbol(node, graph, dependencies, dependencyCount,
                                        (const void*)__builtin_addressof(symbol), from, bytes,
                                        offset, kind);
}

template <typename T>
inline cudaError_t cudaGraphAddMemcpyNodeFromSymbol(cudaGraphNode_t* node, cudaGraph_t graph,
                                                    const cudaGraphNode_t* dependencies,
                                                    size_t dependencyCount, void* to,
                                                    const T& symbol, size_t bytes, size_t offset,
                                                    cudaMemcpyKind kind) {
  return cudaGraphAddMemcpyNodeFromSymbol(node, graph, dependencies, dependencyCount, to,
                                          (const void*)__builtin_addressof(symbol), bytes, offset,
                                          kind);
}

// Kernels

template <typename Kernel>
inline cudaError_t cudaLaunchKernel(Kernel* kernel, dim3 grid, dim3 block, void** arguments,
                                    size_t sharedBytes = 0, cudaStream_t stream = 0) {
  return cudaLaunchKernel((const void*)kernel, grid, block, arguments, sharedBytes, stream);
}

template <typename Kernel>
inline cudaError_t cudaLaunchCooperativeKernel(Kernel* kernel, dim3 grid, dim3 block,
                                               void** arguments, size_t sharedBytes = 0,
                                               cudaStream_t stream = 0) {
  return cudaLaunchCooperativeKernel((const void*)kernel, grid, block, arguments, sharedBytes,
                                     stream);
}

#if __cplusplus >= 201103L
template <typename... Parameters, typename... Arguments>
inline cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t* configuration,
                                      void (*kernel)(Parameters...), Arguments&&... arguments) {
  // Passing through the lambda converts each argument to its parameter's type.
  return [&](Parameters... converted) {
    void* pointers[] = {(void*)__builtin_addressof(converted)..., nullptr};
    return cudaLaunchKernelExC(configuration, (const void*)kernel, pointers);
  }(static_cast<Arguments&&>(arguments)...);
}
#endif

template <typename Kernel>
inline cudaError_t cudaFuncGetAttributes(cudaFuncAttributes* attributes, Kernel* kernel) {
  return cudaFuncGetAttributes(attributes, (const void*)kernel);
}

template <typename Kernel>
inline cudaError_t cudaFuncSetAttribute(Kernel* kernel, cudaFuncAttribute attribute, int value) {
  return cudaFuncSetAttribute((const void*)kernel, attribute, value);
}

template <typename Kernel>
inline cudaError_t cudaFuncSetCacheConfig(Kernel* kernel, cudaFuncCache preference) {
  return cudaFuncSetCacheConfig((const void*)kernel, preference);
}

template <typename Kernel>
inline cudaError_t cudaFuncSetSharedMemConfig(Kernel* kernel, cudaSharedMemConfig banks) {
  return cudaFuncSetSharedMemConfig((const void*)kernel, banks);
}

template <typename Kernel>
inline cudaError_t cudaFuncGetName(const char** name, Kernel* kernel) {
  return cudaFuncGetName(name, (const void*)kernel);
}

// Occupancy

template <typename Kernel>
inline cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, Kernel kernel,
                                                                 int threads, size_t sharedBytes) {
  return cudaOccupancyMaxActiveBlocksPerMultiprocessor(blocks, (const void*)kernel, threads,
                                                       sharedBytes);
}

template <typename Kernel>
inline cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int* blocks, Kernel kernel, int threads, size_t sharedBytes, unsigned flags) {
  return cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(blocks, (const void*)kernel,
                                                                threads, sharedBytes, flags);
}

template <typename Kernel>
inline cudaError_t cudaOccupancyAvailableDynamicSMemPerBlock(size_t* sharedBytes, Kernel kernel,
                                                             int blocks, int threads) {
  return cudaOccupancyAvailableDynamicSMemPerBlock(sharedBytes, (const void*)kernel, blocks,
                                                   threads);
}

template <typename Kernel>
inline cudaError_t cudaOccupancyMaxPotentialBlockSize(int* minBlocks, int* threads, Kernel kernel,
                                                      size_t sharedBytes = 0, int threadLimit = 0) {
  return cudaOffloadBestBlockSize(minBlocks, threads, (const void*)kernel, 0, 0, sharedBytes,
                                  threadLimit);
}

template <typename Kernel>
inline cudaError_t cudaOccupancyMaxPotentialBlockSizeWithFlags(int* minBlocks, int* threads,
                                                               Kernel kernel,
                                                               size_t sharedBytes = 0,
                                                               int threadLimit = 0,
                                                               unsigned /*flags*/ = 0) {
  return cudaOccupancyMaxPotentialBlockSize(minBlocks, threads, kernel, sharedBytes, threadLimit);
}

template <typename Function, typename Kernel>
inline cudaError_t cudaOccupancyMaxPotentialBlockSizeVariableSMem(int* minBlocks, int* threads,
                                                                  Kernel kernel,
                                                                  Function sharedBytesFor,
                                                                  int threadLimit = 0) {
  struct Caller {
    static size_t call(int size, void* function) {
      return (*static_cast<Function*>(function))(size);
    }
  };
  return cudaOffloadBestBlockSize(minBlocks, threads, (const void*)kernel, Caller::call,
                                  &sharedBytesFor, 0, threadLimit);
}

template <typename Function, typename Kernel>
inline cudaError_t cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(
    int* minBlocks, int* threads, Kernel kernel, Function sharedBytesFor, int threadLimit = 0,
    unsigned /*flags*/ = 0) {
  return cudaOccupancyMaxPotentialBlockSizeVariableSMem(minBlocks, threads, kernel, sharedBytesFor,
                                                        threadLimit);
}

}  // extern "C++"
#endif
