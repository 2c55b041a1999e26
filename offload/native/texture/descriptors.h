// Describes arrays and textures to the software sampler.
#pragma once

#include "texture/images.h"

namespace offload {

__offload::ImageLevel imageOf(const Array& array);
__offload::TextureDescriptor describe(const Texture& texture);

}  // namespace offload
