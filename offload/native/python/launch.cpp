// Code objects, their kernels, and launches.
#include "core/launch.h"

#include <cstring>

#include "cpu/executor/executor.h"
#include "python/boundary.h"
#include "python/interpreter.h"
#include "python/resource.h"

namespace offload::python {
namespace {

enum LaunchFlags : unsigned { kCooperative = 1, kOnTheStack = 2 };

// GEOMETRY in offload/runtime/configuration.py.
struct Geometry {
  dim3 grid, block;
  unsigned sharedBytes, flags;
};

// REQUEST_HEADER in offload/runtime/specialization.py. The packed arguments follow it.
struct Request {
  Geometry geometry;
  cudaStream_t stream;
  Kernel* kernel;
  size_t argumentBytes;
  Context* context;
};
static_assert(sizeof(Request) == 64);

size_t mostDynamicSharedBytes(const Kernel& kernel, const Context& context) {
  return context.limits.optInSharedBytes - kernel.layout.staticSharedBytes;
}

// C++ must opt in to more than 48 KB with a call of its own. Here, asking for it is enough.
void allowSharedBytes(Kernel& kernel, const Context& context, size_t bytes) {
  const size_t most = mostDynamicSharedBytes(kernel, context);
  if (bytes <= kernel.maxDynamicSharedBytes || bytes > most) return;
  kernel.setAttribute(cudaFuncAttributeMaxDynamicSharedMemorySize, int(most));
  kernel.maxDynamicSharedBytes = most;
}

// Python has checked the stream, so it needs no look-up.
Queue queueFor(Context& context, cudaStream_t stream) {
  if (stream == cudaStreamLegacy || stream == cudaStreamPerThread)
    return resolveStream(context, stream);
  context.use();
  return {&context, stream};
}

void launch(const Request& request, const void* arguments) {
  const Geometry& geometry = request.geometry;
  CallConfiguration call = {geometry.grid, geometry.block, geometry.sharedBytes};
  if (geometry.flags & kOnTheStack) call = popCallConfiguration();
  const Queue queue = queueFor(*request.context, request.stream);
  allowSharedBytes(*request.kernel, *request.context, call.sharedBytes);

  Launch work;
  work.kernel = request.kernel;
  work.grid = call.grid;
  work.block = call.block;
  work.sharedBytes = call.sharedBytes;
  work.packed = arguments;
  work.packedBytes = request.argumentBytes;
  work.cooperative = geometry.flags & kCooperative;
  launchKernel(work, queue);
}

// A launch waits when the device's queue is full, and other threads must run meanwhile.
Object* launchWithoutGil(Object*, Object* bytes) {
  static const auto contentsOf = interpreterFunction<const char*(Object*)>("PyBytes_AsString");
  static const auto releaseGil = interpreterFunction<void*()>("PyEval_SaveThread");
  static const auto takeGil = interpreterFunction<void(void*)>("PyEval_RestoreThread");
  static const auto newInteger = interpreterFunction<Object*(long)>("PyLong_FromLong");

  const char* const packed = contentsOf(bytes);
  if (!packed) return nullptr;
  Request request;
  std::memcpy(&request, packed, sizeof request);
  void* const thread = releaseGil();
  const int status = onDevice(request.context, [&] { launch(request, packed + sizeof request); });
  takeGil(thread);
  return newInteger(status);
}

}  // namespace

struct KernelResources {
  size_t registers, sharedBytes, localBytes, maxThreads;
};

// The function takes a request's bytes, and returns a status.
OFFLOAD_EXPORT Object* pyoffload_python_make_launch_function() {
  static FunctionDefinition definition = {"launch", launchWithoutGil};
  return newBuiltInFunction(definition, nullptr);
}

OFFLOAD_EXPORT int pyoffload_python_push_configuration(const char* packed, cudaStream_t stream) {
  Geometry geometry;
  std::memcpy(&geometry, packed, sizeof geometry);
  return quietly([&] {
    pushCallConfiguration({geometry.grid, geometry.block, geometry.sharedBytes, stream});
  });
}

OFFLOAD_EXPORT int pyoffload_python_trim_configurations(size_t count) {
  return quietly([&] {
    while (thisThread().configurations.size() > count) popCallConfiguration();
  });
}

// The result is null if the device can run nothing in the bundle, and lasts until the next call.
OFFLOAD_EXPORT int pyoffload_python_choose_image(Context* context, const char* code, size_t size,
                                                 const char** architecture) {
  return onDevice(context, [&] {
    static thread_local std::string chosen;
    Program program(std::string(code, size));
    const Image* const image = program.bestImage(context->device);
    *architecture = image ? (chosen = image->architecture).c_str() : nullptr;
  });
}

OFFLOAD_EXPORT int pyoffload_python_load(Context* context, const char* code, size_t size,
                                         Resource** result) {
  return onDevice(context, [&] {
    makeRoom(*context);
    *result = new Resource{context, size, nullptr, loadProgram(*context, code, size)};
  });
}

OFFLOAD_EXPORT int pyoffload_python_find_kernel(Resource* code, const char* symbol,
                                                Kernel** kernel) {
  return onDevice(code->context, [&] { *kernel = &code->program->kernel(*code->context, symbol); });
}

OFFLOAD_EXPORT int pyoffload_python_find_variable(Resource* code, const char* symbol,
                                                  void** address) {
  return onDevice(code->context,
                  [&] { *address = code->program->variable(*code->context, symbol).address; });
}

OFFLOAD_EXPORT int pyoffload_python_kernel_resources(Context* context, Kernel* kernel,
                                                     KernelResources* result) {
  return onDevice(context, [&] {
    const cudaFuncAttributes attributes = kernel->attributes();
    const size_t threads =
        std::min(size_t(attributes.maxThreadsPerBlock), kernel->layout.maxThreads);
    *result = {size_t(attributes.numRegs), attributes.sharedSizeBytes, attributes.localSizeBytes,
               threads};
  });
}

OFFLOAD_EXPORT int pyoffload_python_resident_blocks(Context* context, Kernel* kernel,
                                                    unsigned threads, size_t sharedBytes,
                                                    int* blocks) {
  return onDevice(context, [&] {
    const bool fits = threads > 0 && threads <= kernel->layout.maxThreads &&
                      sharedBytes <= mostDynamicSharedBytes(*kernel, *context);
    allowSharedBytes(*kernel, *context, sharedBytes);
    *blocks = fits ? kernel->residentBlocks(int(threads), sharedBytes) : 0;
  });
}

// Tells the checker that a kernel may use these bytes of an array of the host's, or no longer may.
OFFLOAD_EXPORT int pyoffload_python_lend_host_memory(void* address, size_t bytes, int lent) {
  return quietly([&] {
    if (lent)
      cpu::register_host_memory(address, bytes);
    else
      cpu::unregister_host_memory(address);
  });
}

// The text lasts until this thread's next call.
OFFLOAD_EXPORT int pyoffload_python_take_findings(const char** text) {
  static thread_local std::string findings;
  return quietly([&] { *text = (findings = cpu::take_check_reports()).c_str(); });
}

}  // namespace offload::python
