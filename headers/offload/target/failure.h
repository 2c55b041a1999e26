// Stops a kernel with a message, from code so hot that the check must cost it few registers.
#pragma once

#include <host_defines.h>
#include <offload/libc/declarations.h>

#ifdef __OFFLOAD_TARGET_NVPTX__
extern "C" __device__ void __assertfail(const char* condition, const char* file, unsigned line,
                                        const char* function, size_t character_bytes);
#endif

namespace __offload {
namespace target {

[[noreturn]] __OFFLOAD_INLINE__ void fail(const char* expectation, const char* function,
                                          const char* file = __builtin_FILE_NAME(),
                                          unsigned line = __builtin_LINE()) {
#ifdef __OFFLOAD_TARGET_NVPTX__
  // A kernel gets as many registers as its hungriest callee, and the driver's needs the fewest.
  __assertfail(expectation, file, line, function, sizeof(char));
  __builtin_trap();
#else
  fail_expectation(expectation, function, file, line);
#endif
}

}  // namespace target
}  // namespace __offload
