// Runs a block with a fiber for each thread that has to wait. Any kernel can run this way.
#pragma once

#include <cstdint>

#include "abi.h"
#include "context.h"

namespace offload::cpu {

class Checker;

class Fibers {
 public:
  explicit Fibers(Runner& runner) : runner_(runner) {}

  // Prepares for the runner's grid. `stacks` has room for one stack a thread.
  void configure(char* stacks, size_t stack_bytes, size_t reserved_bytes);
  void run_block();

  // The rest is called by the thread that is running.

  // Returns how many threads gave a true predicate.
  int barrier(bool predicate);

  enum class Operation : uint8_t { kSync, kBallot, kShuffle };
  // Waits for the live ones among `lanes`.
  uint64_t exchange(Operation operation, uint64_t lanes, uint32_t value, uint32_t source_lane);

  // Fibers have no program counter in common, so reconvergence is rebuilt from numbered sites:
  // when no lane of a warp can run, those that are earliest in the program go on together.
  // A patient lane also waits for lanes that are polling. Returns the lanes that went on.
  uint64_t converge(uint32_t site, bool patient);
  // Calls that lead to a site are part of a lane's place in the program.
  void enter_call(uint32_t site);
  void leave_call();

  void yield();

  // The running thread's index in its block. The reference stays valid.
  const unsigned& current_index() const { return current_index_; }

 private:
  static constexpr unsigned kMaxWarps = kMaxThreadsPerBlock / 32;
  static constexpr unsigned kMaxCallDepth = 15;

  struct Thread {
    Context context;
    Extent position;
    // The operands of the exchange that the thread waits in, and then its result.
    Operation operation;
    uint32_t value, source_lane;
    uint64_t lanes, result;
    unsigned call_depth;
    uint32_t sites[kMaxCallDepth + 1];
  };

  // Sets of lanes. Each live lane but the running one is in exactly one of the last five.
  struct Warp {
    uint64_t live, started, patient;
    uint64_t ready, at_barrier, exchanging, converging, yielded;
  };

  static void fiber_main(void* fibers);
  Context& activate(Thread& thread, char* free_stack);
  void suspend();
  void finish_thread();
  Thread* next_thread();
  bool find_work();
  void release_barrier();
  void try_exchange(Warp& warp, unsigned lane);
  void tell_checker(Checker& checker, const Warp& warp, uint64_t group);
  bool try_converge(Warp& warp);
  void after_polling_round();
  [[noreturn]] void report_deadlock();

  Thread* lanes_of(const Warp& warp) { return threads_ + (&warp - warps_) * wave_size_; }
  unsigned current_lane() const { return current_index_ & (wave_size_ - 1); }
  uint64_t current_bit() const { return uint64_t{1} << current_lane(); }

  Runner& runner_;
  ThreadState* state_ = nullptr;
  unsigned wave_size_ = 32, thread_count_ = 0, warp_count_ = 0;
  Extent configured_for_{0, 0, 0};

  char* stacks_ = nullptr;
  size_t stack_bytes_ = 0, reserved_bytes_ = 0;
  unsigned stacks_used_ = 0, free_count_ = 0;
  char* free_stacks_[kMaxThreadsPerBlock];

  Thread* current_ = nullptr;
  unsigned current_index_ = 0;
  Warp* warp_ = nullptr;
  unsigned live_count_ = 0, barrier_count_ = 0, votes_ = 0, last_votes_ = 0;
  // Rounds in which threads only polled, and when the first of them was timed.
  unsigned polling_rounds_ = 0;
  uint64_t polling_since_ = 0, last_pause_ = 0, last_sleep_ = 0;
  bool polled_this_round_ = false, polled_since_barrier_ = false;

  Warp warps_[kMaxWarps];
  Thread threads_[kMaxThreadsPerBlock];
};

}  // namespace offload::cpu
