// The functions that code objects import from the executor.
#pragma once

namespace offload::cpu {

// Returns null for an unknown name.
void* find_hook(const char* name);

}  // namespace offload::cpu
