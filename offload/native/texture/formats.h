// Texel formats, in the spellings of the runtime API, the driver API and the software sampler.
#pragma once

#include "core/public_api.h"
// The runtime API comes first, so that its entry points are protected.
#include <cuda.h>
#include <offload/texture/software/descriptor.h>

namespace offload {

using __offload::Encoding;

// Always valid: the constructors throw otherwise.
struct TexelFormat {
  TexelFormat(CUarray_format format, unsigned channelCount);
  explicit TexelFormat(const cudaChannelFormatDesc& description);
  explicit TexelFormat(CUresourceViewFormat view);

  cudaChannelFormatDesc description() const;
  size_t bytes() const { return channels * channelBits / 8; }
  bool canBeNormalized() const { return encoding != Encoding::real && channelBits != 32; }
  bool isInteger() const {
    return encoding == Encoding::signed_ || encoding == Encoding::unsigned_;
  }

  CUarray_format code;
  cudaChannelFormatKind kind;
  Encoding encoding;
  unsigned channels, channelBits;
};

}  // namespace offload
