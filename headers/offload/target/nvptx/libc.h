// NVIDIA's driver prints for any program that loads the code, and at anyone's synchronisation.
#pragma once

#include <offload/libc/format.h>

extern "C" {
__device__ int vprintf(const char* format, const void* arguments);
__device__ void __assertfail(const char* condition, const char* file, unsigned line,
                             const char* function, size_t character_bytes);
}

#pragma clang attribute push(__attribute__((device)), apply_to = function)

namespace __offload::target {

// The driver wants ints packed in four bytes. Packing in place only moves them down.
class DriverArguments {
 public:
  explicit DriverArguments(Word* words) : halves_(reinterpret_cast<Half*>(words)) {}

  void put(Word word, bool is_wide) {
    if (is_wide) packed_ += packed_ % 2;
    halves_[packed_++] = word;
    if (is_wide) halves_[packed_++] = word >> 32;
  }

 private:
  using Half [[gnu::may_alias]] = unsigned;
  Half* halves_;
  int packed_ = 0;
};

// The driver knows only the sizes h, l and ll, and no `.*` or %F. It prints others as they are
// written, and then takes the wrong arguments. Such formats are respelt, if they fit.
class DriverFormat {
 public:
  static bool needs_respelling(const Conversion& at) {
    const char size = *at.size_begin;
    return at.precision_is_argument || at.integer_bytes == 1 || at.end[-1] == 'F' ||
           (size != 'l' && format::is_wide_size(size));
  }

  void put(const char* begin, const char* end) {
    for (; begin != end; ++begin) put(*begin);
  }

  void put(const Conversion& at, int precision) {
    if (at.precision_is_argument) {
      put(at.begin, at.size_begin - 2);
      if (precision >= 0) put_precision(precision);
    } else {
      put(at.begin, at.size_begin);
    }
    if (at.kind == Conversion::Kind::signed_ || at.kind == Conversion::Kind::unsigned_) {
      if (at.integer_bytes == 8) put('l');
      if (at.integer_bytes == 2) put('h');
    }
    put(at.end[-1] == 'F' ? 'f' : at.end[-1]);
  }

  // Null if it didn't fit.
  const char* finish() {
    put('\0');
    return length_ <= capacity ? text_ : nullptr;
  }

 private:
  static constexpr int capacity = 512;

  void put(char letter) {
    if (length_ < capacity) text_[length_] = letter;
    ++length_;
  }

  void put_precision(int digits) {
    put('.');
    int place = 1;
    while (digits / place >= 10) place *= 10;
    for (; place != 0; place /= 10) put(char('0' + digits / place % 10));
  }

  char text_[capacity];
  int length_ = 0;
};

inline void print_unattached(const char* format, Word* arguments, int count) {
  using Kind = Conversion::Kind;
  DriverArguments packed(arguments);
  DriverFormat respelt;
  const char* copied = format;
  int taken = 0;
  Conversion at = next_conversion(format);
  for (; at.kind != Kind::end; at = next_conversion(at.end)) {
    if (at.argument_count() == 0 || taken + at.argument_count() > count) continue;
    if (at.width_is_argument) packed.put(arguments[taken++], false);
    const int precision = at.precision_is_argument ? arguments[taken++] : 0;
    Word value = arguments[taken++];
    if (at.integer_bytes == 1)
      value = at.kind == Kind::signed_ ? static_cast<signed char>(value) : value & 0xff;
    packed.put(value, at.integer_bytes == 8 || at.kind == Kind::real || at.kind == Kind::string ||
                          at.kind == Kind::pointer);
    if (!DriverFormat::needs_respelling(at)) continue;
    respelt.put(copied, at.begin);
    respelt.put(at, precision);
    copied = at.end;
  }
  if (copied != format) {
    respelt.put(copied, at.end);
    format =
        respelt.finish()
            ?: "pyoffload: a printf format with %%z, %%hh or .* is limited to 511 bytes here\n";
  }
  vprintf(format, arguments);
}

inline void fail_unattached(const char* condition, const char* file, unsigned line,
                            const char* function) {
  __assertfail(condition, file, line, function, sizeof(char));
}

[[noreturn]] inline void stop_after_failure() { trap(); }

}  // namespace __offload::target

#pragma clang attribute pop
