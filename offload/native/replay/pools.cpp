// Memory pools for devices without their own: freed blocks are kept, and reused in stream order.
#include "core/pools.h"

#include <algorithm>
#include <map>

#include "core/allocations.h"
#include "core/capture.h"
#include "core/process.h"

namespace offload {
namespace {

class Pool : public MemoryLender, public std::enable_shared_from_this<Pool> {
 public:
  Pool(Context& owner, size_t maxBytes)
      : context(owner), maxBytes_(maxBytes ? maxBytes : SIZE_MAX) {}

  void* allocate(size_t bytes, const Queue& queue) {
    std::optional<Span> block = reuse(bytes, queue);
    if (block) queue.device().noteLent({block->address, bytes}, &queue.native);
    if (!block) block = grow(bytes);
    rememberAllocation({static_cast<char*>(block->address), bytes, MemoryKind::device, &context,
                        Origin::lent, 0, shared_from_this()});
    const std::lock_guard lock(mutex_);
    lent_[block->address] = block->size;
    count(cudaMemPoolAttrUsedMemCurrent, block->size);
    return block->address;
  }

  void takeBack(void* address, const Queue* queue) override {
    SpareBlock block = {address, {&context, nullptr}, nullptr};
    (queue ? queue->device() : context.device)
        .noteLent({address, 0}, queue ? &queue->native : nullptr);
    if (queue) {
      block.freedIn = *queue;
      block.freed = queue->device().createEvent(cudaEventDisableTiming);
      queue->device().record(block.freed, queue->native);
    }
    std::unique_lock lock(mutex_);
    const size_t size = lent_.extract(address).mapped();
    count(cudaMemPoolAttrUsedMemCurrent, -ptrdiff_t(size));
    spare_.emplace(size, block);
    const bool closed = closed_;
    lock.unlock();
    if (closed) trim(0);
  }

  void disown(void* address) override {
    const std::lock_guard lock(mutex_);
    const ptrdiff_t size = lent_.extract(address).mapped();
    count(cudaMemPoolAttrUsedMemCurrent, -size);
    count(cudaMemPoolAttrReservedMemCurrent, -size);
  }

  // Waits for the whole device if it frees anything, which the result tells.
  bool trim(size_t bytesToKeep) {
    for (bool freedAny = false;; freedAny = true) {
      std::unique_lock lock(mutex_);
      if (!hasSpareBeyond(bytesToKeep)) return freedAny;
      const auto largest = spare_.extract(std::prev(spare_.end()));
      count(cudaMemPoolAttrReservedMemCurrent, -ptrdiff_t(largest.key()));
      lock.unlock();
      const SpareBlock& block = largest.mapped();
      if (block.freed) {
        despiteFault([&] { block.freedIn.device().synchronize(block.freed); });
        despiteFault([&] { block.freedIn.device().destroyEvent(block.freed); });
      }
      despiteFault([&] { context.device.release(MemoryKind::device, block.address); });
    }
  }

  // Only on an idle device, so that waiting for one stream never waits for another.
  void trimToThreshold() {
    std::unique_lock lock(mutex_);
    const size_t threshold = values_[cudaMemPoolAttrReleaseThreshold];
    if (!hasSpareBeyond(threshold)) return;
    lock.unlock();
    if (allStreamsIdle(context)) trim(threshold);
  }

  void close() {
    std::unique_lock lock(mutex_);
    closed_ = true;
    lock.unlock();
    trim(0);
  }

  uint64_t attribute(cudaMemPoolAttr attribute) {
    const std::lock_guard lock(mutex_);
    return values_[attribute];
  }

  void setAttribute(cudaMemPoolAttr attribute, uint64_t value) {
    const std::lock_guard lock(mutex_);
    if (attribute > cudaMemPoolAttrReleaseThreshold) {
      const bool isPeak =
          attribute == cudaMemPoolAttrReservedMemHigh || attribute == cudaMemPoolAttrUsedMemHigh;
      require(isPeak && value == 0, "of the counters, only a peak can be set, and only to zero");
      value = values_[attribute - 1];
    }
    values_[attribute] = value;
  }

  Context& context;
  std::atomic<uint64_t> peers{0};  // A bit for each ordinal that has been given access.

 private:
  struct SpareBlock {
    void* address;
    Queue freedIn;
    cudaEvent_t freed;  // Null if nothing can still be using it.
  };

