// HIP's qualifiers and version.
#ifndef HIP_INCLUDE_HIP_HIP_COMMON_H
#define HIP_INCLUDE_HIP_HIP_COMMON_H

#include <host_defines.h>

#include "hip_version.h"

#endif
