// The CUDA runtime API with its C++ overloads. Programs test for this guard by name.
#ifndef __CUDA_RUNTIME_H__
#define __CUDA_RUNTIME_H__

#include "cuda_runtime_api.h"
#include "library_types.h"
#include "vector_functions.h"
// These need the declarations above.
#include <offload/api/cuda/overloads.h>
#include <offload/api/cuda/versions.h>

#endif
