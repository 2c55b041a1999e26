// tex1D, tex2D and their relatives. Each returns its texel, or stores it through a first argument.
#pragma once

#include <offload/texture/channels.h>
#include <offload/texture/primitives.h>
#include <vector_types.h>

namespace __offload {

template <class T>
__OFFLOAD_INLINE__ T from_texel(Texel texel) {
  using Channel = ChannelOf<T>;
  constexpr int count = sizeof(T) / sizeof(Channel);
  static_assert(is_texel<T>(), "a texture gives 1, 2 or 4 channels of char, short, int or float");
  Channel channels[count];
  for (int i = 0; i < count; ++i) {
    const unsigned bits = texel[i];
    channels[i] =
        __is_same(Channel, float) ? Channel(__builtin_bit_cast(float, bits)) : Channel(bits);
  }
  return __builtin_bit_cast(T, channels);
}

template <class T, Geometry geometry>
__OFFLOAD_INLINE__ T sample(AnyImage texture, Point at, int layer) {
  return from_texel<T>(__offload_texture_sample(texture.handle, geometry, at, layer));
}

template <class T, Geometry geometry>
__OFFLOAD_INLINE__ T sample(AnyImage texture, Point at, int layer, float level) {
  return from_texel<T>(__offload_texture_sample_level(texture.handle, geometry, at, layer, level));
}

template <class T, Geometry geometry>
__OFFLOAD_INLINE__ T sample(AnyImage texture, Point at, int layer, Point along_x, Point along_y) {
  return from_texel<T>(
      __offload_texture_sample_gradient(texture.handle, geometry, at, layer, along_x, along_y));
}

}  // namespace __offload

template <class T>
__OFFLOAD_INLINE__ T tex1Dfetch(__offload::AnyImage texture, int index) {
  return __offload::from_texel<T>(__offload::__offload_texture_fetch(texture.handle, index));
}

template <class T>
__OFFLOAD_INLINE__ T tex2Dgather(__offload::AnyImage texture, float x, float y, int channel = 0) {
  return __offload::from_texel<T>(
      __offload::__offload_texture_gather(texture.handle, x, y, channel));
}

template <class T>
__OFFLOAD_INLINE__ T tex1D(__offload::AnyImage texture, float x) {
  return __offload::sample<T, __offload::Geometry::line>(texture, __offload::Point{x, 0, 0}, 0);
}

template <class T>
__OFFLOAD_INLINE__ T tex1DLod(__offload::AnyImage texture, float x, float level) {
  return __offload::sample<T, __offload::Geometry::line>(texture, __offload::Point{x, 0, 0}, 0,
                                                         level);
}

template <class T>
__OFFLOAD_INLINE__ T tex1DGrad(__offload::AnyImage texture, float x, float dx, float dy) {
  return __offload::sample<T, __offload::Geometry::line>(texture, __offload::Point{x, 0, 0}, 0,
                                                         __offload::Point{dx, 0, 0},
                                                         __offload::Point{dy, 0, 0});
}

template <class T>
__OFFLOAD_INLINE__ T tex2D(__offload::AnyImage texture, float x, float y) {
  return __offload::sample<T, __offload::Geometry::plane>(texture, __offload::Point{x, y, 0}, 0);
}

template <class T>
__OFFLOAD_INLINE__ T tex2DLod(__offload::AnyImage texture, float x, float y, float level) {
  return __offload::sample<T, __offload::Geometry::plane>(texture, __offload::Point{x, y, 0}, 0,
                                                          level);
}

template <class T>
__OFFLOAD_INLINE__ T tex2DGrad(__offload::AnyImage texture, float x, float y, float2 dx,
                               float2 dy) {
  return __offload::sample<T, __offload::Geometry::plane>(texture, __offload::Point{x, y, 0}, 0,
                                                          __offload::Point{dx.x, dx.y, 0},
                                                          __offload::Point{dy.x, dy.y, 0});
}

template <class T>
__OFFLOAD_INLINE__ T tex3D(__offload::AnyImage texture, float x, float y, float z) {
  return __offload::sample<T, __offload::Geometry::volume>(texture, __offload::Point{x, y, z}, 0);
}

template <class T>
__OFFLOAD_INLINE__ T tex3DLod(__offload::AnyImage texture, float x, float y, float z, float level) {
  return __offload::sample<T, __offload::Geometry::volume>(texture, __offload::Point{x, y, z}, 0,
                                                           level);
}

template <class T>
__OFFLOAD_INLINE__ T tex3DGrad(__offload::AnyImage texture, float x, float y, float z, float4 dx,
                               float4 dy) {
  return __offload::sample<T, __offload::Geometry::volume>(texture, __offload::Point{x, y, z}, 0,
                                                           __offload::Point{dx.x, dx.y, dx.z},
                                                           __offload::Point{dy.x, dy.y, dy.z});
}

template <class T>
__OFFLOAD_INLINE__ T tex1DLayered(__offload::AnyImage texture, float x, int layer) {
  return __offload::sample<T, __offload::Geometry::lines>(texture, __offload::Point{x, 0, 0},
                                                          layer);
}

template <class T>
__OFFLOAD_INLINE__ T tex1DLayeredLod(__offload::AnyImage texture, float x, int layer, float level) {
  return __offload::sample<T, __offload::Geometry::lines>(texture, __offload::Point{x, 0, 0}, layer,
                                                          level);
}

