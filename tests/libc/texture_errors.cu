// Prints what the array, texture and surface calls answer to good and bad arguments.
// texture_errors.txt holds the answers of NVIDIA's own runtime.
#include <cuda_runtime.h>

#include <cstdio>

#define SHOW(...) std::printf("%3d %s\n", int(__VA_ARGS__), #__VA_ARGS__)

static const cudaChannelFormatDesc real = {32, 0, 0, 0, cudaChannelFormatKindFloat};
static const cudaChannelFormatDesc byte = {8, 0, 0, 0, cudaChannelFormatKindUnsigned};
static const cudaChannelFormatDesc word = {32, 0, 0, 0, cudaChannelFormatKindSigned};

static cudaError_t allocate(cudaChannelFormatDesc format, cudaExtent extent, unsigned flags = 0) {
  cudaArray_t array = nullptr;
  const cudaError_t status = cudaMalloc3DArray(&array, &format, extent, flags);
  return status == cudaSuccess ? cudaFreeArray(array) : status;
}

static void allocation() {
  cudaArray_t array = nullptr;
  SHOW(cudaMallocArray(nullptr, &real, 4, 4));
  SHOW(cudaMallocArray(&array, nullptr, 4, 4));
  SHOW(cudaMallocArray(&array, &real, 0, 4));
  SHOW(cudaMallocArray(&array, &real, 4, 4, cudaArrayLayered));
  SHOW(cudaMallocArray(&array, &real, 4, 4, 0x4000));
  SHOW(cudaFreeArray(nullptr));
  SHOW(allocate({32, 32, 32, 0, cudaChannelFormatKindFloat}, {4, 4, 0}));
  SHOW(allocate({8, 0, 0, 0, cudaChannelFormatKindFloat}, {4, 4, 0}));
  SHOW(allocate({64, 0, 0, 0, cudaChannelFormatKindFloat}, {4, 4, 0}));
  SHOW(allocate({8, 16, 0, 0, cudaChannelFormatKindSigned}, {4, 4, 0}));
  SHOW(allocate({8, 0, 8, 0, cudaChannelFormatKindSigned}, {4, 4, 0}));
  SHOW(allocate({0, 0, 0, 0, cudaChannelFormatKindNone}, {4, 4, 0}));
  SHOW(allocate({8, 8, 0, 0, cudaChannelFormatKindUnsignedNormalized8X2}, {4, 4, 0}));
  SHOW(allocate({8, 0, 0, 0, cudaChannelFormatKindUnsignedNormalized8X2}, {4, 4, 0}));
  SHOW(allocate(real, {0, 0, 0}));
  SHOW(allocate(real, {4, 0, 4}));
  SHOW(allocate(real, {4, 0, 4}, cudaArrayLayered));
  SHOW(allocate(real, {4, 4, 0}, cudaArrayLayered));
  SHOW(allocate(real, {4, 4, 6}, cudaArrayCubemap));
  SHOW(allocate(real, {4, 5, 6}, cudaArrayCubemap));
  SHOW(allocate(real, {4, 4, 12}, cudaArrayCubemap));
  SHOW(allocate(real, {4, 4, 12}, cudaArrayCubemap | cudaArrayLayered));
  SHOW(allocate(real, {4, 4, 13}, cudaArrayCubemap | cudaArrayLayered));
  SHOW(allocate(real, {4, 4, 4}, cudaArrayTextureGather));
  SHOW(allocate(real, {4, 0, 0}, cudaArrayTextureGather));
  SHOW(allocate(real, {1 << 24, 0, 0}));
  SHOW(allocate(real, {4, 1 << 24, 0}));
  SHOW(allocate(real, {4, 4, 1 << 24}));
  SHOW(allocate(real, {4, 4, 1 << 14}, cudaArrayLayered));
}

static void mipmaps() {
  cudaMipmappedArray_t mipmap = nullptr;
  cudaArray_t level = nullptr;
  cudaExtent extent = {};
  SHOW(cudaMallocMipmappedArray(&mipmap, &real, {20, 6, 0}, 99));
  SHOW(cudaGetMipmappedArrayLevel(&level, mipmap, 5));
  SHOW(cudaGetMipmappedArrayLevel(&level, mipmap, 3));
  SHOW(cudaArrayGetInfo(nullptr, &extent, nullptr, level));
  SHOW(extent.width * 100 + extent.height * 10 + extent.depth);
  SHOW(cudaFreeMipmappedArray(mipmap));
  SHOW(cudaMallocMipmappedArray(&mipmap, &real, {20, 6, 0}, 0));
  SHOW(cudaGetMipmappedArrayLevel(&level, nullptr, 0));
  SHOW(cudaFreeMipmappedArray(nullptr));
}

