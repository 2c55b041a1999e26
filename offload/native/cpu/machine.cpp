#include "cpu/machine.h"

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "core/attributes.h"
#include "cpu/executor/executor.h"

namespace offload {
namespace {

// What follows the colon on the first line that starts with `key`, or nothing.
std::string systemValue(const char* path, const char* key) {
  std::FILE* file = std::fopen(path, "re");
  if (!file) return "";
  std::string value;
  for (char line[256]; value.empty() && std::fgets(line, sizeof line, file);) {
    const char* colon = std::strchr(line, ':');
    if (!colon || std::strncmp(line, key, std::strlen(key)) != 0) continue;
    const char* start = colon + 1 + std::strspn(colon + 1, " ");
    value.assign(start, std::strcspn(start, "\n"));
  }
  std::fclose(file);
  return value;
}

size_t bytesInPages(int name) { return size_t(sysconf(name)) * sysconf(_SC_PAGESIZE); }

}  // namespace

DeviceInfo describeHost() {
  DeviceInfo info;
  info.kind = DeviceKind::cpu;
  info.name = systemValue("/proc/cpuinfo", "model name");
  if (info.name.empty() || info.name == "unknown") info.name = "x86-64 CPU";
  info.architecture = "cpu";
  info.memoryBytes = bytesInPages(_SC_PHYS_PAGES);
  return info;
}

size_t availableHostMemory() {
  const size_t kibibytes = std::atoll(systemValue("/proc/meminfo", "MemAvailable").c_str());
  return kibibytes ? kibibytes * 1024 : bytesInPages(_SC_AVPHYS_PAGES);
}

int hostAttribute(cudaDeviceAttr attribute) {
  switch (int(attribute)) {
    case cudaDevAttrComputeCapabilityMajor:
      return 7;
    case cudaDevAttrWarpSize:
      return 32;
    case cudaDevAttrMultiProcessorCount:
      return cpu::worker_count();
    case cudaDevAttrMaxThreadsPerBlock:
    case cudaDevAttrMaxBlockDimX:
    case cudaDevAttrMaxBlockDimY:
    // HIP allows as many in z, where CUDA stops at 64.
    case cudaDevAttrMaxBlockDimZ:
      return cpu::kMaxThreadsPerBlock;
    case cudaDevAttrMaxGridDimX:
      return INT_MAX;
    case cudaDevAttrMaxGridDimY:
    case cudaDevAttrMaxGridDimZ:
      return 65535;
    case cudaDevAttrMaxThreadsPerMultiProcessor:
      return kCpuThreadsPerCore;
    case cudaDevAttrMaxBlocksPerMultiprocessor:
      return cpu::kResidentBlocksPerWorker;
    case cudaDevAttrMaxSharedMemoryPerBlock:
      return kCpuDefaultSharedBytes;
    case cudaDevAttrMaxSharedMemoryPerBlockOptin:
    case cudaDevAttrMaxSharedMemoryPerMultiprocessor:
      return cpu::kMaxSharedBytes;
    case cudaDevAttrTotalConstantMemory:
    case cudaDevAttrMaxRegistersPerBlock:
    case cudaDevAttrMaxRegistersPerMultiprocessor:
      return 65536;
    case cudaDevAttrClockRate:
      // Programs use it to turn clock() into time, and here clock() counts nanoseconds.
      return 1000000;
    case cudaDevAttrL2CacheSize:
      return int(std::max(sysconf(_SC_LEVEL2_CACHE_SIZE), 0L));
    case cudaDevAttrIntegrated:
    case cudaDevAttrCanMapHostMemory:
    case cudaDevAttrCanUseHostPointerForRegisteredMem:
    case cudaDevAttrHostRegisterReadOnlySupported:
    case cudaDevAttrHostNativeAtomicSupported:
    case cudaDevAttrManagedMemory:
    case cudaDevAttrConcurrentManagedAccess:
    case cudaDevAttrDirectManagedMemAccessFromHost:
    case cudaDevAttrConcurrentKernels:
    case cudaDevAttrComputePreemptionSupported:
    case cudaDevAttrCooperativeLaunch:
    case kVirtualMemorySupported:
      return 1;
    default:
      return portableAttribute(attribute);
  }
}

}  // namespace offload
