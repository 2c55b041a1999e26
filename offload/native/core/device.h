// What the runtime needs from NVIDIA, AMD and the CPU. Arguments arrive validated, every method
// may be called from any thread, and a failure is thrown as an Error.
#pragma once

#include <atomic>
#include <memory>
#include <string>
#include <vector>

#include "core/bundle.h"
#include "core/error.h"
#include "core/work.h"

namespace offload {

class Device;
class GraphSupport;
class Module;
class PoolSupport;
class VirtualMemory;

enum class DeviceKind { nvidia, amd, cpu };
enum class MemoryKind { device, managed, pinned, registered };

struct DeviceInfo {
  DeviceKind kind;
  int ordinal = 0;  // The vendor's own number for it.
  std::string name;
  std::string architecture;  // sm_90, gfx90a:sramecc+:xnack-, cpu
  int waveSize = 32;
  size_t memoryBytes = 0;
  cudaUUID_t uuid = {};
};

struct MemoryUsage {
  size_t free, total;
};

// Device attributes beyond cudaDeviceAttr's names. The first has the driver API's number.
constexpr auto kVirtualMemorySupported = cudaDeviceAttr(102);

class Kernel {
 public:
  virtual ~Kernel() = default;
  virtual cudaFuncAttributes attributes() = 0;
  virtual void setAttribute(cudaFuncAttribute attribute, int value) = 0;
  // How many blocks of this shape one multiprocessor holds at once.
  virtual int residentBlocks(int threads, size_t sharedBytes) = 0;

  // A hint, for devices that split one memory between cache and shared memory.
  virtual void preferCache(cudaFuncCache) {}

  // Set by the core.
  const void* hostHandle = nullptr;  // What host code knows it by: its name's address, or `this`.
  Module* module = nullptr;
  KernelLayout layout;
  std::atomic<int> sharedCarveout{cudaSharedmemCarveoutDefault};
  // False for a bare code object whose device cannot describe its parameters.
  bool parametersKnown = false;
  std::atomic<size_t> maxDynamicSharedBytes{0};
};

class Module {
 public:
  explicit Module(Device& owner) : device(owner) {}
  virtual ~Module() = default;
  // Null, or a null address, when the module has no such symbol.
  virtual std::unique_ptr<Kernel> findKernel(const char* symbol) = 0;
  virtual Span findVariable(const char* symbol) = 0;

  Device& device;
};

class Interprocess {
 public:
  virtual ~Interprocess() = default;
  virtual cudaIpcMemHandle_t share(void* memory) = 0;
  virtual void* open(const cudaIpcMemHandle_t& handle, unsigned flags) = 0;
  virtual void close(void* memory) = 0;
  virtual cudaIpcEventHandle_t share(cudaEvent_t event) = 0;
  virtual cudaEvent_t open(const cudaIpcEventHandle_t& handle) = 0;
};

// Streams and events are the vendor's own handles. The null stream is the legacy default stream.
class Device {
 public:
  virtual ~Device() = default;

  const DeviceInfo& info() const { return info_; }
  // CUDA's numbering on every device, with the hardware's wave as the warp size.
  virtual int attribute(cudaDeviceAttr attribute) = 0;
  // The rate of wall_clock64().
  virtual int wallClockKilohertz() { return 1000000; }
  virtual size_t limit(cudaLimit limit) = 0;
  virtual void setLimit(cudaLimit limit, size_t value) = 0;
  // Hints that never change a result.
  virtual void setScheduleFlags(unsigned) {}
  virtual void preferCache(cudaFuncCache) {}
  virtual void setAccessPolicy(cudaStream_t, const cudaAccessPolicyWindow&) {}
  virtual void resetPersistingCache() {}
  // Makes it the calling thread's device for the vendor's libraries, and for vendorSymbol's calls.
  virtual void makeCurrent() {}
  virtual bool isCurrent() { return false; }
  // A function of libcuda or libamdhip64, or null.
  virtual void* vendorSymbol(const char*) { return nullptr; }
  // Called once the core has released the memory, streams, events and modules that it knows.
  virtual void reset() = 0;
  // Forgets a kernel's fault, where that is possible without a reset.
  virtual bool clearFault() { return false; }

