// NVTX and ROCTX markers, passed on to a profiler if one is attached.
#include <dlfcn.h>

#include <cstdlib>
#include <type_traits>

#include "core/process.h"
#include "core/public_api.h"

#pragma GCC visibility push(protected)
#include <nvtx3/nvToolsExt.h>
#include <roctracer/roctx.h>
#pragma GCC visibility pop

namespace {

// NVTX numbers its functions within modules. A profiler asks for each module's table of slots, and
// writes its own functions into them.
enum MarkerModule { kCoreMarkers = 1, kRuntimeMarkers = 4, kDomainMarkers = 5 };

struct NvtxSlots {
  static constexpr unsigned kCounts[] = {0, 16, 9, 15, 7, 16, 7};
  static constexpr unsigned kModules = sizeof kCounts / sizeof *kCounts, kMostSlots = 16;

  void* functions[kModules][kMostSlots] = {};
  void** tables[kModules][kMostSlots + 1] = {};
};

int giveNvtxTable(unsigned module, void**** table, unsigned* count) {
  if (module == 0 || module >= NvtxSlots::kModules) return 0;
  NvtxSlots& slots = offload::shared<NvtxSlots>();
  for (unsigned slot = 1; slot < NvtxSlots::kCounts[module]; ++slot)
    slots.tables[module][slot] = &slots.functions[module][slot];
  if (table) *table = slots.tables[module];
  if (count) *count = NvtxSlots::kCounts[module];
  return 1;
}

const void* giveNvtxExports(uint32_t which) {
  static const struct {
    size_t size;
    decltype(&giveNvtxTable) giveTable;
  } callbacks = {sizeof callbacks, giveNvtxTable};
  static const struct {
    size_t size;
    uint32_t version, reserved;
    void (*noteProfilerVersion)(uint32_t);
  } version = {sizeof version, NVTX_VERSION, 0, [](uint32_t) {}};
  if (which == 1) return &callbacks;
  return which == 3 ? &version : nullptr;
}

bool attachNvtxProfiler() {
  const char* path = std::getenv("NVTX_INJECTION64_PATH");
  void* library = path ? dlopen(path, RTLD_LAZY) : nullptr;
  void* start = library ? dlsym(library, "InitializeInjectionNvtx2") : nullptr;
  return start && reinterpret_cast<int (*)(decltype(&giveNvtxExports))>(start)(giveNvtxExports);
}

void* nvtxFunction(MarkerModule module, int slot) {
  static const bool attached = attachNvtxProfiler();
  return attached ? offload::shared<NvtxSlots>().functions[module][slot] : nullptr;
}

template <typename Result, typename... Arguments>
Result callIfPresent(void* function, Arguments... arguments) {
  if (function) return reinterpret_cast<Result (*)(Arguments...)>(function)(arguments...);
  if constexpr (std::is_same_v<Result, int>) return NVTX_NO_PUSH_POP_TRACKING;
  return Result();
}

template <typename Result, typename... Arguments>
Result mark(MarkerModule module, int slot, Arguments... arguments) {
  return callIfPresent<Result>(nvtxFunction(module, slot), arguments...);
}

void* roctxFunction(const char* name) {
  static void* const library = dlopen("libroctx64.so.4", RTLD_LAZY);
  return library ? dlsym(library, name) : nullptr;
}

}  // namespace

void nvtxMarkEx(const nvtxEventAttributes_t* event) { mark<void>(kCoreMarkers, 1, event); }

void nvtxMarkA(const char* text) { mark<void>(kCoreMarkers, 2, text); }

void nvtxMarkW(const wchar_t* text) { mark<void>(kCoreMarkers, 3, text); }

nvtxRangeId_t nvtxRangeStartEx(const nvtxEventAttributes_t* event) {
  return mark<nvtxRangeId_t>(kCoreMarkers, 4, event);
}

nvtxRangeId_t nvtxRangeStartA(const char* text) {
  return mark<nvtxRangeId_t>(kCoreMarkers, 5, text);
}

nvtxRangeId_t nvtxRangeStartW(const wchar_t* text) {
  return mark<nvtxRangeId_t>(kCoreMarkers, 6, text);
}

