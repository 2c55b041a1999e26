// An AMD GPU has only our console: the vendor's needs atomics across the bus.
#pragma once

namespace __offload::target {

__OFFLOAD_INLINE__ void print_unattached(const char*, Word*, int) {}
__OFFLOAD_INLINE__ void fail_unattached(const char*, const char*, unsigned, const char*) {}
[[noreturn]] __OFFLOAD_INLINE__ void stop_after_failure() { trap(); }

}  // namespace __offload::target
