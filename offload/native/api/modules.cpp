// Loading code at run time: cuModule*, hipModule*, and the linker and entry points of NVIDIA's
// driver.
#include <cuda.h>

#include <cerrno>
#include <cstdio>
#include <cstring>

#include "core/entry.h"
#include "core/program.h"

using namespace offload;

namespace {

std::string readCodeFile(const char* path) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path, "rbe"), std::fclose);
  std::string content;
  char chunk[16384];
  while (size_t count = file ? std::fread(chunk, 1, sizeof chunk, file.get()) : 0)
    content.append(chunk, count);
  if (!file || std::ferror(file.get()))
    fail(cudaErrorFileNotFound, "cannot read %s: %s", path, std::strerror(errno));
  return content;
}

// The other options tune a compilation, which our code objects have behind them.
void reportToOptions(unsigned count, const CUjit_option* options, void** values,
                     const std::string& errors) {
  const auto valueOf = [&](CUjit_option wanted) -> void** {
    for (unsigned index = 0; index < count; ++index)
      if (options[index] == wanted) return &values[index];
    return nullptr;
  };
  const auto writeLog = [&](CUjit_option buffer, CUjit_option size, const std::string& text) {
    void **destination = valueOf(buffer), **capacity = valueOf(size);
    if (!destination || !capacity || !*destination || !*capacity) return;
    char* log = static_cast<char*>(*destination);
    std::snprintf(log, unsigned(uintptr_t(*capacity)), "%s", text.c_str());
    *capacity = reinterpret_cast<void*>(std::strlen(log));
  };
  writeLog(CU_JIT_INFO_LOG_BUFFER, CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES, "");
  writeLog(CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES, errors);
  if (void** time = valueOf(CU_JIT_WALL_TIME)) *time = nullptr;
}

template <typename... Arguments>
cudaError_t callNvidiaDriver(const char* name, Arguments... arguments) {
  return entry([&] {
    Device& device = activeContext().device;
    const auto call = reinterpret_cast<int (*)(Arguments...)>(device.vendorSymbol(name));
    if (!call)
      fail(cudaErrorNotSupported, "%s is a service of NVIDIA's driver, and the device is %s", name,
           describe(device).c_str());
    device.makeCurrent();
    if (const int status = call(arguments...)) fail(cudaError_t(status), "%s failed", name);
  });
}

}  // namespace

OFFLOAD_EXPORT cudaError_t pyoffload_ModuleLoad(Program** module, const char* path) {
  return entry([&] {
    Program*& result = required(module);
    const std::string code = readCodeFile(&required(path));
    result = loadProgram(activeContext(), code.data(), code.size());
  });
}

OFFLOAD_EXPORT cudaError_t pyoffload_ModuleLoadDataEx(Program** module, const void* code,
                                                      unsigned optionCount, CUjit_option* options,
                                                      void** values) {
  return entry([&] {
    Program*& result = required(module);
    require(optionCount == 0 || (options && values), "the options are null");
    try {
      result = loadProgram(activeContext(), code, kUnknownSize);
    } catch (const Error& error) {
      reportToOptions(optionCount, options, values, error.explanation);
      throw;
    }
    reportToOptions(optionCount, options, values, "");
  });
}

OFFLOAD_EXPORT cudaError_t pyoffload_ModuleLoadData(Program** module, const void* code) {
  return pyoffload_ModuleLoadDataEx(module, code, 0, nullptr, nullptr);
}

OFFLOAD_EXPORT cudaError_t pyoffload_ModuleUnload(Program* module) {
  return entry([&] { unloadProgram(module); });
}

OFFLOAD_EXPORT cudaError_t pyoffload_ModuleGetFunction(Kernel** function, Program* module,
                                                       const char* name) {
  return entry([&] {
    required(function) = &loadedProgram(module).kernel(activeContext(), &required(name));
  });
}

OFFLOAD_EXPORT cudaError_t pyoffload_ModuleGetGlobal(void** pointer, size_t* bytes, Program* module,
                                                     const char* name) {
  return entry([&] {
    const Span variable = loadedProgram(module).variable(activeContext(), &required(name));
    if (pointer) *pointer = variable.address;
    if (bytes) *bytes = variable.size;
  });
}

OFFLOAD_EXPORT cudaError_t pyoffload_LinkCreate(unsigned optionCount, CUjit_option* options,
                                                void** values, CUlinkState* link) {
  return callNvidiaDriver("cuLinkCreate_v2", optionCount, options, values, link);
}

OFFLOAD_EXPORT cudaError_t pyoffload_LinkAddData(CUlinkState link, CUjitInputType type, void* code,
                                                 size_t bytes, const char* name,
                                                 unsigned optionCount, CUjit_option* options,
                                                 void** values) {
  return callNvidiaDriver("cuLinkAddData_v2", link, type, code, bytes, name, optionCount, options,
                          values);
}

OFFLOAD_EXPORT cudaError_t pyoffload_LinkAddFile(CUlinkState link, CUjitInputType type,
                                                 const char* path, unsigned optionCount,
                                                 CUjit_option* options, void** values) {
  return callNvidiaDriver("cuLinkAddFile_v2", link, type, path, optionCount, options, values);
}

OFFLOAD_EXPORT cudaError_t pyoffload_LinkComplete(CUlinkState link, void** code, size_t* bytes) {
  return callNvidiaDriver("cuLinkComplete", link, code, bytes);
}

OFFLOAD_EXPORT cudaError_t pyoffload_LinkDestroy(CUlinkState link) {
  return callNvidiaDriver("cuLinkDestroy", link);
}

cudaError_t cudaGetDriverEntryPointByVersion(const char* name, void** function, unsigned version,
                                             unsigned long long flags,
                                             cudaDriverEntryPointQueryResult* result) {
  return callNvidiaDriver("cuGetProcAddress_v2", name, function, version, flags, result);
}

cudaError_t cudaGetDriverEntryPoint(const char* name, void** function, unsigned long long flags,
                                    cudaDriverEntryPointQueryResult* result) {
  return cudaGetDriverEntryPointByVersion(name, function, CUDART_VERSION, flags, result);
}