template <class T>
__OFFLOAD_INLINE__ T tex1DLayeredGrad(__offload::AnyImage texture, float x, int layer, float dx,
                                      float dy) {
  return __offload::sample<T, __offload::Geometry::lines>(texture, __offload::Point{x, 0, 0}, layer,
                                                          __offload::Point{dx, 0, 0},
                                                          __offload::Point{dy, 0, 0});
}

template <class T>
__OFFLOAD_INLINE__ T tex2DLayered(__offload::AnyImage texture, float x, float y, int layer) {
  return __offload::sample<T, __offload::Geometry::planes>(texture, __offload::Point{x, y, 0},
                                                           layer);
}

template <class T>
__OFFLOAD_INLINE__ T tex2DLayeredLod(__offload::AnyImage texture, float x, float y, int layer,
                                     float level) {
  return __offload::sample<T, __offload::Geometry::planes>(texture, __offload::Point{x, y, 0},
                                                           layer, level);
}

template <class T>
__OFFLOAD_INLINE__ T tex2DLayeredGrad(__offload::AnyImage texture, float x, float y, int layer,
                                      float2 dx, float2 dy) {
  return __offload::sample<T, __offload::Geometry::planes>(texture, __offload::Point{x, y, 0},
                                                           layer, __offload::Point{dx.x, dx.y, 0},
                                                           __offload::Point{dy.x, dy.y, 0});
}

template <class T>
__OFFLOAD_INLINE__ T texCubemap(__offload::AnyImage texture, float x, float y, float z) {
  return __offload::sample<T, __offload::Geometry::cube>(texture, __offload::Point{x, y, z}, 0);
}

template <class T>
__OFFLOAD_INLINE__ T texCubemapLod(__offload::AnyImage texture, float x, float y, float z,
                                   float level) {
  return __offload::sample<T, __offload::Geometry::cube>(texture, __offload::Point{x, y, z}, 0,
                                                         level);
}

template <class T>
__OFFLOAD_INLINE__ T texCubemapGrad(__offload::AnyImage texture, float x, float y, float z,
                                    float4 dx, float4 dy) {
  return __offload::sample<T, __offload::Geometry::cube>(texture, __offload::Point{x, y, z}, 0,
                                                         __offload::Point{dx.x, dx.y, dx.z},
                                                         __offload::Point{dy.x, dy.y, dy.z});
}

template <class T>
__OFFLOAD_INLINE__ T texCubemapLayered(__offload::AnyImage texture, float x, float y, float z,
                                       int layer) {
  return __offload::sample<T, __offload::Geometry::cubes>(texture, __offload::Point{x, y, z},
                                                          layer);
}

template <class T>
__OFFLOAD_INLINE__ T texCubemapLayeredLod(__offload::AnyImage texture, float x, float y, float z,
                                          int layer, float level) {
  return __offload::sample<T, __offload::Geometry::cubes>(texture, __offload::Point{x, y, z}, layer,
                                                          level);
}

template <class T>
__OFFLOAD_INLINE__ T texCubemapLayeredGrad(__offload::AnyImage texture, float x, float y, float z,
                                           int layer, float4 dx, float4 dy) {
  return __offload::sample<T, __offload::Geometry::cubes>(texture, __offload::Point{x, y, z}, layer,
                                                          __offload::Point{dx.x, dx.y, dx.z},
                                                          __offload::Point{dy.x, dy.y, dy.z});
}

#define __OFFLOAD_STORING_FORM(name)                             \
  template <class T, class... Arguments>                         \
  __OFFLOAD_INLINE__ auto name(T* texel, Arguments... arguments) \
      -> decltype(void(name<T>(arguments...))) {                 \
    *texel = name<T>(arguments...);                              \
  }

__OFFLOAD_STORING_FORM(tex1Dfetch)
__OFFLOAD_STORING_FORM(tex2Dgather)
__OFFLOAD_STORING_FORM(tex1D)
__OFFLOAD_STORING_FORM(tex1DLod)
__OFFLOAD_STORING_FORM(tex1DGrad)
__OFFLOAD_STORING_FORM(tex2D)
__OFFLOAD_STORING_FORM(tex2DLod)
__OFFLOAD_STORING_FORM(tex2DGrad)
__OFFLOAD_STORING_FORM(tex3D)
__OFFLOAD_STORING_FORM(tex3DLod)
__OFFLOAD_STORING_FORM(tex3DGrad)
__OFFLOAD_STORING_FORM(tex1DLayered)
__OFFLOAD_STORING_FORM(tex1DLayeredLod)
__OFFLOAD_STORING_FORM(tex1DLayeredGrad)
__OFFLOAD_STORING_FORM(tex2DLayered)
__OFFLOAD_STORING_FORM(tex2DLayeredLod)
__OFFLOAD_STORING_FORM(tex2DLayeredGrad)
__OFFLOAD_STORING_FORM(texCubemap)
__OFFLOAD_STORING_FORM(texCubemapLod)
__OFFLOAD_STORING_FORM(texCubemapGrad)
__OFFLOAD_STORING_FORM(texCubemapLayered)
__OFFLOAD_STORING_FORM(texCubemapLayeredLod)
__OFFLOAD_STORING_FORM(texCubemapLayeredGrad)

#undef __OFFLOAD_STORING_FORM
