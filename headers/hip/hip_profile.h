// hipProfilerStart and hipProfilerStop.
#ifndef HIP_INCLUDE_HIP_HIP_PROFILE_H
#define HIP_INCLUDE_HIP_HIP_PROFILE_H

#include "hip_runtime_api.h"

#endif
