#include "python/resource.h"

#include <algorithm>

#include "core/allocations.h"
#include "core/copy.h"
#include "core/graphs.h"
#include "core/process.h"
#include "core/stream.h"
#include "python/boundary.h"

namespace offload::python {
namespace {

constexpr size_t kMostDroppedBytes = size_t(256) << 20;
constexpr size_t kMostDroppedResources = 256;

struct DroppedResources {
  std::mutex mutex;
  std::vector<Resource*> waiting;
  std::atomic<bool> processIsEnding{false};
};

struct Backlog {
  size_t count = 0, bytes = 0;
};

Backlog backlogOf(Context& context) {
  DroppedResources& dropped = shared<DroppedResources>();
  const std::lock_guard lock(dropped.mutex);
  Backlog backlog;
  for (const Resource* each : dropped.waiting)
    if (each->context == &context) backlog = {backlog.count + 1, backlog.bytes + each->bytes};
  return backlog;
}

std::vector<Resource*> takeDropped(Context& context) {
  DroppedResources& dropped = shared<DroppedResources>();
  const std::lock_guard lock(dropped.mutex);
  auto& waiting = dropped.waiting;
  const auto own = std::partition(waiting.begin(), waiting.end(),
                                  [&](Resource* each) { return each->context != &context; });
  std::vector<Resource*> taken(own, waiting.end());
  waiting.erase(own, waiting.end());
  return taken;
}

// Each release waits for the device, which covers work that was queued since it was seen idle.
void releaseDropped(Context& context) {
  const UseContext scope(context);
  for (Resource* resource : takeDropped(context)) {
    const std::unique_ptr<Resource> owner(resource);
    if (resource->memory) freeDeviceMemory(resource->memory);
    if (resource->program) unloadProgram(resource->program);
  }
}

void* allocateAfterReleasing(Context& context, size_t bytes) {
  makeRoom(context);
  try {
    return allocate(context, MemoryKind::device, bytes);
  } catch (const Error& error) {
    if (error.code != cudaErrorMemoryAllocation || !backlogOf(context).count) throw;
  }
  releaseDropped(context);
  return allocate(context, MemoryKind::device, bytes);
}

}  // namespace

void drop(Resource* resource) {
  if (--resource->references != 0) return;
  quietly([&] {
    Context& context = *resource->context;
    DroppedResources& dropped = shared<DroppedResources>();
    {
      const std::lock_guard lock(dropped.mutex);
      dropped.waiting.push_back(resource);
    }
    const UseContext scope(context);
    // The garbage collector may run at any time, also while PyTorch captures a graph.
    const RelaxedCapture relaxed(context.device);
    // A fault that shows here is for the user's next call to report.
    despiteFault([&] { releaseDroppedIfIdle(context); });
  });
}

void releaseDroppedIfIdle(Context& context) {
  if (shared<DroppedResources>().processIsEnding || !backlogOf(context).count) return;
  if (allStreamsIdle(context)) releaseDropped(context);
}

void makeRoom(Context& context) {
  const Backlog backlog = backlogOf(context);
  if (backlog.bytes > kMostDroppedBytes || backlog.count > kMostDroppedResources)
    releaseDropped(context);
}

OFFLOAD_EXPORT int pyoffload_python_allocate(Context* context, size_t bytes, Resource** result) {
  return onDevice(context, [&] {
    void* const memory = bytes ? allocateAfterReleasing(*context, bytes) : nullptr;
    *result = new Resource{context, bytes, memory};
  });
}

OFFLOAD_EXPORT int pyoffload_python_address_of(Resource* resource, void** address) {
  *address = resource->memory;
  return cudaSuccess;
}

OFFLOAD_EXPORT int pyoffload_python_drop(Resource* resource) {
  drop(resource);
  return cudaSuccess;
}

OFFLOAD_EXPORT int pyoffload_python_stop_releasing() {
  return quietly([] { shared<DroppedResources>().processIsEnding = true; });
}

OFFLOAD_EXPORT int pyoffload_python_copy(Context* context, void* to, const void* from, size_t bytes,
                                         cudaStream_t stream) {
  return onDevice(context, [&] {
    if (bytes) submitCopy(checkedCopy(to, from, bytes, cudaMemcpyDefault), stream, Blocking::yes);
    synchronize(resolveStream(*context, stream));
    releaseDroppedIfIdle(*context);
  });
}

OFFLOAD_EXPORT int pyoffload_python_zero(Context* context, void* address, size_t bytes) {
  return onDevice(context, [&] {
    if (bytes) submitFill({address, 0, 1, bytes, 1, bytes}, nullptr, Blocking::no);
  });
}

}  // namespace offload::python
