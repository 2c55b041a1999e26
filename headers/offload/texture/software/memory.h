// Raw access to the texels of an image in ordinary memory.
#pragma once

#include <offload/libc/declarations.h>
#include <offload/texture/primitives.h>
#include <offload/texture/software/descriptor.h>

#pragma clang attribute push(__attribute__((device)), apply_to = function)

namespace __offload::software {

template <class Descriptor>
const Descriptor& descriptor_of(ImageHandle handle) {
  if (handle == 0) fail_expectation("the texture or surface object is not null");
  return *reinterpret_cast<const Descriptor*>(handle);
}

inline int clamped(int value, int lowest, int highest) {
  return value < lowest ? lowest : value > highest ? highest : value;
}

inline char* row_of(const ImageLevel& image, unsigned y, unsigned z) {
  return image.texels + z * image.slice_pitch + y * image.row_pitch;
}

inline Texel load_bytes(const char* address, int bytes) {
  const auto* words = reinterpret_cast<const unsigned*>(address);
  if (bytes == 4) return {words[0], 0, 0, 0};
  if (bytes == 16) return *reinterpret_cast<const Texel*>(address);
  if (bytes == 8) return {words[0], words[1], 0, 0};
  if (bytes == 2) return {*reinterpret_cast<const unsigned short*>(address), 0, 0, 0};
  return {static_cast<unsigned char>(*address), 0, 0, 0};
}

}  // namespace __offload::software

#pragma clang attribute pop
