// What the driver includes ahead of every CUDA or HIP source.
#pragma once
#pragma clang system_header

#include <offload/api/launch_stubs.h>
#include <offload/device.h>

#ifdef __OFFLOAD_DIALECT_HIP__
#include <hip/hip_runtime.h>
#else
#include <cuda_runtime.h>
#endif

#ifndef __OFFLOAD_DEVICE_PASS__
// Clang registers a file's kernels after its global constructors, too late for one that launches.
// This calls its registration function first as well. Only the assembler can name that function,
// and a file without kernels or device variables has none.
__asm__(R"(
  .weakref __offload_register_kernels, __hip_module_ctor
  .pushsection .text.startup, "ax", @progbits
.Loffload_register_early:
  endbr64
  movq __offload_register_kernels@GOTPCREL(%rip), %rax
  testq %rax, %rax
  jz 1f
  jmp *%rax
1:
  ret
  .popsection
  .pushsection .init_array.00101, "aw", @init_array
  .balign 8
  .quad .Loffload_register_early
  .popsection
)");

#ifdef __OFFLOAD_CHECK__
// The checks must see every allocation, also those of global constructors.
extern "C" void __offload_start_checking();
__attribute__((constructor(101))) static void __offload_check_early() {
  __offload_start_checking();
}
#endif
#endif
