// Device properties and attributes, as each dialect sees them.
#include "api/properties.h"

#include <hip/hip_runtime_api.h>

#include <algorithm>

#include "core/entry.h"
#include "core/program.h"

using namespace offload;

namespace {

// A device may have these, but the API has no way to use them.
bool isOutOfReach(cudaDeviceAttr attribute) {
  return attribute == cudaDevAttrClusterLaunch ||
         attribute == cudaDevAttrCooperativeMultiDeviceLaunch ||
         attribute == cudaDevAttrMemoryPoolSupportedHandleTypes;
}

// CUDA code sees 32-lane warps everywhere, and __CUDA_ARCH__ as 700 off NVIDIA.
int cudaAttribute(Device& device, cudaDeviceAttr attribute) {
  if (isOutOfReach(attribute)) return 0;
  if (attribute == cudaDevAttrWarpSize) return 32;
  if (device.info().kind != DeviceKind::nvidia) {
    if (attribute == cudaDevAttrComputeCapabilityMajor) return 7;
    if (attribute == cudaDevAttrComputeCapabilityMinor) return 0;
  }
  return device.attribute(attribute);
}

// HIP code sees the wave that it was compiled for.
int hipAttribute(Device& device, cudaDeviceAttr attribute) {
  if (isOutOfReach(attribute)) return 0;
  if (attribute == cudaDevAttrWarpSize) {
    for (Program* program : registeredPrograms())
      if (const Image* image = program->bestImage(device)) return image->waveSize;
  }
  return device.attribute(attribute);
}

void addHipProperties(hipDeviceProp_t& properties, const DeviceInfo& info) {
  std::snprintf(properties.gcnArchName, sizeof properties.gcnArchName, "%s",
                info.architecture.c_str());
  properties.maxSharedMemoryPerMultiProcessor = properties.sharedMemPerMultiprocessor;
  properties.clockInstructionRate = properties.clockRate;
  std::memset(&properties.arch, 0xff, sizeof properties.arch);
  properties.arch.hasDynamicParallelism = 0;
}

}  // namespace

cudaError_t cudaDeviceGetAttribute(int* value, cudaDeviceAttr attribute, int device) {
  return entry([&] {
    int& result = required(value);
    result = cudaAttribute(visibleContext(device).device, attribute);
  });
}

cudaError_t cudaGetDeviceProperties(cudaDeviceProp* properties, int device) {
  return entry([&] {
    cudaDeviceProp& result = required(properties);
    fillProperties(result, visibleContext(device).device, cudaAttribute);
  });
}

// Both dialects' structures begin alike.
cudaError_t cudaChooseDevice(int* device, const cudaDeviceProp* wanted) {
  return entry([&] {
    const int wantedVersion = 10 * required(wanted).major + wanted->minor;
    int bestScore = -1;
    for (Context* context : visibleContexts()) {
      cudaDeviceProp offered;
      fillProperties(offered, context->device, cudaAttribute);
      const int score = (std::strcmp(offered.name, wanted->name) == 0) +
                        (10 * offered.major + offered.minor >= wantedVersion) +
                        (offered.totalGlobalMem >= wanted->totalGlobalMem) +
                        (offered.multiProcessorCount >= wanted->multiProcessorCount);
      if (score > bestScore) required(device) = deviceNumber(*context);
      bestScore = std::max(score, bestScore);
    }
  });
}

OFFLOAD_EXPORT cudaError_t pyoffload_HipDeviceGetAttribute(int* value, int attribute, int device) {
  return entry([&] {
    int& result = required(value);
    Device& chosen = visibleContext(device).device;
    if (attribute == hipDeviceAttributeImageSupport) {
      result = 1;
    } else if (attribute == hipDeviceAttributeWallClockRate) {
      result = chosen.wallClockKilohertz();
    } else {
      result = hipAttribute(chosen, cudaDeviceAttr(attribute));
    }
  });
}

OFFLOAD_EXPORT cudaError_t pyoffload_HipGetDeviceProperties(hipDeviceProp_t* properties,
                                                            int device) {
  return entry([&] {
    hipDeviceProp_t& result = required(properties);
    Device& chosen = visibleContext(device).device;
    fillProperties(result, chosen, hipAttribute);
    addHipProperties(result, chosen.info());
  });
}

OFFLOAD_EXPORT cudaError_t pyoffload_HipGetVersion(int* version) {
  return entry([&] { required(version) = HIP_VERSION; });
}
