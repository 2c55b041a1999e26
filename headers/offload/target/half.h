// Chooses the target's Float16 and Bfloat16. <offload/numeric/half/portable.h> lists their members.
#pragma once

#if defined(__OFFLOAD_TARGET_AMDGCN__)
#include <offload/target/amdgcn/half.h>
#elif defined(__OFFLOAD_TARGET_NVPTX__)
#include <offload/target/nvptx/half.h>
#else
#include <offload/target/cpu/half.h>
#endif
