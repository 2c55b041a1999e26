// The types of the HIP runtime API.
#ifndef HIP_INCLUDE_HIP_DRIVER_TYPES_H
#define HIP_INCLUDE_HIP_DRIVER_TYPES_H

#include "hip_runtime_api.h"

#endif
