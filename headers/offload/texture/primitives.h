// What a target provides for textures and surfaces. The device library defines these, so that a
// program without textures doesn't pay for reading them.
#pragma once

#include <__llvm_offload.h>

namespace __offload {

// The plural forms are layered.
enum class Geometry { line, plane, volume, lines, planes, cube, cubes };

// Numbered as cudaSurfaceBoundaryMode.
enum class Boundary { zero, clamp, trap };

using ImageHandle = unsigned long long;

// Four channels, each the bits of a float or an integer. For a surface, up to 16 raw bytes.
using Texel = unsigned __attribute__((ext_vector_type(4)));
using Point = float __attribute__((ext_vector_type(3)));
// A byte in a row, a row, and a slice, layer or face.
using Place = int __attribute__((ext_vector_type(3)));

extern "C" {
__device__ Texel __offload_texture_fetch(ImageHandle, int index);
__device__ Texel __offload_texture_sample(ImageHandle, Geometry, Point at, int layer);
__device__ Texel __offload_texture_sample_level(ImageHandle, Geometry, Point at, int layer,
                                                float level);
__device__ Texel __offload_texture_sample_gradient(ImageHandle, Geometry, Point at, int layer,
                                                   Point along_x, Point along_y);
__device__ Texel __offload_texture_gather(ImageHandle, float x, float y, int channel);

// Cubemaps count as `planes` here.
__device__ Texel __offload_texture_read_surface(ImageHandle, Geometry, Place, int bytes, Boundary);
__device__ void __offload_texture_write_surface(ImageHandle, Geometry, Place, int bytes, Boundary,
                                                Texel value);
}

// Accepts CUDA's handles, which are integers, and HIP's, which are pointers.
struct AnyImage {
  template <class Object>
  __device__ AnyImage(const Object& object) : handle((ImageHandle)object) {}
  ImageHandle handle;
};

}  // namespace __offload
