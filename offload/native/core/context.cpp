#include "core/context.h"

#include "core/allocations.h"
#include "core/event.h"
#include "core/pools.h"
#include "core/program.h"
#include "core/stream.h"
#include "core/thread.h"
#include "texture/copy_ends.h"

namespace offload {
namespace {

LaunchLimits readLimits(Device& device) {
  const auto extent = [&](cudaDeviceAttr x, cudaDeviceAttr y, cudaDeviceAttr z) {
    return dim3(device.attribute(x), device.attribute(y), device.attribute(z));
  };
  return {unsigned(device.attribute(cudaDevAttrMaxThreadsPerBlock)),
          extent(cudaDevAttrMaxBlockDimX, cudaDevAttrMaxBlockDimY, cudaDevAttrMaxBlockDimZ),
          extent(cudaDevAttrMaxGridDimX, cudaDevAttrMaxGridDimY, cudaDevAttrMaxGridDimZ),
          size_t(device.attribute(cudaDevAttrMaxSharedMemoryPerBlock)),
          size_t(device.attribute(cudaDevAttrMaxSharedMemoryPerBlockOptin))};
}

}  // namespace

Context::Context(std::unique_ptr<Device> opened)
    : device(*opened), services(device), limits(readLimits(device)), owned_(std::move(opened)) {}

void Context::activate() {
  const std::lock_guard lock(faultMutex_);
  if (fault_.code != cudaSuccess) throw fault_;
  active_ = healthyAndActive_ = true;
}

void Context::synchronize() {
  wait([&] { device.synchronizeAll(); });
  releaseSparePoolMemory(*this);
}

Error Context::noteFault(const Error& error) {
  const cudaError_t code = services.synchronized(error.code);
  const std::lock_guard lock(faultMutex_);
  // A failed assertion has printed its own message.
  if (fault_.code == cudaSuccess) fault_ = {code, error.explanation, code != cudaErrorAssert};
  fault_.noted = true;
  healthyAndActive_ = false;
  return fault_;
}

cudaError_t Context::fault() {
  if (healthyAndActive_) return cudaSuccess;
  const std::lock_guard lock(faultMutex_);
  return fault_.code;
}

void Context::forgetFault() {
  const std::lock_guard lock(faultMutex_);
  fault_ = {cudaSuccess, ""};
}

bool Context::recover() {
  if (!device.clearFault()) return false;
  forgetFault();
  return true;
}

void Context::reset() {
  if (active_) {
    despiteFault([&] { synchronize(); });
    device.clearFault();
    despiteFault([&] { releaseTextures(device); });
    despiteFault([&] { services.release(); });
    unloadPrograms(*this);
    releaseAllocations(*this);
    releaseUnusedPoolMemory(*this);
    releaseEvents(*this);
    releaseStreams(*this);
  }
  device.reset();
  forgetFault();
  active_ = healthyAndActive_ = false;
  flags = 0;
  enabledPeers = 0;
  restoreManagedVariables(*this);
}

Context& currentContext() {
  ThreadState& thread = thisThread();
  if (thread.contextIsPinned) return *thread.context;
  const std::vector<Context*>& visible = visibleContexts();
  if (!thread.context) thread.context = visible.front();
  // Another library in the process may have chosen a device for this thread since.
  if (visible.size() > 1 && !thread.context->device.isCurrent()) {
    for (Context* context : visible)
      if (context->device.isCurrent()) thread.context = context;
  }
  return *thread.context;
}

Context& activeContext() {
  Context& context = currentContext();
  context.use();
  return context;
}

void setCurrentContext(Context& context) {
  thisThread().context = &context;
  context.device.makeCurrent();
}

UseContext::UseContext(Context& context) {
  ThreadState& thread = thisThread();
  before_ = thread.context;
  wasPinned_ = thread.contextIsPinned;
  thread.context = &context;
  thread.contextIsPinned = true;
}

UseContext::~UseContext() {
  ThreadState& thread = thisThread();
  thread.context = before_;
  thread.contextIsPinned = wasPinned_;
}

std::string describe(const Device& device) {
  return device.info().name + " (" + device.info().architecture + ")";
}

}  // namespace offload
