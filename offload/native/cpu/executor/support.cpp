#include "support.h"

#include <cxxabi.h>

#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <ctime>

namespace offload::cpu {

uint64_t nanoseconds() {
  timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return uint64_t(now.tv_sec) * kSecond + uint64_t(now.tv_nsec);
}

unsigned read_setting(const char* variable, unsigned most) {
  const char* text = std::getenv(variable);
  if (!text || !*text) return 0;
  char* end = nullptr;
  const long number = std::strtol(text, &end, 10);
  if (!*end && number >= 1 && number <= most) return unsigned(number);
  std::fprintf(stderr, "pyoffload: ignoring %s='%s': it must be a number from 1 to %u\n", variable,
               text, most);
  return 0;
}

std::string format(const char* pattern, ...) {
  va_list arguments;
  va_start(arguments, pattern);
  char* text = nullptr;
  const int length = vasprintf(&text, pattern, arguments);
  va_end(arguments);
  if (length < 0) return pattern;
  std::string result(text, size_t(length));
  std::free(text);
  return result;
}

std::string demangle(const char* symbol) {
  // Without the prefix, a C name such as "f" would be read as a type.
  const bool mangled = symbol[0] == '_' && symbol[1] == 'Z';
  char* text = mangled ? abi::__cxa_demangle(symbol, nullptr, nullptr, nullptr) : nullptr;
  std::string result = text ? text : symbol;
  std::free(text);
  return result;
}

std::string describe(Extent position) {
  return format("(%u, %u, %u)", position.x, position.y, position.z);
}

}  // namespace offload::cpu
