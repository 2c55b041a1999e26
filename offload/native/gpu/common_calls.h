// The functions that CUDA's driver and HIP share in all but name.
#pragma once

#include "core/work.h"
#include "gpu/library.h"

namespace offload {

enum FunctionAttribute {
  kFunctionMaxThreads,
  kFunctionSharedBytes,
  kFunctionConstantBytes,
  kFunctionLocalBytes,
  kFunctionRegisters,
  kFunctionPtxVersion,
  kFunctionBinaryVersion,
};

constexpr int kMinimumGranularity = 0;
// Without it, AMD's kernels see the host's writes to pinned memory only from their next launch on.
constexpr unsigned kHipHostCoherent = 0x40000000;

// The layout of CUmemAllocationProp and hipMemAllocationProp.
struct PhysicalMemoryProperties {
  cudaMemAllocationType type;
  cudaMemAllocationHandleType handleTypes;
  cudaMemLocation location;
  void* win32Metadata;
  unsigned char flags[8];
};

struct CommonCalls : VendorLibrary {
  using VendorLibrary::VendorLibrary;
  template <typename... Parameters>
  using Call = const VendorFunction<Parameters...>;
  using Handle = unsigned long long;

  // clang-format off
  Call<int*> deviceCount{this, "cuDeviceGetCount", "hipGetDeviceCount"};
  Call<> synchronize{this, "cuCtxSynchronize", "hipDeviceSynchronize"};
  Call<size_t*, int> getLimit{this, "cuCtxGetLimit", "hipDeviceGetLimit"};
  Call<int, size_t> setLimit{this, "cuCtxSetLimit", "hipDeviceSetLimit"};
  Call<int*, int, int> canAccessPeer{this, "cuDeviceCanAccessPeer", "hipDeviceCanAccessPeer"};

  Call<void*> unloadModule{this, "cuModuleUnload", "hipModuleUnload"};
  Call<void**, void*, const char*> getFunction{this, "cuModuleGetFunction", "hipModuleGetFunction"};
  Call<void**, size_t*, void*, const char*> getGlobal{
      this, "cuModuleGetGlobal_v2", "hipModuleGetGlobal"};
  Call<int*, int, void*> functionAttribute{this, "cuFuncGetAttribute", "hipFuncGetAttribute"};
  Call<int*, void*, int, size_t> occupancy{
      this, "cuOccupancyMaxActiveBlocksPerMultiprocessor",
      "hipModuleOccupancyMaxActiveBlocksPerMultiprocessor"};
  Call<void*, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, cudaStream_t,
       void**> launchCooperative{
      this, "cuLaunchCooperativeKernel", "hipModuleLaunchCooperativeKernel"};

  Call<void**, size_t> allocate{this, "cuMemAlloc_v2", "hipMalloc"};
  Call<void**, size_t, unsigned> allocateManaged{this, "cuMemAllocManaged", "hipMallocManaged"};
  Call<void**, size_t, unsigned> allocatePinned{this, "cuMemHostAlloc", "hipHostMalloc"};
  Call<void*> free{this, "cuMemFree_v2", "hipFree"};
  Call<void*> freePinned{this, "cuMemFreeHost", "hipHostFree"};
  Call<void*, size_t, unsigned> registerHost{this, "cuMemHostRegister_v2", "hipHostRegister"};
  Call<void*> unregisterHost{this, "cuMemHostUnregister", "hipHostUnregister"};
  Call<void**, void*, unsigned> mappedAddress{
      this, "cuMemHostGetDevicePointer_v2", "hipHostGetDevicePointer"};
  Call<size_t*, size_t*> memoryUsage{this, "cuMemGetInfo_v2", "hipMemGetInfo"};
  Call<void*, size_t, int, cudaStream_t> prefetch{
      this, "cuMemPrefetchAsync", "hipMemPrefetchAsync"};
  Call<void*, size_t, int, int> advise{this, "cuMemAdvise", "hipMemAdvise"};
  Call<void*, unsigned char, size_t, cudaStream_t> fill8{
      this, "cuMemsetD8Async", "hipMemsetD8Async"};
  Call<void*, unsigned short, size_t, cudaStream_t> fill16{
      this, "cuMemsetD16Async", "hipMemsetD16Async"};
  Call<void*, unsigned, size_t, cudaStream_t> fill32{this, "cuMemsetD32Async", "hipMemsetD32Async"};

