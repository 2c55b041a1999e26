// NVIDIA GPUs, through the driver API and each GPU's primary context.
#pragma once

#include <cuda.h>

#include <mutex>
#include <unordered_map>

#include "gpu/gpu_device.h"

namespace offload {

// CUlaunchConfig
struct DriverLaunch {
  dim3 grid, block;
  unsigned sharedBytes;
  cudaStream_t stream;
  void* attributes;
  unsigned attributeCount;
};

struct CudaCalls : CommonCalls {
  explicit CudaCalls(void* handle) : CommonCalls(handle, false) {}

  const char* errorText(int status) override;

  Call<unsigned> initialize{this, "cuInit"};
  Call<int, const char**> errorString{this, "cuGetErrorString"};
  Call<char*, int, int> deviceName{this, "cuDeviceGetName"};
  Call<cudaUUID_t*, int> deviceUuid{this, "cuDeviceGetUuid_v2"};
  Call<size_t*, int> totalMemory{this, "cuDeviceTotalMem_v2"};
  Call<int*, int, int> attribute{this, "cuDeviceGetAttribute"};
  Call<int*, int, int, int> peerAttribute{this, "cuDeviceGetP2PAttribute"};
  Call<> startProfiler{this, "cuProfilerStart"};
  Call<> stopProfiler{this, "cuProfilerStop"};

  Call<CUcontext*, int> retainContext{this, "cuDevicePrimaryCtxRetain"};
  Call<int> releaseContext{this, "cuDevicePrimaryCtxRelease_v2"};
  Call<int> resetContext{this, "cuDevicePrimaryCtxReset_v2"};
  Call<int, unsigned> setContextFlags{this, "cuDevicePrimaryCtxSetFlags_v2"};
  Call<CUcontext*> getContext{this, "cuCtxGetCurrent"};
  Call<CUcontext> setContext{this, "cuCtxSetCurrent"};
  Call<int*> getDevice{this, "cuCtxGetDevice"};
  Call<int> preferCache{this, "cuCtxSetCacheConfig"};
  Call<> resetPersistingCache{this, "cuCtxResetPersistingL2Cache"};
  Call<CUcontext, unsigned> enablePeer{this, "cuCtxEnablePeerAccess"};
  Call<CUcontext> disablePeer{this, "cuCtxDisablePeerAccess"};
  Call<cudaStream_t, int, const cudaStreamAttrValue*> setStreamAttribute{this,
                                                                         "cuStreamSetAttribute"};

  Call<void**, const void*, unsigned, const CUjit_option*, void**> loadModule{this,
                                                                              "cuModuleLoadDataEx"};
  // It is a little quicker than cuLaunchKernel.
  Call<const DriverLaunch*, void*, void**, void**> launch{this, "cuLaunchKernelEx"};
  Call<void*, int, int> setFunctionAttribute{this, "cuFuncSetAttribute"};
  Call<void*, int> setFunctionCache{this, "cuFuncSetCacheConfig"};
  Call<void*, size_t, size_t*, size_t*> parameterInfo{this, "cuFuncGetParamInfo"};

  Call<unsigned, const CUpointer_attribute*, void**, const void*> pointerAttributes{
      this, "cuPointerGetAttributes"};
  Call<void*, const void*, size_t> copyAndWait{this, "cuMemcpy"};
  Call<void*, const void*, size_t, cudaStream_t> copy{this, "cuMemcpyAsync"};
  Call<const CUDA_MEMCPY3D*> copyBoxAndWait{this, "cuMemcpy3D_v2"};
  Call<const CUDA_MEMCPY3D*, cudaStream_t> copyBox{this, "cuMemcpy3DAsync_v2"};
  Call<void*, size_t, unsigned char, size_t, size_t, cudaStream_t> fillRectangle{
      this, "cuMemsetD2D8Async"};
};

class NvidiaDevice final : public GpuDevice {
 public:
  NvidiaDevice(CudaCalls& driver, int ordinal);
  ~NvidiaDevice() override;

  int attribute(cudaDeviceAttr attribute) override;
  void setScheduleFlags(unsigned flags) override;
  void preferCache(cudaFuncCache preference) override;
  void setAccessPolicy(cudaStream_t stream, const cudaAccessPolicyWindow& window) override;
  void resetPersistingCache() override;
  void setProfiling(bool enabled) override;
  void makeCurrent() override { cuda.setContext(context()); }
  bool isCurrent() override;
  void reset() override;
  void setPeerAccess(Device& peer, bool enabled) override;
  int peerAttribute(Device& peer, cudaDeviceP2PAttr attribute) override;

  int rank(const Image& image) override;
  std::unique_ptr<Module> load(const Image& image) override;

  cudaMemoryType foreignMemoryType(const void* pointer) override;
  void copy(const Copy& copy, cudaStream_t stream) override;
  void copyAndWait(const Copy& copy, cudaStream_t stream) override;
  cudaStream_t nativePerThreadStream() override { return cudaStreamPerThread; }

  GraphSupport* graphSupport() override { return graphs_.get(); }
  PoolSupport* poolSupport() override { return pools_.get(); }

  // Created on first use, since that takes a while and some of the GPU's memory.
  CUcontext context();

  CudaCalls& cuda;

 private:
  std::optional<uintptr_t> enter() override;
  void leave(uintptr_t before) override;
  void submit(void* function, const Launch& launch, cudaStream_t stream, void** arguments,
              void** extra) override;
  bool fillRectangle(const Fill& fill, cudaStream_t stream) override;

  int capability_;  // 90 for sm_90.
  std::mutex contextMutex_;
  std::atomic<CUcontext> context_{nullptr};
  const std::unique_ptr<GraphSupport> graphs_;
  const std::unique_ptr<PoolSupport> pools_;
};

CUDA_MEMCPY3D toDriverCopy(const Copy& copy);

// Null if the function is another library's.
Kernel* kernelOfFunction(void* function);

std::unique_ptr<GraphSupport> makeNvidiaGraphs(NvidiaDevice& device);
std::unique_ptr<PoolSupport> makeNvidiaPools(NvidiaDevice& device);
// The driver allocated it from a pool, or for a graph.
void rememberNvidiaPoolMemory(NvidiaDevice& device, Span memory);

}  // namespace offload
