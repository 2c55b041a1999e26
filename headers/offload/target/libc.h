// Chooses this pass's way to print without our console, and to stop after a failed assertion:
//
//   void print_unattached(const char* format, Word* arguments, int count);
//   void fail_unattached(const char* condition, const char* file, unsigned line, const char*
//   function);
//   [[noreturn]] void stop_after_failure();
#pragma once

#include <offload/libc/protocol.h>
#include <offload/target.h>

#if defined(__OFFLOAD_TARGET_AMDGCN__)
#include <offload/target/amdgcn/libc.h>
#elif defined(__OFFLOAD_TARGET_NVPTX__)
#include <offload/target/nvptx/libc.h>
#else
#include <offload/target/cpu/libc.h>
#endif
