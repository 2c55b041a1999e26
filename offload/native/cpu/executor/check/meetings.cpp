// How threads wait for each other: fences, barriers, warp operations and polling.
#include <algorithm>
#include <cstdlib>

#include "../runner.h"
#include "../support.h"
#include "checker.h"

namespace offload::cpu {
namespace {

// Blocks share the flags beyond this many, which can only hide a race.
constexpr size_t kMaxFenceFlags = 1 << 20;

// Returns the first.
uint32_t take_stamps(uint64_t count) {
  static std::atomic<uint32_t> next_stamp{1};
  return next_stamp.fetch_add(uint32_t(count));
}

uint64_t patience() {
  constexpr double kDefaultSeconds = 10;
  const char* setting = std::getenv("PYOFFLOAD_CHECK_PATIENCE");
  const double seconds = setting ? std::atof(setting) : 0;
  return uint64_t((seconds > 0 ? seconds : kDefaultSeconds) * kSecond);
}

}  // namespace

void prepare_checks(Grid& grid) {
  grid.checks.first_stamp = take_stamps(grid.block_count);
  grid.checks.has_fenced.assign(std::min<uint64_t>(grid.block_count, kMaxFenceFlags), 0);
}

// What follows is like another launch. No block can be more than one barrier ahead of another.
void Checker::arrive_at_grid_barrier() {
  std::atomic<uint64_t>& latest = runner_.grid().checks.latest_phase;
  uint64_t known = latest;
  if (known >> 32 != ++phase_) {
    latest.compare_exchange_strong(known, uint64_t{phase_} << 32 | take_stamps(stamp_count_));
  }
  const uint32_t block = block_stamp_ - first_stamp_;
  first_stamp_ = uint32_t(latest);
  block_stamp_ = first_stamp_ + block;
  has_observed_ = false;
  has_progressed_ = true;
}

void Checker::fence() {
  auto& has_fenced = runner_.grid().checks.has_fenced;
  uint8_t& flag = has_fenced[(block_stamp_ - first_stamp_) % has_fenced.size()];
  __atomic_store_n(&flag, 1, __ATOMIC_RELAXED);
  warps_[thread() / wave_size_].last_fence = ++time_;
}

void Checker::arrive_at_barrier(const Site& site) {
  if (!barrier_site_) {
    barrier_site_ = &site;
    barrier_thread_ = thread();
  } else if (barrier_site_ != &site) {
    report_divergent_barrier(site);
  }
}

void Checker::barrier_released() {
  barrier_site_ = nullptr;
  barrier_time_ = ++time_;
}

void Checker::lanes_met(unsigned first_thread, uint64_t lanes) {
  ++time_;
  for_each_bit(lanes, [&](unsigned lane) { threads_[first_thread + lane].last_meeting = time_; });
}

// The host or another kernel could still end the wait, so only time can tell.
void Checker::polled_in_vain() {
  Grid::Checks& checks = runner_.grid().checks;
  const bool is_stalled = !has_progressed_ && polling_site_;
  has_progressed_ = false;
  if (is_stalled != is_stalled_) checks.stalled += is_stalled ? 1 : -1;
  is_stalled_ = is_stalled;
  if (!is_stalled) checks.quiet_since = 0;
  if (checks.stalled != checks.running) return;
  static const uint64_t limit = patience();
  const uint64_t now = nanoseconds();
  uint64_t since = 0;
  if (!checks.quiet_since.compare_exchange_strong(since, now) && now > since + limit) {
    report_endless_wait();
  }
}

}  // namespace offload::cpu
