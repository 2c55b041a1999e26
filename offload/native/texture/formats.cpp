#include "texture/formats.h"

#include "core/error.h"

namespace offload {
namespace {

struct Family {
  CUarray_format code;
  cudaChannelFormatKind kind;
  Encoding encoding;
  unsigned channelBits;
  // Whether 2 and 4 channels have codes and kinds of their own, which follow this one.
  bool namesChannels = false;
};

// The first eight are in the order of the view formats.
constexpr Family families[] = {
    {CU_AD_FORMAT_UNSIGNED_INT8, cudaChannelFormatKindUnsigned, Encoding::unsigned_, 8},
    {CU_AD_FORMAT_SIGNED_INT8, cudaChannelFormatKindSigned, Encoding::signed_, 8},
    {CU_AD_FORMAT_UNSIGNED_INT16, cudaChannelFormatKindUnsigned, Encoding::unsigned_, 16},
    {CU_AD_FORMAT_SIGNED_INT16, cudaChannelFormatKindSigned, Encoding::signed_, 16},
    {CU_AD_FORMAT_UNSIGNED_INT32, cudaChannelFormatKindUnsigned, Encoding::unsigned_, 32},
    {CU_AD_FORMAT_SIGNED_INT32, cudaChannelFormatKindSigned, Encoding::signed_, 32},
    {CU_AD_FORMAT_HALF, cudaChannelFormatKindFloat, Encoding::real, 16},
    {CU_AD_FORMAT_FLOAT, cudaChannelFormatKindFloat, Encoding::real, 32},
    {CU_AD_FORMAT_UNORM_INT8X1, cudaChannelFormatKindUnsignedNormalized8X1, Encoding::unit, 8,
     true},
    {CU_AD_FORMAT_UNORM_INT16X1, cudaChannelFormatKindUnsignedNormalized16X1, Encoding::unit, 16,
     true},
    {CU_AD_FORMAT_SNORM_INT8X1, cudaChannelFormatKindSignedNormalized8X1, Encoding::signed_unit, 8,
     true},
    {CU_AD_FORMAT_SNORM_INT16X1, cudaChannelFormatKindSignedNormalized16X1, Encoding::signed_unit,
     16, true},
};

// The members of a family have 1, 2 and 4 channels.
constexpr unsigned memberCount = 3;

unsigned offsetIn(const Family& family, unsigned channels) {
  return family.namesChannels ? channels / 2 : 0;
}

unsigned channelsIn(const cudaChannelFormatDesc& description) {
  const auto [x, y, z, w, kind] = description;
  if (y == 0 && z == 0 && w == 0) return 1;
  if (y == x && z == 0 && w == 0) return 2;
  if (y == x && z == x && w == x) return 4;
  fail(cudaErrorInvalidChannelDescriptor,
       "a texel has 1, 2 or 4 channels of one size, not %d, %d, %d and %d bits", x, y, z, w);
}

CUarray_format codeFor(const cudaChannelFormatDesc& description) {
  if (description.f == cudaChannelFormatKindNV12)
    failAloud(cudaErrorNotSupported, "NV12 arrays are not supported: use one array for each plane");
  for (const Family& family : families) {
    const unsigned offset = offsetIn(family, channelsIn(description));
    if (family.kind + offset == description.f && int(family.channelBits) == description.x)
      return CUarray_format(family.code + offset);
  }
  fail(cudaErrorInvalidChannelDescriptor, "no channel of kind %d has %d bits", description.f,
       description.x);
}

CUarray_format codeFor(CUresourceViewFormat view) {
  require(view >= CU_RES_VIEW_FORMAT_UINT_1X8 && view <= CU_RES_VIEW_FORMAT_FLOAT_4X32,
          "the view's format is unknown");
  return families[(view - 1) / memberCount].code;
}

const Family& familyOf(CUarray_format code, unsigned channels) {
  require(channels == 1 || channels == 2 || channels == 4, "a texel has 1, 2 or 4 channels");
  for (const Family& family : families)
    if (family.code + offsetIn(family, channels) == code) return family;
  fail(cudaErrorInvalidValue, "array format %#x with %u channels is unknown", code, channels);
}

}  // namespace

TexelFormat::TexelFormat(CUarray_format format, unsigned channelCount)
    : code(format), channels(channelCount) {
  const Family& family = familyOf(code, channels);
  kind = cudaChannelFormatKind(family.kind + offsetIn(family, channels));
  encoding = family.encoding;
  channelBits = family.channelBits;
}

TexelFormat::TexelFormat(const cudaChannelFormatDesc& description)
    : TexelFormat(codeFor(description), channelsIn(description)) {}

TexelFormat::TexelFormat(CUresourceViewFormat view)
    : TexelFormat(codeFor(view), 1 << (view - 1u) % memberCount) {}

cudaChannelFormatDesc TexelFormat::description() const {
  return __offload::format_from<cudaChannelFormatDesc>(kind, channelBits, channels);
}

}  // namespace offload
