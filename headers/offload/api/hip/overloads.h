// Written by tools/generate_api.py from ../cuda/overloads.h.
// C++ conveniences: typed pointers, variables by reference and kernels by name.
#pragma once

#include "calls.h"
#include "graph_calls.h"
#include "memory_calls.h"

#ifdef __cplusplus
// Programs sometimes include the runtime's header inside extern "C".
extern "C++" {

template <typename T>
inline hipError_t hipMalloc(T** pointer, size_t bytes) {
  return hipMalloc((void**)pointer, bytes);
}

template <typename T>
inline hipError_t hipMallocPitch(T** pointer, size_t* pitch, size_t widthBytes, size_t height) {
  return hipMallocPitch((void**)pointer, pitch, widthBytes, height);
}

template <typename T>
inline hipError_t hipMallocManaged(T** pointer, size_t bytes, unsigned flags = hipMemAttachGlobal) {
  return hipMallocManaged((void**)pointer, bytes, flags);
}

template <typename T>
inline hipError_t hipHostAlloc(T** pointer, size_t bytes, unsigned flags = 0) {
  return hipHostAlloc((void**)pointer, bytes, flags);
}

template <typename T>
inline hipError_t hipMallocHost(T** pointer, size_t bytes, unsigned flags = 0) {
  return hipHostAlloc((void**)pointer, bytes, flags);
}

template <typename T>
inline hipError_t hipHostGetDevicePointer(T** devicePointer, void* hostPointer, unsigned flags) {
  return hipHostGetDevicePointer((void**)devicePointer, hostPointer, flags);
}

template <typename T>
inline hipError_t hipMallocAsync(T** pointer, size_t bytes, hipStream_t stream) {
  return hipMallocAsync((void**)pointer, bytes, stream);
}

template <typename T>
inline hipError_t hipMallocFromPoolAsync(T** pointer, size_t bytes, hipMemPool_t pool,
                                         hipStream_t stream) {
  return hipMallocFromPoolAsync((void**)pointer, bytes, pool, stream);
}

template <typename T>
inline hipError_t hipMallocAsync(T** pointer, size_t bytes, hipMemPool_t pool, hipStream_t stream) {
  return hipMallocFromPoolAsync((void**)pointer, bytes, pool, stream);
}

inline hipError_t hipMemPrefetchAsync(const void* pointer, size_t bytes, hipMemLocation location,
                                      unsigned flags, hipStream_t stream = 0) {
  return hipMemPrefetchAsync_v2(pointer, bytes, location, flags, stream);
}

inline hipError_t hipMemAdvise(const void* pointer, size_t bytes, hipMemoryAdvise advice,
                               hipMemLocation location) {
  return hipMemAdvise_v2(pointer, bytes, advice, location);
}

inline hipError_t hipEventCreate(hipEvent_t* event, unsigned flags) {
  return hipEventCreateWithFlags(event, flags);
}

// Variables

template <typename T>
inline hipError_t hipGetSymbolAddress(void** pointer, const T& symbol) {
  return hipGetSymbolAddress(pointer, (const void*)__builtin_addressof(symbol));
}

template <typename T>
inline hipError_t hipGetSymbolSize(size_t* bytes, const T& symbol) {
  return hipGetSymbolSize(bytes, (const void*)__builtin_addressof(symbol));
}

template <typename T>
inline hipError_t hipMemcpyToSymbol(const T& symbol, const void* from, size_t bytes,
                                    size_t offset = 0, hipMemcpyKind kind = hipMemcpyHostToDevice) {
  return hipMemcpyToSymbol((const void*)__builtin_addressof(symbol), from, bytes, offset, kind);
}

template <typename T>
inline hipError_t hipMemcpyFromSymbol(void* to, const T& symbol, size_t bytes, size_t offset = 0,
                                      hipMemcpyKind kind = hipMemcpyDeviceToHost) {
  return hipMemcpyFromSymbol(to, (const void*)__builtin_addressof(symbol), bytes, offset, kind);
}

template <typename T>
inline hipError_t hipMemcpyToSymbolAsync(const T& symbol, const void* from, size_t bytes,
                                         size_t offset = 0,
                                         hipMemcpyKind kind = hipMemcpyHostToDevice,
                                         hipStream_t stream = 0) {
  return hipMemcpyToSymbolAsync((const void*)__builtin_addressof(symbol), from, bytes, offset, kind,
                                stream);
}

template <typename T>
inline hipError_t hipMemcpyFromSymbolAsync(void* to, const T& symbol, size_t bytes,
                                           size_t offset = 0,
                                           hipMemcpyKind kind = hipMemcpyDeviceToHost,
                                           hipStream_t stream = 0) {
  return hipMemcpyFromSymbolAsync(to, (const void*)__builtin_addressof(symbol), bytes, offset, kind,
                                  stream);
}

template <typename T>
inline hipError_t hipGraphAddMemcpyNodeToSymbol(hipGraphNode_t* node, hipGraph_t graph,
                                                const hipGraphNode_t* dependencies,
                                                size_t dependencyCount, const T& symbol,
                                                const void* from, size_t bytes, size_t offset,
                                                hipMemcpyKind kind) {
  return hipGraphAddMemcpyNodeToSymbol(node, graph, dependencies, dependencyCount,
                                       (const void*)__builtin_addressof(symbol), from, bytes,
                                       offset, kind);
}

template <typename T>
inline hipError_t hipGraphAddMemcpyNodeFromSymbol(hipGraphNode_t* node, hipGraph_t graph,
                                                  const hipGraphNode_t* dependencies,
                                                  size_t dependencyCount, void* to, const T& symbol,
                                                  size_t bytes, size_t offset, hipMemcpyKind kind) {
  return hipGraphAddMemcpyNodeFromSymbol(node, graph, dependencies, dependencyCount, to,
                                         (const void*)__builtin_addressof(symbol), bytes, offset,
                                         kind);
}

// Kernels

template <typename Kernel>
inline hipError_t hipLaunchKernel(Kernel* kernel, dim3 grid, dim3 block, void** arguments,
                                  size_t sharedBytes = 0, hipStream_t stream = 0) {
  return hipLaunchKernel((const void*)kernel, grid, block, arguments, sharedBytes, stream);
}

template <typename Kernel>
inline hipError_t hipLaunchCooperativeKernel(Kernel* kernel, dim3 grid, dim3 block,
                                             void** arguments, size_t sharedBytes = 0,
                                             hipStream_t stream = 0) {
  return hipLaunchCooperativeKernel((const void*)kernel, grid, block, arguments, sharedBytes,
                                    stream);
}

#if __cplusplus >= 201103L
template <typename... Parameters, typename... Arguments>
inline hipError_t hipLaunchKernelEx(const hipLaunchConfig_t* configuration,
                                    void (*kernel)(Parameters...), Arguments&&... arguments) {
  // Passing through the lambda converts each argument to its parameter's type.
  return [&](Parameters... converted) {
    void* pointers[] = {(void*)__builtin_addressof(converted)..., nullptr};
    return hipLaunchKernelExC(configuration, (const void*)kernel, pointers);
  }(static_cast<Arguments&&>(arguments)...);
}
#endif

template <typename Kernel>
inline hipError_t hipFuncGetAttributes(hipFuncAttributes* attributes, Kernel* kernel) {
  return hipFuncGetAttributes(attributes, (const void*)kernel);
}

template <typename Kernel>
inline hipError_t hipFuncSetAttribute(Kernel* kernel, hipFuncAttribute attribute, int value) {
  return hipFuncSetAttribute((const void*)kernel, attribute, value);
}

template <typename Kernel>
inline hipError_t hipFuncSetCacheConfig(Kernel* kernel, hipFuncCache_t preference) {
  return hipFuncSetCacheConfig((const void*)kernel, preference);
}

template <typename Kernel>
inline hipError_t hipFuncSetSharedMemConfig(Kernel* kernel, hipSharedMemConfig banks) {
  return hipFuncSetSharedMemConfig((const void*)kernel, banks);
}

template <typename Kernel>
inline hipError_t hipFuncGetName(const char** name, Kernel* kernel) {
  return hipFuncGetName(name, (const void*)kernel);
}

// Occupancy

template <typename Kernel>
inline hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, Kernel kernel,
                                                               int threads, size_t sharedBytes) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessor(blocks, (const void*)kernel, threads,
                                                      sharedBytes);
}