  virtual bool canAccessPeer(Device&) { return false; }
  virtual void setPeerAccess(Device& peer, bool enabled);
  virtual int peerAttribute(Device&, cudaDeviceP2PAttr) { return 0; }

  // Zero if the device cannot run the image; otherwise higher is better.
  virtual int rank(const Image& image) = 0;
  virtual std::unique_ptr<Module> load(const Image& image) = 0;

  // Pinned memory is mapped, at the address that mappedAddress gives.
  virtual void* allocate(MemoryKind kind, size_t bytes, unsigned flags = 0) = 0;
  virtual void release(MemoryKind kind, void* pointer) = 0;
  // For --check: from this point of the stream, or at once, a pool lends so many bytes of a block.
  virtual void noteLent(Span, const cudaStream_t* /*orElseNow*/) {}
  virtual void registerHost(void* pointer, size_t bytes, unsigned flags) = 0;
  virtual void* mappedAddress(void* hostPointer) = 0;
  // What the vendor's library knows of memory that someone else allocated.
  virtual cudaMemoryType foreignMemoryType(const void*) { return cudaMemoryTypeUnregistered; }
  virtual MemoryUsage memoryUsage() = 0;
  // Hints for managed memory; a device that shares the host's memory has nothing to move.
  virtual void prefetch(Span, Device* /*orElseHost*/, cudaStream_t) {}
  virtual void advise(Span, cudaMemoryAdvise, Device* /*orElseHost*/) {}
  virtual VirtualMemory& virtualMemory() = 0;

  virtual void launch(const Launch& launch, cudaStream_t stream) = 0;
  virtual void copy(const Copy& copy, cudaStream_t stream) = 0;
  virtual void copyAndWait(const Copy& copy, cudaStream_t stream);
  virtual void fill(const Fill& fill, cudaStream_t stream) = 0;
  // It runs even after a fault, and is told of it.
  virtual void callBack(cudaStreamCallback_t callback, void* data, cudaStream_t stream) = 0;

  virtual cudaStream_t createStream(unsigned flags, int priority) = 0;
  // Queued work still completes.
  virtual void destroyStream(cudaStream_t stream) = 0;
  // The vendor's handle for the calling thread's default stream, or null if it has none.
  virtual cudaStream_t nativePerThreadStream() { return nullptr; }
  // The flags of a stream that another library made.
  virtual unsigned foreignStreamFlags(cudaStream_t stream);
  // Priorities run from zero down to this.
  virtual int greatestPriority() = 0;
  // Throws if the device has faulted.
  virtual bool isIdle(cudaStream_t stream) = 0;
  virtual void synchronize(cudaStream_t stream) = 0;
  virtual void synchronizeAll() = 0;

  virtual cudaEvent_t createEvent(unsigned flags) = 0;
  virtual void destroyEvent(cudaEvent_t event) = 0;
  virtual void record(cudaEvent_t event, cudaStream_t stream) = 0;
  virtual void waitFor(cudaEvent_t event, cudaStream_t stream) = 0;
  virtual bool hasHappened(cudaEvent_t event) = 0;
  virtual void synchronize(cudaEvent_t event) = 0;
  virtual float millisecondsBetween(cudaEvent_t start, cudaEvent_t end) = 0;

  // Sharing memory and events with another process.
  virtual Interprocess& interprocess();

  // Null where the runtime builds them from ordinary stream work.
  virtual GraphSupport* graphSupport() { return nullptr; }
  virtual PoolSupport* poolSupport() { return nullptr; }
  virtual void setProfiling(bool) {}

  // Blocking transfers on the null stream, for the runtime's own small values.
  void write(void* deviceAddress, const void* value, size_t bytes);
  void read(void* value, const void* deviceAddress, size_t bytes);

 protected:
  DeviceInfo info_;
};

using DeviceList = std::vector<std::unique_ptr<Device>>;

// Each gives at least one device, or throws the reason why there is none.
DeviceList openNvidiaDevices();
DeviceList openAmdDevices();
DeviceList openCpuDevices();

}  // namespace offload
