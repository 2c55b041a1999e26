// What the rest of the runtime needs to know about arrays. A CUarray is the same pointer.
#pragma once

#include "core/work.h"

namespace offload {

class Device;

size_t arrayElementBytes(cudaArray_const_t array);

// Checks the handle and the bounds. The position's x and the extent's width count bytes.
CopyEnd arrayCopyEnd(cudaArray_const_t array, cudaPos position, cudaExtent extent);

// Frees the device's arrays, textures and surfaces. Call before a reset.
void releaseTextures(Device& device);

}  // namespace offload
