// Block barriers, fences, clocks, sleeping and trapping.
#pragma once

#include <offload/target.h>
#include <time.h>

__OFFLOAD_BUILTIN__ void __syncthreads() { __offload::target::barrier(); }

__OFFLOAD_BUILTIN__ int __syncthreads_count(int predicate) {
  return __offload::target::barrier_count(predicate != 0);
}

__OFFLOAD_BUILTIN__ int __syncthreads_and(int predicate) {
  return __offload::target::barrier_count(predicate == 0) == 0;
}

__OFFLOAD_BUILTIN__ int __syncthreads_or(int predicate) {
  return __offload::target::barrier_count(predicate != 0) != 0;
}

__OFFLOAD_BUILTIN__ void __threadfence_block() {
  __offload::target::fence<__offload::Scope::block>();
}

__OFFLOAD_BUILTIN__ void __threadfence() { __offload::target::fence<__offload::Scope::device>(); }

__OFFLOAD_BUILTIN__ void __threadfence_system() {
  __offload::target::fence<__offload::Scope::system>();
}

__OFFLOAD_BUILTIN__ long long clock64() { return __offload::target::cycles(); }
__OFFLOAD_BUILTIN__ clock_t clock() { return __offload::target::cycles(); }

#ifdef __OFFLOAD_DIALECT_HIP__
__OFFLOAD_BUILTIN__ long long __clock64() { return __offload::target::cycles(); }
__OFFLOAD_BUILTIN__ long long __clock() { return __offload::target::cycles(); }
__OFFLOAD_BUILTIN__ long long wall_clock64() { return __offload::target::steady_ticks(); }
#endif

// These let a kernel overlap the one before it in its stream. The runtime never starts a kernel
// early, so there is nothing left to wait for or to allow.
__OFFLOAD_BUILTIN__ void cudaGridDependencySynchronize() {}
__OFFLOAD_BUILTIN__ void cudaTriggerProgrammaticLaunchCompletion() {}

// NVIDIA's hardware sleeps for at most about a millisecond, whatever was asked.
__OFFLOAD_BUILTIN__ void __nanosleep(unsigned nanoseconds) {
  constexpr unsigned longest = 1000000;
  __offload::target::sleep(nanoseconds < longest ? nanoseconds : longest);
}

__OFFLOAD_BUILTIN__ __attribute__((noreturn)) void __trap() { __offload::target::trap(); }
__OFFLOAD_BUILTIN__ void __brkpt() { __builtin_debugtrap(); }
