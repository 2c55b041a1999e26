// Failures inside the runtime are exceptions; each entry point turns them into a status.
#pragma once

#include <string>

#include "core/public_api.h"

#define OFFLOAD_PRINTF(position) __attribute__((format(printf, position, position + 1)))

namespace offload {

struct Error {
  cudaError_t code;
  std::string explanation;
  // Printed on standard error, because the code alone would leave the user guessing.
  bool announced = false;
};

std::string format(const char* pattern, ...) OFFLOAD_PRINTF(1);

[[noreturn]] void fail(cudaError_t code, const char* pattern, ...) OFFLOAD_PRINTF(2);
[[noreturn]] void failAloud(cudaError_t code, const char* pattern, ...) OFFLOAD_PRINTF(2);

// Fails with cudaErrorInvalidValue.
inline void require(bool condition, const char* explanation) {
  if (!condition) fail(cudaErrorInvalidValue, "%s", explanation);
}

// What a pointer argument points at.
template <typename Value>
Value& required(Value* pointer) {
  require(pointer != nullptr, "a pointer argument is null");
  return *pointer;
}

// Whether the error leaves the device unusable until it is reset.
bool isSticky(cudaError_t code);

}  // namespace offload
