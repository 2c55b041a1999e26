// AMD GPUs, through HIP's module API.
#include <dlfcn.h>

#include <algorithm>
#include <cstdlib>

#include "core/attributes.h"
#include "gpu/gpu_device.h"
#include "hip/abi.h"

namespace offload {

void HipCalls::forgetError() { reinterpret_cast<int (*)()>(findOrFail("hipGetLastError"))(); }

const char* HipCalls::errorText(int status) {
  return reinterpret_cast<const char* (*)(int)>(findOrFail("hipGetErrorString"))(status);
}

namespace {

// Both look like gfx90a:sramecc+:xnack-. Code that leaves a feature out runs with either setting.
int rankArchitecture(std::string_view code, std::string_view device) {
  const size_t processorEnd = std::min(code.find(':'), code.size());
  if (code.substr(0, processorEnd) != device.substr(0, device.find(':'))) return 0;
  int rank = 1;
  for (size_t start = processorEnd; start < code.size(); ++rank) {
    const size_t end = std::min(code.find(':', start + 1), code.size());
    if (device.find(code.substr(start, end - start)) == std::string_view::npos) return 0;
    start = end;
  }
  return rank;
}

class AmdDevice : public GpuDevice {
 public:
  AmdDevice(HipCalls& hip, int ordinal, bool isOnlyOne)
      : GpuDevice(hip), hip_(hip), isOnlyOne_(isOnlyOne) {
    hip.properties(&properties_, ordinal);
    info_ = {DeviceKind::amd,      ordinal,
             properties_.name,     properties_.gcnArchName,
             properties_.warpSize, properties_.totalGlobalMem,
             properties_.uuid};
  }

  int attribute(cudaDeviceAttr attribute) override;

  int wallClockKilohertz() override {
    int rate;
    hip_.attribute(&rate, kHipAttributeWallClockRate, info_.ordinal);
    return rate;
  }

  void setScheduleFlags(unsigned flags) override {
    const Scope scope(*this);
    hip_.setFlags(flags);
  }

  void makeCurrent() override { hip_.setDevice(info_.ordinal); }
  bool isCurrent() override { return currentOrdinal() == info_.ordinal; }

  void reset() override {
    const Scope scope(*this);
    hip_.reset();
  }

  void setPeerAccess(Device& peer, bool enabled) override {
    const Scope scope(*this);
    enabled ? hip_.enablePeer(peer.info().ordinal, 0) : hip_.disablePeer(peer.info().ordinal);
  }

  int peerAttribute(Device& peer, cudaDeviceP2PAttr attribute) override {
    return attribute != cudaDevP2PAttrPerformanceRank && canAccessPeer(peer);
  }

  int rank(const Image& image) override {
    if (image.kind != ImageKind::hsaco) return 0;
    return image.architecture.empty() ? 1
                                      : rankArchitecture(image.architecture, info_.architecture);
  }

  std::unique_ptr<Module> load(const Image& image) override {
    const Scope scope(*this);
    void* module;
    if (const int status = hip_.loadModule.attempt(&module, image.bytes.data())) {
      failAloud(cudaError_t(status),
                "HIP cannot load the code on %s: %s. It must be built for this architecture, and "
                "needs ROCm 6.1 or later",
                info_.architecture.c_str(), hip_.errorText(status));
    }
    return std::make_unique<GpuModule>(*this, module);
  }

  cudaMemoryType foreignMemoryType(const void* pointer) override {
    HipPointerAttributes attributes;
    if (hip_.pointerAttributes.attempt(&attributes, pointer) != 0)
      return cudaMemoryTypeUnregistered;
    return attributes.isManaged ? cudaMemoryTypeManaged : attributes.type;
  }

  void copy(const Copy& copy, cudaStream_t stream) override {
    const Scope scope(*this);
    const CopyEnd &to = copy.to, &from = copy.from;
    if (copy.isLinear()) {
      hip_.copy(to.pointer, from.pointer, copy.widthBytes, cudaMemcpyDefault, stream);
    } else {
      for (size_t slice = 0; slice < copy.depth; ++slice) {
        hip_.copyRectangle(to.pointer + slice * to.rowsPerSlice * to.pitch, to.pitch,
                           from.pointer + slice * from.rowsPerSlice * from.pitch, from.pitch,
                           copy.widthBytes, copy.height, cudaMemcpyDefault, stream);
      }
    }
    // CUDA promises this wait, and programs rely on it.
    if (to.pageable) synchronize(stream);
  }

 private:
  int currentOrdinal() {
    int ordinal;
    hip_.getDevice(&ordinal);
    return ordinal;
  }

  std::optional<uintptr_t> enter() override {
    const int before = isOnlyOne_ ? info_.ordinal : currentOrdinal();
    if (before == info_.ordinal) return std::nullopt;
    makeCurrent();
    return before;
  }

  void leave(uintptr_t before) override { hip_.setDevice.attempt(int(before)); }

  void submit(void* function, const Launch& launch, cudaStream_t stream, void** arguments,
              void** extra) override {
    const dim3 grid = launch.grid, block = launch.block;
    hip_.launch(function, grid.x, grid.y, grid.z, block.x, block.y, block.z,
                unsigned(launch.sharedBytes), stream, arguments, extra);
  }

  bool fillRectangle(const Fill& fill, cudaStream_t stream) override {
    if (fill.elementBytes != 1) return false;
    hip_.fillRectangle(fill.pointer, fill.pitch, int(fill.value), fill.width, fill.height, stream);
    return true;
  }