  bool hasSpareBeyond(size_t bytes) const {
    return !spare_.empty() && values_[cudaMemPoolAttrReservedMemCurrent] > bytes;
  }

  // Each current value is followed by its peak.
  void count(cudaMemPoolAttr current, ptrdiff_t bytes) {
    values_[current] += bytes;
    values_[current + 1] = std::max(values_[current + 1], values_[current]);
  }

  std::optional<Span> reuse(size_t bytes, const Queue& queue) {
    std::unique_lock lock(mutex_);
    auto found = spare_.lower_bound(bytes);
    const auto isCloseInSize = [&] { return found != spare_.end() && found->first / 2 <= bytes; };
    const auto isAvailable = [&](const SpareBlock& block) {
      return !block.freed || block.freedIn == queue ||
             block.freedIn.device().hasHappened(block.freed);
    };
    while (isCloseInSize() && !isAvailable(found->second)) ++found;
    if (!isCloseInSize()) return std::nullopt;
    const auto [size, block] = *found;
    spare_.erase(found);
    lock.unlock();
    if (block.freed) {
      // The stream may be a new one that has been given an old one's handle.
      if (block.freedIn == queue) queue.device().waitFor(block.freed, queue.native);
      block.freedIn.device().destroyEvent(block.freed);
    }
    return Span{block.address, size};
  }

  Span grow(size_t bytes) {
    const auto hasRoom = [&] {
      return bytes <= maxBytes_ - attribute(cudaMemPoolAttrReservedMemCurrent);
    };
    if (!hasRoom() && !(trim(0) && hasRoom()))
      fail(cudaErrorMemoryAllocation, "the pool is limited to %zu bytes", maxBytes_);
    void* address = offload::allocate(context, MemoryKind::device, bytes);
    const std::lock_guard lock(mutex_);
    count(cudaMemPoolAttrReservedMemCurrent, bytes);
    return {address, bytes};
  }

  const size_t maxBytes_;
  std::mutex mutex_;
  std::map<void*, size_t> lent_;
  std::multimap<size_t, SpareBlock> spare_;
  // By cudaMemPoolAttr. The three reuse policies start switched on.
  uint64_t values_[cudaMemPoolAttrUsedMemHigh + 1] = {0, 1, 1, 1};
  bool closed_ = false;
};

class OwnPools;

struct PoolRegistry {
  std::atomic<bool> used{false};
  std::recursive_mutex mutex;
  std::map<cudaMemPool_t, std::shared_ptr<Pool>> pools;
  std::map<Context*, OwnPools*> byContext;
};

std::shared_ptr<Pool> findPool(cudaMemPool_t handle) {
  PoolRegistry& registry = shared<PoolRegistry>();
  const std::lock_guard lock(registry.mutex);
  const auto found = registry.pools.find(handle);
  require(found != registry.pools.end(), "the memory pool does not exist");
  return found->second;
}

std::vector<std::shared_ptr<Pool>> poolsOn(const Context& context) {
  PoolRegistry& registry = shared<PoolRegistry>();
  if (!registry.used.load(std::memory_order_relaxed)) return {};
  const std::lock_guard lock(registry.mutex);
  std::vector<std::shared_ptr<Pool>> pools;
  for (const auto& [handle, pool] : registry.pools)
    if (&pool->context == &context) pools.push_back(pool);
  return pools;
}

bool isReusePolicy(cudaMemPoolAttr attribute) {
  return attribute < cudaMemPoolAttrReleaseThreshold;
}

class OwnPools : public PoolSupport {
 public:
  explicit OwnPools(Context& context) : context_(context), default_(add(0)), current_(default_) {}

  cudaMemPool_t defaultPool() override { return default_; }
  cudaMemPool_t currentPool() override { return current_; }

  void setCurrentPool(cudaMemPool_t pool) override {
    require(&findPool(pool)->context == &context_, "the pool is on another device");
    current_ = pool;
  }

  cudaMemPool_t create(const cudaMemPoolProps& properties) override {
    return add(properties.maxSize);
  }

  void destroy(cudaMemPool_t handle) override {
    const std::shared_ptr<Pool> pool = findPool(handle);
    PoolRegistry& registry = shared<PoolRegistry>();
    {
      const std::lock_guard lock(registry.mutex);
      OwnPools& owner = *registry.byContext[&pool->context];
      require(handle != owner.default_, "a device's default pool cannot be destroyed");
      if (owner.current_ == handle) owner.current_ = owner.default_;
      registry.pools.erase(handle);
    }
    pool->close();
  }

