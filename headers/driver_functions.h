// make_cudaExtent, make_cudaPos and make_cudaPitchedPtr.
#ifndef __DRIVER_FUNCTIONS_H__
#define __DRIVER_FUNCTIONS_H__

#include "cuda_runtime_api.h"

#endif