  Call<int*, int*> priorityRange{
      this, "cuCtxGetStreamPriorityRange", "hipDeviceGetStreamPriorityRange"};
  Call<cudaStream_t*, unsigned, int> createStream{
      this, "cuStreamCreateWithPriority", "hipStreamCreateWithPriority"};
  Call<cudaStream_t> destroyStream{this, "cuStreamDestroy_v2", "hipStreamDestroy"};
  Call<cudaStream_t, unsigned*> streamFlags{this, "cuStreamGetFlags", "hipStreamGetFlags"};
  Call<cudaStream_t> queryStream{this, "cuStreamQuery", "hipStreamQuery"};
  Call<cudaStream_t> synchronizeStream{this, "cuStreamSynchronize", "hipStreamSynchronize"};
  Call<cudaStream_t, cudaEvent_t, unsigned> waitEvent{
      this, "cuStreamWaitEvent", "hipStreamWaitEvent"};
  Call<cudaStream_t, cudaStreamCallback_t, void*, unsigned> addCallback{
      this, "cuStreamAddCallback", "hipStreamAddCallback"};

  Call<cudaEvent_t*, unsigned> createEvent{this, "cuEventCreate", "hipEventCreateWithFlags"};
  Call<cudaEvent_t> destroyEvent{this, "cuEventDestroy_v2", "hipEventDestroy"};
  Call<cudaEvent_t, cudaStream_t> recordEvent{this, "cuEventRecord", "hipEventRecord"};
  Call<cudaEvent_t> queryEvent{this, "cuEventQuery", "hipEventQuery"};
  Call<cudaEvent_t> synchronizeEvent{this, "cuEventSynchronize", "hipEventSynchronize"};
  Call<float*, cudaEvent_t, cudaEvent_t> elapsedTime{
      this, "cuEventElapsedTime", "hipEventElapsedTime"};

  Call<size_t*, const PhysicalMemoryProperties*, int> granularity{
      this, "cuMemGetAllocationGranularity", "hipMemGetAllocationGranularity"};
  Call<void**, size_t, size_t, void*, unsigned long long> reserveAddresses{
      this, "cuMemAddressReserve", "hipMemAddressReserve"};
  Call<void*, size_t> freeAddresses{this, "cuMemAddressFree", "hipMemAddressFree"};
  Call<Handle*, size_t, const PhysicalMemoryProperties*, unsigned long long> createMemory{
      this, "cuMemCreate", "hipMemCreate"};
  Call<Handle> releaseMemory{this, "cuMemRelease", "hipMemRelease"};
  Call<void*, size_t, size_t, Handle, unsigned long long> map{this, "cuMemMap", "hipMemMap"};
  Call<void*, size_t> unmap{this, "cuMemUnmap", "hipMemUnmap"};
  Call<void*, size_t, const cudaMemAccessDesc*, size_t> setAccess{
      this, "cuMemSetAccess", "hipMemSetAccess"};

  Call<cudaIpcMemHandle_t*, void*> shareMemory{this, "cuIpcGetMemHandle", "hipIpcGetMemHandle"};
  Call<void**, cudaIpcMemHandle_t, unsigned> openMemory{
      this, "cuIpcOpenMemHandle_v2", "hipIpcOpenMemHandle"};
  Call<void*> closeMemory{this, "cuIpcCloseMemHandle", "hipIpcCloseMemHandle"};
  Call<cudaIpcEventHandle_t*, cudaEvent_t> shareEvent{
      this, "cuIpcGetEventHandle", "hipIpcGetEventHandle"};
  Call<cudaEvent_t*, cudaIpcEventHandle_t> openEvent{
      this, "cuIpcOpenEventHandle", "hipIpcOpenEventHandle"};
  // clang-format on
};

}  // namespace offload
