// The boundary with offload/runtime/library.py, which lists these entry points' parameters.
#pragma once

#include "core/context.h"
#include "core/entry.h"
#include "core/thread.h"

namespace offload::python {

// Python raises a failure's explanation, so nothing is printed and no "last error" stays behind.
template <typename Body>
int quietly(Body body) {
  ThreadState& thread = thisThread();
  const bool wasQuiet = thread.quiet;
  const cudaError_t lastError = thread.lastError;
  thread.quiet = true;
  const int status = entry(body);
  thread.quiet = wasQuiet;
  thread.lastError = lastError;
  return status;
}

// For a call whose failure reaches the user. Once they know of a fault, a device that can go on
// after one does.
template <typename Body>
int onDevice(Context* context, Body body) {
  const UseContext scope(*context);
  const int status = quietly(body);
  if (status != cudaSuccess && isSticky(cudaError_t(status))) quietly([&] { context->recover(); });
  return status;
}

}  // namespace offload::python
