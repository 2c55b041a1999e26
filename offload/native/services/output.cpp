#include "services/output.h"

#include <atomic>
#include <cstdio>
#include <mutex>

#include "core/process.h"

namespace offload {

struct CapturedOutput {
  struct Store {
    std::string text;
    size_t taken = 0;
  };

  Store& store(OutputStream stream) { return stream == OutputStream::error ? error : output; }

  std::atomic<bool> enabled{false};
  std::mutex mutex;
  Store output, error;
};

bool isCapturingOutput() { return shared<CapturedOutput>().enabled; }

void deliverOutput(const std::string& text, OutputStream stream, bool captured) {
  if (captured) {
    CapturedOutput& capture = shared<CapturedOutput>();
    const std::lock_guard lock(capture.mutex);
    capture.store(stream).text += text;
  } else if (stream == OutputStream::error) {
    // Keeps the order when both streams lead to one file.
    std::fflush(stdout);
    std::fwrite(text.data(), 1, text.size(), stderr);
  } else {
    std::fwrite(text.data(), 1, text.size(), stdout);
  }
}

}  // namespace offload

using namespace offload;

void pyoffload_CaptureKernelOutput(int enabled) { shared<CapturedOutput>().enabled = enabled != 0; }

size_t pyoffload_TakeKernelOutput(int stream, char* buffer, size_t capacity) {
  CapturedOutput& capture = shared<CapturedOutput>();
  const std::lock_guard lock(capture.mutex);
  CapturedOutput::Store& store = capture.store(static_cast<OutputStream>(stream));
  const size_t copied = store.text.copy(buffer, capacity, store.taken);
  store.taken += copied;
  if (store.taken == store.text.size()) store = {};
  return copied;
}
