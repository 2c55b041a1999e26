// A device function in a file of its own, which takes separate compilation.
#ifdef __CUDA_ARCH__
#include "factor.h"
__device__ int multiply(int value) { return value * FACTOR; }
#endif
