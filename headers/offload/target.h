// Chooses this pass's implementation of the primitives in target/primitives.h.
#pragma once

#if defined(__OFFLOAD_TARGET_AMDGCN__)
#include <offload/target/amdgcn.h>
#elif defined(__OFFLOAD_TARGET_NVPTX__)
#include <offload/target/nvptx.h>
#else
// The host pass parses device code but emits none, so any target serves.
#include <offload/target/cpu.h>
#endif
