// sample_textures CASES RESULTS: builds each texture that texture_cases.py describes, and samples
// it. It uses only CUDA's API, so nvcc builds it too.
#include <cuda_runtime.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>

#define CHECK(call)                                                                \
  do {                                                                             \
    const cudaError_t status = (call);                                             \
    if (status != cudaSuccess) {                                                   \
      std::fprintf(stderr, "line %d: %s\n", __LINE__, cudaGetErrorString(status)); \
      std::exit(1);                                                                \
    }                                                                              \
  } while (0)

enum class Geometry { line, plane, volume, lines, planes, cube, cubes };
enum class Access { plain, level, gradient, gather, fetch };

struct Case {
  cudaResourceType resource;
  cudaChannelFormatDesc format;
  unsigned width, height, depth, flags, levels;
  Geometry geometry;
  Access access;
  int gives_integers, query_count;
  cudaTextureDesc sampler;
};

struct Query {
  float x, y, z, level;
  float4 along_x, along_y;
  int layer, component;
};

template <class T>
__device__ T sample_plain(cudaTextureObject_t texture, Geometry geometry, Query at) {
  switch (geometry) {
    case Geometry::line:
      return tex1D<T>(texture, at.x);
    case Geometry::plane:
      return tex2D<T>(texture, at.x, at.y);
    case Geometry::volume:
      return tex3D<T>(texture, at.x, at.y, at.z);
    case Geometry::lines:
      return tex1DLayered<T>(texture, at.x, at.layer);
    case Geometry::planes:
      return tex2DLayered<T>(texture, at.x, at.y, at.layer);
    case Geometry::cube:
      return texCubemap<T>(texture, at.x, at.y, at.z);
    default:
      return texCubemapLayered<T>(texture, at.x, at.y, at.z, at.layer);
  }
}

template <class T>
__device__ T sample_level(cudaTextureObject_t texture, Geometry geometry, Query at) {
  switch (geometry) {
    case Geometry::line:
      return tex1DLod<T>(texture, at.x, at.level);
    case Geometry::plane:
      return tex2DLod<T>(texture, at.x, at.y, at.level);
    case Geometry::volume:
      return tex3DLod<T>(texture, at.x, at.y, at.z, at.level);
    case Geometry::lines:
      return tex1DLayeredLod<T>(texture, at.x, at.layer, at.level);
    case Geometry::planes:
      return tex2DLayeredLod<T>(texture, at.x, at.y, at.layer, at.level);
    case Geometry::cube:
      return texCubemapLod<T>(texture, at.x, at.y, at.z, at.level);
    default:
      return texCubemapLayeredLod<T>(texture, at.x, at.y, at.z, at.layer, at.level);
  }
}

template <class T>
__device__ T sample_gradient(cudaTextureObject_t texture, Geometry geometry, Query at) {
  const float4 dx = at.along_x, dy = at.along_y;
  const float2 flat_dx = make_float2(dx.x, dx.y), flat_dy = make_float2(dy.x, dy.y);
  switch (geometry) {
    case Geometry::line:
      return tex1DGrad<T>(texture, at.x, dx.x, dy.x);
    case Geometry::plane:
      return tex2DGrad<T>(texture, at.x, at.y, flat_dx, flat_dy);
    case Geometry::volume:
      return tex3DGrad<T>(texture, at.x, at.y, at.z, dx, dy);
    case Geometry::lines:
      return tex1DLayeredGrad<T>(texture, at.x, at.layer, dx.x, dy.x);
    case Geometry::planes:
      return tex2DLayeredGrad<T>(texture, at.x, at.y, at.layer, flat_dx, flat_dy);
    case Geometry::cube:
      return texCubemapGrad<T>(texture, at.x, at.y, at.z, dx, dy);
    default:
      return texCubemapLayeredGrad<T>(texture, at.x, at.y, at.z, at.layer, dx, dy);
  }
}

template <class T>
__global__ void sample(cudaTextureObject_t texture, Case test, const Query* queries, T* results) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= test.query_count) return;
  const Query at = queries[i];
  switch (test.access) {
    case Access::plain:
      results[i] = sample_plain<T>(texture, test.geometry, at);
      break;
    case Access::level:
      results[i] = sample_level<T>(texture, test.geometry, at);
      break;
    case Access::gradient:
      results[i] = sample_gradient<T>(texture, test.geometry, at);
      break;
    case Access::gather:
      results[i] = tex2Dgather<T>(texture, at.x, at.y, at.component);
      break;
    case Access::fetch:
      results[i] = tex1Dfetch<T>(texture, at.layer);
      break;
  }
}

static std::vector<char> read_bytes(std::FILE* file, size_t count) {
  std::vector<char> bytes(count);
  if (std::fread(bytes.data(), 1, count, file) != count) std::exit(2);
  return bytes;
}

static size_t texel_bytes(const cudaChannelFormatDesc& format) {
  return (format.x + format.y + format.z + format.w) / 8;
}

