// Memory and code that Python, and the libraries that it shares arrays with, hold references to.
// Dropping the last reference never waits: the resource goes once its device has been seen idle.
#pragma once

#include <atomic>

#include "core/program.h"

namespace offload::python {

struct Resource {
  Context* context;
  size_t bytes;
  void* memory = nullptr;
  Program* program = nullptr;
  std::atomic<size_t> references{1};
};

void drop(Resource* resource);
// Call after waiting for the device.
void releaseDroppedIfIdle(Context& context);
// Call before taking more of the device's memory: it waits if much has been dropped.
void makeRoom(Context& context);

}  // namespace offload::python
