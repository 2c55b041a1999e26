// HIP's vector types: CUDA's, with constructors and element-wise operators.
#ifndef HIP_INCLUDE_HIP_HIP_VECTOR_TYPES_H
#define HIP_INCLUDE_HIP_HIP_VECTOR_TYPES_H

// A plain host compiler has no dialect, so including this header is what asks for HIP's.
#define __OFFLOAD_HIP_VECTORS__
#include <vector_functions.h>

#if defined(__cplusplus) && __cplusplus >= 201402L
#include <offload/language/vector_operators.h>
#endif

#endif
