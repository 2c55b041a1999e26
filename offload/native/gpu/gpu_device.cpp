#include "gpu/gpu_device.h"

#include <dlfcn.h>

#include "core/virtual_memory.h"

namespace offload {

void* VendorLibrary::find(const char* name) const { return dlsym(handle_, name); }

void* VendorLibrary::findOrFail(const char* name) const {
  if (void* address = find(name)) return address;
  fail(cudaErrorNotSupported, "this machine's %s has no %s: a newer one may",
       isHip ? "HIP library" : "NVIDIA driver", name);
}

void VendorLibrary::raise(const char* name, int status) {
  if (isSticky(cudaError_t(status)))
    fail(cudaError_t(status),
         "a kernel has failed on the GPU: %s. To find the line, run the program with `pyoffload "
         "run --arch cpu --check`",
         errorText(status));
  fail(cudaError_t(status), "%s failed: %s", name, errorText(status));
}

GpuDevice::GpuDevice(CommonCalls& vendorCalls)
    : calls(vendorCalls),
      virtualMemory_(makeGpuVirtualMemory(*this)),
      interprocess_(makeGpuInterprocess(*this)) {}

GpuDevice::~GpuDevice() = default;

size_t GpuDevice::limit(cudaLimit limit) {
  const Scope scope(*this);
  size_t value;
  calls.getLimit(&value, limit);
  return value;
}

void GpuDevice::setLimit(cudaLimit limit, size_t value) {
  const Scope scope(*this);
  calls.setLimit(limit, value);
}

bool GpuDevice::canAccessPeer(Device& peer) {
  int can;
  calls.canAccessPeer(&can, info_.ordinal, peer.info().ordinal);
  return can;
}

void* GpuDevice::allocate(MemoryKind kind, size_t bytes, unsigned flags) {
  const Scope scope(*this);
  void* pointer;
  if (kind == MemoryKind::device) {
    calls.allocate(&pointer, bytes);
  } else if (kind == MemoryKind::managed) {
    calls.allocateManaged(&pointer, bytes, flags ? flags : cudaMemAttachGlobal);
  } else {
    flags |= cudaHostAllocMapped | cudaHostAllocPortable | (calls.isHip ? kHipHostCoherent : 0);
    calls.allocatePinned(&pointer, bytes, flags);
  }
  return pointer;
}

void GpuDevice::release(MemoryKind kind, void* pointer) {
  const Scope scope(*this);
  if (kind == MemoryKind::pinned) return calls.freePinned(pointer);
  if (kind == MemoryKind::registered) return calls.unregisterHost(pointer);
  calls.free(pointer);
}

void GpuDevice::registerHost(void* pointer, size_t bytes, unsigned flags) {
  const Scope scope(*this);
  calls.registerHost(pointer, bytes, flags | cudaHostRegisterMapped | cudaHostRegisterPortable);
}

void* GpuDevice::mappedAddress(void* hostPointer) {
  const Scope scope(*this);
  void* address;
  calls.mappedAddress(&address, hostPointer, 0);
  return address;
}

MemoryUsage GpuDevice::memoryUsage() {
  const Scope scope(*this);
  MemoryUsage usage;
  calls.memoryUsage(&usage.free, &usage.total);
  return usage;
}

void GpuDevice::prefetch(Span range, Device* target, cudaStream_t stream) {
  const Scope scope(*this);
  calls.prefetch(range.address, range.size, target ? target->info().ordinal : cudaCpuDeviceId,
                 stream);
}

void GpuDevice::advise(Span range, cudaMemoryAdvise advice, Device* target) {
  const Scope scope(*this);
  calls.advise(range.address, range.size, advice,
               target ? target->info().ordinal : cudaCpuDeviceId);
}

void GpuDevice::launch(const Launch& launch, cudaStream_t stream) {
  const Scope scope(*this);
  void* const function = static_cast<GpuKernel*>(launch.kernel)->function;
  const auto launchPacked = [&](const void* buffer, size_t bytes) {
    const uintptr_t extra[] = {kExtraBuffer, uintptr_t(buffer), kExtraBufferSize, uintptr_t(&bytes),
                               calls.isHip ? kHipExtraEnd : kExtraEnd};
    submit(function, launch, stream, nullptr, bytes || calls.isHip ? (void**)extra : nullptr);
  };

  const Kernel& kernel = *launch.kernel;
  if (launch.cooperative) {
    const dim3 grid = launch.grid, block = launch.block;
    const unsigned sharedBytes = unsigned(launch.sharedBytes);
    std::vector<void*> pointers;
    if (launch.packed) pointers = pointToArguments(launch);
    calls.launchCooperative(function, grid.x, grid.y, grid.z, block.x, block.y, block.z,
                            sharedBytes, stream,
                            launch.packed ? pointers.data() : launch.arguments);
  } else if (calls.isHip && kernel.parametersKnown) {
    // HIP reads as many bytes as the kernel declares, and counts no empty struct as an argument.
    const std::vector<char> packed = packArguments(launch);
    launchPacked(packed.data(), packed.size());
  } else if (launch.packed) {
    // NVIDIA's driver refuses padding after the last argument.
    const auto& parameters = kernel.layout.parameters;
    const size_t used = parameters.empty() ? 0 : parameters.back().offset + parameters.back().size;
    launchPacked(launch.packed, kernel.parametersKnown ? used : launch.packedBytes);
  } else {
    submit(function, launch, stream, launch.arguments, nullptr);
  }
}

void GpuDevice::fill(const Fill& fill, cudaStream_t stream) {
  const Scope scope(*this);
  const bool contiguous = fill.height == 1 || fill.pitch == fill.width * fill.elementBytes;
  if (!contiguous && fillRectangle(fill, stream)) return;
  const size_t width = contiguous ? fill.width * fill.height : fill.width;
  for (size_t row = 0; row < (contiguous ? 1 : fill.height); ++row) {
    void* start = static_cast<char*>(fill.pointer) + row * fill.pitch;
    if (fill.elementBytes == 1) calls.fill8(start, uint8_t(fill.value), width, stream);
    if (fill.elementBytes == 2) calls.fill16(start, uint16_t(fill.value), width, stream);
    if (fill.elementBytes == 4) calls.fill32(start, fill.value, width, stream);
  }
}

void GpuDevice::callBack(cudaStreamCallback_t callback, void* data, cudaStream_t stream) {
  const Scope scope(*this);
  calls.addCallback(stream, callback, data, 0);
}

cudaStream_t GpuDevice::createStream(unsigned flags, int priority) {
  const Scope scope(*this);
  cudaStream_t stream;
  calls.createStream(&stream, flags, priority);
  return stream;
}

void GpuDevice::destroyStream(cudaStream_t stream) {
  const Scope scope(*this);
  calls.destroyStream(stream);
}

unsigned GpuDevice::foreignStreamFlags(cudaStream_t stream) {
  const Scope scope(*this);
  unsigned flags;
  if (calls.streamFlags.attempt(stream, &flags) != 0) return Device::foreignStreamFlags(stream);
  return flags;
}

int GpuDevice::greatestPriority() {
  const Scope scope(*this);
  int least, greatest;
  calls.priorityRange(&least, &greatest);
  return greatest;
}

bool GpuDevice::isIdle(cudaStream_t stream) {
  const Scope scope(*this);
  return calls.queryStream.unless(cudaErrorNotReady, stream);
}

void GpuDevice::synchronize(cudaStream_t stream) {
  const Scope scope(*this);
  calls.synchronizeStream(stream);
}

void GpuDevice::synchronizeAll() {
  const Scope scope(*this);
  calls.synchronize();
}

cudaEvent_t GpuDevice::createEvent(unsigned flags) {
  const Scope scope(*this);
  cudaEvent_t event;
  calls.createEvent(&event, flags);
  return event;
}

void GpuDevice::destroyEvent(cudaEvent_t event) {
  const Scope scope(*this);
  calls.destroyEvent(event);
}

void GpuDevice::record(cudaEvent_t event, cudaStream_t stream) {
  const Scope scope(*this);
  calls.recordEvent(event, stream);
}

void GpuDevice::waitFor(cudaEvent_t event, cudaStream_t stream) {
  const Scope scope(*this);
  calls.waitEvent(stream, event, 0);
}

bool GpuDevice::hasHappened(cudaEvent_t event) {
  const Scope scope(*this);
  return calls.queryEvent.unless(cudaErrorNotReady, event);
}

void GpuDevice::synchronize(cudaEvent_t event) {
  const Scope scope(*this);
  calls.synchronizeEvent(event);
}

float GpuDevice::millisecondsBetween(cudaEvent_t start, cudaEvent_t end) {
  const Scope scope(*this);
  float milliseconds;
  calls.elapsedTime(&milliseconds, start, end);
  return milliseconds;
}

cudaFuncAttributes GpuKernel::attributes() {
  const GpuDevice::Scope scope(device);
  const auto ask = [&](int attribute) {
    int value;
    device.calls.functionAttribute(&value, attribute, function);
    return value;
  };
  cudaFuncAttributes result = {};
  result.maxThreadsPerBlock = ask(kFunctionMaxThreads);
  result.sharedSizeBytes = ask(kFunctionSharedBytes);
  result.constSizeBytes = ask(kFunctionConstantBytes);
  result.localSizeBytes = ask(kFunctionLocalBytes);
  result.numRegs = ask(kFunctionRegisters);
  // Libraries choose their tuning by these, so off NVIDIA they repeat __CUDA_ARCH__.
  result.ptxVersion = device.calls.isHip ? 70 : ask(kFunctionPtxVersion);
  result.binaryVersion = device.calls.isHip ? 70 : ask(kFunctionBinaryVersion);
  return result;
}

int GpuKernel::residentBlocks(int threads, size_t sharedBytes) {
  const GpuDevice::Scope scope(device);
  int blocks;
  device.calls.occupancy(&blocks, function, threads, sharedBytes);
  return blocks;
}

GpuModule::~GpuModule() {
  despiteFault([&] {
    const GpuDevice::Scope scope(gpu_);
    gpu_.calls.unloadModule.attempt(module_);
  });
}

std::unique_ptr<Kernel> GpuModule::findKernel(const char* symbol) {
  const GpuDevice::Scope scope(gpu_);
  void* function;
  if (!gpu_.calls.getFunction.unless(cudaErrorSymbolNotFound, &function, module_, symbol))
    return nullptr;
  return makeKernel(function);
}

std::unique_ptr<Kernel> GpuModule::makeKernel(void* function) {
  return std::make_unique<GpuKernel>(gpu_, function);
}

Span GpuModule::findVariable(const char* symbol) {
  const GpuDevice::Scope scope(gpu_);
  Span span;
  return gpu_.calls.getGlobal.unless(cudaErrorSymbolNotFound, &span.address, &span.size, module_,
                                     symbol)
             ? span
             : Span();
}

}  // namespace offload
