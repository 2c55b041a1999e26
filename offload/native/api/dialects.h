// What the CUDA, HIP and driver spellings of the API share beyond the core.
#pragma once

#include "core/context.h"

namespace offload {

void setDeviceFlags(Context& context, unsigned flags);
// From the current device.
void setPeerAccess(Context& peer, bool enabled);

// A device, or null for the host.
Context* contextAt(cudaMemLocation location);
// Throws for the host.
Context& deviceAt(cudaMemLocation location);

// The pitch that rows of this width get.
size_t pitchFor(size_t widthBytes);

}  // namespace offload
