#include "core/allocations.h"

#include <map>
#include <mutex>

#include "core/context.h"
#include "core/pools.h"
#include "core/process.h"

namespace offload {
namespace {

struct AllocationTable {
  using Entries = std::map<uintptr_t, Allocation>;

  Entries::iterator overlapping(const void* pointer, size_t bytes) {
    const uintptr_t start = uintptr_t(pointer);
    const auto next = entries.upper_bound(start);
    if (next != entries.begin()) {
      const auto previous = std::prev(next);
      if (start - previous->first < previous->second.size) return previous;
    }
    return next != entries.end() && next->first - start < bytes ? next : entries.end();
  }

  std::mutex mutex;
  Entries entries;
};

}  // namespace

void rememberAllocation(const Allocation& allocation) {
  if (allocation.size == 0) return;
  AllocationTable& table = shared<AllocationTable>();
  const std::lock_guard lock(table.mutex);
  // Whatever was here before has been freed by another library.
  for (;;) {
    const auto stale = table.overlapping(allocation.address, allocation.size);
    if (stale == table.entries.end()) break;
    table.entries.erase(stale);
  }
  table.entries.emplace(uintptr_t(allocation.address), allocation);
}

bool forgetAllocation(const void* address) {
  AllocationTable& table = shared<AllocationTable>();
  // Outlives the lock, because the end of a lender may forget further allocations.
  AllocationTable::Entries::node_type forgotten;
  const std::lock_guard lock(table.mutex);
  forgotten = table.entries.extract(uintptr_t(address));
  return !forgotten.empty();
}

std::optional<Allocation> findAllocation(const void* pointer, size_t bytes) {
  AllocationTable& table = shared<AllocationTable>();
  const std::lock_guard lock(table.mutex);
  const auto found = table.overlapping(pointer, bytes);
  if (found == table.entries.end()) return std::nullopt;
  return found->second;
}

std::vector<Allocation> liveAllocations() {
  std::vector<Allocation> live;
  AllocationTable& table = shared<AllocationTable>();
  const std::lock_guard lock(table.mutex);
  for (const auto& [address, allocation] : table.entries) live.push_back(allocation);
  return live;
}

std::shared_ptr<ManagedHints> hintsOf(const void* address,
                                      std::shared_ptr<ManagedHints> (*make)()) {
  AllocationTable& table = shared<AllocationTable>();
  const std::lock_guard lock(table.mutex);
  const auto found = table.entries.find(uintptr_t(address));
  if (found == table.entries.end()) return make();
  if (!found->second.hints) found->second.hints = make();
  return found->second.hints;
}

void requireInside(const Allocation& allocation, const void* pointer, size_t bytes) {
  size_t available = allocation.bytesFrom(pointer);
  while (available < bytes && allocation.origin == Origin::mapping) {
    const auto next = findAllocation(static_cast<const char*>(pointer) + available);
    if (!next || next->origin != Origin::mapping) break;
    available += next->size;
  }
  if (bytes <= available) return;
  fail(cudaErrorInvalidValue, "%zu bytes at %p run %zu bytes past the end of an allocation of %zu",
       bytes, pointer, bytes - available, allocation.size);
}

void* allocate(Context& context, MemoryKind kind, size_t bytes, unsigned flags) {
  Device& device = context.use();
  void* pointer;
  try {
    pointer = device.allocate(kind, bytes, flags);
  } catch (const Error& error) {
    if (error.code != cudaErrorMemoryAllocation || !releaseUnusedPoolMemory(context)) throw;
    pointer = device.allocate(kind, bytes, flags);
  }
  rememberAllocation(
      {static_cast<char*>(pointer), bytes, kind, &context, Origin::allocated, flags});
  return pointer;
}

void freeDeviceMemory(void* pointer) {
  const std::optional<Allocation> allocation = findAllocation(pointer);
  if (!allocation) {
    Device& device = activeContext().device;
    const cudaMemoryType type = device.foreignMemoryType(pointer);
    if (type != cudaMemoryTypeDevice && type != cudaMemoryTypeManaged)
      fail(cudaErrorInvalidValue, "%p is not device memory, or has been freed already", pointer);
    return device.release(MemoryKind::device, pointer);
  }
  require(!allocation->isOnHost(), "pinned or registered host memory is not freed by this call");
  require(allocation->origin == Origin::allocated || allocation->origin == Origin::lent,
          "a variable or a mapping cannot be freed");
  require(allocation->address == pointer, "the pointer is not the start of its allocation");
  Context& context = *allocation->context;
  context.wait([&] {
    require(forgetAllocation(pointer), "the memory has been freed already");
    if (!allocation->lender) return context.device.release(allocation->kind, pointer);
    context.device.synchronizeAll();
    allocation->lender->takeBack(pointer, nullptr);
  });
}

void releaseAllocations(Context& context) {
  for (const Allocation& allocation : liveAllocations()) {
    if (allocation.context != &context) continue;
    forgetAllocation(allocation.address);
    if (allocation.lender) allocation.lender->disown(allocation.address);
    if (allocation.lender || allocation.origin == Origin::allocated)
      despiteFault([&] { context.device.release(allocation.kind, allocation.address); });
  }
}

}  // namespace offload
