// HIP's complex numbers, for C and C++.
#pragma once

#include <hip/hip_vector_types.h>
#include <math.h>

typedef float2 hipFloatComplex;
typedef double2 hipDoubleComplex;
typedef hipFloatComplex hipComplex;

#define __OFFLOAD_REAL float
#define __OFFLOAD_COMPLEX hipFloatComplex
#define __OFFLOAD_MAKE make_hipFloatComplex
#define __OFFLOAD_NAME(operation) hip##operation##f
#define __OFFLOAD_LIBM(function) function##f
#include <offload/math/complex.def>

#define __OFFLOAD_REAL double
#define __OFFLOAD_COMPLEX hipDoubleComplex
#define __OFFLOAD_MAKE make_hipDoubleComplex
#define __OFFLOAD_NAME(operation) hip##operation
#define __OFFLOAD_LIBM(function) function
#include <offload/math/complex.def>

__host__ __device__ static __inline__ hipComplex make_hipComplex(float real, float imaginary) {
  return make_hipFloatComplex(real, imaginary);
}

__host__ __device__ static __inline__ hipDoubleComplex hipComplexFloatToDouble(hipFloatComplex z) {
  return make_hipDoubleComplex(z.x, z.y);
}

__host__ __device__ static __inline__ hipFloatComplex hipComplexDoubleToFloat(hipDoubleComplex z) {
  return make_hipFloatComplex((float)z.x, (float)z.y);
}

__host__ __device__ static __inline__ float hipCsqabsf(hipFloatComplex z) {
  return z.x * z.x + z.y * z.y;
}

__host__ __device__ static __inline__ double hipCsqabs(hipDoubleComplex z) {
  return z.x * z.x + z.y * z.y;
}