static void fill_array(cudaArray_t array, std::FILE* file) {
  cudaChannelFormatDesc format;
  cudaMemcpy3DParms copy = {};
  CHECK(cudaArrayGetInfo(&format, &copy.extent, nullptr, array));
  copy.extent.height = std::max<size_t>(copy.extent.height, 1);
  copy.extent.depth = std::max<size_t>(copy.extent.depth, 1);
  const size_t row = copy.extent.width * texel_bytes(format);
  std::vector<char> texels = read_bytes(file, row * copy.extent.height * copy.extent.depth);
  copy.srcPtr = make_cudaPitchedPtr(texels.data(), row, copy.extent.width, copy.extent.height);
  copy.dstArray = array;
  copy.kind = cudaMemcpyHostToDevice;
  CHECK(cudaMemcpy3D(&copy));
}

static cudaResourceDesc make_resource(const Case& test, std::FILE* file) {
  cudaResourceDesc resource = {};
  resource.resType = test.resource;
  const cudaExtent extent = make_cudaExtent(test.width, test.height, test.depth);
  const size_t row = test.width * texel_bytes(test.format);
  if (test.resource == cudaResourceTypeArray) {
    CHECK(cudaMalloc3DArray(&resource.res.array.array, &test.format, extent, test.flags));
    fill_array(resource.res.array.array, file);
  } else if (test.resource == cudaResourceTypeMipmappedArray) {
    cudaMipmappedArray_t& mipmap = resource.res.mipmap.mipmap;
    CHECK(cudaMallocMipmappedArray(&mipmap, &test.format, extent, test.levels, test.flags));
    for (unsigned level = 0; level < test.levels; ++level) {
      cudaArray_t array;
      CHECK(cudaGetMipmappedArrayLevel(&array, mipmap, level));
      fill_array(array, file);
    }
  } else if (test.resource == cudaResourceTypeLinear) {
    resource.res.linear = {nullptr, test.format, row};
    CHECK(cudaMalloc(&resource.res.linear.devPtr, row));
    CHECK(cudaMemcpy(resource.res.linear.devPtr, read_bytes(file, row).data(), row,
                     cudaMemcpyHostToDevice));
  } else {
    auto& plane = resource.res.pitch2D = {nullptr, test.format, test.width, test.height, 0};
    CHECK(cudaMallocPitch(&plane.devPtr, &plane.pitchInBytes, row, test.height));
    CHECK(cudaMemcpy2D(plane.devPtr, plane.pitchInBytes, read_bytes(file, row * test.height).data(),
                       row, row, test.height, cudaMemcpyHostToDevice));
  }
  return resource;
}

static void free_resource(const cudaResourceDesc& resource) {
  switch (resource.resType) {
    case cudaResourceTypeArray:
      CHECK(cudaFreeArray(resource.res.array.array));
      break;
    case cudaResourceTypeMipmappedArray:
      CHECK(cudaFreeMipmappedArray(resource.res.mipmap.mipmap));
      break;
    case cudaResourceTypeLinear:
      CHECK(cudaFree(resource.res.linear.devPtr));
      break;
    case cudaResourceTypePitch2D:
      CHECK(cudaFree(resource.res.pitch2D.devPtr));
      break;
  }
}

// A texture that can't be created gives its error code in every result.
static std::vector<int4> run(const Case& test, std::FILE* file) {
  const cudaResourceDesc resource = make_resource(test, file);
  const std::vector<char> queries = read_bytes(file, test.query_count * sizeof(Query));
  cudaTextureObject_t texture;
  const int refusal = cudaCreateTextureObject(&texture, &resource, &test.sampler, nullptr);
  std::vector<int4> results(test.query_count, make_int4(refusal, refusal, refusal, refusal));
  if (refusal == cudaSuccess) {
    const size_t result_bytes = results.size() * sizeof(int4);
    Query* in;
    void* out;
    CHECK(cudaMalloc(&in, queries.size()));
    CHECK(cudaMalloc(&out, result_bytes));
    CHECK(cudaMemcpy(in, queries.data(), queries.size(), cudaMemcpyHostToDevice));
    const int threads = 64, blocks = (test.query_count + threads - 1) / threads;
    if (test.gives_integers) {
      sample<<<blocks, threads>>>(texture, test, in, static_cast<int4*>(out));
    } else {
      sample<<<blocks, threads>>>(texture, test, in, static_cast<float4*>(out));
    }
    CHECK(cudaMemcpy(results.data(), out, result_bytes, cudaMemcpyDeviceToHost));
    CHECK(cudaFree(in));
    CHECK(cudaFree(out));
    CHECK(cudaDestroyTextureObject(texture));
  }
  free_resource(resource);
  return results;
}

int main(int count, char** arguments) {
  if (count != 3) return 2;
  std::FILE* cases = std::fopen(arguments[1], "rb");
  std::FILE* output = std::fopen(arguments[2], "wb");
  if (!cases || !output) return 2;
  for (Case test; std::fread(&test, sizeof test, 1, cases) == 1;) {
    const std::vector<int4> results = run(test, cases);
    std::fwrite(results.data(), sizeof(int4), results.size(), output);
  }
  return std::fclose(output);
}
