// The devices of this process, and which of them a thread uses.
#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <vector>

#include "core/device.h"
#include "services/services.h"

namespace offload {

struct LaunchLimits {
  unsigned threadsPerBlock;
  dim3 block, grid;
  size_t sharedBytes, optInSharedBytes;
};

// A device with what the runtime keeps for it. It lives as long as the process.
class Context {
 public:
  explicit Context(std::unique_ptr<Device> opened);

  // Call before giving it work. Throws if a kernel has faulted.
  Device& use() {
    if (!healthyAndActive_.load(std::memory_order_acquire)) activate();
    return device;
  }
  bool isActive() const { return active_; }

  // Runs something that waits for the device, then prints what its kernels have printed.
  template <typename Wait>
  void wait(Wait waitForDevice) {
    use();
    try {
      waitForDevice();
    } catch (const Error& error) {
      throw isSticky(error.code) ? noteFault(error) : error;
    }
    services.synchronized(cudaSuccess);
  }
  void synchronize();

  // Remembers the first fault, and gives it back as the program should see it.
  Error noteFault(const Error& error);
  cudaError_t fault();
  // Forgets a fault and keeps all memory. Only the CPU can; elsewhere the result is false.
  bool recover();
  void reset();

  Device& device;
  Services services;
  const LaunchLimits limits;

  std::atomic<unsigned> flags{0};
  std::atomic<cudaFuncCache> cachePreference{cudaFuncCachePreferNone};
  std::atomic<uint64_t> enabledPeers{0};  // A bit for each ordinal.

 private:
  void activate();
  void forgetFault();

  std::unique_ptr<Device> owned_;
  std::atomic<bool> active_{false}, healthyAndActive_{false};
  std::mutex faultMutex_;
  Error fault_ = {cudaSuccess, ""};
};

// Opened on first use. Throws the reason if there is none, and looks again the next time.
const std::vector<Context*>& contextsOf(DeviceKind kind);

// The devices that the C interface numbers: all of one kind, chosen once.
const std::vector<Context*>& visibleContexts();
// For a program that is meant for the CPU, though it may hold no code to show that.
void preferCpu();
Context& visibleContext(int number);
int deviceNumber(const Context& context);

// The calling thread's device. The second form is ready for work.
Context& currentContext();
Context& activeContext();
void setCurrentContext(Context& context);

// Points the C interface at any device for a while.
class UseContext {
 public:
  explicit UseContext(Context& context);
  ~UseContext();
  UseContext(const UseContext&) = delete;

 private:
  Context* before_;
  bool wasPinned_;
};

// "NVIDIA H100 (sm_90)"
std::string describe(const Device& device);

}  // namespace offload
