// What the NVIDIA and the AMD device do alike.
#pragma once

#include <optional>

#include "core/device.h"
#include "gpu/common_calls.h"

namespace offload {

class GpuDevice : public Device {
 public:
  // The vendor's calls act on the thread's current device. This is it, while the scope lasts.
  class Scope {
   public:
    explicit Scope(GpuDevice& device) : device_(device), before_(device.enter()) {}
    ~Scope() {
      if (before_) device_.leave(*before_);
    }
    Scope(const Scope&) = delete;

   private:
    GpuDevice& device_;
    const std::optional<uintptr_t> before_;
  };

  explicit GpuDevice(CommonCalls& vendorCalls);
  ~GpuDevice() override;

  size_t limit(cudaLimit limit) override;
  void setLimit(cudaLimit limit, size_t value) override;
  void* vendorSymbol(const char* name) override { return calls.find(name); }
  bool canAccessPeer(Device& peer) override;

  void* allocate(MemoryKind kind, size_t bytes, unsigned flags) override;
  void release(MemoryKind kind, void* pointer) override;
  void registerHost(void* pointer, size_t bytes, unsigned flags) override;
  void* mappedAddress(void* hostPointer) override;
  MemoryUsage memoryUsage() override;
  void prefetch(Span range, Device* target, cudaStream_t stream) override;
  void advise(Span range, cudaMemoryAdvise advice, Device* target) override;
  VirtualMemory& virtualMemory() override { return *virtualMemory_; }
  Interprocess& interprocess() override { return *interprocess_; }

  void launch(const Launch& launch, cudaStream_t stream) override;
  void fill(const Fill& fill, cudaStream_t stream) override;
  void callBack(cudaStreamCallback_t callback, void* data, cudaStream_t stream) override;

  cudaStream_t createStream(unsigned flags, int priority) override;
  void destroyStream(cudaStream_t stream) override;
  unsigned foreignStreamFlags(cudaStream_t stream) override;
  int greatestPriority() override;
  bool isIdle(cudaStream_t stream) override;
  void synchronize(cudaStream_t stream) override;
  void synchronizeAll() override;

  cudaEvent_t createEvent(unsigned flags) override;
  void destroyEvent(cudaEvent_t event) override;
  void record(cudaEvent_t event, cudaStream_t stream) override;
  void waitFor(cudaEvent_t event, cudaStream_t stream) override;
  bool hasHappened(cudaEvent_t event) override;
  void synchronize(cudaEvent_t event) override;
  float millisecondsBetween(cudaEvent_t start, cudaEvent_t end) override;

  CommonCalls& calls;

 private:
  // Gives what `leave` must make current again, if anything.
  virtual std::optional<uintptr_t> enter() = 0;
  virtual void leave(uintptr_t before) = 0;
  virtual void submit(void* function, const Launch& launch, cudaStream_t stream, void** arguments,
                      void** extra) = 0;
  // False if the vendor has no single call for it.
  virtual bool fillRectangle(const Fill& fill, cudaStream_t stream) = 0;

  const std::unique_ptr<VirtualMemory> virtualMemory_;
  const std::unique_ptr<Interprocess> interprocess_;
};

class GpuKernel : public Kernel {
 public:
  GpuKernel(GpuDevice& owner, void* vendorFunction) : device(owner), function(vendorFunction) {}

  cudaFuncAttributes attributes() override;
  void setAttribute(cudaFuncAttribute, int) override {}
  int residentBlocks(int threads, size_t sharedBytes) override;

  GpuDevice& device;
  void* const function;
};

class GpuModule : public Module {
 public:
  GpuModule(GpuDevice& owner, void* vendorModule)
      : Module(owner), gpu_(owner), module_(vendorModule) {}
  ~GpuModule() override;

  std::unique_ptr<Kernel> findKernel(const char* symbol) override;
  Span findVariable(const char* symbol) override;

 protected:
  virtual std::unique_ptr<Kernel> makeKernel(void* function);

  GpuDevice& gpu_;

 private:
  void* const module_;
};

std::unique_ptr<VirtualMemory> makeGpuVirtualMemory(GpuDevice& device);
std::unique_ptr<Interprocess> makeGpuInterprocess(GpuDevice& device);

}  // namespace offload
