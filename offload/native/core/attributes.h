// Device attributes that are the same wherever the runtime, not a driver, provides the feature.
#pragma once

#include "core/public_api.h"

namespace offload {

// The limits of software textures, and zero for the features that only NVIDIA has.
// Throws for a number that is no attribute.
int portableAttribute(cudaDeviceAttr attribute);

}  // namespace offload
