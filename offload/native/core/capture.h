// Where stream capture steps in, on devices whose driver does not capture for us.
// While no such capture is open, each of these costs one load.
#pragma once

#include "core/stream.h"

namespace offload {

// Throws if the queue can take no work because of a capture.
bool isCapturing(const Queue& queue);
// Adds a node in place of running the work. Gives the address of an allocation.
void* capture(const Queue& queue, const Work& work);

void captureEventRecord(cudaEvent_t event, const Queue& queue);
// False if the wait has nothing to do with a capture.
bool captureEventWait(cudaEvent_t event, const Queue& queue, bool everRecorded);
void forgetCapturedEvent(cudaEvent_t event);

// Each throws, and spoils the capture, if the call cannot be part of it.
void refuseWhileCapturing(const Queue& queue);
void refuseWhileCapturing(Context& context);
void refuseCapturedEvent(cudaEvent_t event);
// For calls such as cudaMalloc, which the capture's mode may forbid.
void refuseUnsafeCall();

// The stream is going away.
void abandonCapture(const Queue& queue);

}  // namespace offload
