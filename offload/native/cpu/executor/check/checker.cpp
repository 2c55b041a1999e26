#include "checker.h"

#include <algorithm>
#include <cstring>

#include "../runner.h"
#include "../support.h"

namespace offload::cpu {
namespace {

constexpr size_t kWordBytes = Region::kWordBytes;
constexpr unsigned kWholeWord = 0xf;
constexpr uint32_t kWrittenWord = 0x01010101;
// The checks between two accesses are too long for the processor to look ahead by itself.
constexpr size_t kPrefetchedCells = 64;
constexpr unsigned kReadsBeforeYielding = 1 << 12;

const Region kNowhere;

Access load(const Access& access) {
  Access copy;
  __atomic_load(&access, &copy, __ATOMIC_ACQUIRE);
  return copy;
}

void store(Access& access, Access value) { __atomic_store(&access, &value, __ATOMIC_RELEASE); }

inline bool are_all_set(const uint8_t* marks, size_t count) {
  for (; count >= kWordBytes; count -= kWordBytes, marks += kWordBytes) {
    if (std::memcmp(marks, &kWrittenWord, kWordBytes) != 0) return false;
  }
  return std::find(marks, marks + count, 0) == marks + count;
}

// Copies with a length that is known only at run time would be calls.
bool has_value(Span bytes, uint64_t value) {
  const void* address = reinterpret_cast<const void*>(bytes.begin);
  if (bytes.size == sizeof(uint32_t)) return std::memcmp(address, &value, sizeof(uint32_t)) == 0;
  return std::memcmp(address, &value, bytes.size) == 0;
}

// Whoever sees our record of a store must see its value too. Returns whether that is new.
inline bool store_early(Span bytes, uint64_t value) {
  if (has_value(bytes, value)) return false;
  void* address = reinterpret_cast<void*>(bytes.begin);
  bytes.size == sizeof(uint32_t) ? std::memcpy(address, &value, sizeof(uint32_t))
                                 : std::memcpy(address, &value, bytes.size);
  return true;
}

// Strings, tables and virtual tables lie among the variables, with no bounds that we know.
bool is_literal(const CodeObject& code, uintptr_t address) {
  return code.image.contains(address) && !code.variable_at(address);
}

}  // namespace

Checker::Checker(Runner& runner)
    : runner_(runner), current_thread_(&runner.fibers().current_index()) {}

Checker::~Checker() { shared_shadow_.drop_shadow(); }

void Checker::begin_grid() {
  const Grid& grid = runner_.grid();
  const Module& module = *grid.launch.kernel->module;
  sites_ = module.sites;
  wave_size_ = module.wave_size;
  stamp_count_ = uint32_t(grid.block_count);
  stacks_ = runner_.stacks();
  arguments_ = {uintptr_t(grid.launch.arguments), grid.launch.argument_bytes};
  std::fill_n(recent_, kCachedSites, Recent{&kNowhere});

  const Span block = module.owner->shared_memory(&runner_.state());
  if (block.begin != shared_shadow_.span.begin || block.size != shared_shadow_.span.size) {
    shared_shadow_.drop_shadow();
    shared_shadow_.span = block;
    shared_shadow_.add_shadow();
    dirty_begin_ = dirty_end_ = nullptr;
  }
  shared_.clear();
  module.declare_shared();
}

// Dynamic shared memory has no name.
void Checker::declare_shared(const char* name, const void* address, size_t bytes) {
  const size_t size = name ? bytes : runner_.grid().launch.dynamic_shared_bytes;
  Region& region = shared_.emplace_back(Region{{uintptr_t(address), size}, Region::Kind::kShared});
  region.name = name;
  region.margin = bytes;
  region.written = shared_shadow_.written + (region.span.begin - shared_shadow_.span.begin);
  region.cells = shared_shadow_.cells + (region.first_word() - shared_shadow_.first_word());
}

void Checker::begin_block() {
  Grid& grid = runner_.grid();
  first_stamp_ = grid.checks.first_stamp;
  phase_ = 0;
  block_stamp_ = first_stamp_ + uint32_t(index_in(runner_.state().block, grid.launch.grid));
  std::fill(dirty_begin_, dirty_end_, 0);
  dirty_begin_ = shared_shadow_.written + shared_shadow_.span.size;
  dirty_end_ = dirty_begin_;
  has_observed_ = is_stalled_ = false;
  has_progressed_ = true;
  polling_site_ = nullptr;
  stored_origins_.clear();
  barrier_released();
  ++grid.checks.running;
}

void Checker::end_block() {
  Grid::Checks& checks = runner_.grid().checks;
  if (is_stalled_) --checks.stalled;
  --checks.running;
  checks.quiet_since = 0;
}

inline const Region* Checker::region_of(const Site& site, Span bytes) {
  if (bytes.begin & (site.alignment - 1)) report_misaligned(site, bytes);
  Recent& recent = recent_[index_of(site) % kCachedSites];
  if (recent.region->holds(bytes)) return recent.region;
  if (stacks_.contains(bytes.begin) || arguments_.contains(bytes.begin)) return nullptr;
  const Region* region = look_up(site, bytes);
  if (region) recent.remember(*region);
  return region;
}

const Region* Checker::look_up(const Site& site, Span bytes) {
  for (const Recent& recent : recent_) {
    if (recent.region->holds(bytes)) return recent.region;
  }
  const Grid& grid = runner_.grid();
  if (bytes.size == 0) return nullptr;
  if (bytes.begin == uintptr_t(&grid.barrier)) {
    site.flags& Site::kWrites ? arrive_at_grid_barrier() : poll({site, bytes, kNowhere});
    return nullptr;
  }
  if (shared_shadow_.span.contains(bytes.begin)) {
    for (const Region& region : shared_) {
      if (region.holds(bytes)) return &region;
    }
  } else if (const Region* region = find_region(bytes)) {
    return region;
  } else if (is_literal(*grid.launch.kernel->module->owner, bytes.begin)) {
    return nullptr;
  }
  if (site.flags & Site::kLibrary) return nullptr;
  // Mappings that lie side by side are one array to the program.
  if (find_region({bytes.begin, 1}) && find_region({bytes.end() - 1, 1}) &&
      find_nearest_region(bytes.begin).kind == Region::Kind::kRegistered) {
    return nullptr;
  }
  report_invalid(site, bytes);
}

void Checker::Recent::remember(const Region& found) {
  region = &found;
  is_shared = found.kind == Region::Kind::kShared;
  begin = found.span.begin;
  words = begin % kWordBytes == 0 ? found.span.size / kWordBytes : 0;
  written = found.written;
  cells = found.cells;
}

inline Cell* Checker::Recent::written_word(uintptr_t address) const {
  const size_t offset = address - begin;
  if (offset % kWordBytes != 0 || offset / kWordBytes >= words) return nullptr;
  if (written && !are_all_set(written + offset, kWordBytes)) return nullptr;
  Cell* const cell = cells + offset / kWordBytes;
  __builtin_prefetch(cell + kPrefetchedCells);
  return cell;
}

inline Access Checker::make_access(uint32_t site, bool is_shared, unsigned bytes) const {
  return {is_shared ? time_ : block_stamp_, site, thread(), bytes};
}

// Whether nothing as simple as a barrier or the end of a launch lies between `other` and now.
inline bool Checker::is_recent(bool is_shared, Access other) const {
  const uint32_t stamp = uint32_t(other.stamp);
  if (is_shared) return stamp - barrier_time_ <= time_ - barrier_time_;
  return stamp - first_stamp_ < stamp_count_;
}

inline bool Checker::is_concurrent(bool is_shared, Access other) const {
  return is_recent(is_shared, other) &&
         (is_shared ? other.thread != thread() : other.stamp != block_stamp_);
}

// Whether this thread has just read the same at this site, with no meeting since.
inline bool Checker::is_repeat(uint32_t site, Span bytes) {
  Recent& recent = recent_[site % kCachedSites];
  const uint64_t reader = uint64_t{time_} << 32 | site << 10 | thread();
  if (recent.read_address == bytes.begin && recent.reader == reader) {
    if (__builtin_expect(++recent.repeats % kReadsBeforeYielding == 0, 0)) {
      read_for_ever(sites_[site], bytes);
    }
    return true;
  }
  recent.read_address = bytes.begin;
  recent.reader = reader;
  return false;
}

Origin Checker::read(const Site& site, const void* address, size_t size) {
  const Span bytes{uintptr_t(address), size};
  const bool is_plain = !site.is_observable() && !(site.flags & Site::kCopy);
  return is_plain && is_repeat(index_of(site), bytes) ? Origin{} : read_in_general(site, bytes);
}

Origin Checker::read_word(uint32_t site, uintptr_t address) {
  const Span bytes{address, kWordBytes};
  if (is_repeat(site, bytes)) return {};
  const Recent& recent = recent_[site % kCachedSites];
  Cell* const cell = recent.written_word(address);
  if (!cell) return read_in_general(sites_[site], bytes);
  const auto check = [&](bool is_shared) {
    if (is_concurrent(is_shared, load(cell->write))) return read_in_general(sites_[site], bytes);
    if (!is_concurrent(is_shared, load(cell->read))) {
      store(cell->read, make_access(site, is_shared, kWholeWord));
    }
    return Origin{};
  };
  // Each branch gets its own copy, with no further tests of the kind.
  return recent.is_shared ? check(true) : check(false);
}

__attribute__((noinline)) Origin Checker::read_in_general(const Site& site, Span bytes) {
  const Region* region = region_of(site, bytes);
  if (!region) return {};
  const Attempt attempt{site, bytes, *region};
  const Origin origin = check_written(attempt);
  record(attempt, false);
  if (site.is_observable()) observe(attempt);
  return origin;
}

// A thread that keeps reading one address may be waiting, though it does not say so.
__attribute__((noinline)) void Checker::read_for_ever(const Site& site, Span bytes) {
  const Region* region = region_of(site, bytes);
  if (!region) return;
  observe({site, bytes, *region});
  runner_.fibers().yield();
}

// The short way is for a word that no other thread has touched of late.
void Checker::write(const Site& site, void* address, size_t size, uint64_t value) {
  const Span bytes{uintptr_t(address), size};
  const Recent& recent = recent_[index_of(site) % kCachedSites];
  constexpr uint16_t kPlainStore = Site::kWrites | Site::kIgnoresValue | Site::kHasValue;
  const bool is_plain_word =
      site.flags == kPlainStore && size == kWordBytes && site.alignment <= kWordBytes;
  Cell* const cell = is_plain_word ? recent.written_word(bytes.begin) : nullptr;
  if (!cell || is_concurrent(recent.is_shared, load(cell->write)) ||
      is_concurrent(recent.is_shared, load(cell->read))) {
    return write_in_general(site, bytes, value);
  }
  has_progressed_ |= store_early({bytes.begin, kWordBytes}, value);
  store(cell->write, make_access(index_of(site), recent.is_shared, kWholeWord));
}

// Many threads may store the same value, as to a flag, and that is no race.
__attribute__((noinline)) void Checker::write_in_general(const Site& site, Span bytes,
                                                         uint64_t value) {
  const Region* region = region_of(site, bytes);
  if (!region) return;
  const Attempt attempt{site, bytes, *region};
  if (site.flags & Site::kAtomic) {
    check_written(attempt);
    observe(attempt);
  }
  mark_written(attempt);
  if (site.flags & Site::kLibrary) return;
  bool changes_memory = true;
  if (site.flags & Site::kHasValue) {
    changes_memory = site.is_observable() ? !has_value(bytes, value) : store_early(bytes, value);
  }
  has_progressed_ |= changes_memory && !(site.flags & Site::kAtomic);
  record(attempt, changes_memory);
}

inline Origin Checker::check_written(const Attempt& attempt) {
  const Region& region = attempt.region;
  if (!region.written || attempt.site.flags & Site::kLibrary) return {};
  const uint8_t* marks = region.written + (attempt.bytes.begin - region.span.begin);
  return are_all_set(marks, attempt.bytes.size) ? Origin{} : read_unwritten(attempt);
}

inline void Checker::mark_written(const Attempt& attempt) {
  const Region& region = attempt.region;
  if (!region.written) return;
  uint8_t* marks = region.written + (attempt.bytes.begin - region.span.begin);
  if (are_all_set(marks, attempt.bytes.size)) return;
  if (region.is_heap && !(attempt.site.flags & Site::kLibrary)) {
    check_heap_block(attempt.site, attempt.bytes);
  }
  attempt.bytes.size == kWordBytes ? std::memset(marks, 1, kWordBytes)
                                   : std::memset(marks, 1, attempt.bytes.size);
  if (region.kind != Region::Kind::kShared) return;
  if (dirty_begin_ == dirty_end_) dirty_begin_ = dirty_end_ = marks;
  dirty_begin_ = std::min(dirty_begin_, marks);
  dirty_end_ = std::max(dirty_end_, marks + attempt.bytes.size);
}

// A volatile or atomic access may bring news from another thread.
void Checker::observe(const Attempt& attempt) {
  if (attempt.site.flags & Site::kOrders) fence();
  has_observed_ = true;
  warps_[thread() / wave_size_].last_observation = time_;
  poll(attempt);
}

// A thread makes progress for as long as it sees something new.
void Checker::poll(const Attempt& attempt) {
  if (attempt.site.flags & Site::kLibrary) return;
  polling_site_ = &attempt.site;
  polling_thread_ = runner_.state().thread;

  uint64_t seen = 0;
  std::memcpy(&seen, reinterpret_cast<const void*>(attempt.bytes.begin),
              std::min(attempt.bytes.size, sizeof seen));
  seen ^= attempt.bytes.begin << 16;
  uint64_t* known = threads_[thread()].observations;
  if (std::find(known, known + kRememberedObservations, seen) == known + kRememberedObservations) {
    std::copy_backward(known, known + kRememberedObservations - 1, known + kRememberedObservations);
    known[0] = seen;
    has_progressed_ = true;
  }
}

inline void Checker::record(const Attempt& attempt, bool changes_memory) {
  const Region& region = attempt.region;
  const bool is_shared = region.kind == Region::Kind::kShared;
  const bool writes = attempt.site.flags & Site::kWrites;
  for (uintptr_t address = attempt.bytes.begin; address < attempt.bytes.end();) {
    const size_t start = address % kWordBytes;
    const size_t count = std::min(kWordBytes - start, attempt.bytes.end() - address);
    const unsigned bytes = unsigned(lowest_bits(unsigned(count)) << start);
    Cell& cell = region.cells[address / kWordBytes - region.first_word()];
    const auto check = [&](Access other) {
      if ((other.bytes & bytes) && is_concurrent(is_shared, other) &&
          !is_synchronized(attempt, other)) {
        report_race(attempt, other);
      }
    };
    const Access read = load(cell.read), write = load(cell.write);
    if (!writes || changes_memory) check(write);
    if (writes && changes_memory) check(read);
    // A plain store stays, for the atomics of other threads to meet: it may have set a counter.
    const bool spares_store = attempt.site.flags & Site::kAtomic && is_recent(is_shared, write) &&
                              write.bytes && !sites_[write.site].is_observable();
    // Of several readers the first stays, as any later one that writes will differ from it.
    if (writes || !is_concurrent(is_shared, read)) {
      store(writes && !spares_store ? cell.write : cell.read,
            make_access(index_of(attempt.site), is_shared, bytes));
    }
    address += count;
  }
}

// Fences and flags are followed roughly: in doubt, the accesses count as ordered.
bool Checker::is_synchronized(const Attempt& attempt, Access other) const {
  const Site &ours = attempt.site, &theirs = sites_[other.site];
  if (ours.is_observable() && theirs.is_observable()) return true;
  // A loop of compare-and-swap starts with a plain read.
  const auto is_peek = [](const Site& one, const Site& another) {
    return !(one.flags & (Site::kWrites | Site::kAfterAtomics)) && (another.flags & Site::kAtomic);
  };
  if (is_peek(ours, theirs) || is_peek(theirs, ours)) return true;

  const uint32_t stamp = uint32_t(other.stamp);
  if (attempt.region.kind != Region::Kind::kShared) {
    const auto& has_fenced = runner_.grid().checks.has_fenced;
    const uint8_t& flag = has_fenced[(stamp - first_stamp_) % has_fenced.size()];
    return has_observed_ && __atomic_load_n(&flag, __ATOMIC_RELAXED);
  }
  const auto is_later = [&](uint32_t time) { return time - stamp - 1 < time_ - stamp; };
  const unsigned our_warp = thread() / wave_size_, their_warp = other.thread / wave_size_;
  if (our_warp == their_warp) {
    if (ours.flags & Site::kVolatile || theirs.flags & Site::kVolatile) return true;
    if (is_later(threads_[thread()].last_meeting) &&
        is_later(threads_[other.thread].last_meeting)) {
      return true;
    }
  }
  return is_later(warps_[their_warp].last_fence) && is_later(warps_[our_warp].last_observation);
}

}  // namespace offload::cpu
