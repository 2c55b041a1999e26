#include "services/services.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <optional>
#include <vector>

#include "core/device.h"
#include "services/console.h"
#include "services/last_words.h"
#include "services/output.h"
#include "services/side_stream.h"

namespace offload {
namespace {

using namespace __offload;

constexpr size_t defaultBytes = 8 << 20;

// A module's variables for the services that it uses.
struct Attachment {
  Module* module;
  void* console;
  void* heap;
  bool captured;
};

}  // namespace

struct Services::State {
  explicit State(Device& owner) : device(owner) {}

  bool driverPrints() const { return device.info().kind == DeviceKind::nvidia; }

  void openConsole(SideStream& stream) {
    if (!console.cursors) {
      console.cursors =
          static_cast<ConsoleCursors*>(device.allocate(MemoryKind::device, sizeof(ConsoleCursors)));
    }
    stream.zero(console.cursors, sizeof(ConsoleCursors));
    ringMemory = device.allocate(MemoryKind::pinned, ConsoleReader::memoryFor(consoleBytes));
    console.ring = static_cast<ConsoleRing*>(device.mappedAddress(ringMemory));
    const std::lock_guard lock(readerMutex);
    console.capacity = reader.emplace(ringMemory, consoleBytes).capacity();
    hasConsole = true;
    if (device.info().kind == DeviceKind::amd && !speaksOnAbort) {
      speakOnAbort([](void* state) { static_cast<State*>(state)->drainBeforeAbort(); }, this);
      speaksOnAbort = true;
    }
  }

  void drainBeforeAbort() {
    const std::unique_lock lock(readerMutex, std::try_to_lock);
    if (lock && reader) reader->drain(true);
  }

  void closeConsole() {
    {
      const std::lock_guard lock(readerMutex);
      if (reader) reader->drain(reader->assertionFailed());
      reader.reset();
      hasConsole = false;
    }
    discard(MemoryKind::pinned, ringMemory);
    discard(MemoryKind::device, console.cursors);
    ringMemory = nullptr;
    console = {};
  }

  // One allocation holds the state, the bitmap and then the blocks.
  HeapLink createHeap(size_t bytes, SideStream& stream) {
    constexpr size_t alignment = 256;
    const Word granules = bytes / heap_granule_bytes;
    const size_t stateBytes = ((sizeof(HeapState) + granules / 8) / alignment + 1) * alignment;
    char* memory = static_cast<char*>(device.allocate(MemoryKind::device, stateBytes + bytes));
    stream.zero(memory, stateBytes);
    return {reinterpret_cast<HeapState*>(memory), memory + stateBytes, granules};
  }

  void discard(MemoryKind kind, void* memory) {
    if (memory) despiteFault([&] { device.release(kind, memory); });
  }

  void connect(const Attachment& attachment, SideStream& stream) {
    if (attachment.console) {
      if (!ringMemory) openConsole(stream);
      ConsoleLink link = console;
      link.captured = attachment.captured;
      stream.write(attachment.console, &link, sizeof link);
    }
    if (attachment.heap) {
      if (!heap.state) heap = createHeap(heapBytes, stream);
      stream.write(attachment.heap, &heap, sizeof heap);
    }
  }

  void reconnect(SideStream& stream) {
    for (const Attachment& attachment : attachments) connect(attachment, stream);
  }

  void resizeConsole(size_t bytes) {
    require(bytes <= device.info().memoryBytes, "the printf buffer is larger than the device");
    if (ringMemory) device.synchronizeAll();
    require(!reader || !reader->wasUsed(), "the printf buffer can't change once a kernel printed");
    if (driverPrints()) device.setLimit(cudaLimitPrintfFifoSize, bytes);
    consoleBytes = bytes;
    if (!ringMemory) return;
    closeConsole();
    SideStream stream(device);
    reconnect(stream);
  }

  void resizeHeap(size_t bytes) {
    if (bytes > device.info().memoryBytes)
      fail(cudaErrorMemoryAllocation, "a heap of %zu bytes is larger than the device", bytes);
    if (heap.state) {
      device.synchronizeAll();
      HeapState usage;
      device.read(&usage, heap.state, sizeof usage);
      require(!usage.was_used, "the heap's size can't change once a kernel called malloc");
      SideStream stream(device);
      const HeapLink resized = createHeap(bytes, stream);
      discard(MemoryKind::device, heap.state);
      heap = resized;
      reconnect(stream);
    }
    heapBytes = bytes;
  }

  Device& device;

  // Guards the following, and is held across driver calls.
  std::mutex mutex;
  std::vector<Attachment> attachments;
  size_t consoleBytes = defaultBytes, heapBytes = defaultBytes;
  void* ringMemory = nullptr;
  ConsoleLink console = {};
  HeapLink heap = {};
  bool speaksOnAbort = false;

  // Never held across a driver call, because stream callbacks take it.
  std::mutex readerMutex;
  std::optional<ConsoleReader> reader;
  std::atomic<bool> hasConsole{false};
};

Services::Services(Device& device) : state_(new State(device)) {}

Services::~Services() = default;

void Services::attach(Module& module, std::string_view code) {
  // compute-sanitizer counts asking the driver for an absent symbol as the program's error.
  const auto find = [&](const char* name) {
    return code.find(name) == code.npos ? nullptr : module.findVariable(name).address;
  };
  Attachment attachment = {&module, nullptr, nullptr, isCapturingOutput()};
  if (attachment.captured || !state_->driverPrints())
    attachment.console = find("__offload_libc_console");
  attachment.heap = find("__offload_libc_heap");
  if (!attachment.console && !attachment.heap) return;

  const std::lock_guard lock(state_->mutex);
  SideStream stream(state_->device);
  state_->connect(attachment, stream);
  state_->attachments.push_back(attachment);
}

void Services::detach(Module& module) {
  const std::lock_guard lock(state_->mutex);
  auto& attachments = state_->attachments;
  const auto isThis = [&](const Attachment& attachment) { return attachment.module == &module; };
  attachments.erase(std::remove_if(attachments.begin(), attachments.end(), isThis),
                    attachments.end());
}

cudaError_t Services::synchronized(cudaError_t status) {
  if (!state_->hasConsole) return status;
  const std::lock_guard lock(state_->readerMutex);
  if (!state_->reader) return status;
  const bool stopped = isSticky(status);
  state_->reader->drain(stopped);
  return stopped && state_->reader->assertionFailed() ? cudaErrorAssert : status;
}

void Services::setLimit(cudaLimit limit, size_t bytes) {
  const std::lock_guard lock(state_->mutex);
  if (limit == cudaLimitMallocHeapSize) {
    state_->resizeHeap(bytes);
  } else {
    state_->resizeConsole(bytes);
  }
}

size_t Services::limit(cudaLimit limit) const {
  const std::lock_guard lock(state_->mutex);
  if (limit == cudaLimitMallocHeapSize) return state_->heapBytes;
  return state_->driverPrints() ? state_->device.limit(limit) : state_->consoleBytes;
}

void Services::release() {
  const std::lock_guard lock(state_->mutex);
  state_->attachments.clear();
  state_->closeConsole();
  state_->discard(MemoryKind::device, state_->heap.state);
  state_->heap = {};
  state_->consoleBytes = state_->heapBytes = defaultBytes;
}

}  // namespace offload
