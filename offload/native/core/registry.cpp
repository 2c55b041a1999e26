// From the addresses that host code uses to the programs, kernels and variables behind them.
#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <unordered_map>

#include "core/allocations.h"
#include "core/process.h"
#include "core/program.h"
#include "core/recent.h"

namespace offload {
namespace {

struct RegisteredSymbol {
  Program* program;
  const char* name;
};

struct KernelEntry {
  RegisteredSymbol symbol;  // Empty when the handle is a Kernel.
  Kernel* latest;           // On the device that used it last.
};

// Host code reaches the variable through `*hostPointer`, without any call.
struct ManagedVariable {
  void** hostPointer;
  const void* initialValue;
  size_t size;
  Context* context;  // Null if the program has no device.
};

struct Registry {
  std::mutex mutex;
  std::unordered_map<const void*, Program*> embedded;
  std::vector<Program*> inOrder, loaded;
  std::unordered_map<const void*, KernelEntry> kernels;
  std::unordered_map<const void*, RegisteredSymbol> variables;
  std::vector<ManagedVariable> managed;
  std::atomic<uint64_t> kernelsVersion{1};
};

void allocateManaged(ManagedVariable& variable, Context* context) {
  void* memory = nullptr;
  try {
    if (!context) context = &currentContext();
    memory = context->use().allocate(MemoryKind::managed, variable.size, cudaMemAttachGlobal);
    rememberAllocation({static_cast<char*>(memory), variable.size, MemoryKind::managed, context,
                        Origin::variable});
  } catch (const Error&) {
    // Host code must still be able to touch it. The program's first call reports the failure.
    context = nullptr;
    constexpr size_t kAlignment = 256;
    memory = std::aligned_alloc(kAlignment, (variable.size / kAlignment + 1) * kAlignment);
  }
  variable.context = context;
  *variable.hostPointer = std::memcpy(memory, variable.initialValue, variable.size);
}

std::vector<ManagedVariable> managedVariablesOf(const Context& context) {
  Registry& registry = shared<Registry>();
  const std::lock_guard lock(registry.mutex);
  std::vector<ManagedVariable> variables;
  for (const ManagedVariable& variable : registry.managed)
    if (variable.context == &context) variables.push_back(variable);
  return variables;
}

Kernel& lookUpKernel(Context& context, const void* handle) {
  Registry& registry = shared<Registry>();
  std::unique_lock lock(registry.mutex);
  const auto found = registry.kernels.find(handle);
  if (found == registry.kernels.end()) {
    fail(handle ? cudaErrorInvalidResourceHandle : cudaErrorInvalidDeviceFunction,
         "%p is not a __global__ function", handle);
  }
  KernelEntry& entry = found->second;
  if (!entry.symbol.program) return *entry.latest;
  if (entry.latest && &entry.latest->module->device == &context.device) return *entry.latest;

  lock.unlock();
  Kernel* kernel;
  try {
    kernel = &entry.symbol.program->kernel(context, entry.symbol.name);
  } catch (const Error& error) {
    if (error.code != cudaErrorSymbolNotFound) throw;
    failAloud(cudaErrorInvalidDeviceFunction,
              "the device code has no kernel %s. Is its definition or its launch hidden from the "
              "device pass, behind #ifndef __CUDA_ARCH__ for example?",
              entry.symbol.name);
  }
  lock.lock();
  if (kernel->hostHandle != handle) kernel->hostHandle = handle;
  return *(entry.latest = kernel);
}

}  // namespace

Program& registerProgram(const void* bundle) {
  keepLoaded(bundle);
  Registry& registry = shared<Registry>();
  const std::lock_guard lock(registry.mutex);
  Program*& program = registry.embedded[bundle];
  if (!program) registry.inOrder.push_back(program = new Program(bundle));
  return *program;
}

void registerKernel(Program& program, const void* hostHandle, const char* symbol) {
  Registry& registry = shared<Registry>();
  const std::lock_guard lock(registry.mutex);
  registry.kernels.emplace(hostHandle, KernelEntry{{&program, symbol}, nullptr});
}

void registerVariable(Program& program, const void* hostAddress, const char* symbol) {
  Registry& registry = shared<Registry>();
  const std::lock_guard lock(registry.mutex);
  registry.variables.emplace(hostAddress, RegisteredSymbol{&program, symbol});
}

void registerManagedVariable(Program& program, void** hostPointer, const void* initialValue,
                             const char* symbol, size_t size) {
  program.shareManaged(symbol, hostPointer);
  Registry& registry = shared<Registry>();
  {
    const std::lock_guard lock(registry.mutex);
    for (const ManagedVariable& variable : registry.managed)
      if (variable.hostPointer == hostPointer) return;
  }
  ManagedVariable variable = {hostPointer, initialValue, size, nullptr};
  allocateManaged(variable, nullptr);
  const std::lock_guard lock(registry.mutex);
  registry.managed.push_back(variable);
}

std::vector<Program*> registeredPrograms() {
  Registry& registry = shared<Registry>();
  const std::lock_guard lock(registry.mutex);
  return registry.inOrder;
}

Program* loadProgram(Context& context, const void* code, size_t size) {
  require(code != nullptr, "the code object is null");
  if (size == kUnknownSize) size = measureCode(code);
  auto program = std::make_unique<Program>(std::string(static_cast<const char*>(code), size));
  program->load(context);
  Registry& registry = shared<Registry>();
  const std::lock_guard lock(registry.mutex);
  registry.loaded.push_back(program.get());
  return program.release();
}

Program& loadedProgram(const void* handle) {
  Registry& registry = shared<Registry>();
  const std::lock_guard lock(registry.mutex);
  const auto found = std::find(registry.loaded.begin(), registry.loaded.end(), handle);
  if (found == registry.loaded.end())
    fail(cudaErrorInvalidResourceHandle, "%p is not a loaded module", handle);
  return **found;
}

void unloadProgram(Program* program) {
  Registry& registry = shared<Registry>();
  {
    const std::lock_guard lock(registry.mutex);
    const auto found = std::find(registry.loaded.begin(), registry.loaded.end(), program);
    if (found == registry.loaded.end())
      fail(cudaErrorInvalidResourceHandle, "%p is not a loaded module",
           static_cast<void*>(program));
    registry.loaded.erase(found);
  }
  const std::unique_ptr<Program> owned(program);
  for (Context* context : program->contexts()) {
    despiteFault([&] { context->synchronize(); });
    program->unload(*context);
  }
}

Kernel& findKernel(Context& context, const void* handle) {
  static thread_local Recent<Kernel*> recent;
  const uint64_t version = shared<Registry>().kernelsVersion.load(std::memory_order_acquire);
  Kernel* const* known = recent.find(handle, version);
  if (known && &(*known)->module->device == &context.device) return **known;
  Kernel& kernel = lookUpKernel(context, handle);
  recent.remember(handle, version, &kernel);
  return kernel;
}

Span findVariable(Context& context, const void* hostAddress) {
  Registry& registry = shared<Registry>();
  std::unique_lock lock(registry.mutex);
  for (const ManagedVariable& variable : registry.managed)
    if (*variable.hostPointer == hostAddress) return {*variable.hostPointer, variable.size};
  const auto found = registry.variables.find(hostAddress);
  if (found == registry.variables.end()) {
    fail(cudaErrorInvalidSymbol,
         "%p is not a __device__ or __constant__ variable. Pass the variable itself, and not its "
         "address or its name in quotes",
         hostAddress);
  }
  const RegisteredSymbol symbol = found->second;
  lock.unlock();
  return symbol.program->variable(context, symbol.name);
}

void rememberKernel(Kernel& kernel) {
  Registry& registry = shared<Registry>();
  const std::lock_guard lock(registry.mutex);
  kernel.hostHandle = &kernel;
  registry.kernels[&kernel] = {{}, &kernel};
}

void forgetKernel(Kernel& kernel) {
  Registry& registry = shared<Registry>();
  const std::lock_guard lock(registry.mutex);
  ++registry.kernelsVersion;
  registry.kernels.erase(&kernel);
  const auto named = registry.kernels.find(kernel.hostHandle);
  if (named != registry.kernels.end() && named->second.latest == &kernel)
    named->second.latest = nullptr;
}

void unloadPrograms(Context& context) {
  Registry& registry = shared<Registry>();
  std::unique_lock lock(registry.mutex);
  std::vector<Program*> programs = registry.inOrder;
  programs.insert(programs.end(), registry.loaded.begin(), registry.loaded.end());
  lock.unlock();
  for (Program* program : programs) program->unload(context);
  for (const ManagedVariable& variable : managedVariablesOf(context))
    despiteFault([&] { context.device.release(MemoryKind::managed, *variable.hostPointer); });
}

void restoreManagedVariables(Context& context) {
  for (ManagedVariable& variable : managedVariablesOf(context)) allocateManaged(variable, &context);
}

}  // namespace offload
