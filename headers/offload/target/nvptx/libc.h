// NVIDIA's driver prints for any program that loads the code, and at anyone's synchronisation.
#pragma once

#include <offload/libc/format.h>

extern "C" {
__device__ int vprintf(const char* format, const void* arguments);
__device__ void __assertfail(const char* condition, const char* file, unsigned line,
                             const char* function, size_t character_bytes);
}

namespace __offload::target {

// The driver wants ints packed in four bytes. Packing in place only moves them down.
__OFFLOAD_INLINE__ void print_unattached(const char* format, Word* arguments, int count) {
  using Kind = Conversion::Kind;
  using Half [[gnu::may_alias]] = unsigned;
  Half* halves = reinterpret_cast<Half*>(arguments);
  int taken = 0, packed = 0;
  for (Conversion at = next_conversion(format); at.kind != Kind::end;
       at = next_conversion(at.end)) {
    const bool wide_value = at.integer_bytes == 8 || at.kind == Kind::real ||
                            at.kind == Kind::string || at.kind == Kind::pointer;
    for (int left = at.argument_count(); left != 0 && taken < count; --left) {
      const Word word = arguments[taken++];
      const bool wide = left == 1 && wide_value;
      if (wide) packed += packed % 2;
      halves[packed++] = word;
      if (wide) halves[packed++] = word >> 32;
    }
  }
  vprintf(format, arguments);
}

__OFFLOAD_INLINE__ void fail_unattached(const char* condition, const char* file, unsigned line,
                                        const char* function) {
  __assertfail(condition, file, line, function, sizeof(char));
}

[[noreturn]] __OFFLOAD_INLINE__ void stop_after_failure() { trap(); }

}  // namespace __offload::target
