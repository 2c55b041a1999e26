// The CPU as a device: the host's own memory, with streams that are really asynchronous.
#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <cstring>

#include "core/virtual_memory.h"
#include "cpu/executor/executor.h"
#include "cpu/machine.h"
#include "cpu/scheduler.h"

namespace offload {
namespace {

using Clock = std::chrono::steady_clock;
using TaskKind = Scheduler::TaskKind;

// Up to here, copying costs less than handing the copy to another thread.
constexpr size_t kSmallCopyBytes = 64 * 1024;
// Up to here, a copy from pageable memory returns at once; a larger one waits for its turn.
constexpr size_t kStagedCopyBytes = 4 << 20;
constexpr size_t kInitialStackBytes = 1024, kMaxStackBytes = 512 * 1024;

struct CpuEvent {
  struct Mark {
    Scheduler::Ticket ticket;
    std::shared_ptr<Clock::time_point> time;
  };

  Mark latest() {
    const std::lock_guard lock(mutex);
    return mark;
  }

  std::mutex mutex;
  Mark mark;
};

CpuEvent& cpuEvent(cudaEvent_t event) { return *reinterpret_cast<CpuEvent*>(event); }

void copyRows(const Copy& copy) {
  for (size_t slice = 0; slice < copy.depth; ++slice) {
    for (size_t row = 0; row < copy.height; ++row) {
      char* to = copy.to.pointer + (slice * copy.to.rowsPerSlice + row) * copy.to.pitch;
      const char* from =
          copy.from.pointer + (slice * copy.from.rowsPerSlice + row) * copy.from.pitch;
      std::memmove(to, from, copy.widthBytes);
      cpu::note_copied(to, from, copy.widthBytes);
    }
  }
}

void fillRows(const Fill& fill) {
  for (size_t row = 0; row < fill.height; ++row) {
    void* start = static_cast<char*>(fill.pointer) + row * fill.pitch;
    if (fill.elementBytes == 1) {
      std::memset(start, int(fill.value), fill.width);
    } else if (fill.elementBytes == 2) {
      std::fill_n(static_cast<uint16_t*>(start), fill.width, uint16_t(fill.value));
    } else {
      std::fill_n(static_cast<uint32_t*>(start), fill.width, fill.value);
    }
    cpu::note_written(start, fill.width * fill.elementBytes);
  }
}

bool isSwitchedOn(const char* variable) {
  const char* value = std::getenv(variable);
  return value && std::atoi(value) != 0;
}

class CpuDevice : public Device {
 public:
  CpuDevice() { info_ = describeHost(); }

  int attribute(cudaDeviceAttr attribute) override { return hostAttribute(attribute); }

  size_t limit(cudaLimit limit) override {
    requireStackLimit(limit);
    return cpu::stack_limit();
  }

  void setLimit(cudaLimit limit, size_t value) override {
    requireStackLimit(limit);
    require(value <= kMaxStackBytes, "a thread's stack can have at most 512 KiB");
    cpu::set_stack_limit(value);
  }

  void reset() override {
    scheduler_.clearFailure();
    cpu::set_stack_limit(kInitialStackBytes);
  }

  bool clearFault() override {
    scheduler_.clearFailure();
    return true;
  }

  int rank(const Image& image) override { return image.kind == ImageKind::cpu; }
  std::unique_ptr<Module> load(const Image& image) override { return loadCpuModule(*this, image); }

  void* allocate(MemoryKind kind, size_t bytes, unsigned) override {
    const cpu::Memory memory = kind == MemoryKind::device    ? cpu::Memory::kDevice
                               : kind == MemoryKind::managed ? cpu::Memory::kManaged
                                                             : cpu::Memory::kPinned;
    // Linux may promise more than it has, and kill the process later.
    void* pointer = bytes <= info_.memoryBytes ? cpu::allocate(bytes, memory) : nullptr;
    if (!pointer) fail(cudaErrorMemoryAllocation, "there is no room for %zu bytes", bytes);
    return pointer;
  }

  void release(MemoryKind kind, void* pointer) override {
    const auto letGo = [&] {
      kind == MemoryKind::registered ? cpu::unregister_host_memory(pointer) : cpu::release(pointer);
    };
    try {
      scheduler_.waitForAll();
    } catch (const Error& error) {
      if (error.code != cudaErrorNotPermitted) letGo();
      throw;
    }
    letGo();
  }

  void noteLent(Span block, const cudaStream_t* stream) override {
    if (!cpu::is_checking_memory()) return;
    const auto note = [block] { cpu::note_lent(block.address, block.size); };
    if (!stream) return note();
    scheduler_.submit(find(*stream), {TaskKind::work, note}, true);
  }

  void registerHost(void* pointer, size_t bytes, unsigned) override {
    cpu::register_host_memory(pointer, bytes);
  }

  void* mappedAddress(void* hostPointer) override { return hostPointer; }

  MemoryUsage memoryUsage() override {
    return {std::min(availableHostMemory(), info_.memoryBytes), info_.memoryBytes};
  }

  VirtualMemory& virtualMemory() override { return *virtualMemory_; }

