// Devices and contexts as the driver API and HIP's counterpart name them. Every context of a
// device is a handle to the one that the runtime uses.
#include <cuda.h>

#include <algorithm>
#include <cstdio>
#include <list>

#include "api/dialects.h"
#include "core/entry.h"
#include "core/process.h"
#include "core/thread.h"

namespace offload {

struct ContextHandle {
  Context* context;
  bool isPrimary;
};

}  // namespace offload

using namespace offload;

namespace {

struct ContextHandles {
  std::mutex mutex;
  std::list<ContextHandle> all;
};

ContextHandle* handleFor(Context& context, bool isPrimary) {
  ContextHandles& handles = shared<ContextHandles>();
  const std::lock_guard lock(handles.mutex);
  for (ContextHandle& handle : handles.all)
    if (isPrimary && handle.isPrimary && handle.context == &context) return &handle;
  return &handles.all.emplace_back(ContextHandle{&context, isPrimary});
}

Context* contextIfAlive(const ContextHandle* wanted) {
  ContextHandles& handles = shared<ContextHandles>();
  const std::lock_guard lock(handles.mutex);
  for (const ContextHandle& handle : handles.all)
    if (&handle == wanted) return handle.context;
  return nullptr;
}

Context& contextOf(const ContextHandle* handle) {
  if (Context* context = contextIfAlive(handle)) return *context;
  fail(cudaErrorDeviceUninitialized, "%p is not a context", static_cast<const void*>(handle));
}

// The runtime API puts a device's primary context in place without telling the stack.
ContextHandle* currentHandle() {
  ThreadState& thread = thisThread();
  if (!thread.context || !thread.context->isActive()) return nullptr;
  auto& stack = thread.contextStack;
  if (stack.empty()) stack.push_back(nullptr);
  if (contextIfAlive(stack.back()) != &currentContext())
    stack.back() = handleFor(currentContext(), true);
  return stack.back();
}

void pushContext(ContextHandle* handle) {
  Context& context = contextOf(handle);
  currentHandle();
  context.use();
  setCurrentContext(context);
  thisThread().contextStack.push_back(handle);
}

ContextHandle* popContext() {
  ContextHandle* popped = currentHandle();
  if (!popped) return nullptr;
  ThreadState& thread = thisThread();
  thread.contextStack.pop_back();
  thread.context =
      thread.contextStack.empty() ? nullptr : contextIfAlive(thread.contextStack.back());
  if (thread.context) setCurrentContext(*thread.context);
  return popped;
}

}  // namespace

OFFLOAD_EXPORT cudaError_t pyoffload_Init(unsigned flags) {
  return entry([&] {
    require(flags == 0, "the flags must be 0");
    visibleContexts();
  });
}

OFFLOAD_EXPORT cudaError_t pyoffload_DeviceGet(int* device, int ordinal) {
  return entry([&] { required(device) = deviceNumber(visibleContext(ordinal)); });
}

OFFLOAD_EXPORT cudaError_t pyoffload_DeviceGetName(char* name, int capacity, int device) {
  return entry([&] {
    require(name && capacity > 0, "there is no room for the name");
    std::snprintf(name, capacity, "%s", visibleContext(device).device.info().name.c_str());
  });
}

OFFLOAD_EXPORT cudaError_t pyoffload_DeviceGetUuid(cudaUUID_t* uuid, int device) {
  return entry([&] { required(uuid) = visibleContext(device).device.info().uuid; });
}

OFFLOAD_EXPORT cudaError_t pyoffload_DeviceTotalMem(size_t* bytes, int device) {
  return entry([&] { required(bytes) = visibleContext(device).device.info().memoryBytes; });
}

OFFLOAD_EXPORT cudaError_t pyoffload_DeviceComputeCapability(int* major, int* minor, int device) {
  const cudaError_t status =
      cudaDeviceGetAttribute(major, cudaDevAttrComputeCapabilityMajor, device);
  return status ? status : cudaDeviceGetAttribute(minor, cudaDevAttrComputeCapabilityMinor, device);
}

