// What a CPU code object and the executor agree on. offload/backends/cpu/abi.py is the other side.
#pragma once

#include <cstdint>

#include "executor.h"

namespace offload::cpu {

constexpr uint32_t kAbiVersion = 1;

class Runner;

// Threads that are consecutive in x, within one row of a block. A list ends with `end` == 0.
struct Run {
  uint32_t begin, end;
  uint32_t y, z;
  uint32_t row_start;  // The linear index of the row's thread with x == 0.
};

// A thread-local variable of the code object, which describes the GPU thread that is running.
struct ThreadState {
  Extent thread, block, block_dim, grid_dim;
  Runner* runner;
  const char* stack_floor;
  // Loop kernels only: the whole block, and the run in progress (null when `thread` is exact).
  const Run* all_threads;
  const Run* run;
};

enum KernelFlag : uint64_t {
  kLoops = 1,       // The entry runs a whole block. Otherwise it runs one thread.
  kPolls = 2,       // It may wait for another block.
  kRepeatable = 4,  // It only loads and stores, so running a block again prints nothing.
};

struct Module;

struct Kernel {
  const char* name;
  void (*entry)(const void* arguments, ThreadState* state);
  uint64_t stack_bytes;  // The local variables of the deepest chain of calls without recursion.
  uint64_t flags;
  const Module* module;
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
  // Null unless built with --check: describes each shared variable of the calling thread.
  void (*declare_shared)(Runner* runner);
  const CodeObject* owner;  // Set by the executor.
};

}  // namespace offload::cpu
