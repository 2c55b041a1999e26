// Runs blocks, one after another, on one OS thread.
#pragma once

#include "abi.h"
#include "code_object.h"
#include "context.h"
#include "faults.h"
#include "fibers.h"
#include "grid.h"

namespace offload::cpu {

class Checker;

class Runner {
 public:
  static Runner& of_this_thread();
  ~Runner();

  // Returns when the grid has no unclaimed block left, or has failed.
  void run_blocks(Grid& grid, unsigned worker);

  // The rest is for the kernel that is running.

  // Drops the block's threads, and fails the grid in the name of the current one.
  // `problem` completes "the thread ...", and must outlive the stack.
  [[noreturn]] void fail(int error, const char* problem);
  [[noreturn]] void fail_block(Status status);
  // Drops the block's threads because the grid has failed.
  [[noreturn]] void abandon();

  int address_space(const void* address) const;
  // "kernel name(int), block (0, 0, 0)"
  std::string describe_block() const;

  Grid& grid() const { return *grid_; }
  ThreadState& state() const { return *state_; }
  Context& own_context() { return inside_; }
  Fibers& fibers() { return fibers_; }
  Span stacks() const { return {uintptr_t(stacks_.begin()), stacks_.size()}; }
  // Null unless the kernel was built with --check.
  Checker* checker() const { return checker_; }

 private:
  bool reserve_stacks();
  void run_on_own_stack(void (*work)(Runner&));
  static void enter(void* runner);
  static void land_after_fault(void* runner);
  static void run_claimed_blocks(Runner& runner);
  void run_share(Grid::Share& share);
  void run_whole_blocks(uint64_t first, uint64_t count);
  void run_parts(uint64_t first, uint64_t count);
  void run_row();
  void run_threads_in_turn();
  bool uses_fibers() const { return !uses_loops_ && !(grid_->launch.kernel->flags & kNeverWaits); }
  void report_fault();
  bool find_faulting_thread();

  Grid* grid_ = nullptr;
  ThreadState* state_ = nullptr;
  unsigned worker_ = 0;
  bool uses_loops_ = false;
  // The blocks in progress.
  Extent row_start_;
  uint32_t row_length_ = 0;
  // The stack of the loop over blocks and of loop kernels, then one for each fiber.
  StackMemory stacks_;
  size_t own_stack_bytes_ = 0;
  Context outside_, inside_;
  void (*work_)(Runner&) = nullptr;

  Fault fault_;
  int error_ = 0;
  const char* problem_ = nullptr;

  Fibers fibers_{*this};
  Checker* checker_ = nullptr;
  Checker* own_checker_ = nullptr;  // Made when it is first needed.
};

}  // namespace offload::cpu
