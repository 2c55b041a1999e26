// Finds the conversions in a printf format. The device and the host read formats with this same
// code, so they agree on which argument is which.
#pragma once

namespace __offload {

// One `%[flags][width][.precision][size]type`.
struct Conversion {
  enum class Kind { end, percent, signed_, unsigned_, character, real, string, pointer, unknown };

  Kind kind = Kind::end;
  const char* begin = nullptr;
  const char* size_begin = nullptr;
  const char* end = nullptr;
  bool width_is_argument = false;
  bool precision_is_argument = false;
  int precision = -1;
  int integer_bytes = 4;

  constexpr int argument_count() const {
    if (kind == Kind::end || kind == Kind::percent || kind == Kind::unknown) return 0;
    return 1 + width_is_argument + precision_is_argument;
  }
};

namespace format {

constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

constexpr bool is_flag(char letter) {
  return letter == '-' || letter == '+' || letter == ' ' || letter == '#' || letter == '0' ||
         letter == '\'';
}

constexpr bool is_wide_size(char letter) {
  return letter == 'l' || letter == 'L' || letter == 'z' || letter == 'j' || letter == 't';
}

constexpr bool take(const char*& text, char letter) {
  if (*text != letter) return false;
  ++text;
  return true;
}

constexpr int take_number(const char*& text) {
  constexpr int saturated = 100'000'000;
  int number = 0;
  for (; is_digit(*text); ++text)
    if (number < saturated) number = number * 10 + (*text - '0');
  return number;
}

constexpr Conversion::Kind kind_of(char type, bool wide) {
  using Kind = Conversion::Kind;
  const char lower = type | 0x20;
  if (type == 'd' || type == 'i') return Kind::signed_;
  if (type == 'u' || type == 'o' || lower == 'x') return Kind::unsigned_;
  if (lower == 'a' || lower == 'e' || lower == 'f' || lower == 'g') return Kind::real;
  if (type == 'c') return Kind::character;
  if (type == 's' && !wide) return Kind::string;
  if (type == 'p') return Kind::pointer;
  return type == '%' ? Kind::percent : Kind::unknown;
}

}  // namespace format

// The first conversion in `text`. Without one, `begin` and `end` point at the terminator.
constexpr Conversion next_conversion(const char* text) {
  Conversion found;
  while (*text != '\0' && *text != '%') ++text;
  found.begin = found.end = text;
  if (!format::take(text, '%')) return found;

  while (format::is_flag(*text)) ++text;
  found.width_is_argument = format::take(text, '*');
  format::take_number(text);
  if (format::take(text, '.')) {
    found.precision_is_argument = format::take(text, '*');
    found.precision = format::take_number(text);
  }
  found.size_begin = text;
  if (format::take(text, 'h')) found.integer_bytes = format::take(text, 'h') ? 1 : 2;
  for (; format::is_wide_size(*text); ++text) found.integer_bytes = 8;
  found.kind = format::kind_of(*text, found.integer_bytes == 8);
  found.end = *text == '\0' ? text : text + 1;
  return found;
}

}  // namespace __offload
