// What a CPU code object and the executor agree on. offload/backends/cpu/tables.py is the other
// side.
#pragma once

#include <cstdint>

#include "executor.h"

namespace offload::cpu {

constexpr uint32_t kAbiVersion = 3;

class Runner;

// A thread-local variable of the code object, which describes the GPU thread that is running.
struct ThreadState {
  Extent thread, block, block_dim, grid_dim;
  Runner* runner;
  const char* stack_floor;
};

enum KernelFlag : uint64_t {
  kPolls = 1,        // It may wait for another block.
  kRepeatable = 2,   // It only loads and stores, so running a block again prints nothing.
  kWholeWarps = 4,   // The loop entry needs rows that are a whole number of warps long.
  kDebuggable = 8,   // Only the thread entry has debug information.
  kNeverWaits = 16,  // Its threads can run one after another, without fibers.
  kStrides = 32,     // The more blocks its loop entry gets at once, the longer its runs of memory.
  kRunsARow = 64,    // One call of its thread entry runs the threads for every threadIdx.x.
  kDivisible = 128,  // Its loop entry can run part of a block.
};

struct Module;
struct Site;

// For --check, which names the argument that an allocation came in. A list ends with a null name.
struct PointerParameter {
  const char* name;
  uint64_t offset;
};

struct Kernel {
  const char* name;
  // Runs the thread that the ThreadState names.
  void (*thread_entry)(const void* arguments, const ThreadState* state);
  // Runs `count` blocks along x as vector loops. Null if the kernel needs fibers. For part of
  // one block, threadIdx.x starts at `first`, a multiple of 32, and stays below `end`.
  void (*loop_entry)(const void* arguments, uint32_t count, uint32_t first, uint32_t end);
  // The local variables of the deepest chain of calls without recursion.
  uint64_t thread_stack_bytes, loop_stack_bytes;
  uint64_t flags;
  const Module* module;
  const PointerParameter* pointers;
};

struct Variable {
  const char* name;
  char* address;
  uint64_t size;
  uint64_t is_constant;
};

// Null-terminated; the executor finds a hook's function by its name.
struct Import {
  const char* name;
  void** slot;
};

struct Module {
  uint32_t version;
  uint32_t wave_size;
  uint32_t kernel_count;
  uint32_t variable_count;
  const Kernel* kernels;
  const Variable* variables;
  const Import* imports;
  ThreadState* (*thread_state)();
  // Null unless built with --check. The function describes the calling thread's shared variables.
  void (*declare_shared)();
  const Site* sites;
  const CodeObject* owner;  // Set by the executor.

  bool is_checked() const { return declare_shared != nullptr; }
};

}  // namespace offload::cpu
