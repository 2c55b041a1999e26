// Copies to, from and between arrays, surfaces of every geometry, views, and the driver's API.
// devices: cpu gfx1100 gfx942 nvidia
#include <cuda.h>

#include <cstring>
#include <numeric>
#include <vector>

#include "check.h"

using Numbers = std::vector<int>;

static Numbers count_from(int first, size_t count) {
  Numbers numbers(count);
  std::iota(numbers.begin(), numbers.end(), first);
  return numbers;
}

static cudaResourceDesc make_array(cudaExtent extent, unsigned flags = 0) {
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<int>();
  cudaResourceDesc resource = {};
  CHECK(cudaMalloc3DArray(&resource.res.array.array, &format, extent,
                          flags | cudaArraySurfaceLoadStore));
  return resource;
}

static Numbers contents(cudaArray_t array) {
  cudaMemcpy3DParms copy = {};
  cudaExtent& extent = copy.extent;
  CHECK(cudaArrayGetInfo(nullptr, &extent, nullptr, array));
  extent.height += extent.height == 0;
  extent.depth += extent.depth == 0;
  Numbers numbers(extent.width * extent.height * extent.depth);
  copy.srcArray = array;
  copy.dstPtr = make_cudaPitchedPtr(numbers.data(), 4 * extent.width, extent.width, extent.height);
  copy.kind = cudaMemcpyDeviceToHost;
  CHECK(cudaMemcpy3D(&copy));
  return numbers;
}

static void check_copies() {
  const cudaArray_t wide = make_array({4, 3, 0}).res.array.array;
  const cudaArray_t narrow = make_array({3, 4, 0}).res.array.array;
  CHECK(cudaMemcpyToArray(wide, 0, 0, count_from(0, 12).data(), 48, cudaMemcpyHostToDevice));
  CHECK(cudaMemcpyArrayToArray(narrow, 0, 0, wide, 0, 0, 48));
  CHECK(contents(narrow) == count_from(0, 12));
  CHECK(cudaMemcpyToArray(wide, 12, 0, count_from(20, 7).data(), 28, cudaMemcpyDefault));
  CHECK(contents(wide) == Numbers{0, 1, 2, 20, 21, 22, 23, 24, 25, 26, 10, 11});
  CHECK(cudaMemcpy2DArrayToArray(narrow, 4, 2, wide, 8, 0, 8, 2));
  CHECK(contents(narrow) == Numbers{0, 1, 2, 3, 4, 5, 6, 2, 20, 9, 23, 24});

  cudaStream_t stream;
  int* staged;
  Numbers got(4);
  CHECK(cudaStreamCreate(&stream));
  CHECK(cudaMalloc(&staged, 32));
  CHECK(
      cudaMemcpy2DFromArrayAsync(staged, 16, narrow, 0, 1, 8, 2, cudaMemcpyDeviceToDevice, stream));
  CHECK(cudaMemcpy2DToArrayAsync(wide, 0, 0, staged, 16, 8, 2, cudaMemcpyDeviceToDevice, stream));
  CHECK(cudaMemcpyFromArrayAsync(got.data(), wide, 8, 0, 16, cudaMemcpyDeviceToHost, stream));
  CHECK(cudaStreamSynchronize(stream));
  CHECK(got == Numbers{2, 20, 6, 2});
}

enum Geometry { line, plane, volume, lines, planes, cube, cubes };

__global__ void number_texels(cudaSurfaceObject_t surface, Geometry geometry) {
  const int x = 4 * threadIdx.x, y = threadIdx.y, z = threadIdx.z;
  const int number = threadIdx.x + blockDim.x * (y + blockDim.y * z);
  switch (geometry) {
    case line:
      return surf1Dwrite(number, surface, x);
    case plane:
      return surf2Dwrite(number, surface, x, y);
    case volume:
      return surf3Dwrite(number, surface, x, y, z);
    case lines:
      return surf1DLayeredwrite(number, surface, x, z);
    case planes:
      return surf2DLayeredwrite(number, surface, x, y, z);
    case cube:
      return surfCubemapwrite(number, surface, x, y, z);
    case cubes:
      return surfCubemapLayeredwrite(number, surface, x, y, z);
  }
}