  void trim(cudaMemPool_t pool, size_t bytesToKeep) override { findPool(pool)->trim(bytesToKeep); }

  void getAttribute(cudaMemPool_t pool, cudaMemPoolAttr attribute, void* value) override {
    const uint64_t stored = findPool(pool)->attribute(attribute);
    if (isReusePolicy(attribute)) {
      *static_cast<int*>(value) = int(stored);
    } else {
      *static_cast<uint64_t*>(value) = stored;
    }
  }

  void setAttribute(cudaMemPool_t pool, cudaMemPoolAttr attribute, void* value) override {
    findPool(pool)->setAttribute(attribute, isReusePolicy(attribute)
                                                ? *static_cast<int*>(value)
                                                : *static_cast<uint64_t*>(value));
  }

  cudaMemAccessFlags access(cudaMemPool_t handle, Context& from) override {
    const std::shared_ptr<Pool> pool = findPool(handle);
    const bool allowed = &from == &pool->context || (pool->peers & bitOf(from));
    return allowed ? cudaMemAccessFlagsProtReadWrite : cudaMemAccessFlagsProtNone;
  }

  // The blocks are ordinary device memory, which a peer reaches through peer access.
  void setAccess(cudaMemPool_t handle, Context& from, cudaMemAccessFlags flags) override {
    const std::shared_ptr<Pool> pool = findPool(handle);
    if (&from == &pool->context)
      return require(flags == cudaMemAccessFlagsProtReadWrite,
                     "a pool's own device keeps its access");
    if (flags == cudaMemAccessFlagsProtNone) {
      pool->peers &= ~bitOf(from);
      return;
    }
    try {
      from.use().setPeerAccess(pool->context.device, true);
    } catch (const Error& error) {
      if (error.code != cudaErrorPeerAccessAlreadyEnabled) throw;
    }
    pool->peers |= bitOf(from);
  }

  void* allocate(cudaMemPool_t handle, size_t bytes, const Queue& queue) override {
    const std::shared_ptr<Pool> pool = findPool(handle);
    if (isCapturing(queue))
      return capture(queue, Work(cudaGraphNodeTypeMemAlloc, Span{nullptr, bytes}));
    return pool->allocate(bytes, queue);
  }

  void release(void* pointer, const Queue& queue) override {
    if (isCapturing(queue)) {
      capture(queue, Work(cudaGraphNodeTypeMemFree, Span{pointer, 0}));
      return;
    }
    const auto allocation = findAllocation(pointer);
    if (!allocation || !allocation->lender) return freeDeviceMemory(pointer);
    require(forgetAllocation(pointer), "no allocation starts at this address");
    allocation->lender->takeBack(pointer, &queue);
  }

 private:
  static uint64_t bitOf(const Context& context) {
    return uint64_t(1) << context.device.info().ordinal;
  }

  cudaMemPool_t add(size_t maxBytes) {
    const auto pool = std::make_shared<Pool>(context_, maxBytes);
    const auto handle = reinterpret_cast<cudaMemPool_t>(pool.get());
    PoolRegistry& registry = shared<PoolRegistry>();
    const std::lock_guard lock(registry.mutex);
    registry.pools[handle] = pool;
    registry.used = true;
    return handle;
  }

  Context& context_;
  const cudaMemPool_t default_;
  std::atomic<cudaMemPool_t> current_;
};

}  // namespace

PoolSupport& poolsOf(Context& context) {
  if (PoolSupport* native = context.device.poolSupport()) return *native;
  PoolRegistry& registry = shared<PoolRegistry>();
  const std::lock_guard lock(registry.mutex);
  OwnPools*& pools = registry.byContext[&context];
  if (!pools) pools = new OwnPools(context);
  return *pools;
}

void releaseSparePoolMemory(Context& context) {
  for (const auto& pool : poolsOn(context)) pool->trimToThreshold();
}

bool releaseUnusedPoolMemory(Context& context) {
  bool releasedAny = false;
  for (const auto& pool : poolsOn(context)) releasedAny |= pool->trim(0);
  return releasedAny;
}

}  // namespace offload
