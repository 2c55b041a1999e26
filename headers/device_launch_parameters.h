// One of CUDA's names for a part of the device language, which is always declared.
#pragma once

#include <offload/device.h>
#include <vector_types.h>
