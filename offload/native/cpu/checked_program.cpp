// How a program that was built with --check starts and ends. Its prelude brings this file in.
#include <cstdio>
#include <cstdlib>

#include "core/allocations.h"
#include "core/context.h"
#include "core/error.h"
#include "core/process.h"
#include "cpu/executor/check/findings.h"
#include "cpu/executor/memory.h"

namespace offload {
namespace {

void warnOfLeaks(int, void*) {
  // After an error, a program seldom gets as far as freeing its memory.
  if (cpu::has_findings()) return;
  constexpr size_t kListed = 5;
  size_t count = 0, bytes = 0;
  std::string list;
  for (const Allocation& each : liveAllocations()) {
    const bool isOwned = each.origin == Origin::allocated || each.origin == Origin::lent;
    if (!isOwned || each.kind == MemoryKind::registered) continue;
    bytes += each.size;
    if (++count > kListed) continue;
    const char* kind = each.kind == MemoryKind::device    ? "device"
                       : each.kind == MemoryKind::managed ? "managed"
                                                          : "pinned";
    list += format("  %zu bytes of %s memory at %p\n", each.size, kind, each.address);
  }
  if (count == 0) return;
  if (count > kListed) list += format("  and %zu more\n", count - kListed);
  std::fprintf(stderr, "pyoffload: warning: leak: %zu bytes in %zu allocation%s never freed\n%s",
               bytes, count, count == 1 ? " were" : "s were", list.c_str());
}

}  // namespace

struct CheckedProgram {
  CheckedProgram() { on_exit(warnOfLeaks, nullptr); }
};

// It runs before the program's constructors, so the summary comes after their destructors.
extern "C" void __offload_start_checking() {
  cpu::start_checking_memory();
  cpu::summarize_findings_at_exit();
  preferCpu();
  shared<CheckedProgram>();
}

}  // namespace offload
