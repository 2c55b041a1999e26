// What the runtime remembers about each host thread.
#pragma once

#include <string>
#include <vector>

#include "core/public_api.h"

namespace offload {

class Context;
struct ContextHandle;

struct CallConfiguration {
  dim3 grid, block;
  size_t sharedBytes = 0;
  cudaStream_t stream = nullptr;
};

struct ThreadStream {
  Context* context;
  cudaStream_t stream;
  unsigned long long id;
};

struct ThreadState {
  cudaError_t lastError = cudaSuccess;
  std::string lastExplanation;
  bool quiet = false;  // The caller shows explanations itself.
  bool perThreadDefault = false;

  Context* context = nullptr;  // Null until the thread chooses one.
  bool contextIsPinned = false;
  std::vector<ContextHandle*> contextStack;  // The driver API's.

  std::vector<CallConfiguration> configurations;
  std::vector<char> setUpArguments;  // By cudaSetupArgument.
  std::vector<ThreadStream> defaultStreams;
  cudaStreamCaptureMode captureMode = cudaStreamCaptureModeGlobal;

  // The thread_local pointer to this state that each copy of the runtime keeps.
  std::vector<ThreadState**> shortcuts;
};

ThreadState& thisThread();

void pushCallConfiguration(const CallConfiguration& configuration);
// Throws if none has been pushed.
CallConfiguration popCallConfiguration();

}  // namespace offload
