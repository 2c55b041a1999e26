// HIP's name for a part of the device language, which is always declared.
#pragma once

#include <hip/hip_vector_types.h>
#include <offload/device.h>
