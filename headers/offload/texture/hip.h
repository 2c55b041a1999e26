// Arrays, textures and surfaces in HIP's API.
#pragma once

typedef struct __hip_texture* hipTextureObject_t;
typedef struct __hip_surface* hipSurfaceObject_t;

#include <offload/api/hip/texture_calls.h>
// These need the types above.
#include <offload/api/hip/module_texture_calls.h>

typedef struct hipArray hipArray;
typedef hipMipmappedArray_t hipmipmappedArray;
typedef HIPresourcetype hipResourcetype;
