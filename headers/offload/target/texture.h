// Chooses this pass's definitions of texture/primitives.h, for the device library.
#pragma once

#if defined(__OFFLOAD_TARGET_NVPTX__)
#include <offload/target/nvptx/texture.h>
#else
#include <offload/texture/software/sampler.h>
#include <offload/texture/software/surface.h>
#endif
