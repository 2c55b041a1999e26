// A stream of the runtime's own, so that setting something up never waits for the program's
// kernels.
#pragma once

#include "core/device.h"

namespace offload {

class SideStream {
 public:
  explicit SideStream(Device& device)
      : device_(device), stream_(device.createStream(cudaStreamNonBlocking, 0)) {}
  SideStream(const SideStream&) = delete;

  ~SideStream() {
    try {
      device_.destroyStream(stream_);
    } catch (const Error&) {
      // The device has faulted, which the program's next call reports.
    }
  }

  void write(void* address, const void* value, size_t bytes) {
    Copy copy = linearCopy(address, value, bytes);
    copy.from.pageable = true;
    device_.copy(copy, stream_);
    device_.synchronize(stream_);
  }

  void zero(void* address, size_t bytes) {
    device_.fill({address, 0, 1, bytes, 1, bytes}, stream_);
    device_.synchronize(stream_);
  }

 private:
  Device& device_;
  cudaStream_t stream_;
};

}  // namespace offload
