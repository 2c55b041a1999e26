#include "grid.h"

#include <cstdio>
#include <cstring>
#include <new>

#include "check/checker.h"
#include "memory.h"
#include "pool.h"
#include "runner.h"
#include "support.h"

namespace offload::cpu {
namespace {

// Each claim takes this fraction of what is left of a share: long stretches of memory at
// first, and short ones at the end, so that all workers finish together.
constexpr unsigned kClaimsPerShare = 8;
constexpr unsigned kStridingClaim = 32;
// Cores differ in speed, so a share is best taken in about this many parts. More cost more claims.
constexpr unsigned kPartsPerShare = 32;
constexpr unsigned kWidestGroup = 32;

// A grid whose blocks wait for one that has not started gets one more OS thread after this long.
constexpr uint64_t kStallTime = 5 * kMillisecond;
constexpr unsigned kMaxHelpers = 1024;

// In a launch this short, taking another worker's blocks costs more in cache misses than it saves.
constexpr uint64_t kBriefTime = 25 * kMicrosecond;

std::atomic<size_t> stack_limit_bytes{1024};

// The kernel's number of blocks, if its last launch was brief. Kernels may share an entry: a wrong
// guess only leaves one launch less balanced.
std::atomic<uint64_t>& brief_block_count(const Kernel* kernel) {
  constexpr size_t kEntries = 256;
  static std::atomic<uint64_t> entries[kEntries];
  return entries[uintptr_t(kernel) / sizeof(Kernel) % kEntries];
}

// Kernels load their arguments with the alignment of their types.
class AlignedArguments {
 public:
  explicit AlignedArguments(const Launch& launch) {
    if (launch.argument_bytes > sizeof small_) {
      bytes_ = ::operator new(launch.argument_bytes, std::align_val_t{kAlignment});
    }
    if (launch.argument_bytes > 0) std::memcpy(bytes_, launch.arguments, launch.argument_bytes);
  }
  AlignedArguments(const AlignedArguments&) = delete;
  ~AlignedArguments() {
    if (bytes_ != small_) ::operator delete(bytes_, std::align_val_t{kAlignment});
  }

  const void* get() const { return bytes_; }

