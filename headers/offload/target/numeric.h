// Chooses the target's numeric primitives. <offload/numeric/portable_*.h> say what each one does.
#pragma once

#if defined(__OFFLOAD_TARGET_AMDGCN__)
#include <offload/target/amdgcn/numeric.h>
#elif defined(__OFFLOAD_TARGET_NVPTX__)
#include <offload/target/nvptx/numeric.h>
#else
#include <offload/target/cpu/numeric.h>
#endif
