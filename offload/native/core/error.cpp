#include "core/error.h"

#include <algorithm>
#include <cstdarg>
#include <cstdio>
#include <mutex>
#include <vector>

#include "core/process.h"

namespace offload {
namespace {

std::string formatList(const char* pattern, va_list values) {
  va_list again;
  va_copy(again, values);
  std::string text(std::vsnprintf(nullptr, 0, pattern, values), '\0');
  std::vsnprintf(text.data(), text.size() + 1, pattern, again);
  va_end(again);
  return text;
}

struct Announcements {
  // A loop that fails with ever new values must not bury the first message.
  static constexpr size_t kLimit = 20;

  std::mutex mutex;
  std::vector<std::string> printed;
};

}  // namespace

std::string format(const char* pattern, ...) {
  va_list values;
  va_start(values, pattern);
  std::string text = formatList(pattern, values);
  va_end(values);
  return text;
}

void fail(cudaError_t code, const char* pattern, ...) {
  va_list values;
  va_start(values, pattern);
  Error error = {code, formatList(pattern, values), false};
  va_end(values);
  throw error;
}

void failAloud(cudaError_t code, const char* pattern, ...) {
  va_list values;
  va_start(values, pattern);
  Error error = {code, formatList(pattern, values), true};
  va_end(values);
  throw error;
}

void announce(const std::string& text) {
  Announcements& announcements = shared<Announcements>();
  const std::lock_guard lock(announcements.mutex);
  auto& printed = announcements.printed;
  if (printed.size() == Announcements::kLimit) return;
  if (std::find(printed.begin(), printed.end(), text) != printed.end()) return;
  printed.push_back(text);
  std::fprintf(stderr, "pyoffload: %s\n", text.c_str());
  if (printed.size() == Announcements::kLimit)
    std::fputs("pyoffload: further errors are not shown\n", stderr);
}

bool isSticky(cudaError_t code) {
  switch (code) {
    case cudaErrorECCUncorrectable:
    case cudaErrorIllegalAddress:
    case cudaErrorLaunchTimeout:
    case cudaErrorAssert:
    case cudaErrorHardwareStackError:
    case cudaErrorIllegalInstruction:
    case cudaErrorMisalignedAddress:
    case cudaErrorInvalidAddressSpace:
    case cudaErrorInvalidPc:
    case cudaErrorLaunchFailure:
      return true;
    default:
      return false;
  }
}

}  // namespace offload
