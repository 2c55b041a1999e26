// Devices, streams and events.
#include "core/event.h"
#include "python/boundary.h"
#include "python/resource.h"

namespace offload::python {
namespace {

// NVIDIA's CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL.
constexpr int kPointerDeviceOrdinal = 9;

// -1 if the vendor's library does not know the memory. Where it does not say which device has
// it, or all can reach it, the answer is the device that was asked.
int ordinalOfMemory(Device& device, const void* address) {
  const cudaMemoryType type = device.foreignMemoryType(address);
  if (type == cudaMemoryTypeUnregistered) return -1;
  int ordinal = device.info().ordinal;
  using GetAttribute = int(void*, int, const void*);
  const auto get = reinterpret_cast<GetAttribute*>(device.vendorSymbol("cuPointerGetAttribute"));
  if (get && type == cudaMemoryTypeDevice && get(&ordinal, kPointerDeviceOrdinal, address) != 0)
    return -1;
  return ordinal;
}

}  // namespace

struct DeviceDescription {
  Context* context;
  const char* name;
  const char* architecture;
  size_t memoryBytes;
  int warpSize;
};

OFFLOAD_EXPORT const char* pyoffload_python_explanation() {
  return thisThread().lastExplanation.c_str();
}

OFFLOAD_EXPORT int pyoffload_python_count_devices(int kind, int* count) {
  return quietly([&] { *count = int(contextsOf(DeviceKind(kind)).size()); });
}

OFFLOAD_EXPORT int pyoffload_python_describe_device(int kind, int index,
                                                    DeviceDescription* result) {
  return quietly([&] {
    Context* const context = contextsOf(DeviceKind(kind)).at(index);
    const DeviceInfo& info = context->device.info();
    *result = {context, info.name.c_str(), info.architecture.c_str(), info.memoryBytes,
               info.waveSize};
  });
}

OFFLOAD_EXPORT int pyoffload_python_device_attribute(Context* context, int attribute, int* value) {
  return onDevice(context, [&] { *value = context->device.attribute(cudaDeviceAttr(attribute)); });
}

OFFLOAD_EXPORT int pyoffload_python_free_memory(Context* context, size_t* bytes) {
  return onDevice(context, [&] {
    releaseDroppedIfIdle(*context);
    *bytes = context->use().memoryUsage().free;
  });
}

OFFLOAD_EXPORT int pyoffload_python_locate(Context* context, const void* address, int* ordinal) {
  return onDevice(context, [&] { *ordinal = ordinalOfMemory(context->use(), address); });
}

OFFLOAD_EXPORT int pyoffload_python_synchronize_device(Context* context) {
  return onDevice(context, [&] {
    context->synchronize();
    releaseDroppedIfIdle(*context);
  });
}

OFFLOAD_EXPORT int pyoffload_python_is_idle(Context* context, int* idle) {
  return onDevice(context, [&] {
    if (context->isActive())
      context->wait([&] { *idle = allStreamsIdle(*context); });
    else
      *idle = true;
  });
}

OFFLOAD_EXPORT int pyoffload_python_create_stream(Context* context, int priority,
                                                  cudaStream_t* stream) {
  return onDevice(context, [&] { *stream = createStream(*context, cudaStreamDefault, priority); });
}

OFFLOAD_EXPORT int pyoffload_python_destroy_stream(Context* context, cudaStream_t stream) {
  const UseContext scope(*context);
  return quietly([&] { destroyStream(stream); });
}

OFFLOAD_EXPORT int pyoffload_python_synchronize_stream(Context* context, cudaStream_t stream) {
  return onDevice(context, [&] {
    synchronize(resolveStream(*context, stream));
    releaseDroppedIfIdle(*context);
  });
}

OFFLOAD_EXPORT int pyoffload_python_query_stream(Context* context, cudaStream_t stream, int* idle) {
  return onDevice(context, [&] { *idle = isIdle(resolveStream(*context, stream)); });
}

OFFLOAD_EXPORT int pyoffload_python_order_streams(Context* context, cudaStream_t first,
                                                  cudaStream_t then) {
  return onDevice(context, [&] {
    const Queue earlier = resolveStream(*context, first), later = resolveStream(*context, then);
    const cudaEvent_t event = createEvent(*context, cudaEventDisableTiming);
    try {
      recordEvent(event, earlier);
      waitForEvent(event, later);
    } catch (const Error&) {
      despiteFault([&] { destroyEvent(event); });
      throw;
    }
    destroyEvent(event);
  });
}

OFFLOAD_EXPORT int pyoffload_python_create_event(Context* context, int timed, cudaEvent_t* event) {
  const unsigned flags = timed ? cudaEventDefault : cudaEventDisableTiming;
  return onDevice(context, [&] { *event = createEvent(*context, flags); });
}

OFFLOAD_EXPORT int pyoffload_python_destroy_event(Context* context, cudaEvent_t event) {
  const UseContext scope(*context);
  return quietly([&] { destroyEvent(event); });
}

OFFLOAD_EXPORT int pyoffload_python_record_event(Context* context, cudaEvent_t event,
                                                 cudaStream_t stream) {
  return onDevice(context, [&] { recordEvent(event, resolveStream(*context, stream)); });
}

OFFLOAD_EXPORT int pyoffload_python_wait_for_event(Context* context, cudaEvent_t event,
                                                   cudaStream_t stream) {
  return onDevice(context, [&] { waitForEvent(event, resolveStream(*context, stream)); });
}

OFFLOAD_EXPORT int pyoffload_python_synchronize_event(Context* context, cudaEvent_t event) {
  return onDevice(context, [&] { synchronize(event); });
}

OFFLOAD_EXPORT int pyoffload_python_query_event(Context* context, cudaEvent_t event, int* done) {
  return onDevice(context, [&] { *done = hasHappened(event); });
}

// The same, but it leaves a fault for another call to report.
OFFLOAD_EXPORT int pyoffload_python_peek_event(Context* context, cudaEvent_t event, int* done) {
  const UseContext scope(*context);
  return quietly([&] { *done = hasHappened(event); });
}

OFFLOAD_EXPORT int pyoffload_python_elapsed_milliseconds(Context* context, cudaEvent_t start,
                                                         cudaEvent_t end, float* milliseconds) {
  return onDevice(context, [&] {
    const std::optional<float> elapsed = millisecondsBetween(start, end);
    require(elapsed.has_value(), "one of them was recorded again meanwhile");
    *milliseconds = *elapsed;
  });
}

}  // namespace offload::python