OFFLOAD_EXPORT cudaError_t pyoffload_DevicePrimaryCtxRetain(ContextHandle** handle, int device) {
  return entry([&] {
    visibleContext(device).use();
    required(handle) = handleFor(visibleContext(device), true);
  });
}

// The runtime holds the context too, until a reset.
OFFLOAD_EXPORT cudaError_t pyoffload_DevicePrimaryCtxRelease(int device) {
  return entry([&] { visibleContext(device); });
}

OFFLOAD_EXPORT cudaError_t pyoffload_DevicePrimaryCtxReset(int device) {
  return entry([&] { visibleContext(device).reset(); });
}

OFFLOAD_EXPORT cudaError_t pyoffload_DevicePrimaryCtxSetFlags(int device, unsigned flags) {
  return entry([&] { setDeviceFlags(visibleContext(device), flags); });
}

OFFLOAD_EXPORT cudaError_t pyoffload_DevicePrimaryCtxGetState(int device, unsigned* flags,
                                                              int* active) {
  return entry([&] {
    required(flags) = visibleContext(device).flags;
    required(active) = visibleContext(device).isActive();
  });
}

OFFLOAD_EXPORT cudaError_t pyoffload_CtxCreate_v4(ContextHandle** handle,
                                                  CUctxCreateParams* parameters, unsigned flags,
                                                  int device) {
  return entry([&] {
    if (parameters && (parameters->numExecAffinityParams || parameters->cigParams))
      fail(cudaErrorNotSupported, "a context cannot be limited to a part of its device");
    ContextHandle*& result = required(handle);
    setDeviceFlags(visibleContext(device), flags);
    pushContext(result = handleFor(visibleContext(device), false));
  });
}

OFFLOAD_EXPORT cudaError_t pyoffload_CtxCreate(ContextHandle** handle, unsigned flags, int device) {
  return pyoffload_CtxCreate_v4(handle, nullptr, flags, device);
}

OFFLOAD_EXPORT cudaError_t pyoffload_CtxDestroy(ContextHandle* handle) {
  return entry([&] {
    Context& context = contextOf(handle);
    if (handle->isPrimary)
      fail(cudaErrorDeviceUninitialized, "a primary context is released, not destroyed");
    despiteFault([&] { context.synchronize(); });
    if (currentHandle() == handle) popContext();
    ContextHandles& handles = shared<ContextHandles>();
    const std::lock_guard lock(handles.mutex);
    handles.all.remove_if([&](const ContextHandle& each) { return &each == handle; });
  });
}

OFFLOAD_EXPORT cudaError_t pyoffload_CtxPushCurrent(ContextHandle* handle) {
  return entry([&] { pushContext(handle); });
}

OFFLOAD_EXPORT cudaError_t pyoffload_CtxPopCurrent(ContextHandle** handle) {
  return entry([&] {
    ContextHandle* popped = popContext();
    if (!popped) fail(cudaErrorDeviceUninitialized, "this thread has no current context");
    if (handle) *handle = popped;
  });
}

OFFLOAD_EXPORT cudaError_t pyoffload_CtxGetCurrent(ContextHandle** handle) {
  return entry([&] { required(handle) = currentHandle(); });
}

OFFLOAD_EXPORT cudaError_t pyoffload_CtxSetCurrent(ContextHandle* handle) {
  return entry([&] {
    if (handle) contextOf(handle);
    popContext();
    if (handle) pushContext(handle);
  });
}

OFFLOAD_EXPORT cudaError_t pyoffload_CtxGetApiVersion(ContextHandle*, unsigned* version) {
  // The last release that changed what a context is.
  return entry([&] { required(version) = 3020; });
}

OFFLOAD_EXPORT cudaError_t pyoffload_CtxEnablePeerAccess(ContextHandle* peer, unsigned flags) {
  return entry([&] {
    require(flags == 0, "the flags must be 0");
    setPeerAccess(contextOf(peer), true);
  });
}

OFFLOAD_EXPORT cudaError_t pyoffload_CtxDisablePeerAccess(ContextHandle* peer) {
  return entry([&] { setPeerAccess(contextOf(peer), false); });
}
