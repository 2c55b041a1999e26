// Events: marks in a stream that the host or another stream can wait for.
#pragma once

#include <optional>

#include "core/stream.h"

namespace offload {

struct EventRecord {
  Context* context;
  unsigned flags = 0;
  bool recorded = false;
};

// Another library's event is taken to be on the current device.
EventRecord describeEvent(cudaEvent_t event);

cudaEvent_t createEvent(Context& context, unsigned flags);
void destroyEvent(cudaEvent_t event);

// During a capture, an external event becomes a node, and any other only an edge.
void recordEvent(cudaEvent_t event, const Queue& queue, bool external = false);
void waitForEvent(cudaEvent_t event, const Queue& queue, bool external = false);

bool hasHappened(cudaEvent_t event);
void synchronize(cudaEvent_t event);
// Empty until both have happened.
std::optional<float> millisecondsBetween(cudaEvent_t start, cudaEvent_t end);

// Before a reset.
void releaseEvents(Context& context);

}  // namespace offload
