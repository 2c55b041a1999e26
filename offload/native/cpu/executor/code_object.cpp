#include "code_object.h"

#include <cpuid.h>
#include <dlfcn.h>
#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "check/findings.h"
#include "hooks.h"
#include "memory.h"
#include "support.h"

namespace offload::cpu {
namespace {

// The x86-64 microarchitecture level, 1, 3 or 4, or PYOFFLOAD_CPU_LEVEL if that is lower.
int machine_level() {
  __builtin_cpu_init();
  unsigned unused, basic = 0, extended = 0;
  __get_cpuid(1, &unused, &unused, &basic, &unused);
  __get_cpuid(0x80000001, &unused, &unused, &extended, &unused);
  const bool level3 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
                      __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
                      (basic & bit_F16C) && (basic & bit_MOVBE) && (extended & bit_LZCNT);
  const bool level4 = level3 && __builtin_cpu_supports("avx512f") &&
                      __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512cd") &&
                      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
  const int level = level4 ? 4 : level3 ? 3 : 1;
  static const int limit = int(read_setting("PYOFFLOAD_CPU_LEVEL", 4));
  return limit >= 1 && limit < level ? limit : level;
}

// The dynamic loader crashes on a truncated file, so the segments are checked here.
bool read_segments(const char* bytes, size_t size, CodeObject& code) {
  Elf64_Ehdr header;
  if (size < sizeof header) return false;
  std::memcpy(&header, bytes, sizeof header);
  if (std::memcmp(header.e_ident, ELFMAG, SELFMAG) != 0 || header.e_machine != EM_X86_64) {
    return false;
  }
  const auto fits = [&](size_t offset, size_t length) {
    return offset <= size && length <= size - offset;
  };
  if (!fits(header.e_phoff, header.e_phnum * sizeof(Elf64_Phdr))) return false;
  for (size_t index = 0; index < header.e_phnum; ++index) {
    Elf64_Phdr segment;
    std::memcpy(&segment, bytes + header.e_phoff + index * sizeof segment, sizeof segment);
    if (!fits(segment.p_offset, segment.p_filesz)) return false;
    if (segment.p_type == PT_LOAD) code.image.size = segment.p_vaddr + segment.p_memsz;
    if (segment.p_type == PT_TLS) code.thread_local_bytes = segment.p_memsz;
  }
  return true;
}

bool write_all(int descriptor, const char* bytes, size_t size) {
  while (size > 0) {
    const ssize_t written = write(descriptor, bytes, size);
    if (written < 0 && errno == EINTR) continue;
    if (written < 0) return false;
    bytes += written;
    size -= size_t(written);
  }
  return true;
}

// The functions below return what went wrong, or nothing.

std::string open_library(const char* bytes, size_t size, CodeObject& code) {
  // Code objects name no libraries, so that they can be linked without this machine's.
  dlopen("libm.so.6", RTLD_NOW | RTLD_GLOBAL);
  dlopen("libgcc_s.so.1", RTLD_NOW | RTLD_GLOBAL);

  // It stays open: the loader would take a reused number for the earlier library.
  code.descriptor = memfd_create("pyoffload-kernels", MFD_CLOEXEC);
  if (code.descriptor < 0 || !write_all(code.descriptor, bytes, size)) return std::strerror(errno);
  // A debugger would read /proc/self as its own.
  const std::string path = format("/proc/%d/fd/%d", int(getpid()), code.descriptor);
  code.library = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
  return code.library ? "" : dlerror();
}

void for_each_variable(const CodeObject& code, void (*visit)(const Variable&)) {
  for (uint32_t index = 0; index < code.module->variable_count; ++index) {
    visit(code.module->variables[index]);
  }
}

std::string connect(CodeObject& code) {
  for (int level = machine_level(); level >= 1 && !code.module; --level) {
    const std::string symbol = format("pyoffload_cpu_module_%d", level);
    code.module = static_cast<Module*>(dlsym(code.library, symbol.c_str()));
  }
  if (!code.module) return "it holds no kernels for this processor";
  if (code.module->version != kAbiVersion) {
    code.module = nullptr;
    return "another version of pyoffload built it";
  }
  for (const Import* import = code.module->imports; import->name; ++import) {
    *import->slot = find_hook(import->name);
    if (!*import->slot) return "a newer version of pyoffload built it";
  }
  code.module->owner = &code;

  const ThreadState* state = code.module->thread_state();
  void* thread_local_block = nullptr;
  link_map* map = nullptr;
  dlinfo(code.library, RTLD_DI_TLS_DATA, &thread_local_block);
  dlinfo(code.library, RTLD_DI_LINKMAP, &map);
  code.state_offset = uintptr_t(state) - uintptr_t(thread_local_block);
  code.image.begin = map->l_addr;
  if (code.module->is_checked()) {
    start_checking_memory();
    summarize_findings_at_exit();
    for_each_variable(code, add_variable);
  }
  return "";
}

// The backend sorts both tables by name.
template <typename Record>
const Record* find_named(const Record* records, size_t count, const char* name) {
  const auto compare = [](const void* key, const void* record) {
    return std::strcmp(static_cast<const char*>(key), static_cast<const Record*>(record)->name);
  };
  return static_cast<const Record*>(std::bsearch(name, records, count, sizeof(Record), compare));
}

}  // namespace

const Variable* CodeObject::variable_at(uintptr_t address) const {
  if (!image.contains(address)) return nullptr;
  for (uint32_t index = 0; index < module->variable_count; ++index) {
    const Variable& variable = module->variables[index];
    if (Span{uintptr_t(variable.address), variable.size}.contains(address)) return &variable;
  }
  return nullptr;
}

CodeObject* load(const void* bytes, size_t size, Status& status) {
  auto* code = new CodeObject;
  const char* file = static_cast<const char*>(bytes);
  std::string problem;
  if (!read_segments(file, size, *code)) problem = "it is not a whole x86-64 shared object";
  if (problem.empty()) problem = open_library(file, size, *code);
  if (problem.empty()) problem = connect(*code);
  if (problem.empty()) return code;
  unload(code);
  status = {kErrorInvalidImage, "cannot load the CPU code object: " + problem};
  return nullptr;
}

void unload(CodeObject* code) {
  if (code->module && code->module->owner && code->module->is_checked()) {
    for_each_variable(*code, remove_variable);
    forget_sites();
  }
  if (code->library) dlclose(code->library);
  if (code->descriptor >= 0) close(code->descriptor);
  delete code;
}

const Kernel* find_kernel(const CodeObject* code, const char* name) {
  return find_named(code->module->kernels, code->module->kernel_count, name);
}

void* find_variable(const CodeObject* code, const char* name, size_t* size) {
  const Variable* found = find_named(code->module->variables, code->module->variable_count, name);
  if (!found) return nullptr;
  if (size) *size = found->size;
  return found->address;
}

}  // namespace offload::cpu