__device__ int read_texel(cudaSurfaceObject_t surface, Geometry geometry, int x, int y, int z) {
  switch (geometry) {
    case line:
      return surf1Dread<int>(surface, x);
    case plane:
      return surf2Dread<int>(surface, x, y);
    case volume:
      return surf3Dread<int>(surface, x, y, z);
    case lines:
      return surf1DLayeredread<int>(surface, x, z);
    case planes:
      return surf2DLayeredread<int>(surface, x, y, z);
    case cube:
      return surfCubemapread<int>(surface, x, y, z);
    default:
      return surfCubemapLayeredread<int>(surface, x, y, z);
  }
}

__device__ int results[64];

__global__ void read_texels(cudaSurfaceObject_t surface, Geometry geometry) {
  results[threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z)] =
      read_texel(surface, geometry, 4 * threadIdx.x, threadIdx.y, threadIdx.z);
}

static Numbers first_results(size_t count) {
  Numbers numbers(count);
  CHECK(cudaMemcpyFromSymbol(numbers.data(), results, 4 * count));
  return numbers;
}

static void check_surface(Geometry geometry, cudaExtent extent, unsigned flags = 0) {
  const cudaResourceDesc resource = make_array(extent, flags);
  const dim3 block(extent.width, extent.height ?: 1, extent.depth ?: 1);
  const Numbers expected = count_from(0, block.x * block.y * block.z);
  cudaSurfaceObject_t surface;
  CHECK(cudaCreateSurfaceObject(&surface, &resource));
  number_texels<<<1, block>>>(surface, geometry);
  read_texels<<<1, block>>>(surface, geometry);
  CHECK(contents(resource.res.array.array) == expected);
  CHECK(first_results(expected.size()) == expected);
  CHECK(cudaDestroySurfaceObject(surface));
  CHECK(cudaFreeArray(resource.res.array.array));
}

__global__ void write_sizes(cudaSurfaceObject_t surface) {
  surf2Dwrite(make_int4(1, 2, 3, 4), surface, 0, 0);
  surf2Dwrite(make_int2(5, 6), surface, 0, 1);
  surf2Dwrite(make_ushort2(7, 0), surface, 8, 1);
  surf2Dwrite(short(8), surface, 12, 1);
  surf2Dwrite(char(9), surface, 14, 1);
  surf2Dwrite(char(0), surface, 15, 1);
  surf2Dwrite(-1, surface, 16, 0, cudaBoundaryModeZero);
  surf2Dwrite(-1, surface, 0, -1, cudaBoundaryModeZero);
}

__global__ void read_sizes(cudaSurfaceObject_t surface) {
  int2 pair;
  surf2Dread(&pair, surface, 8, 0);
  results[0] = pair.y;
  results[1] = surf2Dread<int4>(surface, 0, 1).z;
  results[2] = surf2Dread<unsigned char>(surface, 14, 1) + surf2Dread<short>(surface, 12, 1);
  results[3] = surf2Dread<int>(surface, 400, -5, cudaBoundaryModeClamp);
  results[4] = surf2Dread<int>(surface, -4, 7, cudaBoundaryModeClamp);
  results[5] = surf2Dread<int>(surface, 16, 0, cudaBoundaryModeZero);
}

__global__ void read_outside(cudaSurfaceObject_t surface) {
  results[0] = surf2Dread<int>(surface, 16, 0);
}

static cudaSurfaceObject_t check_sizes_and_boundaries() {
  const cudaResourceDesc resource = make_array({4, 2, 0});
  cudaSurfaceObject_t surface;
  CHECK(cudaCreateSurfaceObject(&surface, &resource));
  write_sizes<<<1, 1>>>(surface);
  read_sizes<<<1, 1>>>(surface);
  CHECK(contents(resource.res.array.array) == Numbers{1, 2, 3, 4, 5, 6, 7, 0x90008});
  CHECK(first_results(6) == Numbers{4, 7, 17, 4, 5, 0});
  return surface;
}

// A view of words as bytes reads as normalized floats.
__global__ void read_bytes_of_layer(cudaTextureObject_t texture) {
  float4 bytes;
  tex1DLayered(&bytes, texture, 1.5f, 0);
  results[0] = rintf(255 * bytes.x);
  results[1] = rintf(255 * bytes.w);
}

