#include "runner.h"

#include <xmmintrin.h>

#include "check/checker.h"
#include "pool.h"
#include "support.h"

namespace offload::cpu {
namespace {

// Below a stack's floor: room for libc, our hooks and a signal handler.
constexpr size_t kReservedStackBytes = 96 * 1024;
// For spilled registers and for recursion within the default limit.
constexpr size_t kBaseStackBytes = 128 * 1024;
// An x86 frame can be this many times the GPU frame that cudaLimitStackSize was chosen for.
constexpr size_t kFrameGrowth = 8;
// Stacks a whole number of pages apart would all compete for the same cache sets.
constexpr size_t kStackStagger = 320;
// Between rows of blocks a worker notices that the grid has failed.
constexpr uint64_t kLongestRow = 256;

// The program may have asked for flushed denormals or another rounding, but a GPU would not know.
class DefaultFloatingPointMode {
 public:
  DefaultFloatingPointMode() { _mm_setcsr(_MM_MASK_MASK); }
  ~DefaultFloatingPointMode() { _mm_setcsr(saved_); }

 private:
  const unsigned saved_ = _mm_getcsr();
};

Status describe(const Fault& fault) {
  if (fault.signal == SIGILL) {
    return {kErrorIllegalInstruction, "reached code with undefined behaviour"};
  }
  if (fault.signal == SIGFPE) return {kErrorLaunchFailure, "raised an arithmetic exception"};
  if (fault.code == SI_KERNEL) return {kErrorIllegalAddress, "used a wild or misaligned pointer"};
  return {kErrorIllegalAddress,
          format("accessed the invalid address %#lx", uintptr_t(fault.address))};
}

}  // namespace

// A key's destructor, unlike a thread_local's, does not run before global destructors that launch.
Runner& Runner::of_this_thread() {
  static const pthread_key_t key = [] {
    pthread_key_t created;
    pthread_key_create(&created, [](void* runner) { delete static_cast<Runner*>(runner); });
    return created;
  }();
  auto* runner = static_cast<Runner*>(pthread_getspecific(key));
  if (!runner) pthread_setspecific(key, runner = new Runner);
  return *runner;
}

Runner::~Runner() { delete own_checker_; }

void Runner::run_blocks(Grid& grid, unsigned worker) {
  const Launch& launch = grid.launch;
  grid_ = &grid;
  worker_ = worker;
  state_ = launch.kernel->module->thread_state();
  *state_ = {{0, 0, 0}, {0, 0, 0}, launch.block, launch.grid, this, nullptr};
  uses_loops_ = grid.uses_loops;
  if (!reserve_stacks()) {
    return grid.fail({kErrorOutOfMemory, "there is no room for the stacks of kernel " +
                                             demangle(launch.kernel->name)});
  }
  checker_ = nullptr;
  if (launch.kernel->module->is_checked()) {
    if (!own_checker_) own_checker_ = new Checker(*this);
    checker_ = own_checker_;
    checker_->begin_grid();
  }
  const DefaultFloatingPointMode mode;
  run_on_own_stack(run_claimed_blocks);
  if (fault_.signal != 0) return report_fault();
  if (error_ != 0) {
    grid.fail({error_, describe_block() + ", thread " + describe(state_->thread) + " " + problem_});
  }
}

bool Runner::reserve_stacks() {
  const Launch& launch = grid_->launch;
  const auto with_room = [&](size_t variables) {
    return round_up(
        kReservedStackBytes + kBaseStackBytes + variables + kFrameGrowth * grid_->stack_limit,
        kPageBytes);
  };
  own_stack_bytes_ =
      with_room(uses_loops_ ? launch.kernel->loop_stack_bytes : launch.kernel->thread_stack_bytes);
  const size_t fiber_count = uses_fibers() ? volume(launch.block) : 0;
  const size_t fiber_bytes = with_room(launch.kernel->thread_stack_bytes) + kStackStagger;
  if (!stacks_.reserve(round_up(own_stack_bytes_ + fiber_count * fiber_bytes, kPageBytes))) {
    return false;
  }
  if (!uses_fibers()) {
    state_->stack_floor = stacks_.begin() + kReservedStackBytes;
  } else {
    fibers_.configure(stacks_.begin() + own_stack_bytes_, fiber_bytes, kReservedStackBytes);
  }
  return true;
}

// The caller's stack may be small, and one of our own can be dropped at any point.
void Runner::run_on_own_stack(void (*work)(Runner&)) {
  fault_ = {};
  error_ = 0;
  work_ = work;
  const FaultScope scope(fault_, land_after_fault, this);
  inside_.prepare(stacks_.begin(), own_stack_bytes_, enter, this);
  outside_.switch_to(inside_);
  if (work_ != nullptr) stacks_.forget_frames();
}

OFFLOAD_DROPPED_FRAME void Runner::enter(void* argument) {
  Runner& runner = *static_cast<Runner*>(argument);
  Context::arrive(nullptr, &runner.outside_);
  runner.work_(runner);
  runner.work_ = nullptr;
  Context::leave_for(runner.outside_);
}

void Runner::run_claimed_blocks(Runner& runner) {
  Grid& grid = *runner.grid_;
  runner.run_share(grid.shares[runner.worker_ % grid.share_count]);
  if (grid.is_posted) {
    // It falls to the launching thread to run the shares of helpers that never came.
    const bool is_launcher = runner.worker_ == 0;
    if (is_launcher ? is_answered_in_time(grid) : grid.is_about_to_end()) return;
  }
  for (unsigned step = 1; step < grid.share_count; ++step) {
    runner.run_share(grid.shares[(runner.worker_ + step) % grid.share_count]);
  }
}

void Runner::run_share(Grid::Share& share) {
  for (uint64_t first, count; !grid_->failed && grid_->claim(share, first, count);) {
    grid_->parts_per_block == 1 ? run_whole_blocks(first, count) : run_parts(first, count);
  }
}

void Runner::run_whole_blocks(uint64_t first, uint64_t count) {
  const Extent extent = grid_->launch.grid;
  for (; count > 0 && !grid_->failed; first += row_length_, count -= row_length_) {
    row_start_ = position_of(first, extent);
    const uint64_t in_row = extent.x - row_start_.x;
    const uint64_t length = in_row < count ? in_row : count;
    row_length_ = uint32_t(length < kLongestRow ? length : kLongestRow);
    run_row();
  }
}

void Runner::run_parts(uint64_t first, uint64_t count) {
  const Launch& launch = grid_->launch;
  const unsigned parts = grid_->parts_per_block, width = grid_->part_width;
  for (const uint64_t end = first + count; first < end;) {
    const uint64_t block = first / parts, left = end - first;
    const unsigned from = first % parts;
    if (from == 0 && left >= parts) {
      run_whole_blocks(block, left / parts);
      first += left / parts * parts;
      continue;
    }
    const unsigned to = from + left < parts ? unsigned(from + left) : parts;
    state_->block = row_start_ = position_of(block, launch.grid);
    row_length_ = 1;
    launch.kernel->loop_entry(launch.arguments, 1, from * width, to * width);
    first += to - from;
  }
}

void Runner::run_row() {
  const Launch& launch = grid_->launch;
  state_->block = row_start_;
  if (uses_loops_) return launch.kernel->loop_entry(launch.arguments, row_length_, 0, UINT32_MAX);
  for (uint32_t index = 0; index < row_length_; ++index) {
    if (grid_->failed.load(std::memory_order_relaxed)) return;
    state_->block.x = row_start_.x + index;
    if (checker_) checker_->begin_block();
    uses_fibers() ? fibers_.run_block() : run_threads_in_turn();
    if (checker_) checker_->end_block();
  }
}

void Runner::run_threads_in_turn() {
  const auto entry = grid_->launch.kernel->thread_entry;
  const void* const arguments = grid_->launch.arguments;
  const Extent block = grid_->launch.block;
  const unsigned calls_in_row = grid_->launch.kernel->flags & kRunsARow ? 1 : block.x;
  Extent& thread = state_->thread;
  for (thread.z = 0; thread.z < block.z; ++thread.z) {
    for (thread.y = 0; thread.y < block.y; ++thread.y) {
      for (unsigned x = 0; x < calls_in_row; ++x) {
        thread.x = x;
        entry(arguments, state_);
      }
    }
  }
}

OFFLOAD_DROPPED_FRAME void Runner::land_after_fault(void* runner) {
  static_cast<Runner*>(runner)->abandon();
}

OFFLOAD_DROPPED_FRAME void Runner::abandon() { Context::leave_for(outside_); }

void Runner::fail(int error, const char* problem) {
  error_ = error;
  problem_ = problem;
  abandon();
}

void Runner::fail_block(Status status) {
  grid_->fail(std::move(status));
  abandon();
}

void Runner::report_fault() {
  if (grid_->failed) return;
  Status status = describe(fault_);
  const std::string culprit = find_faulting_thread()
                                  ? describe_block() + ", thread " + describe(state_->thread)
                                  : "a thread of kernel " + demangle(grid_->launch.kernel->name);
  status.message = culprit + " " + status.message;
  if (!checker_) {
    status.message += "; run it with --check to find the line";
  }
  grid_->fail(std::move(status));
}

// A vector loop does not know which of its threads faulted, so its blocks run again, singly.
// The results of a failed launch are undefined already.
bool Runner::find_faulting_thread() {
  if (!uses_loops_) return true;
  if (!(grid_->launch.kernel->flags & kRepeatable)) return false;
  uses_loops_ = false;
  if (!reserve_stacks()) return false;
  run_on_own_stack([](Runner& runner) { runner.run_row(); });
  return fault_.signal != 0;
}

int Runner::address_space(const void* address) const {
  enum Space { kGlobal, kShared, kLocal, kConstant };
  const CodeObject& code = *grid_->launch.kernel->module->owner;
  const Span arguments{uintptr_t(grid_->launch.arguments), grid_->launch.argument_bytes};
  if (stacks_.contains(address) || arguments.contains(uintptr_t(address))) return kLocal;
  if (code.shared_memory(state_).contains(uintptr_t(address))) return kShared;
  const Variable* variable = code.variable_at(uintptr_t(address));
  return variable && variable->is_constant ? kConstant : kGlobal;
}

std::string Runner::describe_block() const {
  return "kernel " + demangle(grid_->launch.kernel->name) + ", block " + describe(state_->block);
}

}  // namespace offload::cpu
