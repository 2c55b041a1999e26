// Graphs and pools follow.
#include "core/capture.h"
#include "core/graphs.h"
#include "core/pools.h"

namespace offload {

bool isCapturing(const Queue&) { return false; }
void* capture(const Queue&, const Work&) { return nullptr; }
void captureEventRecord(cudaEvent_t, const Queue&) {}
bool captureEventWait(cudaEvent_t, const Queue&, bool) { return false; }
void forgetCapturedEvent(cudaEvent_t) {}
void refuseWhileCapturing(const Queue&) {}
void refuseWhileCapturing(Context&) {}
void refuseCapturedEvent(cudaEvent_t) {}
void refuseUnsafeCall() {}
void abandonCapture(const Queue&) {}
GraphSupport& graphsOf(Context&) { fail(cudaErrorNotSupported, "graphs are not implemented"); }
void releaseSparePoolMemory(Context&) {}
bool releaseUnusedPoolMemory(Context&) { return false; }
void releasePools(Context&) {}

}  // namespace offload
