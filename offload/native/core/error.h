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
  // Whether the device that faulted knows already. It need not be the thread's current one.
  bool noted = false;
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

// Prints "pyoffload: " and the text on standard error, unless it has been printed before.
void announce(const std::string& text);

// Whether the error leaves the device unusable until it is reset.
bool isSticky(cudaError_t code);

// For cleaning up. A faulted device refuses even that, and the reset that follows does it instead.
template <typename Step, typename... Arguments>
void despiteFault(Step step, Arguments&&... arguments) {
  try {
    step(arguments...);
  } catch (const Error& error) {
    if (!isSticky(error.code) && error.code != cudaErrorCudartUnloading) throw;
  }
}

}  // namespace offload
