#include "core/stream.h"

#include <algorithm>

#include "core/capture.h"
#include "core/graphs.h"
#include "core/handle_table.h"
#include "core/pools.h"
#include "core/process.h"
#include "core/thread.h"

namespace offload {
namespace {

struct Streams {
  HandleTable<cudaStream_t, StreamRecord> table;
  // The ids below are those of the legacy and the per-thread stream.
  std::atomic<unsigned long long> nextId{3};
};

// False after a reset, which destroys it.
bool stillExists(const ThreadStream& own) {
  try {
    const auto record = shared<Streams>().table.find(own.stream);
    return record && record->id == own.id;
  } catch (const Error&) {
    return false;
  }
}

cudaStream_t perThreadStream(Context& context) {
  if (const cudaStream_t native = context.device.nativePerThreadStream()) return native;
  auto& streams = thisThread().defaultStreams;
  const auto own = std::find_if(streams.begin(), streams.end(),
                                [&](const ThreadStream& each) { return each.context == &context; });
  if (own != streams.end()) {
    if (stillExists(*own)) return own->stream;
    streams.erase(own);
  }
  const cudaStream_t stream = createStream(context, cudaStreamDefault, 0);
  streams.push_back({&context, stream, describeStream({&context, stream}).id});
  return stream;
}

Queue findQueue(Context& context, cudaStream_t stream) {
  if (!stream) stream = thisThread().perThreadDefault ? cudaStreamPerThread : cudaStreamLegacy;
  if (stream == cudaStreamLegacy) return {&context, nullptr};
  if (stream == cudaStreamPerThread) return {&context, perThreadStream(context)};
  if (const auto record = shared<Streams>().table.find(stream)) return {record->context, stream};
  // Another library's stream is the driver's to judge. Asking about it could spoil a capture.
  if (!couldBeHandle(stream) || context.device.info().kind == DeviceKind::cpu)
    fail(cudaErrorInvalidResourceHandle, "%p is not a stream", static_cast<void*>(stream));
  return {&context, stream};
}

struct PendingCallback {
  Context* context;
  cudaStream_t handle;
  cudaStreamCallback_t callback;
  cudaHostFn_t function;
  void* data;
};

void runCallback(cudaStream_t, cudaError_t status, void* data) {
  const std::unique_ptr<PendingCallback> pending(static_cast<PendingCallback*>(data));
  status = pending->context->services.synchronized(status);
  if (pending->callback) {
    pending->callback(pending->handle, status, pending->data);
  } else if (status == cudaSuccess) {
    pending->function(pending->data);
  }
}

void queueCallback(const Queue& queue, const PendingCallback& callback) {
  auto pending = std::make_unique<PendingCallback>(callback);
  queue.device().callBack(runCallback, pending.get(), queue.native);
  pending.release();
}

}  // namespace

Queue resolveStream(Context& context, cudaStream_t stream) {
  const Queue queue = findQueue(context, stream);
  queue.context->use();
  return queue;
}

Queue resolveStream(cudaStream_t stream) { return resolveStream(currentContext(), stream); }

StreamRecord describeStream(const Queue& queue) {
  if (!queue.native) return {queue.context, cudaStreamDefault, 0, 1};
  if (queue.native == cudaStreamPerThread) return {queue.context, cudaStreamDefault, 0, 2};
  if (const auto record = shared<Streams>().table.find(queue.native)) return *record;
  return {queue.context, queue.device().foreignStreamFlags(queue.native), 0,
          uintptr_t(queue.native)};
}

void storeStreamRecord(const Queue& queue, const StreamRecord& record) {
  shared<Streams>().table.update(queue.native, [&](StreamRecord& stored) { stored = record; });
}

cudaStream_t createStream(Context& context, unsigned flags, int priority) {
  Device& device = context.use();
  if (priority != 0) priority = std::clamp(priority, device.greatestPriority(), 0);
  const cudaStream_t stream = device.createStream(flags, priority);
  Streams& streams = shared<Streams>();
  streams.table.add(stream, {&context, flags, priority, streams.nextId++});
  return stream;
}

void destroyStream(cudaStream_t stream) {
  if (!stream || stream == cudaStreamLegacy || stream == cudaStreamPerThread)
    fail(cudaErrorInvalidResourceHandle, "a default stream cannot be destroyed");
  auto& table = shared<Streams>().table;
  const auto record = table.find(stream);
  if (!record) return resolveStream(stream).device().destroyStream(stream);
  abandonCapture({record->context, stream});
  if (const auto oldest = table.retire(stream))
    despiteFault([&] { oldest->second.context->device.destroyStream(oldest->first); });
}

void synchronize(const Queue& queue) {
  refuseWhileCapturing(queue);
  queue.context->wait([&] { queue.device().synchronize(queue.native); });
  releaseSparePoolMemory(*queue.context);
}

bool isIdle(const Queue& queue) {
  refuseWhileCapturing(queue);
  bool idle = false;
  queue.context->wait([&] { idle = queue.device().isIdle(queue.native); });
  return idle;
}

bool allStreamsIdle(Context& context) {
  const auto isIdle = [&](cudaStream_t stream) { return context.device.isIdle(stream); };
  return shared<Streams>().table.allOf(context, isIdle) && isIdle(nullptr);
}

void callHost(const Queue& queue, const cudaHostNodeParams& call) {
  if (GraphSupport* graphs = queue.device().graphSupport()) return graphs->callHost(call, queue);
  if (isCapturing(queue)) {
    capture(queue, Work(call));
  } else {
    queueCallback(queue, {queue.context, nullptr, nullptr, call.fn, call.userData});
  }
}

void addCallback(const Queue& queue, cudaStream_t handle, cudaStreamCallback_t callback,
                 void* data) {
  refuseWhileCapturing(queue);
  queueCallback(queue, {queue.context, handle, callback, nullptr, data});
}

void releaseThreadStreams(ThreadState& thread) {
  for (const ThreadStream& own : thread.defaultStreams)
    if (stillExists(own)) destroyStream(own.stream);
}

void releaseStreams(Context& context) {
  auto& table = shared<Streams>().table;
  for (cudaStream_t stream : table.handlesOf(context)) {
    abandonCapture({&context, stream});
    table.erase(stream);
    despiteFault([&] { context.device.destroyStream(stream); });
  }
}

}  // namespace offload