static void copies() {
  const cudaMemcpyKind up = cudaMemcpyHostToDevice, down = cudaMemcpyDeviceToHost;
  float host[64] = {};
  cudaArray_t array = nullptr;
  SHOW(cudaMallocArray(&array, &real, 4, 4));
  SHOW(cudaMemcpy2DToArray(array, 0, 0, host, 16, 16, 4, up));
  SHOW(cudaMemcpy2DToArray(array, 0, 0, host, 16, 16, 5, up));
  SHOW(cudaMemcpy2DToArray(array, 4, 0, host, 16, 16, 4, up));
  SHOW(cudaMemcpy2DToArray(array, 0, 0, host, 8, 16, 4, up));
  SHOW(cudaMemcpy2DToArray(array, 0, 0, host, 16, 6, 4, up));
  SHOW(cudaMemcpy2DToArray(array, 2, 0, host, 16, 4, 4, up));
  SHOW(cudaMemcpy2DToArray(array, 0, 0, host, 16, 0, 4, up));
  SHOW(cudaMemcpy2DToArray(array, 0, 0, host, 16, 16, 4, down));
  SHOW(cudaMemcpy2DToArray(array, 0, 0, host, 16, 16, 4, cudaMemcpyDefault));
  SHOW(cudaMemcpy2DToArray(array, 0, 0, nullptr, 16, 16, 4, up));
  SHOW(cudaMemcpy2DToArray(nullptr, 0, 0, host, 16, 16, 4, up));
  SHOW(cudaMemcpy2DFromArray(host, 16, array, 0, 1, 16, 4, down));
  SHOW(cudaMemcpy2DFromArray(host, 16, array, 0, 0, 16, 4, up));
  SHOW(cudaMemcpy2DArrayToArray(array, 0, 0, array, 0, 2, 16, 2, up));
  SHOW(cudaMemcpyToArray(array, 8, 1, host, 40, up));
  SHOW(cudaMemcpyToArray(array, 8, 1, host, 44, up));
  SHOW(cudaMemcpyFromArray(host, array, 0, 0, 68, down));
  SHOW(cudaArrayGetInfo(nullptr, nullptr, nullptr, nullptr));
  SHOW(cudaGetChannelDesc(nullptr, array));
  SHOW(cudaFreeArray(array));
}

static cudaResourceDesc over_array(cudaChannelFormatDesc format, unsigned flags = 0) {
  cudaResourceDesc resource = {};
  cudaMallocArray(&resource.res.array.array, &format, 4, 4, flags);
  return resource;
}

static cudaResourceDesc over_memory(void* memory, size_t bytes,
                                    cudaChannelFormatDesc format = real) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear = {memory, format, bytes};
  return resource;
}

static cudaResourceDesc over_rows(void* memory, size_t width, size_t height, size_t pitch) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypePitch2D;
  resource.res.pitch2D = {memory, real, width, height, pitch};
  return resource;
}

static cudaError_t texture_of(cudaResourceDesc resource, cudaTextureDesc sampler = {}) {
  cudaTextureObject_t texture = 0;
  const cudaError_t status = cudaCreateTextureObject(&texture, &resource, &sampler, nullptr);
  return status == cudaSuccess ? cudaDestroyTextureObject(texture) : status;
}

static cudaError_t surface_of(cudaResourceDesc resource) {
  cudaSurfaceObject_t surface = 0;
  const cudaError_t status = cudaCreateSurfaceObject(&surface, &resource);
  return status == cudaSuccess ? cudaDestroySurfaceObject(surface) : status;
}

static void objects() {
  char* memory = nullptr;
  SHOW(cudaMalloc(&memory, 4096));
  cudaTextureDesc plain = {}, filtered = {}, unit = {};
  filtered.filterMode = cudaFilterModeLinear;
  unit.readMode = cudaReadModeNormalizedFloat;
  const cudaResourceDesc reals = over_array(real);
  cudaTextureObject_t texture = 0;
  SHOW(cudaCreateTextureObject(nullptr, &reals, &plain, nullptr));
  SHOW(cudaCreateTextureObject(&texture, nullptr, &plain, nullptr));
  SHOW(cudaCreateTextureObject(&texture, &reals, nullptr, nullptr));
  SHOW(texture_of({}));
  SHOW(texture_of(over_array(byte), filtered));
  SHOW(texture_of(over_array(word), filtered));
  SHOW(texture_of(over_array(word), unit));
  SHOW(texture_of(reals, unit));
  SHOW(texture_of(over_memory(memory, 4096)));
  SHOW(texture_of(over_memory(memory, 4096), filtered));
  SHOW(texture_of(over_memory(memory, 0)));
  SHOW(texture_of(over_memory(memory, 6)));
  SHOW(texture_of(over_memory(memory, 8192)));
  SHOW(texture_of(over_memory(memory + 4, 64)));
  SHOW(texture_of(over_memory(memory + 512, 64)));
  SHOW(texture_of(over_memory(nullptr, 64)));
  SHOW(texture_of(over_memory(memory, 48, {32, 32, 32, 0, cudaChannelFormatKindFloat})));
  SHOW(texture_of(over_rows(memory, 8, 4, 32)));
  SHOW(texture_of(over_rows(memory, 9, 4, 36)));
  SHOW(texture_of(over_rows(memory, 9, 4, 32)));
  SHOW(texture_of(over_rows(memory, 0, 4, 32)));
  SHOW(texture_of(over_rows(memory, 8, 0, 32)));
  SHOW(texture_of(over_rows(memory, 8, 400, 32)));
  SHOW(texture_of(over_rows(memory + 4, 8, 4, 32)));
  SHOW(surface_of(reals));
  SHOW(surface_of(over_array(real, cudaArraySurfaceLoadStore)));
  SHOW(surface_of(over_memory(memory, 64)));
  SHOW(surface_of({}));
  SHOW(cudaDestroyTextureObject(0));
  SHOW(cudaDestroySurfaceObject(0));
  cudaResourceViewDesc view;
  SHOW(cudaCreateTextureObject(&texture, &reals, &plain, nullptr));
  SHOW(cudaGetTextureObjectResourceViewDesc(&view, texture));
  SHOW(cudaGetTextureObjectTextureDesc(nullptr, texture));
  SHOW(cudaDestroyTextureObject(texture));
  SHOW(cudaGetTextureObjectTextureDesc(&plain, texture));
}

int main() {
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  allocation();
  mipmaps();
  copies();
  objects();
}
