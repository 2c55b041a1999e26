// Only our runtime loads CPU code, so the console is always attached.
#pragma once

namespace __offload::target {

__OFFLOAD_INLINE__ void print_unattached(const char*, Word*, int) {}
__OFFLOAD_INLINE__ void fail_unattached(const char*, const char*, unsigned, const char*) {}

[[noreturn]] __OFFLOAD_INLINE__ void stop_after_failure() {
  constexpr int assertion_error = 710;  // cudaErrorAssert
  __offload_cpu_trap(assertion_error);
}

}  // namespace __offload::target
