#include "services/message.h"

#include <offload/libc/format.h>

#include <cstdio>
#include <cstring>

namespace offload {
namespace {

using __offload::Conversion;
using Kind = Conversion::Kind;

// Hands out the strings that lie one after another, and empty ones once they run out.
class Strings {
 public:
  Strings(const Word* begin, const Word* end)
      : bytes_(reinterpret_cast<const char*>(begin), reinterpret_cast<const char*>(end)) {}

  const char* next() {
    if (offset_ >= bytes_.size()) return "";
    const char* text = bytes_.c_str() + offset_;
    offset_ += std::strlen(text) + 1;
    return text;
  }

 private:
  std::string bytes_;
  size_t offset_ = 0;
};

template <typename... Values>
void append(std::string& text, const std::string& pattern, Values... values) {
  const int length = std::snprintf(nullptr, 0, pattern.c_str(), values...);
  if (length <= 0) return;
  const size_t start = text.size();
  text.resize(start + length);
  std::snprintf(&text[start], length + size_t(1), pattern.c_str(), values...);
}

// The C library does the formatting, one conversion at a time, with a size that suits `value`.
template <typename Value>
void appendConversion(std::string& text, const Conversion& conversion, const Word* arguments,
                      const char* size, Value value) {
  const std::string pattern =
      std::string(conversion.begin, conversion.size_begin) + size + conversion.end[-1];
  switch (conversion.argument_count()) {
    case 1:
      return append(text, pattern, value);
    case 2:
      return append(text, pattern, int(arguments[0]), value);
    default:
      return append(text, pattern, int(arguments[0]), int(arguments[1]), value);
  }
}

void appendArgument(std::string& text, const Conversion& conversion, const Word* arguments,
                    Strings& strings) {
  const Word word = arguments[conversion.argument_count() - 1];
  const int unusedBits = 64 - 8 * conversion.integer_bytes;
  const auto put = [&](const char* size, auto value) {
    appendConversion(text, conversion, arguments, size, value);
  };
  switch (conversion.kind) {
    case Kind::signed_:
      return put("ll", static_cast<long long>(word << unusedBits) >> unusedBits);
    case Kind::unsigned_:
      return put("ll", word << unusedBits >> unusedBits);
    case Kind::real:
      return put("", __builtin_bit_cast(double, word));
    case Kind::string:
      return put("", word == 0 ? "(null)" : strings.next());
    case Kind::pointer:
      return put("", reinterpret_cast<void*>(word));
    default:
      return put("", int(word));
  }
}

}  // namespace

std::string formatMessage(const std::vector<Word>& body, size_t argumentCount) {
  Strings strings(body.data() + argumentCount, body.data() + body.size());
  std::string text;
  size_t taken = 0;
  for (const char* rest = strings.next(); *rest != '\0';) {
    const Conversion conversion = __offload::next_conversion(rest);
    text.append(rest, conversion.begin);
    const size_t first = taken;
    taken += conversion.argument_count();
    if (conversion.kind == Kind::percent) {
      text += '%';
    } else if (taken == first || taken > argumentCount) {
      // An unknown conversion, or one without its argument, is shown as it was written.
      text.append(conversion.begin, conversion.end);
    } else {
      appendArgument(text, conversion, &body[first], strings);
    }
    rest = conversion.end;
  }
  return text;
}

}  // namespace offload
