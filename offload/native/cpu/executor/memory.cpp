#include "memory.h"

#include <offload/libc/protocol.h>
#include <sys/mman.h>

#include <cstdlib>
#include <cstring>
#include <deque>
#include <map>

#include "check/accesses.h"
#include "support.h"

namespace offload::cpu {
namespace {

using Kind = Region::Kind;

constexpr size_t kAlignment = 256;
constexpr size_t kHugePageBytes = 2 << 20;
constexpr size_t kSmallestMargin = 16 << 10, kLargestMargin = 256 << 20;
constexpr size_t kRememberedFrees = 4096, kHeldBackBytes = size_t{64} << 30;

char* map_zeros(size_t bytes) {
  void* address = mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  return address == MAP_FAILED ? nullptr : static_cast<char*>(address);
}

size_t cell_bytes(const Region& region) {
  return (region.capacity() / Region::kWordBytes + 2) * sizeof(Cell);
}

// It is never destroyed, so that global destructors can still free memory.
struct Registry {
  using Regions = std::multimap<uintptr_t, Region>;

  // Allocations and variables never overlap, but registered memory may.
  Region* holding(Span bytes) {
    const auto holds = [&](const Region& region) {
      return !region.is_freed && region.holds(bytes);
    };
    auto next = owned.upper_bound(bytes.begin);
    if (next != owned.begin() && holds((--next)->second)) return &next->second;
    for (auto& [begin, region] : registered) {
      if (holds(region)) return &region;
    }
    return nullptr;
  }

  void remember_freed(const Region& region) {
    freed.push_back(region);
    freed.back().is_freed = true;
    freed_bytes += region.span.size;
    while (freed.size() > kRememberedFrees || (freed_bytes > kHeldBackBytes && freed.size() > 1)) {
      const Region& oldest = freed.front();
      if (oldest.margin > 0) {
        munmap(reinterpret_cast<void*>(oldest.span.begin - oldest.margin),
               oldest.capacity() + 2 * oldest.margin);
      }
      freed_bytes -= oldest.span.size;
      freed.pop_front();
    }
  }

  pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
  Regions owned, registered;
  std::deque<Region> freed;
  std::map<uintptr_t, Region> heap_blocks;
  size_t freed_bytes = 0;
  std::atomic<bool> is_checking{false};
  // Whether some allocation may still count as unwritten.
  std::atomic<bool> has_unwritten{false};
};

Registry& registry() {
  static Registry* const instance = new Registry;
  return *instance;
}

void* allocate_plainly(size_t bytes) {
  // Kernels stride through large arrays, and would miss the TLB at every step on small pages.
  const bool is_large = bytes >= 2 * kHugePageBytes;
  void* address = nullptr;
  if (posix_memalign(&address, is_large ? kPageBytes : kAlignment, bytes) != 0) return nullptr;
  if (is_large) madvise(address, bytes, MADV_HUGEPAGE);
  return address;
}

void remove(Registry::Regions& regions, const void* address) {
  const Lock lock(registry().mutex);
  auto found = regions.upper_bound(uintptr_t(address));
  if (found == regions.begin() || (--found)->first != uintptr_t(address)) return;
  found->second.drop_shadow();
  regions.erase(found);
}

// Where the shadow of these bytes starts, if the region keeps track of single bytes.
uint8_t* written_marks(Region& region, const void* address) {
  if (!region.cells && !region.is_written && registry().is_checking) region.add_shadow();
  return region.written ? region.written + (uintptr_t(address) - region.span.begin) : nullptr;
}

// Of a block in the heap. The caller has the lock.
void forget_contents(Span block) {
  Region* heap = registry().holding(block);
  if (!heap || !heap->written) return;
  heap->is_heap = true;
  std::memset(heap->written + (block.begin - heap->span.begin), 0, block.size);
}

}  // namespace

void Region::add_shadow() {
  cells = reinterpret_cast<Cell*>(map_zeros(cell_bytes(*this)));
  if (!cells) std::abort();
  if (!is_written) written = reinterpret_cast<uint8_t*>(map_zeros(capacity() + 1));
}

void Region::drop_shadow() {
  if (cells) munmap(cells, cell_bytes(*this));
  if (written) munmap(written, capacity() + 1);
  cells = nullptr;
  written = nullptr;
}

void* allocate(size_t bytes, Memory memory) {
  Region region;
  region.kind = memory == Memory::kDevice    ? Kind::kDevice
                : memory == Memory::kManaged ? Kind::kManaged
                                             : Kind::kPinned;
  region.is_written = memory != Memory::kDevice;
  void* address;
  if (registry().is_checking) {
    const size_t margin = bytes < kLargestMargin ? round_up(bytes, kPageBytes) : kLargestMargin;
    region.margin = kSmallestMargin + margin;
    char* mapping = map_zeros(bytes + 2 * region.margin);
    address = mapping ? mapping + region.margin : nullptr;
  } else {
    address = allocate_plainly(bytes);
  }
  if (!address) return nullptr;
  region.span = {uintptr_t(address), bytes};
  const Lock lock(registry().mutex);
  registry().owned.emplace(region.span.begin, region);
  registry().has_unwritten = true;
  return address;
}

void release(void* address) {
  Registry& all = registry();
  const Lock lock(all.mutex);
  const auto found = all.owned.find(uintptr_t(address));
  if (found == all.owned.end()) return;
  Region& region = found->second;
  region.drop_shadow();
  if (region.margin > 0) {
    madvise(address, region.capacity(), MADV_DONTNEED);
  } else {
    std::free(address);
  }
  if (all.is_checking) all.remember_freed(region);
  all.owned.erase(found);
}

bool is_checking_memory() { return registry().is_checking; }

void note_lent(void* address, size_t bytes) {
  const Lock lock(registry().mutex);
  const auto found = registry().owned.find(uintptr_t(address));
  if (found == registry().owned.end()) return;
  Region& region = found->second;
  region.is_freed = bytes == 0;
  if (region.is_freed) return;
  region.spare = region.capacity() - bytes;
  region.span.size = bytes;
  if (region.written) std::memset(region.written, 0, bytes);
  if (region.written || !region.cells) region.is_written = false;
  registry().has_unwritten = true;
}

void register_host_memory(void* address, size_t bytes) {
  Region region{{uintptr_t(address), bytes}, Kind::kRegistered};
  region.is_written = true;
  const Lock lock(registry().mutex);
  registry().registered.emplace(region.span.begin, region);
}

void unregister_host_memory(void* address) { remove(registry().registered, address); }

void add_variable(const Variable& variable) {
  Region region{{uintptr_t(variable.address), variable.size}, Kind::kVariable, variable.name};
  region.is_written = true;
  const Lock lock(registry().mutex);
  if (variable.size > 0) registry().owned.emplace(region.span.begin, region);
}

void remove_variable(const Variable& variable) {
  if (variable.size > 0) remove(registry().owned, variable.address);
}

void note_written(void* address, size_t bytes) { note_copied(address, nullptr, bytes); }

void note_copied(void* destination, const void* source, size_t bytes) {
  Registry& all = registry();
  if (!all.has_unwritten) return;
  const Lock lock(all.mutex);
  Region* to = all.holding({uintptr_t(destination), bytes});
  if (!to) return;
  uint8_t* marks = written_marks(*to, destination);
  if (!marks) {
    to->is_written = true;
    return;
  }
  Region* from = all.holding({uintptr_t(source), bytes});
  if (const uint8_t* source_marks = from ? written_marks(*from, source) : nullptr) {
    std::memmove(marks, source_marks, bytes);
  } else {
    std::memset(marks, 1, bytes);
  }
}

void start_checking_memory() { registry().is_checking = true; }

void note_unchecked_launch() {
  Registry& all = registry();
  if (!all.has_unwritten) return;
  const Lock lock(all.mutex);
  for (auto& [begin, region] : all.owned) {
    if (region.written && !region.is_written) std::memset(region.written, 1, region.span.size);
    region.is_written = true;
  }
  all.has_unwritten = false;
}

const Region* find_region(Span bytes) {
  const Lock lock(registry().mutex);
  Region* region = registry().holding(bytes);
  if (region && !region->cells) region->add_shadow();
  return region;
}

Region find_nearest_region(uintptr_t address) {
  Registry& all = registry();
  const Lock lock(all.mutex);
  Region nearest;
  size_t least = SIZE_MAX;
  const auto consider = [&](const Region& region) {
    const size_t distance = region.span.distance_to(address);
    if (distance < least && distance <= (region.margin > 0 ? region.margin : kAlignment)) {
      least = distance;
      nearest = region;
    }
  };
  for (const auto& [begin, region] : all.owned) consider(region);
  for (const auto& [begin, region] : all.registered) consider(region);
  for (const Region& region : all.freed) consider(region);
  return nearest;
}

void note_heap_block(Span block) {
  if (block.begin == 0) return;
  Registry& all = registry();
  const Lock lock(all.mutex);
  constexpr size_t kHeaderBytes = __offload::heap_granule_bytes;
  const Span with_header{block.begin - kHeaderBytes, block.size + kHeaderBytes};
  forget_contents(with_header);
  auto first = all.heap_blocks.lower_bound(with_header.begin);
  if (first != all.heap_blocks.begin() && std::prev(first)->second.span.end() > with_header.begin) {
    --first;
  }
  all.heap_blocks.erase(first, all.heap_blocks.lower_bound(block.end()));
  all.heap_blocks[block.begin] = {block, Kind::kHeapBlock};
}

void note_freed_heap_block(uintptr_t address) {
  const Lock lock(registry().mutex);
  const auto found = registry().heap_blocks.find(address);
  if (found == registry().heap_blocks.end()) return;
  found->second.is_freed = true;
  forget_contents(found->second.span);
}

// An overrun goes upwards far more often than downwards.
Region find_nearest_heap_block(uintptr_t address) {
  const Lock lock(registry().mutex);
  const auto& blocks = registry().heap_blocks;
  const auto next = blocks.upper_bound(address);
  return (next == blocks.begin() ? next : std::prev(next))->second;
}

}  // namespace offload::cpu