static void check_view() {
  const cudaResourceDesc resource = make_array({2, 0, 3}, cudaArrayLayered);
  Numbers texels = count_from(0x09000000, 6);
  cudaMemcpy3DParms copy = {};
  copy.srcPtr = make_cudaPitchedPtr(texels.data(), 8, 2, 1);
  copy.dstArray = resource.res.array.array;
  copy.extent = {2, 1, 3};
  copy.kind = cudaMemcpyHostToDevice;
  CHECK(cudaMemcpy3D(&copy));
  const cudaResourceViewDesc view = {cudaResViewFormatUnsignedChar4, 2, 0, 3, 0, 0, 1, 2};
  cudaTextureDesc sampler = {{cudaAddressModeBorder}};
  cudaTextureObject_t texture;
  CHECK(cudaCreateTextureObject(&texture, &resource, &sampler, &view));
  read_bytes_of_layer<<<1, 1>>>(texture);
  CHECK(first_results(2) == Numbers{3, 9});

  cudaResourceDesc resource_again;
  cudaResourceViewDesc view_again;
  sampler = {};
  CHECK(cudaGetTextureObjectResourceDesc(&resource_again, texture));
  CHECK(cudaGetTextureObjectTextureDesc(&sampler, texture));
  CHECK(cudaGetTextureObjectResourceViewDesc(&view_again, texture));
  CHECK(resource_again.res.array.array == copy.dstArray && view_again.lastLayer == 2);
  CHECK(sampler.addressMode[0] == cudaAddressModeBorder &&
        sampler.filterMode == cudaFilterModePoint);
}

__global__ void read_thousandths(CUtexObject texture) {
  results[0] = 1000 * tex1D<float>(texture, 0.5f);
}

static void check_driver_api() {
  const CUDA_ARRAY_DESCRIPTOR shape = {4, 0, CU_AD_FORMAT_UNSIGNED_INT8, 1};
  const unsigned char bytes[] = {9, 0, 255, 9};
  unsigned char copied[2];
  CUDA_RESOURCE_DESC resource;
  std::memset(&resource, 0, sizeof resource);
  CUarray& array = resource.res.array.hArray;
  CHECK(cuArrayCreate(&array, &shape));
  CHECK(cuMemcpyHtoA(array, 0, bytes, 4));
  CHECK(cuMemcpyAtoH(copied, array, 2, 2));
  CHECK(copied[0] == 255 && copied[1] == 9);

  // Without CU_TRSF_READ_AS_INTEGER, bytes read as floats.
  const CUDA_TEXTURE_DESC sampler = {{}, CU_TR_FILTER_MODE_LINEAR, CU_TRSF_NORMALIZED_COORDINATES};
  CUtexObject texture;
  CHECK(cuTexObjectCreate(&texture, &resource, &sampler, nullptr));
  read_thousandths<<<1, 1>>>(texture);
  CHECK(first_results(1)[0] == 500);
  CUDA_ARRAY3D_DESCRIPTOR shape_again;
  CHECK(cuArray3DGetDescriptor(&shape_again, array));
  CHECK(shape_again.Width == 4 && shape_again.Format == shape.Format);
  CHECK(cuTexObjectDestroy(texture));
  CHECK(cuArrayDestroy(array));
}

int main() {
  check_copies();
  check_surface(line, {5, 0, 0});
  check_surface(plane, {5, 3, 0});
  check_surface(volume, {5, 3, 2});
  check_surface(lines, {5, 0, 3}, cudaArrayLayered);
  check_surface(planes, {5, 3, 2}, cudaArrayLayered);
  check_surface(cube, {2, 2, 6}, cudaArrayCubemap);
  check_surface(cubes, {2, 2, 12}, cudaArrayCubemap | cudaArrayLayered);
  check_view();
  check_driver_api();
  // The reset finds arrays and a texture still alive.
  CHECK(cudaDeviceReset());
  read_outside<<<1, 1>>>(check_sizes_and_boundaries());
  CHECK(cudaDeviceSynchronize() != cudaSuccess);
  puts("ok");
}
