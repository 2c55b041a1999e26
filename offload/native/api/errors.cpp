// The last error, and the names and texts of errors in each dialect.
#include <utility>

#include "core/entry.h"
#include "core/thread.h"

using namespace offload;

namespace {

struct ErrorText {
  int code;
  const char* name;
  const char* text;
};

#include "error_texts/cuda.inc"
#include "error_texts/driver.inc"
#include "error_texts/hip.inc"

template <size_t count>
const ErrorText* findText(const ErrorText (&table)[count], int code) {
  for (const ErrorText& row : table)
    if (row.code == code) return &row;
  return nullptr;
}

constexpr const char* kUnrecognized = "unrecognized error code";

// A code that HIP lacks keeps CUDA's words.
const ErrorText& hipText(int code) {
  const ErrorText* row = findText(kHipErrors, code);
  if (!row) row = findText(kCudaErrors, code);
  return row ? *row : *findText(kHipErrors, cudaErrorUnknown);
}

cudaError_t driverText(int code, const char** result, bool wantsName) {
  return entry([&] {
    required(result) = nullptr;
    const ErrorText* row = findText(kDriverErrors, code);
    require(row != nullptr, kUnrecognized);
    *result = wantsName ? row->name : row->text ? row->text : cudaGetErrorString(cudaError_t(code));
  });
}

}  // namespace

cudaError_t cudaPeekAtLastError() { return thisThread().lastError; }

// A fault is cleared here too. It is the device's next call that reports it again.
cudaError_t cudaGetLastError() { return std::exchange(thisThread().lastError, cudaSuccess); }

const char* cudaGetErrorName(cudaError_t error) {
  const ErrorText* row = findText(kCudaErrors, error);
  return row ? row->name : kUnrecognized;
}

const char* cudaGetErrorString(cudaError_t error) {
  const ErrorText* row = findText(kCudaErrors, error);
  return row ? row->text : kUnrecognized;
}

OFFLOAD_EXPORT const char* pyoffload_HipGetErrorName(int error) { return hipText(error).name; }
OFFLOAD_EXPORT const char* pyoffload_HipGetErrorString(int error) { return hipText(error).text; }

OFFLOAD_EXPORT cudaError_t pyoffload_DriverErrorName(int error, const char** name) {
  return driverText(error, name, true);
}

OFFLOAD_EXPORT cudaError_t pyoffload_DriverErrorString(int error, const char** text) {
  return driverText(error, text, false);
}
