// The types of the CUDA runtime API.
#ifndef __BUILTIN_TYPES_H__
#define __BUILTIN_TYPES_H__

#include "cuda_runtime_api.h"

#endif
