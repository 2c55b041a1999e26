// Streams and events.
#include "core/entry.h"
#include "core/event.h"

using namespace offload;

cudaError_t cudaDeviceGetStreamPriorityRange(int* least, int* greatest) {
  return entry([&] {
    if (greatest) *greatest = activeContext().device.greatestPriority();
    if (least) *least = 0;
  });
}

cudaError_t cudaStreamCreateWithPriority(cudaStream_t* stream, unsigned flags, int priority) {
  return entry([&] {
    require(stream && flags <= cudaStreamNonBlocking,
            "the pointer is null, or the flags are not valid");
    *stream = createStream(currentContext(), flags, priority);
  });
}

cudaError_t cudaStreamCreateWithFlags(cudaStream_t* stream, unsigned flags) {
  return cudaStreamCreateWithPriority(stream, flags, 0);
}

cudaError_t cudaStreamCreate(cudaStream_t* stream) {
  return cudaStreamCreateWithPriority(stream, cudaStreamDefault, 0);
}

cudaError_t cudaStreamDestroy(cudaStream_t stream) {
  return entry([&] { destroyStream(stream); });
}

cudaError_t cudaStreamGetFlags(cudaStream_t stream, unsigned* flags) {
  return entry([&] { required(flags) = describeStream(resolveStream(stream)).flags; });
}

cudaError_t cudaStreamGetPriority(cudaStream_t stream, int* priority) {
  return entry([&] { required(priority) = describeStream(resolveStream(stream)).priority; });
}

cudaError_t cudaStreamGetId(cudaStream_t stream, unsigned long long* id) {
  return entry([&] { required(id) = describeStream(resolveStream(stream)).id; });
}

cudaError_t cudaStreamGetDevice(cudaStream_t stream, int* device) {
  return entry([&] { required(device) = deviceNumber(*resolveStream(stream).context); });
}

cudaError_t cudaStreamGetAttribute(cudaStream_t stream, cudaStreamAttrID attribute,
                                   cudaStreamAttrValue* value) {
  return entry([&] {
    const StreamRecord record = describeStream(resolveStream(stream));
    if (attribute == cudaStreamAttributeAccessPolicyWindow) {
      required(value).accessPolicyWindow = record.accessPolicy;
    } else if (attribute == cudaStreamAttributeSynchronizationPolicy) {
      required(value).syncPolicy = record.synchronizationPolicy;
    } else {
      require(attribute == cudaStreamAttributePriority, "streams have no such attribute");
      required(value).priority = record.priority;
    }
  });
}

cudaError_t cudaStreamSetAttribute(cudaStream_t stream, cudaStreamAttrID attribute,
                                   const cudaStreamAttrValue* value) {
  return entry([&] {
    const Queue queue = resolveStream(stream);
    StreamRecord record = describeStream(queue);
    if (attribute == cudaStreamAttributeAccessPolicyWindow) {
      record.accessPolicy = required(value).accessPolicyWindow;
      queue.device().setAccessPolicy(queue.native, record.accessPolicy);
    } else {
      require(attribute == cudaStreamAttributeSynchronizationPolicy,
              "this attribute cannot be set");
      record.synchronizationPolicy = required(value).syncPolicy;
    }
    storeStreamRecord(queue, record);
  });
}

cudaError_t cudaStreamQuery(cudaStream_t stream) {
  return queryEntry([&] { return isIdle(resolveStream(stream)); });
}

cudaError_t cudaStreamSynchronize(cudaStream_t stream) {
  return entry([&] { synchronize(resolveStream(stream)); });
}

cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned flags) {
  return entry([&] {
    require(flags <= cudaEventWaitExternal, "the flags are not valid");
    waitForEvent(event, resolveStream(stream), flags == cudaEventWaitExternal);
  });
}

cudaError_t cudaStreamAddCallback(cudaStream_t stream, cudaStreamCallback_t callback, void* data,
                                  unsigned flags) {
  return entry([&] {
    require(callback && flags == 0, "the callback is null, or the flags are not 0");
    addCallback(resolveStream(stream), stream, callback, data);
  });
}

cudaError_t cudaLaunchHostFunc(cudaStream_t stream, cudaHostFn_t function, void* data) {
  return entry([&] {
    require(function != nullptr, "the function is null");
    callHost(resolveStream(stream), {function, data});
  });
}

cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned flags) {
  return entry([&] {
    // HIP's flags that ask for a weaker fence, which the ordinary one satisfies.
    constexpr unsigned kFenceFlags = 0xe0000000;
    constexpr unsigned kKnown =
        cudaEventBlockingSync | cudaEventDisableTiming | cudaEventInterprocess;
    flags &= ~kFenceFlags;
    require(event && !(flags & ~kKnown), "the pointer is null, or the flags are not valid");
    require(!(flags & cudaEventInterprocess) || (flags & cudaEventDisableTiming),
            "an interprocess event must have timing disabled");
    *event = createEvent(currentContext(), flags);
  });
}

cudaError_t cudaEventCreate(cudaEvent_t* event) {
  return cudaEventCreateWithFlags(event, cudaEventDefault);
}

cudaError_t cudaEventDestroy(cudaEvent_t event) {
  return entry([&] { destroyEvent(event); });
}

cudaError_t cudaEventRecordWithFlags(cudaEvent_t event, cudaStream_t stream, unsigned flags) {
  return entry([&] {
    require(flags <= cudaEventRecordExternal, "the flags are not valid");
    recordEvent(event, resolveStream(stream), flags == cudaEventRecordExternal);
  });
}

cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream) {
  return cudaEventRecordWithFlags(event, stream, cudaEventRecordDefault);
}

cudaError_t cudaEventQuery(cudaEvent_t event) {
  return queryEntry([&] { return hasHappened(event); });
}

cudaError_t cudaEventSynchronize(cudaEvent_t event) {
  return entry([&] { synchronize(event); });
}

cudaError_t cudaEventElapsedTime(float* milliseconds, cudaEvent_t start, cudaEvent_t end) {
  return queryEntry([&] {
    float& result = required(milliseconds);
    const std::optional<float> elapsed = millisecondsBetween(start, end);
    if (elapsed) result = *elapsed;
    return elapsed.has_value();
  });
}
