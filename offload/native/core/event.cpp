#include "core/event.h"

#include "core/capture.h"
#include "core/graphs.h"
#include "core/handle_table.h"
#include "core/pools.h"
#include "core/process.h"

namespace offload {
namespace {

struct Events : HandleTable<cudaEvent_t, EventRecord> {};

}  // namespace

EventRecord describeEvent(cudaEvent_t event) {
  if (const auto record = shared<Events>().find(event)) return *record;
  Context& context = currentContext();
  if (!couldBeHandle(event) || context.device.info().kind == DeviceKind::cpu)
    fail(cudaErrorInvalidResourceHandle, "%p is not an event", static_cast<void*>(event));
  return {&context, 0, true};
}

cudaEvent_t createEvent(Context& context, unsigned flags) {
  const cudaEvent_t event = context.use().createEvent(flags);
  // The driver's graphs record events without telling us, and the driver checks for itself.
  const bool driverKnows = context.device.graphSupport() != nullptr;
  shared<Events>().add(event, {&context, flags, driverKnows});
  return event;
}

void destroyEvent(cudaEvent_t event) {
  Events& events = shared<Events>();
  if (!events.find(event)) return describeEvent(event).context->use().destroyEvent(event);
  forgetCapturedEvent(event);
  if (const auto oldest = events.retire(event))
    despiteFault([&] { oldest->second.context->device.destroyEvent(oldest->first); });
}

void recordEvent(cudaEvent_t event, const Queue& queue, bool external) {
  const EventRecord record = describeEvent(event);
  if (record.context != queue.context)
    fail(cudaErrorInvalidResourceHandle, "the event and the stream are on different devices");
  if (external) return graphsOf(*queue.context).recordExternal(event, queue);
  if (isCapturing(queue)) return captureEventRecord(event, queue);
  forgetCapturedEvent(event);
  queue.device().record(event, queue.native);
  if (!record.recorded)
    shared<Events>().update(event, [](EventRecord& stored) { stored.recorded = true; });
}

void waitForEvent(cudaEvent_t event, const Queue& queue, bool external) {
  const EventRecord record = describeEvent(event);
  if (record.context->device.info().kind != queue.device().info().kind)
    fail(cudaErrorNotSupported, "a stream cannot wait for an event of another kind of device");
  if (external) return graphsOf(*queue.context).waitExternal(event, queue);
  if (!captureEventWait(event, queue, record.recorded)) queue.device().waitFor(event, queue.native);
}

bool hasHappened(cudaEvent_t event) {
  Context& context = *describeEvent(event).context;
  refuseCapturedEvent(event);
  bool happened = false;
  context.wait([&] { happened = context.device.hasHappened(event); });
  return happened;
}

void synchronize(cudaEvent_t event) {
  Context& context = *describeEvent(event).context;
  refuseCapturedEvent(event);
  context.wait([&] { context.device.synchronize(event); });
  releaseSparePoolMemory(context);
}

std::optional<float> millisecondsBetween(cudaEvent_t start, cudaEvent_t end) {
  const EventRecord first = describeEvent(start), last = describeEvent(end);
  if ((first.flags | last.flags) & cudaEventDisableTiming)
    fail(cudaErrorInvalidResourceHandle, "an event was created with timing disabled");
  if (!first.recorded || !last.recorded)
    fail(cudaErrorInvalidResourceHandle, "an event has never been recorded");
  if (first.context != last.context)
    fail(cudaErrorInvalidResourceHandle, "the events are on different devices");
  if (!hasHappened(start) || !hasHappened(end)) return std::nullopt;
  return first.context->device.millisecondsBetween(start, end);
}

void releaseEvents(Context& context) {
  Events& events = shared<Events>();
  for (cudaEvent_t event : events.handlesOf(context)) {
    forgetCapturedEvent(event);
    events.erase(event);
    despiteFault([&] { context.device.destroyEvent(event); });
  }
}

}  // namespace offload
