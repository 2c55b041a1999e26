// What --check has found in this process.
#pragma once

#include <string>

#include "accesses.h"

namespace offload::cpu {

// Counts a fault, and returns whether it is the first of its kind at these places.
bool is_new_finding(const char* kind, const Site& site, const Site* other = nullptr);
void publish_finding(const std::string& report);
// Call this before a code object's sites disappear.
void forget_sites();

bool has_findings();
// After any finding that was printed, a status of 0 then becomes 1.
void summarize_findings_at_exit();

}  // namespace offload::cpu
