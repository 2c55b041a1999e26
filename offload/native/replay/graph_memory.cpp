#include "replay/graph_memory.h"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "core/allocations.h"
#include "core/process.h"

namespace offload {
namespace {

struct GraphMemoryUsage {
  // Each current value is followed by its peak.
  void add(const Context* context, cudaGraphMemAttributeType current, ptrdiff_t bytes) {
    auto& values = byContext[context];
    values[current] += bytes;
    values[current + 1] = std::max(values[current + 1], values[current]);
  }

  std::mutex mutex;  // Also guards every GraphMemory.
  std::map<const Context*, std::array<size_t, 4>> byContext;
};

}  // namespace

class GraphMemory : public MemoryLender, public std::enable_shared_from_this<GraphMemory> {
 public:
  GraphMemory(Context& context, size_t bytes)
      : span{context.device.allocate(MemoryKind::device, bytes), bytes}, context_(context) {
    const std::lock_guard lock(usage_.mutex);
    usage_.add(&context_, cudaGraphMemAttrReservedMemCurrent, bytes);
  }

  void publish() {
    rememberAllocation({static_cast<char*>(span.address), span.size, MemoryKind::device, &context_,
                        Origin::lent, 0, shared_from_this()});
  }

  void takeBack(void*, const Queue*) override {
    publish();
    require(isLive(), "the graph's allocation has been freed already, or never been launched");
    change(0, false);
  }

  void disown(void*) override {
    const std::lock_guard lock(usage_.mutex);
    setLive(false);
    giveUp();
  }

  bool isLive() {
    const std::lock_guard lock(usage_.mutex);
    return live_;
  }

  void change(int moreClaims, std::optional<bool> live) {
    {
      const std::lock_guard lock(usage_.mutex);
      claims_ += moreClaims;
      if (live) setLive(*live);
      if (claims_ > 0 || live_ || !giveUp()) return;
    }
    forgetAllocation(span.address);
    despiteFault([&] { context_.device.release(MemoryKind::device, span.address); });
  }

  const Span span;

 private:
  void setLive(bool live) {
    usage_.add(&context_, cudaGraphMemAttrUsedMemCurrent, (live - live_) * ptrdiff_t(span.size));
    live_ = live;
  }

  bool giveUp() {
    if (std::exchange(released_, true)) return false;
    usage_.add(&context_, cudaGraphMemAttrReservedMemCurrent, -ptrdiff_t(span.size));
    return true;
  }

  Context& context_;
  GraphMemoryUsage& usage_ = shared<GraphMemoryUsage>();
  int claims_ = 0;
  bool live_ = false, released_ = false;
};

std::shared_ptr<GraphMemoryClaim> GraphMemoryClaim::allocate(Context& context, size_t bytes) {
  const auto memory = std::make_shared<GraphMemory>(context, bytes);
  memory->publish();
  return std::make_shared<GraphMemoryClaim>(memory);
}

std::shared_ptr<GraphMemoryClaim> GraphMemoryClaim::find(void* address) {
  const auto allocation = findAllocation(address);
  const auto memory =
      allocation ? std::dynamic_pointer_cast<GraphMemory>(allocation->lender) : nullptr;
  require(memory && memory->span.address == address,
          "a graph can free only what a graph allocated");
  return std::make_shared<GraphMemoryClaim>(memory);
}

GraphMemoryClaim::GraphMemoryClaim(std::shared_ptr<GraphMemory> memory)
    : memory_(std::move(memory)) {
  memory_->change(1, std::nullopt);
}

GraphMemoryClaim::~GraphMemoryClaim() {
  try {
    memory_->change(-1, std::nullopt);
  } catch (const Error& error) {
    announce(error.explanation);
  }
}

Span GraphMemoryClaim::span() const { return memory_->span; }
bool GraphMemoryClaim::isLive() const { return memory_->isLive(); }
void GraphMemoryClaim::setLive(bool live) { memory_->change(0, live); }

size_t graphMemoryAttribute(Context& context, cudaGraphMemAttributeType attribute) {
  GraphMemoryUsage& usage = shared<GraphMemoryUsage>();
  const std::lock_guard lock(usage.mutex);
  return usage.byContext[&context][attribute];
}

void resetGraphMemoryPeak(Context& context, cudaGraphMemAttributeType attribute) {
  GraphMemoryUsage& usage = shared<GraphMemoryUsage>();
  const std::lock_guard lock(usage.mutex);
  usage.byContext[&context][attribute] = usage.byContext[&context][attribute - 1];
}

}  // namespace offload
