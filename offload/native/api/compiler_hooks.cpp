// The calls that Clang emits to register device code and to launch a kernel. They are hidden, so
// that each program or library uses its own copy and never a vendor's.
#include "core/entry.h"
#include "core/launch.h"
#include "core/program.h"
#include "core/thread.h"

#define OFFLOAD_HIDDEN __attribute__((visibility("hidden")))

using namespace offload;

namespace {

struct BundleWrapper {
  int magic, version;
  const void* bundle;
};

// Stands for a launch whose configuration was never pushed.
const cudaStream_t kMissingConfiguration = reinterpret_cast<cudaStream_t>(-1);

}  // namespace

extern "C" {

unsigned __llvmPushCallConfiguration(dim3 grid, dim3 block, size_t sharedBytes, void* stream) {
  pushCallConfiguration({grid, block, sharedBytes, static_cast<cudaStream_t>(stream)});
  return 0;
}

OFFLOAD_EXPORT unsigned pyoffload_PushCallConfiguration_ptsz(dim3 grid, dim3 block,
                                                             size_t sharedBytes, void* stream) {
  return __llvmPushCallConfiguration(grid, block, sharedBytes,
                                     stream ? stream : cudaStreamPerThread);
}

OFFLOAD_HIDDEN int __hipPopCallConfiguration(dim3* grid, dim3* block, size_t* sharedBytes,
                                             cudaStream_t* stream) {
  auto& configurations = thisThread().configurations;
  if (configurations.empty()) {
    *stream = kMissingConfiguration;
    return cudaErrorMissingConfiguration;
  }
  const CallConfiguration& configuration = configurations.back();
  *grid = configuration.grid;
  *block = configuration.block;
  *sharedBytes = configuration.sharedBytes;
  *stream = configuration.stream;
  configurations.pop_back();
  return cudaSuccess;
}

// HIP's public function has this name in C++, and a symbol of its own.
OFFLOAD_HIDDEN int launchFromStub(const void*, dim3, dim3, void**, size_t,
                                  cudaStream_t) asm("hipLaunchKernel");

// Nothing receives the result of <<<...>>>, so every failure is announced.
int launchFromStub(const void* handle, dim3 grid, dim3 block, void** arguments, size_t sharedBytes,
                   cudaStream_t stream) {
  return entry([&] {
    if (stream == kMissingConfiguration) popCallConfiguration();
    try {
      Context& context = currentContext();
      const Queue queue = resolveStream(context, stream);
      launchKernel({&findKernel(context, handle), grid, block, sharedBytes, arguments}, queue);
    } catch (const Error& error) {
      if (error.announced || isSticky(error.code)) throw;
      failAloud(error.code, "a kernel launch failed: %s", error.explanation.c_str());
    }
  });
}

OFFLOAD_HIDDEN int hipLaunchKernel_spt(const void* handle, dim3 grid, dim3 block, void** arguments,
                                       size_t sharedBytes, cudaStream_t stream) {
  return launchFromStub(handle, grid, block, arguments, sharedBytes,
                        stream ? stream : cudaStreamPerThread);
}

OFFLOAD_HIDDEN Program* __hipRegisterFatBinary(const BundleWrapper* wrapper) {
  return &registerProgram(wrapper->bundle);
}

// This comes before the last global destructors, which may still launch. Registered code stays
// mapped until the process ends, so there is nothing to undo.
OFFLOAD_HIDDEN void __hipUnregisterFatBinary(Program*) {}

OFFLOAD_HIDDEN int __hipRegisterFunction(Program* program, const void* handle, const char*,
                                         const char* symbol, int, void*, void*, void*, void*,
                                         int*) {
  registerKernel(*program, handle, symbol);
  return 0;
}

OFFLOAD_HIDDEN void __hipRegisterVar(Program* program, const void* address, const char*,
                                     const char* symbol, int, size_t, int, int) {
  registerVariable(*program, address, symbol);
}

OFFLOAD_HIDDEN void __hipRegisterManagedVar(Program* program, void** pointer,
                                            const void* initialValue, const char* symbol,
                                            size_t size, unsigned) {
  registerManagedVariable(*program, pointer, initialValue, symbol, size);
}

OFFLOAD_HIDDEN void __hipRegisterSurface(Program* program, const void* address, const char*,
                                         const char* symbol, int, int) {
  registerVariable(*program, address, symbol);
}

OFFLOAD_HIDDEN void __hipRegisterTexture(Program* program, const void* address, const char*,
                                         const char* symbol, int, int, int) {
  registerVariable(*program, address, symbol);
}

}  // extern "C"
