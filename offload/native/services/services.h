// What kernels need from the host: a console for printf and assert, and a heap for malloc.
// Nothing is allocated until a module that uses one of them is loaded.
#pragma once

#include <cstddef>
#include <memory>
#include <string_view>

#include "core/public_api.h"

namespace offload {

class Device;
class Module;

// One per device, safe to call from any thread. Failures are thrown as Errors.
class Services {
 public:
  explicit Services(Device& device);
  ~Services();  // Makes no driver call: the device may be gone.

  // Call once after loading a module, before any of its kernels is launched.
  void attach(Module& module, std::string_view code);

  // Call before unloading a module.
  void detach(Module& module);

  // Call after every wait for the device (also a blocking copy, a successful query, before a host
  // callback, at exit) and after any device error. Prints pending output and returns `status`, or
  // cudaErrorAssert if an assertion caused it. Makes no driver call; one load when unused.
  cudaError_t synchronized(cudaError_t status);

  // For cudaLimitPrintfFifoSize and cudaLimitMallocHeapSize, in place of the device's own methods.
  void setLimit(cudaLimit limit, size_t bytes);
  size_t limit(cudaLimit limit) const;

  // Call before a device reset: prints, frees everything, and forgets the modules and the limits.
  void release();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace offload
