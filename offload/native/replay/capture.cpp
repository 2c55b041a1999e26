// Stream capture: work becomes nodes, and events between streams become edges.
#include "core/capture.h"

#include <algorithm>
#include <list>
#include <map>

#include "core/process.h"
#include "core/thread.h"
#include "replay/graph.h"

namespace offload {
namespace {

using replay::Graph;
using replay::lockGraphs;
using replay::Node;

struct CapturingStream {
  Queue queue;
  bool blocking;
  Nodes tail;  // What the stream's next node depends on.
};

struct Capture {
  unsigned long long id;
  cudaStreamCaptureMode mode;
  const ThreadState* thread;
  cudaGraph_t graph;
  std::unique_ptr<Graph> ownGraph;     // Null when capturing into the program's graph.
  std::list<CapturingStream> streams;  // The first began it.
  std::map<cudaEvent_t, Nodes> events;
  bool invalidated = false;

  [[noreturn]] void spoil(cudaError_t code, const char* why) {
    invalidated = true;
    fail(code, "%s", why);
  }
};

struct Captures {
  std::atomic<size_t> count{0};
  std::list<Capture> open;
};

bool anyCapture() { return shared<Captures>().count.load(std::memory_order_relaxed) != 0; }
std::list<Capture>& openCaptures() { return shared<Captures>().open; }

struct Place {
  Capture* capture = nullptr;
  CapturingStream* stream = nullptr;
};

Place placeOf(const Queue& queue) {
  for (Capture& capture : openCaptures())
    for (CapturingStream& stream : capture.streams)
      if (stream.queue == queue) return {&capture, &stream};
  return {};
}

// The capture that work in the legacy stream would have to wait for.
Capture* captureBlocking(const Queue& queue) {
  if (queue.native) return nullptr;
  for (Capture& capture : openCaptures())
    for (const CapturingStream& stream : capture.streams)
      if (stream.blocking && stream.queue.context == queue.context) return &capture;
  return nullptr;
}

constexpr const char* kImplicitWait =
    "the default stream would wait for a stream that is being captured";

// Empty if the queue runs its work.
Place usablePlace(const Queue& queue) {
  if (Capture* capture = captureBlocking(queue))
    capture->spoil(cudaErrorStreamCaptureImplicit, kImplicitWait);
  const Place place = placeOf(queue);
  if (place.capture && place.capture->invalidated)
    fail(cudaErrorStreamCaptureInvalidated, "an earlier error has spoilt the capture");
  return place;
}

Place capturingPlace(const Queue& queue) {
  const Place place = usablePlace(queue);
  if (!place.capture) fail(cudaErrorIllegalState, "the stream is not being captured");
  return place;
}

Capture* captureHolding(cudaEvent_t event) {
  for (Capture& capture : openCaptures())
    if (capture.events.count(event)) return &capture;
  return nullptr;
}

CapturingStream startCapturing(const Queue& queue, const Nodes& tail) {
  return {queue, !(describeStream(queue).flags & cudaStreamNonBlocking), tail};
}

void join(Nodes& tail, const Nodes& more) {
  for (cudaGraphNode_t node : more)
    if (std::find(tail.begin(), tail.end(), node) == tail.end()) tail.push_back(node);
}

bool allStreamsJoined(const Capture& capture) {
  std::unordered_set<cudaGraphNode_t> reached;
  for (Nodes pending = capture.streams.front().tail; !pending.empty();) {
    const cudaGraphNode_t node = pending.back();
    pending.pop_back();
    if (!reached.insert(node).second) continue;
    for (Node* dependency : Node::from(node).dependencies) pending.push_back(dependency->handle());
  }
  for (const CapturingStream& stream : capture.streams)
    for (cudaGraphNode_t node : stream.tail)
      if (!reached.count(node)) return false;
  return true;
}

Capture closeCapture(Capture& capture) {
  Capture closed = std::move(capture);
  openCaptures().remove_if([&](const Capture& each) { return &each == &capture; });
  --shared<Captures>().count;
  return closed;
}

}  // namespace

void replay::beginCapture(const Queue& queue, cudaStreamCaptureMode mode, cudaGraph_t graph,
                          const Nodes& dependencies) {
  const auto lock = lockGraphs();
  if (!queue.native)
    fail(cudaErrorStreamCaptureUnsupported, "the legacy default stream cannot be captured");
  if (placeOf(queue).capture) fail(cudaErrorIllegalState, "the stream is being captured already");
  std::unique_ptr<Graph> ownGraph = graph ? nullptr : std::make_unique<Graph>();
  Graph& target = graph ? Graph::from(graph) : *ownGraph;
  for (cudaGraphNode_t node : dependencies) target.member(node);
  openCaptures().push_back({graphRegistry().nextId++,
                            mode,
                            &thisThread(),
                            target.handle(),
                            std::move(ownGraph),
                            {startCapturing(queue, dependencies)},
                            {}});
  ++shared<Captures>().count;
}

cudaGraph_t replay::endCapture(const Queue& queue) {
  const auto lock = lockGraphs();
  const Place place = placeOf(queue);
  if (!place.capture) fail(cudaErrorIllegalState, "the stream is not being captured");
  if (place.stream != &place.capture->streams.front())
    place.capture->spoil(cudaErrorStreamCaptureUnmatched, "the capture began in another stream");
  Capture capture = closeCapture(*place.capture);
  if (capture.mode != cudaStreamCaptureModeRelaxed && capture.thread != &thisThread())
    fail(cudaErrorStreamCaptureWrongThread, "the capture began on another thread");
  if (capture.invalidated)
    fail(cudaErrorStreamCaptureInvalidated, "an earlier error has spoilt the capture");
  if (!allStreamsJoined(capture))
    fail(cudaErrorStreamCaptureUnjoined, "a stream that joined the capture was never waited for");
  if (capture.ownGraph) capture.ownGraph.release()->belongsToProgram = true;
  return capture.graph;
}

CaptureInfo replay::captureInfo(const Queue& queue) {
  if (!anyCapture()) return {};
  const auto lock = lockGraphs();
  if (captureBlocking(queue)) fail(cudaErrorStreamCaptureImplicit, "%s", kImplicitWait);
  const auto [capture, stream] = placeOf(queue);
  if (!capture) return {};
  if (capture->invalidated) return {cudaStreamCaptureStatusInvalidated};
  return {cudaStreamCaptureStatusActive, capture->id, capture->graph, stream->tail.data(),
          stream->tail.size()};
}

void replay::updateCaptureDependencies(const Queue& queue, const Nodes& nodes, bool replace) {
  const auto lock = lockGraphs();
  const auto [capture, stream] = capturingPlace(queue);
  for (cudaGraphNode_t node : nodes) Graph::from(capture->graph).member(node);
  if (replace) stream->tail.clear();
  join(stream->tail, nodes);
}

bool isCapturing(const Queue& queue) {
  if (!anyCapture()) return false;
  const auto lock = lockGraphs();
  return usablePlace(queue).capture;
}

void* capture(const Queue& queue, const Work& work) {
  const auto lock = lockGraphs();
  const Place place = capturingPlace(queue);
  Node& node = Graph::from(place.capture->graph).add(*queue.context, place.stream->tail, work);
  place.stream->tail = {node.handle()};
  return node.step->work.memory.address;
}

void captureEventRecord(cudaEvent_t event, const Queue& queue) {
  const auto lock = lockGraphs();
  const Place place = capturingPlace(queue);
  forgetCapturedEvent(event);
  place.capture->events[event] = place.stream->tail;
}

bool captureEventWait(cudaEvent_t event, const Queue& queue, bool everRecorded) {
  if (!anyCapture()) return false;
  const auto lock = lockGraphs();
  const Place place = usablePlace(queue);
  Capture* source = captureHolding(event);
  if (!source) {
    if (place.capture && everRecorded)
      place.capture->spoil(cudaErrorStreamCaptureIsolation,
                           "the event was recorded outside the capture");
    return place.capture;
  }
  if (!queue.native)
    source->spoil(cudaErrorStreamCaptureImplicit,
                  "the legacy default stream cannot join a capture");
  if (!place.capture) {
    source->streams.push_back(startCapturing(queue, source->events[event]));
  } else if (place.capture == source) {
    join(place.stream->tail, source->events[event]);
  } else {
    source->invalidated = true;
    place.capture->spoil(cudaErrorStreamCaptureMerge, "the event belongs to another capture");
  }
  return true;
}

void forgetCapturedEvent(cudaEvent_t event) {
  if (!anyCapture()) return;
  const auto lock = lockGraphs();
  for (Capture& capture : openCaptures()) capture.events.erase(event);
}

void refuseWhileCapturing(const Queue& queue) {
  if (!anyCapture()) return;
  const auto lock = lockGraphs();
  if (Capture* capture = usablePlace(queue).capture)
    capture->spoil(cudaErrorStreamCaptureUnsupported, "this call cannot be captured");
}

void refuseWhileCapturing(Context& context) {
  if (!anyCapture()) return;
  const auto lock = lockGraphs();
  for (Capture& capture : openCaptures()) {
    if (capture.streams.front().queue.context == &context)
      capture.spoil(cudaErrorStreamCaptureUnsupported, "a stream of the device is being captured");
  }
}

void refuseCapturedEvent(cudaEvent_t event) {
  if (!anyCapture()) return;
  const auto lock = lockGraphs();
  if (Capture* capture = captureHolding(event))
    capture->spoil(cudaErrorCapturedEvent, "the event was last recorded in a capture");
}

void refuseUnsafeCall() {
  if (!anyCapture()) return;
  const ThreadState& thread = thisThread();
  if (thread.captureMode == cudaStreamCaptureModeRelaxed) return;
  const auto lock = lockGraphs();
  for (Capture& capture : openCaptures()) {
    const bool bothGlobal = capture.mode == cudaStreamCaptureModeGlobal &&
                            thread.captureMode == cudaStreamCaptureModeGlobal;
    if (bothGlobal || (capture.thread == &thread && capture.mode != cudaStreamCaptureModeRelaxed))
      capture.spoil(cudaErrorStreamCaptureUnsupported,
                    "this call is not allowed during a capture, unless its mode is relaxed");
  }
}

void abandonCapture(const Queue& queue) {
  if (!anyCapture()) return;
  const auto lock = lockGraphs();
  const Place place = placeOf(queue);
  if (!place.capture) return;
  if (place.stream == &place.capture->streams.front()) {
    closeCapture(*place.capture);
  } else {
    // Its nodes must still be joined, so only its identity goes.
    *place.stream = {{nullptr, queue.native}, false, place.stream->tail};
  }
}

}  // namespace offload