void nvtxRangeEnd(nvtxRangeId_t range) { mark<void>(kCoreMarkers, 7, range); }

int nvtxRangePushEx(const nvtxEventAttributes_t* event) {
  return mark<int>(kCoreMarkers, 8, event);
}

int nvtxRangePushA(const char* text) { return mark<int>(kCoreMarkers, 9, text); }

int nvtxRangePushW(const wchar_t* text) { return mark<int>(kCoreMarkers, 10, text); }

int nvtxRangePop() { return mark<int>(kCoreMarkers, 11); }

void nvtxNameCategoryA(uint32_t id, const char* name) { mark<void>(kCoreMarkers, 12, id, name); }

void nvtxNameOsThreadA(uint32_t id, const char* name) { mark<void>(kCoreMarkers, 14, id, name); }

void nvtxNameCudaDeviceA(int device, const char* name) {
  mark<void>(kRuntimeMarkers, 1, device, name);
}

void nvtxNameCudaStreamA(void* stream, const char* name) {
  mark<void>(kRuntimeMarkers, 3, stream, name);
}

void nvtxNameCudaEventA(void* event, const char* name) {
  mark<void>(kRuntimeMarkers, 5, event, name);
}

void nvtxDomainMarkEx(nvtxDomainHandle_t domain, const nvtxEventAttributes_t* event) {
  mark<void>(kDomainMarkers, 1, domain, event);
}

nvtxRangeId_t nvtxDomainRangeStartEx(nvtxDomainHandle_t domain,
                                     const nvtxEventAttributes_t* event) {
  return mark<nvtxRangeId_t>(kDomainMarkers, 2, domain, event);
}

void nvtxDomainRangeEnd(nvtxDomainHandle_t domain, nvtxRangeId_t range) {
  mark<void>(kDomainMarkers, 3, domain, range);
}

int nvtxDomainRangePushEx(nvtxDomainHandle_t domain, const nvtxEventAttributes_t* event) {
  return mark<int>(kDomainMarkers, 4, domain, event);
}

int nvtxDomainRangePop(nvtxDomainHandle_t domain) { return mark<int>(kDomainMarkers, 5, domain); }

void nvtxDomainNameCategoryA(nvtxDomainHandle_t domain, uint32_t id, const char* name) {
  mark<void>(kDomainMarkers, 8, domain, id, name);
}

void nvtxDomainNameCategoryW(nvtxDomainHandle_t domain, uint32_t id, const wchar_t* name) {
  mark<void>(kDomainMarkers, 9, domain, id, name);
}

nvtxStringHandle_t nvtxDomainRegisterStringA(nvtxDomainHandle_t domain, const char* text) {
  return mark<nvtxStringHandle_t>(kDomainMarkers, 10, domain, text);
}

nvtxStringHandle_t nvtxDomainRegisterStringW(nvtxDomainHandle_t domain, const wchar_t* text) {
  return mark<nvtxStringHandle_t>(kDomainMarkers, 11, domain, text);
}

nvtxDomainHandle_t nvtxDomainCreateA(const char* name) {
  return mark<nvtxDomainHandle_t>(kDomainMarkers, 12, name);
}

nvtxDomainHandle_t nvtxDomainCreateW(const wchar_t* name) {
  return mark<nvtxDomainHandle_t>(kDomainMarkers, 13, name);
}

void nvtxDomainDestroy(nvtxDomainHandle_t domain) { mark<void>(kDomainMarkers, 14, domain); }

void roctxMarkA(const char* text) { callIfPresent<void>(roctxFunction("roctxMarkA"), text); }

int roctxRangePushA(const char* text) {
  return callIfPresent<int>(roctxFunction("roctxRangePushA"), text);
}

int roctxRangePop() { return callIfPresent<int>(roctxFunction("roctxRangePop")); }

roctx_range_id_t roctxRangeStartA(const char* text) {
  return callIfPresent<roctx_range_id_t>(roctxFunction("roctxRangeStartA"), text);
}

void roctxRangeStop(roctx_range_id_t range) {
  callIfPresent<void>(roctxFunction("roctxRangeStop"), range);
}
