// Streams, and putting work in them.
#pragma once

#include "core/context.h"

namespace offload {

struct ThreadState;

// A stream as its device knows it.
struct Queue {
  Context* context;
  cudaStream_t native;

  Device& device() const { return context->device; }
  bool operator==(const Queue& other) const {
    return context == other.context && native == other.native;
  }
};

struct StreamRecord {
  Context* context;
  unsigned flags = 0;
  int priority = 0;
  unsigned long long id = 0;
  cudaAccessPolicyWindow accessPolicy = {};
  cudaSynchronizationPolicy synchronizationPolicy = cudaSyncPolicyAuto;
};

// Understands the special handles, and other libraries' streams, which are taken to be on
// `context`. The queue's device is ready for work.
Queue resolveStream(Context& context, cudaStream_t stream);
Queue resolveStream(cudaStream_t stream);

StreamRecord describeStream(const Queue& queue);
void storeStreamRecord(const Queue& queue, const StreamRecord& record);

cudaStream_t createStream(Context& context, unsigned flags, int priority);
void destroyStream(cudaStream_t stream);

void synchronize(const Queue& queue);
bool isIdle(const Queue& queue);
bool allStreamsIdle(Context& context);

// Pending device output is printed first.
void callHost(const Queue& queue, const cudaHostNodeParams& call);
void addCallback(const Queue& queue, cudaStream_t handle, cudaStreamCallback_t callback,
                 void* data);

void releaseThreadStreams(ThreadState& thread);
// Before a reset.
void releaseStreams(Context& context);

}  // namespace offload
