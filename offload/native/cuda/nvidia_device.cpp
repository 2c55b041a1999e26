#include "cuda/nvidia_device.h"

#include <dlfcn.h>

#include <cstdlib>

#include "core/graphs.h"
#include "core/pools.h"
#include "core/process.h"
#include "core/thread.h"

namespace offload {
namespace {

struct NvidiaKernels {
  std::mutex mutex;
  std::unordered_map<void*, Kernel*> byFunction;
};

class NvidiaKernel : public GpuKernel {
 public:
  NvidiaKernel(NvidiaDevice& owner, void* vendorFunction)
      : GpuKernel(owner, vendorFunction), cuda_(owner.cuda) {
    NvidiaKernels& kernels = shared<NvidiaKernels>();
    const std::lock_guard lock(kernels.mutex);
    kernels.byFunction[function] = this;
  }

  ~NvidiaKernel() override {
    NvidiaKernels& kernels = shared<NvidiaKernels>();
    const std::lock_guard lock(kernels.mutex);
    kernels.byFunction.erase(function);
  }

  // For bare PTX or a cubin, which come without a launch table. Drivers know from 12.4 on.
  void askForParameters() {
    if (!cuda_.parameterInfo.exists()) return;
    for (Parameter next; cuda_.parameterInfo.attempt(function, layout.parameters.size(),
                                                     &next.offset, &next.size) == 0;) {
      layout.parameters.push_back(next);
      layout.argumentBytes = next.offset + next.size;
    }
    parametersKnown = true;
  }

  void setAttribute(cudaFuncAttribute attribute, int value) override {
    const GpuDevice::Scope scope(device);
    cuda_.setFunctionAttribute(function, attribute, value);
  }

  void preferCache(cudaFuncCache preference) override {
    const GpuDevice::Scope scope(device);
    cuda_.setFunctionCache(function, preference);
  }

 private:
  CudaCalls& cuda_;
};

class NvidiaModule : public GpuModule {
 public:
  NvidiaModule(NvidiaDevice& owner, void* vendorModule, bool isBare)
      : GpuModule(owner, vendorModule), isBare_(isBare) {}

 private:
  std::unique_ptr<Kernel> makeKernel(void* function) override {
    auto kernel = std::make_unique<NvidiaKernel>(static_cast<NvidiaDevice&>(gpu_), function);
    if (isBare_) kernel->askForParameters();
    return kernel;
  }

