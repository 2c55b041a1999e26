// Arrays, textures and surfaces in CUDA's runtime API.
#pragma once

typedef unsigned long long cudaTextureObject_t;
typedef unsigned long long cudaSurfaceObject_t;

#include <offload/api/cuda/texture_calls.h>
