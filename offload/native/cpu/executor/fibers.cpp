#include "fibers.h"

#include <sched.h>
#include <unistd.h>

#include <cstring>

#include "check/checker.h"
#include "runner.h"
#include "support.h"

namespace offload::cpu {
namespace {

constexpr unsigned kRoundsBeforeWaiting = 16;
// A polling block soon gives its core to the others. A loop that polls for long may really be
// working through a queue, so later pauses take only a small part of its time.
constexpr uint64_t kEagerTime = 200 * kMicrosecond;
constexpr uint64_t kTimeBetweenPauses = 50 * kMicrosecond;
constexpr uint64_t kTimeBetweenSleeps = kMillisecond;
constexpr unsigned kSleepMicroseconds = 50;
// Lanes in lockstep would wait for a polling lane for ever, but it may be polling for them.
constexpr uint64_t kPatience = kSecond;

}  // namespace

void Fibers::configure(char* stacks, size_t stack_bytes, size_t reserved_bytes) {
  const Launch& launch = runner_.grid().launch;
  state_ = &runner_.state();
  wave_size_ = launch.kernel->module->wave_size;
  thread_count_ = unsigned(volume(launch.block));
  warp_count_ = (thread_count_ + wave_size_ - 1) / wave_size_;
  stacks_ = stacks;
  stack_bytes_ = stack_bytes;
  reserved_bytes_ = reserved_bytes;
  if (std::memcmp(&configured_for_, &launch.block, sizeof(Extent)) == 0) return;
  configured_for_ = launch.block;
  Extent position{0, 0, 0};
  for (unsigned index = 0; index < thread_count_; ++index) {
    threads_[index].position = position;
    advance(position, launch.block);
  }
}

void Fibers::run_block() {
  for (unsigned index = 0; index < warp_count_; ++index) {
    const unsigned remaining = thread_count_ - index * wave_size_;
    warps_[index] = {};
    warps_[index].live = lowest_bits(remaining < wave_size_ ? remaining : wave_size_);
    warps_[index].ready = warps_[index].live;
  }
  warp_ = warps_;
  live_count_ = thread_count_;
  stacks_used_ = free_count_ = barrier_count_ = votes_ = polling_rounds_ = 0;
  runner_.own_context().switch_to(activate(*next_thread(), nullptr));
}

// Makes `thread` the current one. If it has not started, it takes `free_stack` as it is, or else
// is prepared on another.
inline Context& Fibers::activate(Thread& thread, char* free_stack) {
  current_ = &thread;
  current_index_ = unsigned(&thread - threads_);
  if (!(warp_->started & current_bit())) {
    warp_->started |= current_bit();
    thread.call_depth = 0;
    if (free_stack) {
      thread.context.adopt(free_stack, stack_bytes_);
    } else {
      char* stack =
          free_count_ > 0 ? free_stacks_[--free_count_] : stacks_ + stacks_used_++ * stack_bytes_;
      thread.context.prepare(stack, stack_bytes_, fiber_main, this);
    }
  }
  state_->thread = thread.position;
  state_->stack_floor = thread.context.stack() + reserved_bytes_;
  return thread.context;
}

// A thread that never waits needs no switch: the next one starts on the same stack.
OFFLOAD_DROPPED_FRAME void Fibers::fiber_main(void* argument) {
  Context::arrive();
  Fibers& self = *static_cast<Fibers*>(argument);
  const Launch& launch = self.runner_.grid().launch;
  char* const stack = self.current_->context.stack();
  for (;;) {
    launch.kernel->thread_entry(launch.arguments, self.state_);
    self.finish_thread();
    if (self.live_count_ == 0) Context::leave_for(self.runner_.own_context());
    Thread* next = self.next_thread();
    const bool resumes = self.warp_->started >> (next - self.lanes_of(*self.warp_)) & 1;
    Context& context = self.activate(*next, stack);
    if (resumes) {
      self.free_stacks_[self.free_count_++] = stack;
      Context::leave_for(context);
    }
  }
}

inline void Fibers::finish_thread() {
  Warp& warp = *warp_;
  warp.live &= ~current_bit();
  --live_count_;
  polling_rounds_ = 0;
  for_each_bit(warp.exchanging, [&](unsigned lane) {
    if (warp.exchanging >> lane & 1) try_exchange(warp, lane);
  });
  if (barrier_count_ == live_count_) release_barrier();
}

inline void Fibers::suspend() {
  Thread& self = *current_;
  Thread& next = *next_thread();
  if (&next != &self) self.context.switch_to(activate(next, nullptr));
}

// A warp runs for as long as it can, which keeps its stacks in the cache.
inline Fibers::Thread* Fibers::next_thread() {
  if (warp_->ready == 0 && !find_work()) report_deadlock();
  const unsigned lane = unsigned(__builtin_ctzll(warp_->ready));
  warp_->ready &= warp_->ready - 1;
  return lanes_of(*warp_) + lane;
}

bool Fibers::find_work() {
  if (try_converge(*warp_)) return true;
  for (unsigned step = 0; step < warp_count_; ++step) {
    if (++warp_ == warps_ + warp_count_) {
      warp_ = warps_;
      after_polling_round();
    }
    warp_->ready |= warp_->yielded;
    warp_->yielded = 0;
    if (warp_->ready != 0 || try_converge(*warp_)) return true;
  }
  return false;
}

void Fibers::after_polling_round() {
  Grid& grid = runner_.grid();
  if (grid.failed.load(std::memory_order_relaxed)) runner_.abandon();
  if (!polled_this_round_) return;
  polled_this_round_ = false;
  if (++polling_rounds_ % kRoundsBeforeWaiting != 0) return;
  const uint64_t now = nanoseconds();
  if (polling_rounds_ == kRoundsBeforeWaiting) polling_since_ = last_sleep_ = now;
  const uint64_t waited = now - polling_since_;
  if (waited > kEagerTime && now - last_pause_ < kTimeBetweenPauses) return;
  if (waited > kPatience) grid.lanes_are_independent = true;
  if (Checker* checker = runner_.checker()) checker->polled_in_vain();
  grid.start_more_blocks_if_stalled();

  const bool sleeps = now - last_sleep_ > kTimeBetweenSleeps;
  sleeps ? usleep(kSleepMicroseconds) : sched_yield();
  last_pause_ = nanoseconds();
  if (sleeps) last_sleep_ = last_pause_;
}

void Fibers::yield() {
  warp_->yielded |= current_bit();
  polled_since_barrier_ = polled_this_round_ = true;
  suspend();
}

int Fibers::barrier(bool predicate) {
  warp_->at_barrier |= current_bit();
  votes_ += predicate;
  if (++barrier_count_ == live_count_) release_barrier();
  suspend();
  return int(last_votes_);
}

void Fibers::release_barrier() {
  for (Warp* warp = warps_; warp < warps_ + warp_count_; ++warp) {
    warp->ready = warp->at_barrier;
    warp->at_barrier = 0;
  }
  warp_ = warps_;
  if (Checker* checker = runner_.checker()) checker->barrier_released();
  last_votes_ = votes_;
  barrier_count_ = votes_ = 0;
  // A block can also poll as a whole, with a barrier in the loop.
  if (!polled_since_barrier_) polling_rounds_ = 0;
  polled_since_barrier_ = false;
  after_polling_round();
}

uint64_t Fibers::exchange(Operation operation, uint64_t lanes, uint32_t value,
                          uint32_t source_lane) {
  Thread& self = *current_;
  self.operation = operation;
  self.lanes = lanes | current_bit();
  self.value = value;
  self.source_lane = source_lane & (wave_size_ - 1);
  warp_->exchanging |= current_bit();
  try_exchange(*warp_, current_lane());
  suspend();
  return self.result;
}

inline void Fibers::try_exchange(Warp& warp, unsigned lane) {
  Thread* threads = lanes_of(warp);
  const uint64_t group = threads[lane].lanes & warp.live;
  if (group & ~warp.exchanging) return;

  const Operation operation = threads[lane].operation;
  bool agreed = true;
  uint64_t ballot = 0;
  for_each_bit(group, [&](unsigned member) {
    const Thread& thread = threads[member];
    agreed &= thread.operation == operation && (thread.lanes & warp.live) == group;
    ballot |= uint64_t{thread.value != 0} << member;
  });
  if (!agreed) return;

  for_each_bit(group, [&](unsigned member) {
    Thread& thread = threads[member];
    if (operation != Operation::kShuffle) {
      thread.result = ballot;
    } else {
      thread.result = group >> thread.source_lane & 1 ? threads[thread.source_lane].value : 0;
    }
  });
  if (Checker* checker = runner_.checker()) tell_checker(*checker, warp, group);
  warp.exchanging &= ~group;
  warp.ready |= group;
}

void Fibers::tell_checker(Checker& checker, const Warp& warp, uint64_t group) {
  const unsigned first = unsigned(lanes_of(warp) - threads_);
  checker.lanes_met(first, group);
  for_each_bit(group, [&](unsigned lane) {
    const Thread& thread = threads_[first + lane];
    if (thread.operation != Operation::kShuffle) return;
    checker.shuffled(first + lane, thread.source_lane, group >> thread.source_lane & 1);
  });
}

uint64_t Fibers::converge(uint32_t site, bool patient) {
  Thread& self = *current_;
  self.sites[self.call_depth < kMaxCallDepth ? self.call_depth : kMaxCallDepth] = site;
  warp_->converging |= current_bit();
  if (patient) warp_->patient |= current_bit();
  suspend();
  return self.result;
}

void Fibers::enter_call(uint32_t site) {
  if (current_->call_depth < kMaxCallDepth) current_->sites[current_->call_depth] = site;
  ++current_->call_depth;
}

void Fibers::leave_call() { --current_->call_depth; }

bool Fibers::try_converge(Warp& warp) {
  if (warp.converging == 0) return false;
  // Negative if `one` is earlier in the program than `other`.
  const auto compare = [](const Thread& one, const Thread& other) {
    for (unsigned depth = 0;; ++depth) {
      if (one.sites[depth] != other.sites[depth]) {
        return one.sites[depth] < other.sites[depth] ? -1 : 1;
      }
      if (depth == one.call_depth || depth == other.call_depth || depth == kMaxCallDepth) {
        return int(other.call_depth) - int(one.call_depth);
      }
    }
  };
  Thread* threads = lanes_of(warp);
  uint64_t earliest = 0;
  for_each_bit(warp.converging, [&](unsigned lane) {
    const int order = earliest ? compare(threads[lane], threads[__builtin_ctzll(earliest)]) : -1;
    if (order < 0) earliest = 0;
    if (order <= 0) earliest |= uint64_t{1} << lane;
  });
  if (warp.yielded && (warp.patient & earliest) && !runner_.grid().lanes_are_independent) {
    return false;
  }
  for_each_bit(earliest, [&](unsigned lane) { threads[lane].result = earliest; });
  warp.converging &= ~earliest;
  warp.patient &= ~earliest;
  warp.ready |= earliest;
  return true;
}

// Barriers release themselves, so some lane waits in an exchange.
void Fibers::report_deadlock() {
  Warp* warp = warps_;
  while (warp->exchanging == 0) ++warp;
  const Thread* threads = lanes_of(*warp);
  const Thread& waiter = threads[__builtin_ctzll(warp->exchanging)];
  const uint64_t at_barrier = waiter.lanes & warp->at_barrier;
  const std::string cause =
      at_barrier ? format("lanes %#lx are at a __syncthreads()", at_barrier)
                 : std::string("some of them are in another warp operation or gave another mask");
  const std::string details = format("it waits in a warp operation for lanes %#lx, but %s",
                                     waiter.lanes & warp->live, cause.c_str());
  if (Checker* checker = runner_.checker()) {
    checker->report_lanes_deadlocked(unsigned(&waiter - threads_), details);
  }
  runner_.fail_block({kErrorLaunchFailure, runner_.describe_block() + ", thread " +
                                               describe(waiter.position) +
                                               " is deadlocked: " + details});
}

}  // namespace offload::cpu
