// Renders kernel.h's scene to a PNG file.
//
//   pyoffload run examples/path_tracer/main.hip -- picture.png [WIDTH HEIGHT SAMPLES]
#include <hip/hip_runtime.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <vector>

#include "kernel.h"
#include "png.h"

static void check(hipError_t status) {
  if (status == hipSuccess) return;
  std::fprintf(stderr, "%s\n", hipGetErrorString(status));
  std::exit(1);
}

// A repeating, linearly filtered texture. An extent with no depth makes a 2D one.
template <typename Texel>
static hipTextureObject_t make_texture(std::vector<Texel> texels, hipExtent extent) {
  const hipChannelFormatDesc format = hipCreateChannelDesc<Texel>();
  hipArray_t array;
  check(hipMalloc3DArray(&array, &format, extent, hipArrayDefault));
  hipMemcpy3DParms copy = {};
  copy.srcPtr =
      make_hipPitchedPtr(texels.data(), extent.width * sizeof(Texel), extent.width, extent.height);
  copy.dstArray = array;
  copy.extent = make_hipExtent(extent.width, extent.height, extent.depth == 0 ? 1 : extent.depth);
  copy.kind = hipMemcpyHostToDevice;
  check(hipMemcpy3D(&copy));

  hipResourceDesc resource = {};
  resource.resType = hipResourceTypeArray;
  resource.res.array.array = array;
  hipTextureDesc sampling = {};
  for (hipTextureAddressMode& mode : sampling.addressMode) mode = hipAddressModeWrap;
  sampling.filterMode = hipFilterModeLinear;
  sampling.normalizedCoords = true;
  hipTextureObject_t texture;
  check(hipCreateTextureObject(&texture, &resource, &sampling, nullptr));
  return texture;
}

static hipTextureObject_t make_floor() {
  constexpr int side = 64;
  const float4 light = {0.7f, 0.68f, 0.6f, 1}, dark = {0.1f, 0.22f, 0.25f, 1};
  std::vector<float4> texels;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x)
      texels.push_back((x < side / 2) == (y < side / 2) ? light : dark);
  }
  return make_texture(texels, make_hipExtent(side, side, 0));
}

static hipTextureObject_t make_marble() {
  constexpr int side = 48;
  std::vector<float> veins;
  for (int i = 0; i < side * side * side; ++i) {
    const double x = i % side, y = i / side % side, z = i / side / side;
    const double swirl = 1.5 * std::sin(0.21 * z + 0.3 * y) + std::sin(0.27 * x - 0.13 * y);
    veins.push_back(std::pow(std::sin(0.16 * (x + y) + swirl), 6));
  }
  return make_texture(veins, make_hipExtent(side, side, side));
}

static int parse_count(const char* text) {
  constexpr long largest = 16384;
  char* end;
  const long count = std::strtol(text, &end, 10);
  if (*end == '\0' && count >= 1 && count <= largest) return count;
  std::fprintf(stderr, "'%s' is not a whole number from 1 to %ld\n", text, largest);
  std::exit(2);
}

int main(int count, char** arguments) {
  if (count != 1 && count != 2 && count != 5) {
    std::fprintf(stderr, "usage: %s [FILE.png [WIDTH HEIGHT SAMPLES]]\n", arguments[0]);
    return 2;
  }
  const char* const path = count > 1 ? arguments[1] : "picture.png";
  Scene scene = {};
  scene.width = count == 5 ? parse_count(arguments[2]) : 480;
  scene.height = count == 5 ? parse_count(arguments[3]) : 270;
  scene.samples = count == 5 ? parse_count(arguments[4]) : 256;
  scene.floor = make_floor();
  scene.marble = make_marble();

  const int pixels = scene.width * scene.height, block = 128;
  std::string rgb(3 * size_t(pixels), 0);
  uint8_t* picture;
  check(hipMalloc(&picture, rgb.size()));
  render<<<(pixels + block - 1) / block, block>>>(scene, picture);
  check(hipGetLastError());
  check(hipMemcpy(&rgb[0], picture, rgb.size(), hipMemcpyDeviceToHost));

  const std::string encoded = png::encode(rgb, scene.width, scene.height);
  std::FILE* const file = std::fopen(path, "wb");
  if (!file || std::fwrite(encoded.data(), encoded.size(), 1, file) != 1 ||
      std::fclose(file) != 0) {
    std::perror(path);
    return 1;
  }
  std::printf("wrote %s\n", path);
}
