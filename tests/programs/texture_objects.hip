// HIP's spellings of arrays, textures and surfaces.
// devices: cpu gfx1100 gfx942 nvidia
#include <hip/hip_runtime.h>

#include "check.h"

// HIP's surfaces ignore what lies outside unless told otherwise.
__global__ void halve(hipTextureObject_t from, hipSurfaceObject_t to) {
  const int x = threadIdx.x;
  surf2Dwrite(tex2D<float2>(from, 2 * x + 1, 1), to, x * sizeof(float2), 0);
}

__global__ void fetch(hipTextureObject_t texture, int* value) { tex1Dfetch(value, texture, 2); }

int main() {
  const float2 texels[2][4] = {{{0, 8}, {2, 8}, {4, 0}, {6, 0}}, {{1, 8}, {1, 0}, {1, 4}, {1, 0}}};
  const hipChannelFormatDesc format = hipCreateChannelDesc<float2>();
  hipResourceDesc source = {}, target = {};
  CHECK(hipMallocArray(&source.res.array.array, &format, 4, 2));
  CHECK(hipMallocArray(&target.res.array.array, &format, 2, 1, hipArraySurfaceLoadStore));
  CHECK(hipMemcpy2DToArray(source.res.array.array, 0, 0, texels, 32, 32, 2, hipMemcpyHostToDevice));
  hipTextureDesc sampler = {};
  sampler.filterMode = hipFilterModeLinear;
  hipTextureObject_t texture = nullptr;
  hipSurfaceObject_t surface = nullptr;
  CHECK(hipCreateTextureObject(&texture, &source, &sampler, nullptr));
  CHECK(hipCreateSurfaceObject(&surface, &target));
  halve<<<1, 3>>>(texture, surface);
  float2 means[2];
  CHECK(
      hipMemcpyFromArray(means, target.res.array.array, 0, 0, sizeof means, hipMemcpyDeviceToHost));
  CHECK(means[0] == float2(1, 6) && means[1] == float2(3, 1));
  CHECK(hipDestroyTextureObject(texture));
  CHECK(hipDestroySurfaceObject(surface));
  CHECK(hipFreeArray(source.res.array.array));

  int numbers[] = {5, 6, -7}, *memory;
  CHECK(hipMalloc(&memory, 2 * sizeof numbers));
  CHECK(hipMemcpy(memory, numbers, sizeof numbers, hipMemcpyHostToDevice));
  HIP_RESOURCE_DESC line;
  memset(&line, 0, sizeof line);
  line.resType = HIP_RESOURCE_TYPE_LINEAR;
  line.res.linear = {memory, HIP_AD_FORMAT_SIGNED_INT32, 1, sizeof numbers};
  const HIP_TEXTURE_DESC integers = {{}, HIP_TR_FILTER_MODE_POINT, HIP_TRSF_READ_AS_INTEGER};
  CHECK(hipTexObjectCreate(&texture, &line, &integers, nullptr));
  fetch<<<1, 1>>>(texture, memory + 3);
  CHECK(hipMemcpy(numbers, memory + 3, sizeof(int), hipMemcpyDeviceToHost));
  CHECK(numbers[0] == -7);
  CHECK(hipTexObjectDestroy(texture));
  puts("ok");
}
