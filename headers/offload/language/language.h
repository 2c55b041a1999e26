// Indices, barriers, atomics and warp operations.
#pragma once

// The vendors' implicit headers include these, and programs have come to rely on it.
#include <ctype.h>
#include <limits.h>

#include <utility>

#ifdef __OFFLOAD_DIALECT_HIP__
#include <hip/hip_vector_types.h>
#include <offload/language/hip_features.h>
#else
#include <vector_functions.h>
#endif

#include <offload/language/atomics.h>
#include <offload/language/control.h>
#include <offload/language/indices.h>
#include <offload/language/memory.h>
#include <offload/language/warp.h>

#ifdef __OFFLOAD_DIALECT_CUDA__
#include <offload/language/ordered_atomics.h>
#endif