  HipCalls& hip_;
  const bool isOnlyOne_;
  HipProperties properties_ = {};
};

int AmdDevice::attribute(cudaDeviceAttr attribute) {
  const HipProperties& has = properties_;
  // clang-format off
  switch (int(attribute)) {
    case cudaDevAttrComputeCapabilityMajor: return has.major;
    case cudaDevAttrComputeCapabilityMinor: return has.minor;
    case cudaDevAttrWarpSize: return has.warpSize;
    case cudaDevAttrMultiProcessorCount: return has.multiProcessorCount;
    case cudaDevAttrMaxThreadsPerBlock: return has.maxThreadsPerBlock;
    case cudaDevAttrMaxBlockDimX: return has.maxThreadsDim[0];
    case cudaDevAttrMaxBlockDimY: return has.maxThreadsDim[1];
    case cudaDevAttrMaxBlockDimZ: return has.maxThreadsDim[2];
    case cudaDevAttrMaxGridDimX: return has.maxGridSize[0];
    case cudaDevAttrMaxGridDimY: return has.maxGridSize[1];
    case cudaDevAttrMaxGridDimZ: return has.maxGridSize[2];
    case cudaDevAttrMaxThreadsPerMultiProcessor: return has.maxThreadsPerMultiProcessor;
    case cudaDevAttrMaxBlocksPerMultiprocessor:
      return has.maxThreadsPerMultiProcessor / has.warpSize;
    case cudaDevAttrMaxSharedMemoryPerBlock:
    case cudaDevAttrMaxSharedMemoryPerBlockOptin: return int(has.sharedMemPerBlock);
    case cudaDevAttrMaxSharedMemoryPerMultiprocessor:
      return int(has.maxSharedMemoryPerMultiProcessor);
    case cudaDevAttrTotalConstantMemory: return int(std::min<size_t>(has.totalConstMem, INT_MAX));
    case cudaDevAttrMaxRegistersPerBlock: return has.regsPerBlock;
    case cudaDevAttrMaxRegistersPerMultiprocessor: return has.regsPerMultiprocessor;
    case cudaDevAttrClockRate: return has.clockRate;
    case cudaDevAttrMemoryClockRate: return has.memoryClockRate;
    case cudaDevAttrGlobalMemoryBusWidth: return has.memoryBusWidth;
    case cudaDevAttrL2CacheSize: return has.l2CacheSize;
    case cudaDevAttrKernelExecTimeout: return has.kernelExecTimeoutEnabled;
    case cudaDevAttrIntegrated: return has.integrated;
    case cudaDevAttrComputeMode: return has.computeMode;
    case cudaDevAttrConcurrentKernels: return has.concurrentKernels;
    case cudaDevAttrCooperativeLaunch: return has.cooperativeLaunch;
    case cudaDevAttrEccEnabled: return has.ECCEnabled;
    case cudaDevAttrPciBusId: return has.pciBusID;
    case cudaDevAttrPciDeviceId: return has.pciDeviceID;
    case cudaDevAttrPciDomainId: return has.pciDomainID;
    case cudaDevAttrIsMultiGpuBoard: return has.isMultiGpuBoard;
    case cudaDevAttrCanMapHostMemory: return has.canMapHostMemory;
    case cudaDevAttrCanUseHostPointerForRegisteredMem: return has.canUseHostPointerForRegisteredMem;
    case cudaDevAttrHostNativeAtomicSupported: return has.hostNativeAtomicSupported;
    case cudaDevAttrManagedMemory: return has.managedMemory;
    case cudaDevAttrConcurrentManagedAccess: return has.concurrentManagedAccess;
    case cudaDevAttrPageableMemoryAccess: return has.pageableMemoryAccess;
    case cudaDevAttrIpcEventSupport: return hip_.shareEvent.exists();
    case kVirtualMemorySupported: return hip_.createMemory.exists();
    default: return portableAttribute(attribute);
  }
  // clang-format on
}

void* openHipLibrary() {
  if (const char* path = std::getenv("PYOFFLOAD_HIP_LIBRARY"); path && *path) {
    if (void* library = dlopen(path, RTLD_NOW)) return library;
    fail(cudaErrorNoDevice, "PYOFFLOAD_HIP_LIBRARY cannot be opened: %s", dlerror());
  }
  const char* const names[] = {"libamdhip64.so.7", "libamdhip64.so.6", "libamdhip64.so"};
  // A copy that is loaded already, such as PyTorch's, owns the memory that we will be given.
  for (const char* name : names)
    if (void* library = dlopen(name, RTLD_NOW | RTLD_NOLOAD)) return library;
  const char* root = std::getenv("ROCM_PATH");
  for (const std::string& folder : {std::string(), format("%s/lib/", root ? root : "/opt/rocm")}) {
    for (const char* name : names)
      if (void* library = dlopen((folder + name).c_str(), RTLD_NOW)) return library;
  }
  fail(cudaErrorNoDevice, "there is no AMD runtime (libamdhip64.so.6 or .7)");
}

}  // namespace

DeviceList openAmdDevices() {
  auto hip = std::make_unique<HipCalls>(openHipLibrary());
  if (!hip->properties.exists())
    fail(cudaErrorNoDevice, "the AMD runtime is older than ROCm 6, which is the least we need");
  int count = 0;
  const int status = hip->deviceCount.attempt(&count);
  if (status != 0 || count == 0)
    fail(cudaErrorNoDevice, "the AMD runtime finds no GPU (%s)", hip->errorText(status));
  DeviceList devices;
  for (int ordinal = 0; ordinal < count; ++ordinal)
    devices.push_back(std::make_unique<AmdDevice>(*hip, ordinal, count == 1));
  hip.release();
  return devices;
}

}  // namespace offload
