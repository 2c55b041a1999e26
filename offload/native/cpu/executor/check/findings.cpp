#include "findings.h"

#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <utility>
#include <vector>

#include "../support.h"
#include "core/process.h"

namespace offload::cpu {
namespace {

// Instances of a template and copies of an inlined function have different sites on one line.
bool is_same_line(const Site* one, const Site* other) {
  if (!one || !other) return one == other;
  return one->line == other->line && std::strcmp(one->file, other->file) == 0;
}

}  // namespace

struct CheckFindings {
  struct Finding {
    const char* kind;
    const Site *site, *other;
  };

  pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
  std::vector<Finding> known;
  size_t printed = 0, repeats = 0;
  bool is_holding = false, will_summarize = false;
  std::string held;
};

bool is_new_finding(const char* kind, const Site& site, const Site* other) {
  CheckFindings& all = shared<CheckFindings>();
  const Lock lock(all.mutex);
  for (const CheckFindings::Finding& finding : all.known) {
    const bool same_places =
        (is_same_line(finding.site, &site) && is_same_line(finding.other, other)) ||
        (is_same_line(finding.site, other) && is_same_line(finding.other, &site));
    if (same_places && std::strcmp(finding.kind, kind) == 0) {
      ++all.repeats;
      return false;
    }
  }
  all.known.push_back({kind, &site, other});
  return true;
}

void publish_finding(const std::string& report) {
  CheckFindings& all = shared<CheckFindings>();
  const Lock lock(all.mutex);
  if (all.is_holding) {
    all.held += report;
  } else {
    ++all.printed;
    std::fputs(report.c_str(), stderr);
  }
}

void forget_sites() {
  CheckFindings& all = shared<CheckFindings>();
  const Lock lock(all.mutex);
  all.known.clear();
}

bool has_findings() {
  CheckFindings& all = shared<CheckFindings>();
  const Lock lock(all.mutex);
  return all.printed > 0;
}

static void summarize_findings(int status, void*) {
  constexpr int kFoundErrors = 1;
  CheckFindings& all = shared<CheckFindings>();
  const Lock lock(all.mutex);
  if (all.printed == 0) return;
  std::fprintf(stderr, "pyoffload: --check found %zu error%s", all.printed,
               all.printed == 1 ? "" : "s");
  if (all.repeats > 0) std::fprintf(stderr, " (and %zu repeats)", all.repeats);
  std::fputs("\n", stderr);
  if (status != 0) return;
  std::fflush(nullptr);
  _exit(kFoundErrors);
}

void summarize_findings_at_exit() {
  CheckFindings& all = shared<CheckFindings>();
  const Lock lock(all.mutex);
  if (!std::exchange(all.will_summarize, true)) on_exit(summarize_findings, nullptr);
}

std::string take_check_reports() {
  CheckFindings& all = shared<CheckFindings>();
  const Lock lock(all.mutex);
  all.is_holding = true;
  all.known.clear();
  return std::exchange(all.held, "");
}

}  // namespace offload::cpu
