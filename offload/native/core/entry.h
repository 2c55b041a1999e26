// The boundary between the C interface and the runtime.
#pragma once

#include "core/error.h"

namespace offload {

cudaError_t runEntry(void (*body)(void*), void* data);

// Runs the body of an entry point. A failure becomes its result and the thread's last error.
template <typename Body>
cudaError_t entry(Body body) {
  return runEntry([](void* data) { (*static_cast<Body*>(data))(); }, &body);
}

// For a body that says whether some work is complete. "Not ready" is never the last error.
template <typename Body>
cudaError_t queryEntry(Body isComplete) {
  bool complete = true;
  const cudaError_t status = entry([&] { complete = isComplete(); });
  return complete ? status : cudaErrorNotReady;
}

}  // namespace offload
