// The structures and functions of libamdhip64, from ROCm 6 on, that CUDA's driver has no twin of.
// tests/runtime/test_hip_abi.py holds them against AMD's own headers.
#pragma once

#include "gpu/common_calls.h"

namespace offload {

// hipDeviceProp_tR0600. Members that the runtime does not read are named `unused`.
struct HipProperties {
  char name[256];
  cudaUUID_t uuid;
  char unused0[12];
  size_t totalGlobalMem, sharedMemPerBlock;
  int regsPerBlock, warpSize;
  size_t memPitch;
  int maxThreadsPerBlock, maxThreadsDim[3], maxGridSize[3], clockRate;
  size_t totalConstMem;
  int major, minor;
  size_t unused1[2];
  int unused2, multiProcessorCount, kernelExecTimeoutEnabled, integrated, canMapHostMemory;
  int computeMode;
  int unused3[40];
  size_t unused4;
  int concurrentKernels, ECCEnabled, pciBusID, pciDeviceID, pciDomainID;
  int unused5[3];
  int memoryClockRate, memoryBusWidth, l2CacheSize, unused6, maxThreadsPerMultiProcessor;
  int unused7[3];
  size_t unused8;
  int regsPerMultiprocessor, managedMemory, isMultiGpuBoard, unused9, hostNativeAtomicSupported;
  int unused10, pageableMemoryAccess, concurrentManagedAccess, unused11;
  int canUseHostPointerForRegisteredMem, cooperativeLaunch;
  char unused12[468];
  char gcnArchName[256];
  size_t maxSharedMemoryPerMultiProcessor;
  char unused13[48];
};

// hipPointerAttribute_t
struct HipPointerAttributes {
  cudaMemoryType type;
  int device;
  void *devicePointer, *hostPointer;
  int isManaged;
  unsigned allocationFlags;
};

constexpr int kHipAttributeWallClockRate = 10017;

struct HipCalls : CommonCalls {
  explicit HipCalls(void* handle) : CommonCalls(handle, true) {}

  void forgetError() override;
  const char* errorText(int status) override;

  Call<int*> getDevice{this, "hipGetDevice"};
  Call<int> setDevice{this, "hipSetDevice"};
  Call<HipProperties*, int> properties{this, "hipGetDevicePropertiesR0600"};
  Call<int*, int, int> attribute{this, "hipDeviceGetAttribute"};
  Call<unsigned> setFlags{this, "hipSetDeviceFlags"};
  Call<> reset{this, "hipDeviceReset"};
  Call<int, unsigned> enablePeer{this, "hipDeviceEnablePeerAccess"};
  Call<int> disablePeer{this, "hipDeviceDisablePeerAccess"};
  Call<void**, const void*> loadModule{this, "hipModuleLoadData"};
  Call<void*, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, cudaStream_t,
       void**, void**>
      launch{this, "hipModuleLaunchKernel"};
  Call<HipPointerAttributes*, const void*> pointerAttributes{this, "hipPointerGetAttributes"};
  Call<void*, const void*, size_t, int, cudaStream_t> copy{this, "hipMemcpyAsync"};
  Call<void*, size_t, const void*, size_t, size_t, size_t, int, cudaStream_t> copyRectangle{
      this, "hipMemcpy2DAsync"};
  Call<void*, size_t, int, size_t, size_t, cudaStream_t> fillRectangle{this, "hipMemset2DAsync"};
};

}  // namespace offload
