// Fills the members that cudaDeviceProp and hipDeviceProp_t share.
#pragma once

#include <cstdio>
#include <cstring>

#include "core/device.h"

namespace offload {

template <typename Properties>
void fillProperties(Properties& properties, Device& device,
                    int (*attribute)(Device&, cudaDeviceAttr)) {
  const auto ask = [&](cudaDeviceAttr name) { return attribute(device, name); };
  const DeviceInfo& info = device.info();
  properties = {};
  std::snprintf(properties.name, sizeof properties.name, "%s", info.name.c_str());
  std::memcpy(&properties.uuid, &info.uuid, sizeof properties.uuid);
  properties.totalGlobalMem = info.memoryBytes;
  properties.totalConstMem = ask(cudaDevAttrTotalConstantMemory);
  properties.memPitch = ask(cudaDevAttrMaxPitch);
  properties.sharedMemPerBlock = ask(cudaDevAttrMaxSharedMemoryPerBlock);
  properties.sharedMemPerBlockOptin = ask(cudaDevAttrMaxSharedMemoryPerBlockOptin);
  properties.sharedMemPerMultiprocessor = ask(cudaDevAttrMaxSharedMemoryPerMultiprocessor);
  properties.reservedSharedMemPerBlock = ask(cudaDevAttrReservedSharedMemoryPerBlock);
  properties.textureAlignment = ask(cudaDevAttrTextureAlignment);
  properties.texturePitchAlignment = ask(cudaDevAttrTexturePitchAlignment);
  properties.surfaceAlignment = ask(cudaDevAttrSurfaceAlignment);
  properties.major = ask(cudaDevAttrComputeCapabilityMajor);
  properties.minor = ask(cudaDevAttrComputeCapabilityMinor);
  properties.multiProcessorCount = ask(cudaDevAttrMultiProcessorCount);
  properties.warpSize = ask(cudaDevAttrWarpSize);
  properties.regsPerBlock = ask(cudaDevAttrMaxRegistersPerBlock);
  properties.regsPerMultiprocessor = ask(cudaDevAttrMaxRegistersPerMultiprocessor);
  properties.maxThreadsPerBlock = ask(cudaDevAttrMaxThreadsPerBlock);
  properties.maxThreadsPerMultiProcessor = ask(cudaDevAttrMaxThreadsPerMultiProcessor);
  properties.maxBlocksPerMultiProcessor = ask(cudaDevAttrMaxBlocksPerMultiprocessor);
  properties.maxThreadsDim[0] = ask(cudaDevAttrMaxBlockDimX);
  properties.maxThreadsDim[1] = ask(cudaDevAttrMaxBlockDimY);
  properties.maxThreadsDim[2] = ask(cudaDevAttrMaxBlockDimZ);
  properties.maxGridSize[0] = ask(cudaDevAttrMaxGridDimX);
  properties.maxGridSize[1] = ask(cudaDevAttrMaxGridDimY);
  properties.maxGridSize[2] = ask(cudaDevAttrMaxGridDimZ);
  properties.clockRate = ask(cudaDevAttrClockRate);
  properties.memoryClockRate = ask(cudaDevAttrMemoryClockRate);
  properties.memoryBusWidth = ask(cudaDevAttrGlobalMemoryBusWidth);
  properties.l2CacheSize = ask(cudaDevAttrL2CacheSize);
  properties.persistingL2CacheMaxSize = ask(cudaDevAttrMaxPersistingL2CacheSize);
  properties.accessPolicyMaxWindowSize = ask(cudaDevAttrMaxAccessPolicyWindowSize);
  properties.globalL1CacheSupported = ask(cudaDevAttrGlobalL1CacheSupported);
  properties.localL1CacheSupported = ask(cudaDevAttrLocalL1CacheSupported);
  properties.singleToDoublePrecisionPerfRatio = ask(cudaDevAttrSingleToDoublePrecisionPerfRatio);
  properties.pciBusID = ask(cudaDevAttrPciBusId);
  properties.pciDeviceID = ask(cudaDevAttrPciDeviceId);
  properties.pciDomainID = ask(cudaDevAttrPciDomainId);
  properties.integrated = ask(cudaDevAttrIntegrated);
  properties.isMultiGpuBoard = ask(cudaDevAttrIsMultiGpuBoard);
  properties.multiGpuBoardGroupID = ask(cudaDevAttrMultiGpuBoardGroupID);
  properties.tccDriver = ask(cudaDevAttrTccDriver);
  properties.ECCEnabled = ask(cudaDevAttrEccEnabled);
  properties.computeMode = ask(cudaDevAttrComputeMode);
  properties.kernelExecTimeoutEnabled = ask(cudaDevAttrKernelExecTimeout);
  properties.computePreemptionSupported = ask(cudaDevAttrComputePreemptionSupported);
  properties.deviceOverlap = ask(cudaDevAttrGpuOverlap);
  properties.asyncEngineCount = ask(cudaDevAttrAsyncEngineCount);
  properties.concurrentKernels = ask(cudaDevAttrConcurrentKernels);
  properties.streamPrioritiesSupported = ask(cudaDevAttrStreamPrioritiesSupported);
  properties.cooperativeLaunch = ask(cudaDevAttrCooperativeLaunch);
  properties.cooperativeMultiDeviceLaunch = ask(cudaDevAttrCooperativeMultiDeviceLaunch);
  properties.clusterLaunch = ask(cudaDevAttrClusterLaunch);
  properties.canMapHostMemory = ask(cudaDevAttrCanMapHostMemory);
  properties.unifiedAddressing = ask(cudaDevAttrUnifiedAddressing);
  properties.hostNativeAtomicSupported = ask(cudaDevAttrHostNativeAtomicSupported);
  properties.hostRegisterSupported = ask(cudaDevAttrHostRegisterSupported);
  properties.hostRegisterReadOnlySupported = ask(cudaDevAttrHostRegisterReadOnlySupported);
  properties.canUseHostPointerForRegisteredMem = ask(cudaDevAttrCanUseHostPointerForRegisteredMem);
  properties.managedMemory = ask(cudaDevAttrManagedMemory);
  properties.concurrentManagedAccess = ask(cudaDevAttrConcurrentManagedAccess);
  properties.directManagedMemAccessFromHost = ask(cudaDevAttrDirectManagedMemAccessFromHost);
  properties.pageableMemoryAccess = ask(cudaDevAttrPageableMemoryAccess);
  properties.pageableMemoryAccessUsesHostPageTables =
      ask(cudaDevAttrPageableMemoryAccessUsesHostPageTables);
  properties.memoryPoolsSupported = ask(cudaDevAttrMemoryPoolsSupported);
  properties.memoryPoolSupportedHandleTypes = ask(cudaDevAttrMemoryPoolSupportedHandleTypes);
  properties.ipcEventSupported = ask(cudaDevAttrIpcEventSupport);
  properties.gpuDirectRDMASupported = ask(cudaDevAttrGPUDirectRDMASupported);
  properties.maxTexture1D = ask(cudaDevAttrMaxTexture1DWidth);
  properties.maxTexture1DMipmap = ask(cudaDevAttrMaxTexture1DMipmappedWidth);
  properties.maxTexture1DLinear = ask(cudaDevAttrMaxTexture1DLinearWidth);
  properties.maxTexture1DLayered[0] = ask(cudaDevAttrMaxTexture1DLayeredWidth);
  properties.maxTexture1DLayered[1] = ask(cudaDevAttrMaxTexture1DLayeredLayers);
  properties.maxTexture2D[0] = ask(cudaDevAttrMaxTexture2DWidth);
  properties.maxTexture2D[1] = ask(cudaDevAttrMaxTexture2DHeight);
  properties.maxTexture2DMipmap[0] = ask(cudaDevAttrMaxTexture2DMipmappedWidth);
  properties.maxTexture2DMipmap[1] = ask(cudaDevAttrMaxTexture2DMipmappedHeight);
  properties.maxTexture2DLinear[0] = ask(cudaDevAttrMaxTexture2DLinearWidth);
  properties.maxTexture2DLinear[1] = ask(cudaDevAttrMaxTexture2DLinearHeight);
  properties.maxTexture2DLinear[2] = ask(cudaDevAttrMaxTexture2DLinearPitch);
  properties.maxTexture2DGather[0] = ask(cudaDevAttrMaxTexture2DGatherWidth);
  properties.maxTexture2DGather[1] = ask(cudaDevAttrMaxTexture2DGatherHeight);
  properties.maxTexture2DLayered[0] = ask(cudaDevAttrMaxTexture2DLayeredWidth);
  properties.maxTexture2DLayered[1] = ask(cudaDevAttrMaxTexture2DLayeredHeight);
  properties.maxTexture2DLayered[2] = ask(cudaDevAttrMaxTexture2DLayeredLayers);
  properties.maxTexture3D[0] = ask(cudaDevAttrMaxTexture3DWidth);
  properties.maxTexture3D[1] = ask(cudaDevAttrMaxTexture3DHeight);
  properties.maxTexture3D[2] = ask(cudaDevAttrMaxTexture3DDepth);
  properties.maxTexture3DAlt[0] = ask(cudaDevAttrMaxTexture3DWidthAlt);
  properties.maxTexture3DAlt[1] = ask(cudaDevAttrMaxTexture3DHeightAlt);
  properties.maxTexture3DAlt[2] = ask(cudaDevAttrMaxTexture3DDepthAlt);
  properties.maxTextureCubemap = ask(cudaDevAttrMaxTextureCubemapWidth);
  properties.maxTextureCubemapLayered[0] = ask(cudaDevAttrMaxTextureCubemapLayeredWidth);
  properties.maxTextureCubemapLayered[1] = ask(cudaDevAttrMaxTextureCubemapLayeredLayers);
  properties.maxSurface1D = ask(cudaDevAttrMaxSurface1DWidth);
  properties.maxSurface2D[0] = ask(cudaDevAttrMaxSurface2DWidth);
  properties.maxSurface2D[1] = ask(cudaDevAttrMaxSurface2DHeight);
  properties.maxSurface3D[0] = ask(cudaDevAttrMaxSurface3DWidth);
  properties.maxSurface3D[1] = ask(cudaDevAttrMaxSurface3DHeight);
  properties.maxSurface3D[2] = ask(cudaDevAttrMaxSurface3DDepth);
  properties.maxSurface1DLayered[0] = ask(cudaDevAttrMaxSurface1DLayeredWidth);
  properties.maxSurface1DLayered[1] = ask(cudaDevAttrMaxSurface1DLayeredLayers);
  properties.maxSurface2DLayered[0] = ask(cudaDevAttrMaxSurface2DLayeredWidth);
  properties.maxSurface2DLayered[1] = ask(cudaDevAttrMaxSurface2DLayeredHeight);
  properties.maxSurface2DLayered[2] = ask(cudaDevAttrMaxSurface2DLayeredLayers);
  properties.maxSurfaceCubemap = ask(cudaDevAttrMaxSurfaceCubemapWidth);
  properties.maxSurfaceCubemapLayered[0] = ask(cudaDevAttrMaxSurfaceCubemapLayeredWidth);
  properties.maxSurfaceCubemapLayered[1] = ask(cudaDevAttrMaxSurfaceCubemapLayeredLayers);
}

}  // namespace offload
