// Textures and surfaces through NVIDIA's texture unit. The switches vanish once these functions are
// inlined, because callers pass constants. The unit returns the same bits whatever type is named.
#pragma once

#include <offload/texture/primitives.h>

#pragma clang attribute push(__attribute__((device)), apply_to = function)

namespace __offload {

// An instruction uses those of the operands that it needs.
#define __OFFLOAD_SAMPLE(instruction, coordinates, detail)                                         \
  [[clang::noconvergent]] {                                                                        \
    asm(instruction " {%0, %1, %2, %3}, [%[texture], {" coordinates "}]" detail ";"                \
        : "=r"(red), "=r"(green), "=r"(blue), "=r"(alpha)                                          \
        : [texture] "l"(texture), [x] "f"(at.x), [y] "f"(at.y), [z] "f"(at.z), [layer] "r"(layer), \
          [level] "f"(level), [ax] "f"(along_x.x), [ay] "f"(along_x.y), [az] "f"(along_x.z),       \
          [bx] "f"(along_y.x), [by] "f"(along_y.y), [bz] "f"(along_y.z));                          \
  }                                                                                                \
  return { red, green, blue, alpha }

#define __OFFLOAD_SAMPLE_ANY(tex, detail1, detail2, detail3)                            \
  switch (geometry) {                                                                   \
    case Geometry::line:                                                                \
      __OFFLOAD_SAMPLE(tex ".1d.v4.u32.f32", "%[x]", detail1);                          \
    case Geometry::plane:                                                               \
      __OFFLOAD_SAMPLE(tex ".2d.v4.u32.f32", "%[x], %[y]", detail2);                    \
    case Geometry::volume:                                                              \
      __OFFLOAD_SAMPLE(tex ".3d.v4.u32.f32", "%[x], %[y], %[z], %[z]", detail3);        \
    case Geometry::lines:                                                               \
      __OFFLOAD_SAMPLE(tex ".a1d.v4.u32.f32", "%[layer], %[x]", detail1);               \
    case Geometry::planes:                                                              \
      __OFFLOAD_SAMPLE(tex ".a2d.v4.u32.f32", "%[layer], %[x], %[y], %[y]", detail2);   \
    case Geometry::cube:                                                                \
      __OFFLOAD_SAMPLE(tex ".cube.v4.u32.f32", "%[x], %[y], %[z], %[z]", detail3);      \
    case Geometry::cubes:                                                               \
      __OFFLOAD_SAMPLE(tex ".acube.v4.u32.f32", "%[layer], %[x], %[y], %[z]", detail3); \
  }                                                                                     \
  __builtin_unreachable()

namespace {

struct TextureInstruction {
  ImageHandle texture;
  Point at;
  int layer = 0;
  float level = 0;
  Point along_x = 0, along_y = 0;
  unsigned red, green, blue, alpha;

  Texel fetch() { __OFFLOAD_SAMPLE("tex.1d.v4.u32.s32", "%[layer]", ""); }

  Texel sample(Geometry geometry) { __OFFLOAD_SAMPLE_ANY("tex", "", "", ""); }

  Texel sample_level(Geometry geometry) {
    __OFFLOAD_SAMPLE_ANY("tex.level", ", %[level]", ", %[level]", ", %[level]");
  }

  Texel sample_gradient(Geometry geometry) {
    __OFFLOAD_SAMPLE_ANY("tex.grad", ", {%[ax]}, {%[bx]}", ", {%[ax], %[ay]}, {%[bx], %[by]}",
                         ", {%[ax], %[ay], %[az], %[az]}, {%[bx], %[by], %[bz], %[bz]}");
  }

