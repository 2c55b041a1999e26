// The words of the checker's reports.
#include <sys/mman.h>

#include <cstring>

#include "../runner.h"
#include "../support.h"
#include "checker.h"
#include "findings.h"

namespace offload::cpu {
namespace {

using Kind = Region::Kind;

constexpr size_t kUnderrunBytes = 16;

std::string place(const Site& site) { return format("%s:%u", site.file, site.line); }

std::string count_of_bytes(size_t count) {
  return format("%zu byte%s", count, count == 1 ? "" : "s");
}

const char* noun(const Site& site) {
  if (site.flags & Site::kAtomic) return "atomic operation";
  return site.flags & Site::kWrites ? "write" : "read";
}

std::string describe_access(const Site& site, Span bytes) {
  return format("%s of %s", noun(site), count_of_bytes(bytes.size).c_str());
}

// "4 bytes past the end of ", to be followed by the object.
std::string relation(Span access, Span object) {
  if (access.begin < object.begin) return count_of_bytes(object.begin - access.begin) + " before ";
  if (access.begin == object.end()) return "just past the end of ";
  if (access.begin > object.end()) {
    return count_of_bytes(access.begin - object.end()) + " past the end of ";
  }
  const char* preposition = access.end() > object.end() ? "across the end, " : "";
  return format("%sat offset %zu of ", preposition, access.begin - object.begin);
}

bool is_mapped(uintptr_t address) {
  unsigned char unused;
  return mincore(reinterpret_cast<void*>(address / kPageBytes * kPageBytes), 1, &unused) == 0;
}

void publish(const char* kind, const Site& site, const std::string& who,
             const std::string& details) {
  publish_finding(place(site) + ": error: " + kind + "\n  " + who + "\n  " + details + "\n");
}

}  // namespace

std::string Checker::who(unsigned index) const {
  const Extent position = position_of(index, runner_.grid().launch.block);
  return "in " + runner_.describe_block() + ", thread " + describe(position);
}

// A further line for the report of an undefined value, unless it is used where it arose.
std::string Checker::describe_use(const Site& source, unsigned source_thread,
                                  const Site& use) const {
  if (source_thread == thread() && place(source) == place(use)) return "";
  return "\n  thread " + describe(runner_.state().thread) + " uses it at " + place(use);
}

std::string Checker::describe_region(const Region& region) const {
  const std::string size = count_of_bytes(region.span.size);
  if (region.kind == Kind::kShared && !region.name) {
    return "the " + size + " of dynamic shared memory that the launch asked for";
  }
  if (region.name) {
    const char* space = region.kind == Kind::kShared ? "shared " : "";
    return format("the %svariable '%s' (%s)", space, demangle(region.name).c_str(), size.c_str());
  }
  if (region.kind == Kind::kHeapBlock) {
    return format("a block of %s at %#lx from a kernel's malloc or new", size.c_str(),
                  region.span.begin);
  }
  const char* kind = region.kind == Kind::kDevice    ? "a device allocation"
                     : region.kind == Kind::kManaged ? "a managed allocation"
                     : region.kind == Kind::kPinned  ? "a pinned allocation"
                                                     : "a host array";
  std::string text = format("%s of %s at %#lx", kind, size.c_str(), region.span.begin);
  const Launch& launch = runner_.grid().launch;
  for (const PointerParameter* each = launch.kernel->pointers; each->name; ++each) {
    uintptr_t pointer;
    std::memcpy(&pointer, static_cast<const char*>(launch.arguments) + each->offset,
                sizeof pointer);
    if (region.span.contains(pointer)) return text + format(", passed as '%s'", each->name);
  }
  return text;
}

void Checker::stop(int error, const char* kind, const Site& site, const std::string& details) {
  // Other workers may run into other faults while the grid stops.
  const unsigned index = unsigned(index_in(runner_.state().thread, runner_.grid().launch.block));
  if (is_new_finding(kind, site)) publish(kind, site, who(index), details);
  runner_.fail_block(
      {error, format("--check stopped kernel %s at %s",
                     demangle(runner_.grid().launch.kernel->name).c_str(), place(site).c_str())});
}

void Checker::report_outside(const Site& site, Span bytes, const Region& nearest) {
  const std::string details = describe_access(site, bytes) + ", " + relation(bytes, nearest.span) +
                              describe_region(nearest);
  if (nearest.is_freed) {
    stop(kErrorIllegalAddress, "use after free", site, details + ", which has been freed");
  }
  stop(kErrorIllegalAddress, "out-of-bounds access", site, details);
}

void Checker::report_invalid(const Site& site, Span bytes) {
  Region nearest = find_nearest_region(bytes.begin);
  if (shared_shadow_.span.contains(bytes.begin)) {
    // An overrun goes upwards far more often than downwards.
    nearest = {};
    for (const Region& region : shared_) {
      const uintptr_t begin = region.span.begin;
      if (begin <= bytes.begin + kUnderrunBytes && begin >= nearest.span.begin) nearest = region;
    }
  }
  if (nearest.span.begin != 0) report_outside(site, bytes, nearest);
  const std::string details =
      format("%s at %#lx, ", describe_access(site, bytes).c_str(), bytes.begin);
  if (is_mapped(bytes.begin)) {
    stop(kErrorIllegalAddress, "access to host memory", site,
         details +
             "which is ordinary host memory; a GPU needs memory from cudaMalloc, "
             "cudaMallocManaged or cudaMallocHost, or their HIP twins");
  }
  constexpr uintptr_t kNearNull = 1 << 20;
  stop(kErrorIllegalAddress, bytes.begin < kNearNull ? "null pointer" : "wild pointer", site,
       details + "which is in no allocation");
}

void Checker::out_of_bounds(const Site& site, Span access, Span object) {
  stop(kErrorIllegalAddress, "out-of-bounds access", site,
       describe_access(site, access) + ", " + relation(access, object) +
           format("%s (%s)", site.detail, count_of_bytes(object.size).c_str()));
}

void Checker::report_misaligned(const Site& site, Span bytes) {
  std::string details = format("%s at %#lx, which is not a multiple of %u",
                               describe_access(site, bytes).c_str(), bytes.begin, site.alignment);
  const Region* region = look_up(site, bytes);
  if (region) details += "\n  " + relation(bytes, region->span) + describe_region(*region);
  stop(kErrorMisalignedAddress, "misaligned access", site, details);
}

void Checker::report_endless_wait() {
  runner_.state().thread = polling_thread_;
  stop(kErrorLaunchFailure, "deadlock", *polling_site_,
       "every thread of the kernel is waiting, and nothing that they read changes; if the host "
       "or another kernel ends this wait, set PYOFFLOAD_CHECK_PATIENCE to more seconds");
}

void Checker::report_lanes_deadlocked(unsigned index, const std::string& details) {
  runner_.state().thread = position_of(index, runner_.grid().launch.block);
  stop(kErrorLaunchFailure, "deadlock", *threads_[index].site, details);
}

void Checker::report_unwritten(const Attempt& attempt, unsigned reader, const Site& use) {
  const char* kind = "read of uninitialised memory";
  if (!is_new_finding(kind, attempt.site)) return;
  publish(kind, attempt.site, who(reader),
          describe_access(attempt.site, attempt.bytes) + ", " +
              relation(attempt.bytes, attempt.region.span) + describe_region(attempt.region) +
              describe_use(attempt.site, reader, use));
}

void Checker::report_race(const Attempt& attempt, Access other) {
  const bool is_shared = attempt.region.kind == Kind::kShared;
  const char* kind = is_shared ? "race on shared memory" : "race between blocks";
  const Site& theirs = sites_[other.site];
  if (!is_new_finding(kind, attempt.site, &theirs)) return;
  const Launch& launch = runner_.grid().launch;
  std::string rival = "thread " + describe(position_of(other.thread, launch.block));
  if (!is_shared) {
    const uint32_t block = uint32_t(other.stamp) - first_stamp_;
    rival = "block " + describe(position_of(block, launch.grid)) + ", " + rival;
  }
  publish(
      kind, attempt.site, who(thread()),
      describe_access(attempt.site, attempt.bytes) + ", " +
          relation(attempt.bytes, attempt.region.span) + describe_region(attempt.region) +
          format("\n  %s orders it with the %s by %s at %s", is_shared ? "no barrier" : "nothing",
                 noun(theirs), rival.c_str(), place(theirs).c_str()));
}

void Checker::report_divergent_barrier(const Site& site) {
  const char* kind = "threads at different barriers";
  if (!is_new_finding(kind, site, barrier_site_)) return;
  const Extent other = position_of(barrier_thread_, runner_.grid().launch.block);
  const auto in_full = [](const Site& each) {
    return place(each) + (each.detail ? each.detail : "");
  };
  std::string details =
      "thread " + describe(other) + " waits at another barrier, at " + in_full(*barrier_site_);
  if (site.detail) details += "\n  this one is at " + in_full(site);
  publish(kind, site, who(thread()), details);
}

void Checker::report_bad_shuffle(Origin origin, const Site& use) {
  const char* kind = "shuffle from an inactive lane";
  const Site& site = sites_[origin.site];
  if (!is_new_finding(kind, site)) return;
  publish(kind, site, who(origin.thread),
          format("it takes a value from lane %u, which has returned or is not in the mask",
                 unsigned(origin.source)) +
              describe_use(site, origin.thread, use));
}

}  // namespace offload::cpu
