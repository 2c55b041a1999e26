// CUDA's complex numbers, for C and C++. The guard is NVIDIA's, whose copy may be on the path too.
#ifndef CU_COMPLEX_H_
#define CU_COMPLEX_H_

#include <math.h>
#include <vector_types.h>

typedef float2 cuFloatComplex;
typedef double2 cuDoubleComplex;
typedef cuFloatComplex cuComplex;

#define __OFFLOAD_REAL float
#define __OFFLOAD_COMPLEX cuFloatComplex
#define __OFFLOAD_MAKE make_cuFloatComplex
#define __OFFLOAD_NAME(operation) cu##operation##f
#define __OFFLOAD_LIBM(function) function##f
#include <offload/math/complex.def>

#define __OFFLOAD_REAL double
#define __OFFLOAD_COMPLEX cuDoubleComplex
#define __OFFLOAD_MAKE make_cuDoubleComplex
#define __OFFLOAD_NAME(operation) cu##operation
#define __OFFLOAD_LIBM(function) function
#include <offload/math/complex.def>

__host__ __device__ static __inline__ cuComplex make_cuComplex(float real, float imaginary) {
  return make_cuFloatComplex(real, imaginary);
}

__host__ __device__ static __inline__ cuDoubleComplex cuComplexFloatToDouble(cuFloatComplex z) {
  return make_cuDoubleComplex(z.x, z.y);
}

__host__ __device__ static __inline__ cuFloatComplex cuComplexDoubleToFloat(cuDoubleComplex z) {
  return make_cuFloatComplex((float)z.x, (float)z.y);
}

#endif