  Texel gather(int channel) {
    switch (channel) {
      case 1:
        __OFFLOAD_SAMPLE("tld4.g.2d.v4.u32.f32", "%[x], %[y]", "");
      case 2:
        __OFFLOAD_SAMPLE("tld4.b.2d.v4.u32.f32", "%[x], %[y]", "");
      case 3:
        __OFFLOAD_SAMPLE("tld4.a.2d.v4.u32.f32", "%[x], %[y]", "");
      default:
        __OFFLOAD_SAMPLE("tld4.r.2d.v4.u32.f32", "%[x], %[y]", "");
    }
  }
};

}  // namespace

Texel __offload_texture_fetch(ImageHandle texture, int index) {
  return TextureInstruction{texture, 0, index}.fetch();
}

Texel __offload_texture_sample(ImageHandle texture, Geometry geometry, Point at, int layer) {
  return TextureInstruction{texture, at, layer}.sample(geometry);
}

Texel __offload_texture_sample_level(ImageHandle texture, Geometry geometry, Point at, int layer,
                                     float level) {
  return TextureInstruction{texture, at, layer, level}.sample_level(geometry);
}

Texel __offload_texture_sample_gradient(ImageHandle texture, Geometry geometry, Point at, int layer,
                                        Point along_x, Point along_y) {
  return TextureInstruction{texture, at, layer, 0, along_x, along_y}.sample_gradient(geometry);
}

Texel __offload_texture_gather(ImageHandle texture, float x, float y, int channel) {
  return TextureInstruction{texture, {x, y, 0}}.gather(channel);
}

// A surface instruction is spelled from its geometry, its size and its boundary mode. Each of these
// macros settles one of the three, and ends in `access(suffix, registers, coordinates)`.
#define __OFFLOAD_BY_BOUNDARY(access, suffix, registers, coordinates) \
  switch (boundary) {                                                 \
    case Boundary::zero:                                              \
      access(suffix ".zero", registers, coordinates);                 \
    case Boundary::clamp:                                             \
      access(suffix ".clamp", registers, coordinates);                \
    default:                                                          \
      access(suffix ".trap", registers, coordinates);                 \
  }

#define __OFFLOAD_BY_SIZE(access, suffix, coordinates)                               \
  switch (bytes) {                                                                   \
    case 1:                                                                          \
      __OFFLOAD_BY_BOUNDARY(access, suffix ".b8", "%[narrow]", coordinates)          \
    case 2:                                                                          \
      __OFFLOAD_BY_BOUNDARY(access, suffix ".b16", "%[narrow]", coordinates)         \
    case 4:                                                                          \
      __OFFLOAD_BY_BOUNDARY(access, suffix ".b32", "%0", coordinates)                \
    case 8:                                                                          \
      __OFFLOAD_BY_BOUNDARY(access, suffix ".v2.b32", "%0, %1", coordinates)         \
    default:                                                                         \
      __OFFLOAD_BY_BOUNDARY(access, suffix ".v4.b32", "%0, %1, %2, %3", coordinates) \
  }

#define __OFFLOAD_BY_GEOMETRY(access)                             \
  switch (geometry) {                                             \
    case Geometry::line:                                          \
      __OFFLOAD_BY_SIZE(access, ".1d", "%[x]")                    \
    case Geometry::plane:                                         \
      __OFFLOAD_BY_SIZE(access, ".2d", "%[x], %[y]")              \
    case Geometry::volume:                                        \
      __OFFLOAD_BY_SIZE(access, ".3d", "%[x], %[y], %[z], %[z]")  \
    case Geometry::lines:                                         \
      __OFFLOAD_BY_SIZE(access, ".a1d", "%[z], %[x]")             \
    default:                                                      \
      __OFFLOAD_BY_SIZE(access, ".a2d", "%[z], %[x], %[y], %[y]") \
  }

#define __OFFLOAD_READ(suffix, registers, coordinates)                                   \
  [[clang::noconvergent]] {                                                              \
    asm volatile("suld.b" suffix " {" registers "}, [%[surface], {" coordinates "}];"    \
                 : "=r"(words[0]), "=r"(words[1]), "=r"(words[2]),                       \
                   "=r"(words[3]), [narrow] "=h"(narrow)                                 \
                 : [surface] "l"(surface), [x] "r"(at.x), [y] "r"(at.y), [z] "r"(at.z)); \
  }                                                                                      \
  return { bytes < 4 ? narrow : words[0], words[1], words[2], words[3] }

#define __OFFLOAD_WRITE(suffix, registers, coordinates)                                          \
  [[clang::noconvergent]] {                                                                      \
    asm volatile("sust.b" suffix " [%[surface], {" coordinates "}], {" registers "};"            \
                 :                                                                               \
                 : "r"(value.x), "r"(value.y), "r"(value.z), "r"(value.w), [narrow] "h"(narrow), \
                   [surface] "l"(surface), [x] "r"(at.x), [y] "r"(at.y), [z] "r"(at.z));         \
  }                                                                                              \
  return

Texel __offload_texture_read_surface(ImageHandle surface, Geometry geometry, Place at, int bytes,
                                     Boundary boundary) {
  unsigned words[4];
  unsigned short narrow;
  __OFFLOAD_BY_GEOMETRY(__OFFLOAD_READ)
}

void __offload_texture_write_surface(ImageHandle surface, Geometry geometry, Place at, int bytes,
                                     Boundary boundary, Texel value) {
  const unsigned short narrow = value.x;
  __OFFLOAD_BY_GEOMETRY(__OFFLOAD_WRITE)
}

}  // namespace __offload

#pragma clang attribute pop
