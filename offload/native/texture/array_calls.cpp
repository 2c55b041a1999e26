// The entry points that make, describe and free arrays.
#include "core/context.h"
#include "core/entry.h"
#include "texture/images.h"

using namespace offload;

namespace {

Shape shapeOf(const cudaChannelFormatDesc* description, cudaExtent extent, unsigned flags) {
  const TexelFormat format(required(description));
  return {extent.width, extent.height, extent.depth, format.code, format.channels, flags};
}

}  // namespace

cudaError_t cudaMalloc3DArray(cudaArray_t* array, const cudaChannelFormatDesc* format,
                              cudaExtent extent, unsigned flags) {
  return entry([&] {
    required(array) = nullptr;
    *array = static_cast<cudaArray_t>(
        createArray(activeContext().device, shapeOf(format, extent, flags)));
  });
}

cudaError_t cudaMallocArray(cudaArray_t* array, const cudaChannelFormatDesc* format, size_t width,
                            size_t height, unsigned flags) {
  return cudaMalloc3DArray(array, format, {width, height, 0}, flags);
}

cudaError_t cudaFreeArray(cudaArray_t array) {
  return entry([&] {
    if (array) destroyArray(array);
  });
}

cudaError_t cudaArrayGetInfo(cudaChannelFormatDesc* format, cudaExtent* extent, unsigned* flags,
                             cudaArray_t handle) {
  return entry([&] {
    const Array array = findArray(handle);
    if (format) *format = array.format().description();
    if (extent) *extent = {array.shape.Width, array.shape.Height, array.shape.Depth};
    if (flags) *flags = array.shape.Flags;
  });
}

cudaError_t cudaGetChannelDesc(cudaChannelFormatDesc* format, cudaArray_const_t array) {
  return entry([&] { required(format) = findArray(array).format().description(); });
}

cudaError_t cudaMallocMipmappedArray(cudaMipmappedArray_t* mipmap,
                                     const cudaChannelFormatDesc* format, cudaExtent extent,
                                     unsigned levels, unsigned flags) {
  return entry([&] {
    required(mipmap) = nullptr;
    const Shape shape = shapeOf(format, extent, flags);
    *mipmap =
        static_cast<cudaMipmappedArray_t>(createMipmap(activeContext().device, shape, levels));
  });
}

cudaError_t cudaGetMipmappedArrayLevel(cudaArray_t* array, cudaMipmappedArray_const_t handle,
                                       unsigned level) {
  return entry([&] {
    const Mipmap mipmap = findMipmap(handle);
    require(level < mipmap.levels.size(), "the mipmapped array has no such level");
    required(array) = static_cast<cudaArray_t>(mipmap.levels[level].handle);
  });
}

cudaError_t cudaFreeMipmappedArray(cudaMipmappedArray_t mipmap) {
  return entry([&] {
    if (mipmap) destroyMipmap(mipmap);
  });
}

OFFLOAD_EXPORT cudaError_t pyoffload_Array3DCreate(void** array, const Shape* shape) {
  return entry([&] {
    required(array) = nullptr;
    *array = createArray(activeContext().device, required(shape));
  });
}

OFFLOAD_EXPORT cudaError_t pyoffload_ArrayCreate(void** array, const CUDA_ARRAY_DESCRIPTOR* shape) {
  if (!shape) return pyoffload_Array3DCreate(array, nullptr);
  const Shape flat = {shape->Width, shape->Height, 0, shape->Format, shape->NumChannels, 0};
  return pyoffload_Array3DCreate(array, &flat);
}

OFFLOAD_EXPORT cudaError_t pyoffload_Array3DGetDescriptor(Shape* shape, CUarray array) {
  return entry([&] { required(shape) = findArray(array).shape; });
}

OFFLOAD_EXPORT cudaError_t pyoffload_ArrayGetDescriptor(CUDA_ARRAY_DESCRIPTOR* flat,
                                                        CUarray array) {
  return entry([&] {
    const Shape shape = findArray(array).shape;
    require(shape.Depth == 0, "the array has a depth, so it needs the 3-D form of this call");
    required(flat) = {shape.Width, shape.Height, shape.Format, shape.NumChannels};
  });
}

OFFLOAD_EXPORT cudaError_t pyoffload_MipmappedArrayCreate(void** mipmap, const Shape* shape,
                                                          unsigned levels) {
  return entry([&] {
    required(mipmap) = nullptr;
    *mipmap = createMipmap(activeContext().device, required(shape), levels);
  });
}