template <typename Kernel>
inline hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* blocks, Kernel kernel,
                                                                        int threads,
                                                                        size_t sharedBytes,
                                                                        unsigned flags) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(blocks, (const void*)kernel, threads,
                                                               sharedBytes, flags);
}

template <typename Kernel>
inline hipError_t hipOccupancyAvailableDynamicSMemPerBlock(size_t* sharedBytes, Kernel kernel,
                                                           int blocks, int threads) {
  return hipOccupancyAvailableDynamicSMemPerBlock(sharedBytes, (const void*)kernel, blocks,
                                                  threads);
}

template <typename Kernel>
inline hipError_t hipOccupancyMaxPotentialBlockSize(int* minBlocks, int* threads, Kernel kernel,
                                                    size_t sharedBytes = 0, int threadLimit = 0) {
  return hipOffloadBestBlockSize(minBlocks, threads, (const void*)kernel, 0, 0, sharedBytes,
                                 threadLimit);
}

template <typename Kernel>
inline hipError_t hipOccupancyMaxPotentialBlockSizeWithFlags(int* minBlocks, int* threads,
                                                             Kernel kernel, size_t sharedBytes = 0,
                                                             int threadLimit = 0,
                                                             unsigned /*flags*/ = 0) {
  return hipOccupancyMaxPotentialBlockSize(minBlocks, threads, kernel, sharedBytes, threadLimit);
}

template <typename Function, typename Kernel>
inline hipError_t hipOccupancyMaxPotentialBlockSizeVariableSMem(int* minBlocks, int* threads,
                                                                Kernel kernel,
                                                                Function sharedBytesFor,
                                                                int threadLimit = 0) {
  struct Caller {
    static size_t call(int size, void* function) {
      return (*static_cast<Function*>(function))(size);
    }
  };
  return hipOffloadBestBlockSize(minBlocks, threads, (const void*)kernel, Caller::call,
                                 &sharedBytesFor, 0, threadLimit);
}

template <typename Function, typename Kernel>
inline hipError_t hipOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(
    int* minBlocks, int* threads, Kernel kernel, Function sharedBytesFor, int threadLimit = 0,
    unsigned /*flags*/ = 0) {
  return hipOccupancyMaxPotentialBlockSizeVariableSMem(minBlocks, threads, kernel, sharedBytesFor,
                                                       threadLimit);
}

}  // extern "C++"
#endif