  void launch(const Launch& launch, cudaStream_t stream) override {
    auto run = [launch, arguments = packArguments(launch)] { runCpuKernel(launch, arguments); };
    const auto ticket =
        scheduler_.submit(find(stream), {TaskKind::work, std::move(run)}, launchesBlock_);
    if (launchesBlock_) scheduler_.waitFor(ticket);
  }

  void copy(const Copy& copy, cudaStream_t stream) override {
    const size_t bytes = copy.widthBytes * copy.height * copy.depth;
    if (copy.to.pageable || (copy.from.pageable && bytes > kStagedCopyBytes))
      return copyAndWait(copy, stream);
    if (copy.from.pageable) return copyStaged(copy, bytes, stream);
    scheduler_.submit(find(stream), {TaskKind::work, [copy] { copyRows(copy); }},
                      bytes <= kSmallCopyBytes);
  }

  void copyAndWait(const Copy& copy, cudaStream_t stream) override {
    scheduler_.waitFor(
        scheduler_.submit(find(stream), {TaskKind::work, [&] { copyRows(copy); }}, true));
  }

  // Programs rely on a fill being done before another stream, started later, gets going.
  void fill(const Fill& fill, cudaStream_t stream) override {
    scheduler_.submit(find(stream), {TaskKind::work, [fill] { fillRows(fill); }}, true);
  }

  void callBack(cudaStreamCallback_t callback, void* data, cudaStream_t stream) override {
    const auto run = [this, callback, data, stream] {
      callback(stream, scheduler_.failure(), data);
    };
    scheduler_.submit(find(stream), {TaskKind::callback, run});
  }

  cudaStream_t createStream(unsigned flags, int priority) override {
    auto stream = std::make_shared<Scheduler::Stream>();
    stream->blocking = !(flags & cudaStreamNonBlocking);
    stream->priority = priority;
    return reinterpret_cast<cudaStream_t>(new Scheduler::StreamPointer(std::move(stream)));
  }

  void destroyStream(cudaStream_t stream) override { delete &find(stream); }
  int greatestPriority() override { return -5; }
  bool isIdle(cudaStream_t stream) override { return scheduler_.isIdle(find(stream)); }
  void synchronize(cudaStream_t stream) override { scheduler_.waitFor(find(stream)); }
  void synchronizeAll() override { scheduler_.waitForAll(); }

  cudaEvent_t createEvent(unsigned) override {
    return reinterpret_cast<cudaEvent_t>(new CpuEvent());
  }
  void destroyEvent(cudaEvent_t event) override { delete &cpuEvent(event); }

  void record(cudaEvent_t event, cudaStream_t stream) override {
    const auto time = std::make_shared<Clock::time_point>();
    const auto ticket =
        scheduler_.submit(find(stream), {TaskKind::mark, [time] { *time = Clock::now(); }}, true);
    const std::lock_guard lock(cpuEvent(event).mutex);
    cpuEvent(event).mark = {ticket, time};
  }

  void waitFor(cudaEvent_t event, cudaStream_t stream) override {
    scheduler_.submit(find(stream), {TaskKind::mark, nullptr, {cpuEvent(event).latest().ticket}},
                      true);
  }

  bool hasHappened(cudaEvent_t event) override {
    return scheduler_.isReached(cpuEvent(event).latest().ticket);
  }

  void synchronize(cudaEvent_t event) override {
    scheduler_.waitFor(cpuEvent(event).latest().ticket);
  }

  float millisecondsBetween(cudaEvent_t start, cudaEvent_t end) override {
    const auto timeOf = [&](cudaEvent_t event) {
      const CpuEvent::Mark mark = cpuEvent(event).latest();
      scheduler_.waitFor(mark.ticket);
      return *mark.time;
    };
    return std::chrono::duration<float, std::milli>(timeOf(end) - timeOf(start)).count();
  }

 private:
  static void requireStackLimit(cudaLimit limit) {
    if (limit != cudaLimitStackSize)
      fail(cudaErrorUnsupportedLimit, "the CPU has no limit %d", int(limit));
  }

  const Scheduler::StreamPointer& find(cudaStream_t stream) const {
    return stream ? *reinterpret_cast<Scheduler::StreamPointer*>(stream) : scheduler_.legacy;
  }

  // The caller may reuse the source as soon as this returns.
  void copyStaged(const Copy& copy, size_t bytes, cudaStream_t stream) {
    const std::shared_ptr<char[]> staging(new char[bytes]);
    Copy in = copy, out = copy;
    in.to = out.from = {staging.get(), copy.widthBytes, copy.height};
    copyRows(in);
    scheduler_.submit(find(stream), {TaskKind::work, [out, staging] { copyRows(out); }}, true);
  }

  Scheduler scheduler_;
  const std::unique_ptr<VirtualMemory> virtualMemory_ = makeHostVirtualMemory(*this);
  const bool launchesBlock_ =
      isSwitchedOn("CUDA_LAUNCH_BLOCKING") || isSwitchedOn("HIP_LAUNCH_BLOCKING");
};

}  // namespace

DeviceList openCpuDevices() {
  DeviceList devices;
  devices.push_back(std::make_unique<CpuDevice>());
  return devices;
}

}  // namespace offload
