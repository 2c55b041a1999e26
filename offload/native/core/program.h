// A bundle or a bare code object, loaded on each device when it is first needed there.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "core/context.h"

namespace offload {

class Program {
 public:
  // The code is embedded in the process, and is not read until it is needed.
  explicit Program(const void* embeddedCode);
  explicit Program(std::string code);
  ~Program();

  const std::vector<Image>& images();
  // Null if the device can run none of them.
  const Image* bestImage(Device& device);

  // Each loads the program if need be. A missing symbol is cudaErrorSymbolNotFound.
  void load(Context& context);
  Kernel& kernel(Context& context, const std::string& symbol);
  Span variable(Context& context, const std::string& symbol);
  void unload(Context& context);

  // Gives a __managed__ variable memory that host code already uses, through this pointer.
  void shareManaged(const std::string& symbol, void* const* hostPointer);
  std::vector<Context*> contexts();

 private:
  struct Instance;

  Instance& instance(Context& context);
  std::unique_ptr<Instance> instantiate(Context& context);
  void connectVariables(Instance& instance);

  const std::string ownCode_;
  const void* const embeddedCode_ = nullptr;

  std::recursive_mutex mutex_;
  std::vector<Image> images_;
  bool imagesRead_ = false;
  std::map<std::string, void* const*> sharedManaged_;
  std::vector<std::unique_ptr<Instance>> instances_;
};

// The module API. The code is copied, and its size may be kUnknownSize.
Program* loadProgram(Context& context, const void* code, size_t size);
// Each throws if the handle is no loaded program. Unloading waits for its kernels.
Program& loadedProgram(const void* handle);
void unloadProgram(Program* program);

// What the compiler's constructors register. Registering again changes nothing.
Program& registerProgram(const void* bundle);
void registerKernel(Program& program, const void* hostHandle, const char* symbol);
void registerVariable(Program& program, const void* hostAddress, const char* symbol);
void registerManagedVariable(Program& program, void** hostPointer, const void* initialValue,
                             const char* symbol, size_t size);
std::vector<Program*> registeredPrograms();

// `handle` is a kernel's name in host code, or a Kernel itself.
Kernel& findKernel(Context& context, const void* handle);
Span findVariable(Context& context, const void* hostAddress);

// Program tells the registry which Kernel addresses are valid handles.
void rememberKernel(Kernel& kernel);
void forgetKernel(Kernel& kernel);

// Before and after a reset.
void unloadPrograms(Context& context);
void restoreManagedVariables(Context& context);

}  // namespace offload