 private:
  static constexpr size_t kAlignment = 256;
  alignas(kAlignment) char small_[512];
  void* bytes_ = small_;
};

bool is_being_debugged() {
  int tracer = 0;
  if (FILE* status = std::fopen("/proc/self/status", "re")) {
    char line[256];
    while (std::fgets(line, sizeof line, status)) std::sscanf(line, "TracerPid: %d", &tracer);
    std::fclose(status);
  }
  return tracer != 0;
}

// Vectors lie along x, so a narrow block would leave most of their lanes idle.
bool suits_loops(const Launch& launch) {
  constexpr unsigned kNarrowest = 3;
  const Kernel& kernel = *launch.kernel;
  if (!kernel.loop_entry || launch.block.x < kNarrowest) return false;
  if (kernel.flags & kDebuggable) {
    static const bool has_debugger = is_being_debugged();
    if (has_debugger) return false;
  }
  return !(kernel.flags & kWholeWarps) || launch.block.x % kernel.module->wave_size == 0;
}

}  // namespace

// A single block is often tiny, and like a brief launch not worth waking more workers for.
void Grid::cut_blocks() {
  if (!uses_loops || !(launch.kernel->flags & kDivisible) || starts_in_order) return;
  if (worker_count() == 1 || block_count == 1 || expected_end != 0) return;
  const uint64_t wanted = uint64_t{worker_count()} * kPartsPerShare / block_count;
  if (wanted < 2) return;
  part_width = unsigned(round_up(1 + (launch.block.x - 1) / wanted, kWidestGroup));
  parts_per_block = 1 + (launch.block.x - 1) / part_width;
}

void Grid::make_shares(unsigned workers) {
  share_count = starts_in_order ? 1 : workers < kMaxShares ? workers : kMaxShares;
  const uint64_t length = part_count() / share_count, longer = part_count() % share_count;
  if (!starts_in_order) least_claim = length / kPartsPerShare;
  if (uses_loops && (launch.kernel->flags & kStrides) && least_claim < kStridingClaim) {
    least_claim = kStridingClaim;
  }
  uint64_t start = 0;
  for (unsigned index = 0; index < share_count; ++index) {
    shares[index].next.store(start, std::memory_order_relaxed);
    shares[index].end = start += length + (index < longer);
  }
}

bool Grid::claim(Share& share, uint64_t& first, uint64_t& count) {
  first = share.next.load(std::memory_order_relaxed);
  do {
    if (first >= share.end) return false;
    const uint64_t left = share.end - first;
    count = starts_in_order ? 1 : 1 + left / kClaimsPerShare;
    if (count < least_claim) count = least_claim < left ? least_claim : left;
  } while (!share.next.compare_exchange_weak(first, first + count, std::memory_order_relaxed));
  return true;
}

bool Grid::is_about_to_end() const { return nanoseconds() < expected_end; }

void Grid::fail(Status failure) {
  if (!failed.exchange(true)) status = std::move(failure);
}

void Grid::start_more_blocks_if_stalled() {
  const uint64_t started = shares[0].next.load();
  if (!starts_in_order || started >= block_count || helpers.load() >= kMaxHelpers) return;
  const uint64_t now = nanoseconds();
  uint64_t since = stall_time.load();
  if (stall_block.exchange(started) != started) {
    stall_time = now;
  } else if (since != 0 && now > since + kStallTime &&
             stall_time.compare_exchange_strong(since, now)) {
    add_helpers(*this, 1, Urgency::kNow);
  }
}

Status run(const Launch& launch) {
  const uint64_t blocks = volume(launch.grid);
  const unsigned resident = worker_count() * kResidentBlocksPerWorker;
  if (launch.cooperative && blocks > resident) {
    return {kErrorCooperativeLaunchTooLarge,
            format("a cooperative launch on this CPU holds at most %u blocks, not %lu", resident,
                   blocks)};
  }
  const AlignedArguments arguments(launch);
  Grid grid;
  grid.launch = launch;
  grid.launch.arguments = arguments.get();
  grid.block_count = blocks;
  grid.stack_limit = stack_limit();
  grid.uses_loops = suits_loops(launch);
  // Blocks that wait for each other expect to.
  grid.starts_in_order = launch.cooperative || (launch.kernel->flags & kPolls);
  if (launch.kernel->module->is_checked()) {
    prepare_checks(grid);
  } else {
    note_unchecked_launch();
  }

  std::atomic<uint64_t>& brief_blocks = brief_block_count(launch.kernel);
  const uint64_t brief_end = nanoseconds() + kBriefTime;
  const bool is_brief = brief_blocks.load(std::memory_order_relaxed) == blocks &&
                        !grid.starts_in_order && !launch.kernel->module->is_checked();
  if (is_brief) grid.expected_end = brief_end;
  grid.cut_blocks();
  const bool one_thread_each = launch.cooperative || grid.part_count() <= worker_count();
  const unsigned helpers = (one_thread_each ? unsigned(grid.part_count()) : worker_count()) - 1;
  grid.make_shares(helpers + 1);
  if (helpers > 0 && !(is_brief && post_notice(grid, helpers))) {
    add_helpers(grid, helpers, launch.cooperative ? Urgency::kNow : Urgency::kWhenFree);
  }
  Runner::of_this_thread().run_blocks(grid, 0);
  if (blocks > 1) dismiss_helpers(grid);
  brief_blocks.store(nanoseconds() <= brief_end ? blocks : 0, std::memory_order_relaxed);
  return std::move(grid.status);
}

size_t stack_limit() { return stack_limit_bytes.load(); }

void set_stack_limit(size_t bytes) { stack_limit_bytes = bytes; }

}  // namespace offload::cpu