  const bool isBare_;
};

CUmemorytype memoryTypeOf(const CopyEnd& end) {
  if (end.nativeArray) return CU_MEMORYTYPE_ARRAY;
  return end.pageable ? CU_MEMORYTYPE_HOST : CU_MEMORYTYPE_UNIFIED;
}

}  // namespace

const char* CudaCalls::errorText(int status) {
  const char* text = nullptr;
  errorString.attempt(status, &text);
  return text ? text : "unknown error";
}

Kernel* kernelOfFunction(void* function) {
  NvidiaKernels& kernels = shared<NvidiaKernels>();
  const std::lock_guard lock(kernels.mutex);
  const auto found = kernels.byFunction.find(function);
  return found == kernels.byFunction.end() ? nullptr : found->second;
}

CUDA_MEMCPY3D toDriverCopy(const Copy& copy) {
  const CopyEnd &to = copy.to, &from = copy.from;
  CUDA_MEMCPY3D box = {};
  box.srcMemoryType = memoryTypeOf(from);
  box.srcHost = from.pageable ? from.pointer : nullptr;
  box.srcDevice = from.pageable ? 0 : CUdeviceptr(from.pointer);
  box.srcArray = static_cast<CUarray>(from.nativeArray);
  box.srcXInBytes = from.arrayPosition.x;
  box.srcY = from.arrayPosition.y;
  box.srcZ = from.arrayPosition.z;
  box.srcPitch = from.pitch;
  box.srcHeight = from.rowsPerSlice;
  box.dstMemoryType = memoryTypeOf(to);
  box.dstHost = to.pageable ? to.pointer : nullptr;
  box.dstDevice = to.pageable ? 0 : CUdeviceptr(to.pointer);
  box.dstArray = static_cast<CUarray>(to.nativeArray);
  box.dstXInBytes = to.arrayPosition.x;
  box.dstY = to.arrayPosition.y;
  box.dstZ = to.arrayPosition.z;
  box.dstPitch = to.pitch;
  box.dstHeight = to.rowsPerSlice;
  box.WidthInBytes = copy.widthBytes;
  box.Height = copy.height;
  box.Depth = copy.depth;
  return box;
}

NvidiaDevice::NvidiaDevice(CudaCalls& driver, int ordinal)
    : GpuDevice(driver),
      cuda(driver),
      graphs_(makeNvidiaGraphs(*this)),
      pools_(makeNvidiaPools(*this)) {
  info_.kind = DeviceKind::nvidia;
  info_.ordinal = ordinal;
  char name[256];
  cuda.deviceName(name, sizeof name, ordinal);
  info_.name = name;
  capability_ = 10 * attribute(cudaDevAttrComputeCapabilityMajor) +
                attribute(cudaDevAttrComputeCapabilityMinor);
  info_.architecture = format("sm_%d", capability_);
  cuda.totalMemory(&info_.memoryBytes, ordinal);
  cuda.deviceUuid(&info_.uuid, ordinal);
}

NvidiaDevice::~NvidiaDevice() = default;

CUcontext NvidiaDevice::context() {
  if (const CUcontext known = context_.load(std::memory_order_acquire)) return known;
  const std::lock_guard lock(contextMutex_);
  CUcontext created = context_;
  if (!created) cuda.retainContext(&created, info_.ordinal);
  return context_ = created;
}

std::optional<uintptr_t> NvidiaDevice::enter() {
  CUcontext before;
  cuda.getContext(&before);
  if (before == context()) return std::nullopt;
  makeCurrent();
  // A thread's own device stays current, as under CUDA's runtime, for libraries such as cuBLAS.
  const Context* own = thisThread().context;
  if (!before && own && &own->device == this) return std::nullopt;
  return uintptr_t(before);
}

void NvidiaDevice::leave(uintptr_t before) {
  cuda.setContext.attempt(reinterpret_cast<CUcontext>(before));
}

bool NvidiaDevice::isCurrent() {
  int ordinal;
  return cuda.getDevice.attempt(&ordinal) == 0 && ordinal == info_.ordinal;
}

int NvidiaDevice::attribute(cudaDeviceAttr attribute) {
  int value;
  if (cuda.attribute.unless(cudaErrorInvalidValue, &value, attribute, info_.ordinal)) return value;
  // An older driver does not know the newer attributes, nor has it their features.
  require(attribute > 0 && attribute < cudaDevAttrMax, "there is no such device attribute");
  return 0;
}

void NvidiaDevice::setScheduleFlags(unsigned flags) { cuda.setContextFlags(info_.ordinal, flags); }

void NvidiaDevice::preferCache(cudaFuncCache preference) {
  const Scope scope(*this);
  cuda.preferCache(preference);
}

void NvidiaDevice::setAccessPolicy(cudaStream_t stream, const cudaAccessPolicyWindow& window) {
  const Scope scope(*this);
  cudaStreamAttrValue value = {};
  value.accessPolicyWindow = window;
  cuda.setStreamAttribute(stream, cudaStreamAttributeAccessPolicyWindow, &value);
}

void NvidiaDevice::resetPersistingCache() {
  const Scope scope(*this);
  cuda.resetPersistingCache();
}

void NvidiaDevice::setProfiling(bool enabled) {
  const Scope scope(*this);
  enabled ? cuda.startProfiler() : cuda.stopProfiler();
}

void NvidiaDevice::reset() {
  const std::lock_guard lock(contextMutex_);
  if (!context_.exchange(nullptr)) return;
  cuda.resetContext(info_.ordinal);
  cuda.releaseContext.attempt(info_.ordinal);
}

void NvidiaDevice::setPeerAccess(Device& peer, bool enabled) {
  const Scope scope(*this);
  const CUcontext other = static_cast<NvidiaDevice&>(peer).context();
  enabled ? cuda.enablePeer(other, 0) : cuda.disablePeer(other);
}

int NvidiaDevice::peerAttribute(Device& peer, cudaDeviceP2PAttr attribute) {
  int value;
  cuda.peerAttribute(&value, attribute, info_.ordinal, peer.info().ordinal);
  return value;
}

// A cubin runs within its major version, and PTX on anything newer. "sm_90a" is for sm_90 alone.
int NvidiaDevice::rank(const Image& image) {
  if (image.kind == ImageKind::hsaco || image.kind == ImageKind::cpu) return 0;
  const size_t digits = image.architecture.find_first_of("0123456789");
  if (digits == std::string::npos) return 1;
  const int built = std::atoi(image.architecture.c_str() + digits);
  const char suffix = image.architecture.back();
  if (built > capability_ || (suffix == 'a' && built != capability_)) return 0;
  const bool isCubin = image.kind == ImageKind::cubin;
  if ((isCubin || suffix == 'f') && built / 10 != capability_ / 10) return 0;
  return 2 * built + (suffix == 'a') + (isCubin ? 10000 : 0);
}

std::unique_ptr<Module> NvidiaDevice::load(const Image& image) {
  const Scope scope(*this);
  char log[4096] = "";
  const CUjit_option options[] = {CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES};
  void* values[] = {log, reinterpret_cast<void*>(sizeof log)};
  void* module;
  const int status = cuda.loadModule.attempt(&module, image.bytes.data(), 2, options, values);
  if (status == 0) return std::make_unique<NvidiaModule>(*this, module, image.architecture.empty());
  if (isSticky(cudaError_t(status))) cuda.raise("cuModuleLoadDataEx", status);
  const char* advice = status == cudaErrorUnsupportedPtxVersion
                           ? ". Update the driver, or build for an older architecture"
                           : "";
  failAloud(cudaError_t(status), "the NVIDIA driver cannot load the code: %s%s%s%s",
            cuda.errorText(status), advice, *log ? "\n" : "", log);
}

cudaMemoryType NvidiaDevice::foreignMemoryType(const void* pointer) {
  const Scope scope(*this);
  const CUpointer_attribute wanted[] = {CU_POINTER_ATTRIBUTE_MEMORY_TYPE,
                                        CU_POINTER_ATTRIBUTE_IS_MANAGED};
  unsigned type = 0, isManaged = 0;
  void* results[] = {&type, &isManaged};
  cuda.pointerAttributes(2, wanted, results, pointer);
  return isManaged ? cudaMemoryTypeManaged : cudaMemoryType(type);
}

void NvidiaDevice::copy(const Copy& copy, cudaStream_t stream) {
  const Scope scope(*this);
  if (copy.isLinear())
    return cuda.copy(copy.to.pointer, copy.from.pointer, copy.widthBytes, stream);
  const CUDA_MEMCPY3D box = toDriverCopy(copy);
  cuda.copyBox(&box, stream);
}

// The driver's blocking calls wait only as long as the host needs them to.
void NvidiaDevice::copyAndWait(const Copy& copy, cudaStream_t stream) {
  if (stream) return Device::copyAndWait(copy, stream);
  const Scope scope(*this);
  if (copy.isLinear()) return cuda.copyAndWait(copy.to.pointer, copy.from.pointer, copy.widthBytes);
  const CUDA_MEMCPY3D box = toDriverCopy(copy);
  cuda.copyBoxAndWait(&box);
}

void NvidiaDevice::submit(void* function, const Launch& launch, cudaStream_t stream,
                          void** arguments, void** extra) {
  const DriverLaunch configuration = {launch.grid, launch.block, unsigned(launch.sharedBytes),
                                      stream,      nullptr,      0};
  cuda.launch(&configuration, function, arguments, extra);
}

bool NvidiaDevice::fillRectangle(const Fill& fill, cudaStream_t stream) {
  if (fill.elementBytes != 1) return false;
  cuda.fillRectangle(fill.pointer, fill.pitch, uint8_t(fill.value), fill.width, fill.height,
                     stream);
  return true;
}

DeviceList openNvidiaDevices() {
  void* library = dlopen("libcuda.so.1", RTLD_NOW);
  if (!library) fail(cudaErrorNoDevice, "there is no NVIDIA driver (libcuda.so.1)");
  auto cuda = std::make_unique<CudaCalls>(library);
  int count = 0;
  int status = cuda->initialize.attempt(0);
  if (status == 0) status = cuda->deviceCount.attempt(&count);
  if (status != 0 || count == 0)
    fail(cudaErrorNoDevice, "the NVIDIA driver finds no GPU (%s)", cuda->errorText(status));
  DeviceList devices;
  for (int ordinal = 0; ordinal < count; ++ordinal)
    devices.push_back(std::make_unique<NvidiaDevice>(*cuda, ordinal));
  cuda.release();
  return devices;
}

}  // namespace offload
