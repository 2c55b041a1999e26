// Checks the shapes of arrays and mipmapped arrays, and keeps their records.
#include "core/process.h"
#include "texture/copy_ends.h"
#include "texture/images.h"
#include "texture/record_table.h"

namespace offload {

struct ArrayRecords {
  RecordTable<const void*, Array> arrays;
  RecordTable<const void*, Mipmap> mipmaps;
};

namespace {

constexpr size_t faceCount = 6;

// NVIDIA's limits since Pascal, which the software keeps too.
cudaExtent largestExtent(const Shape& shape) {
  if (shape.Flags & (CUDA_ARRAY3D_LAYERED | CUDA_ARRAY3D_CUBEMAP)) return {32768, 32768, 2048};
  if (shape.Depth != 0) return {16384, 16384, 16384};
  return {131072, 65536, 0};
}

void checkShape(const Shape& shape) {
  constexpr unsigned knownFlags = CUDA_ARRAY3D_LAYERED | CUDA_ARRAY3D_SURFACE_LDST |
                                  CUDA_ARRAY3D_CUBEMAP | CUDA_ARRAY3D_TEXTURE_GATHER;
  const bool layered = shape.Flags & CUDA_ARRAY3D_LAYERED;
  TexelFormat(shape.Format, shape.NumChannels).bytes();
  require((shape.Flags & ~knownFlags) == 0, "the array's flags are unknown");
  require(shape.Width != 0, "an array's width can't be zero");
  require(layered ? shape.Depth != 0 : shape.Depth == 0 || shape.Height != 0,
          "a layered array needs a depth, and a 3-D array a height");
  if (shape.Flags & CUDA_ARRAY3D_CUBEMAP) {
    require(shape.Width == shape.Height, "a cubemap's faces are square");
    require(layered ? shape.Depth % faceCount == 0 : shape.Depth == faceCount,
            "a cubemap's depth is six for each layer");
  }
  if (shape.Flags & CUDA_ARRAY3D_TEXTURE_GATHER)
    require(shape.Height != 0 && shape.Depth == 0, "only a 2-D array can be gathered from");
  const cudaExtent largest = largestExtent(shape);
  if (shape.Width > largest.width || shape.Height > largest.height || shape.Depth > largest.depth) {
    fail(cudaErrorInvalidValue, "an array of this kind is at most %zu by %zu by %zu", largest.width,
         largest.height, largest.depth);
  }
}

// Returns whether there was anything left to halve.
bool halve(Array& level) {
  bool shrank = false;
  const auto shrink = [&](size_t& size) {
    if (size <= 1) return;
    size /= 2;
    shrank = true;
  };
  shrink(level.shape.Width);
  shrink(level.shape.Height);
  if (!level.isLayered()) shrink(level.shape.Depth);
  return shrank;
}

bool fits(size_t offset, size_t count, size_t size) {
  return count <= size && offset <= size - count;
}

[[noreturn]] void failUnknown(const void* handle, const char* what) {
  fail(cudaErrorInvalidResourceHandle, "%p is not %s, or was freed", handle, what);
}

}  // namespace

void* createArray(Device& device, const Shape& shape) {
  checkShape(shape);
  Array array = {&device, shape};
  imagesOf(device).create(array);
  shared<ArrayRecords>().arrays.add(array.handle, array);
  return array.handle;
}

void* createMipmap(Device& device, const Shape& shape, unsigned levelCount) {
  checkShape(shape);
  Mipmap mipmap = {&device, {}};
  Array level = {&device, shape, nullptr, true};
  do {
    mipmap.levels.push_back(level);
  } while (mipmap.levels.size() < levelCount && halve(level));
  imagesOf(device).create(mipmap);
  ArrayRecords& records = shared<ArrayRecords>();
  for (const Array& made : mipmap.levels) records.arrays.add(made.handle, made);
  records.mipmaps.add(mipmap.handle, mipmap);
  return mipmap.handle;
}

Array findArray(const void* handle) {
  if (const auto array = shared<ArrayRecords>().arrays.find(handle)) return *array;
  failUnknown(handle, "an array");
}

Mipmap findMipmap(const void* handle) {
  if (const auto mipmap = shared<ArrayRecords>().mipmaps.find(handle)) return *mipmap;
  failUnknown(handle, "a mipmapped array");
}

void destroyArray(const void* handle) {
  const Array array = findArray(handle);
  require(!array.isLevel, "a level is freed with its mipmapped array");
  if (shared<ArrayRecords>().arrays.remove(handle)) imagesOf(*array.device).destroy(array);
}

void destroyMipmap(const void* handle) {
  const Mipmap mipmap = findMipmap(handle);
  ArrayRecords& records = shared<ArrayRecords>();
  if (!records.mipmaps.remove(handle)) return;
  for (const Array& level : mipmap.levels) records.arrays.remove(level.handle);
  imagesOf(*mipmap.device).destroy(mipmap);
}

void releaseArrays(Device& device) {
  ArrayRecords& records = shared<ArrayRecords>();
  for (const auto& [handle, mipmap] : records.mipmaps.snapshot())
    if (mipmap.device == &device) despiteFault(destroyMipmap, handle);
  for (const auto& [handle, array] : records.arrays.snapshot())
    if (array.device == &device) despiteFault(destroyArray, handle);
}

size_t arrayElementBytes(cudaArray_const_t array) { return findArray(array).format().bytes(); }

CopyEnd arrayCopyEnd(cudaArray_const_t handle, cudaPos position, cudaExtent extent) {
  const Array array = findArray(handle);
  require(fits(position.x, extent.width, array.rowBytes()) &&
              fits(position.y, extent.height, array.rows()) &&
              fits(position.z, extent.depth, array.slices()),
          "the copy reaches outside the array");
  return imagesOf(*array.device).copyEnd(array, position);
}

}  // namespace offload
