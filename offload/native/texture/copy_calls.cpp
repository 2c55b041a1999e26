// The entry points that copy to and from arrays.
#include "core/copy.h"
#include "core/entry.h"
#include "texture/copy_ends.h"
#include "texture/images.h"

using namespace offload;

namespace {

// A place in an array, or in plain memory.
struct End {
  End(cudaArray_const_t handle, size_t xBytes, size_t row)
      : isArray(true), array(handle), x(xBytes), y(row) {}
  explicit End(const void* memory, size_t rowPitch = 0)
      : pointer(static_cast<char*>(const_cast<void*>(memory))), pitch(rowPitch) {}

  bool isArray = false;
  cudaArray_const_t array = nullptr;
  size_t x = 0, y = 0;
  char* pointer = nullptr;
  size_t pitch = 0;
};

struct Transfer {
  End to, from;
  cudaMemcpyKind kind;
  Blocking blocking = Blocking::yes;
  cudaStream_t stream = nullptr;
};

CopyEnd checked(const End& end, cudaExtent extent, Side side) {
  if (end.isArray) return arrayCopyEnd(end.array, {end.x, end.y, 0}, extent);
  return pitchedEnd({end.pointer, end.pitch, extent.width, extent.height}, {}, extent, side);
}

void copyRectangle(const Transfer& transfer, size_t width, size_t height) {
  const Side toSide = destinationSide(transfer.kind), fromSide = sourceSide(transfer.kind);
  if ((transfer.to.isArray && toSide == Side::host) ||
      (transfer.from.isArray && fromSide == Side::host))
    fail(cudaErrorInvalidMemcpyDirection, "an array is device memory");
  if (width == 0 || height == 0) return;
  const cudaExtent extent = {width, height, 1};
  const Copy copy = {checked(transfer.to, extent, toSide), checked(transfer.from, extent, fromSide),
                     width, height};
  submitCopy(copy, transfer.stream, transfer.blocking);
}

// Copies bytes that run on from the end of one row to the start of the next.
void copyRun(Transfer transfer, size_t bytes) {
  End* const ends[] = {&transfer.to, &transfer.from};
  for (End* end : ends) {
    if (!end->isArray) continue;
    const Array array = findArray(end->array);
    end->pitch = array.rowBytes();
    require(end->x < end->pitch && end->y < array.rows() &&
                bytes <= (array.rows() - end->y) * end->pitch - end->x,
            "the copy reaches outside the array");
  }
  while (bytes != 0) {
    size_t width = bytes;
    for (const End* end : ends)
      if (end->isArray) width = std::min(width, end->pitch - end->x);
    bool takesWholeRows = true;
    for (End* end : ends) {
      if (!end->isArray) end->pitch = width;
      takesWholeRows &= end->pitch == width;
    }
    const size_t height = takesWholeRows ? bytes / width : 1;
    copyRectangle(transfer, width, height);
    const size_t copied = width * height;
    for (End* end : ends) {
      if (end->isArray) {
        end->y += (end->x + copied) / end->pitch;
        end->x = (end->x + copied) % end->pitch;
      } else {
        end->pointer += copied;
      }
    }
    bytes -= copied;
  }
}

cudaError_t rectangle(const Transfer& transfer, size_t width, size_t height) {
  return entry([&] { copyRectangle(transfer, width, height); });
}

cudaError_t run(const Transfer& transfer, size_t bytes) {
  return entry([&] { copyRun(transfer, bytes); });
}

}  // namespace

cudaError_t cudaMemcpy2DToArray(cudaArray_t to, size_t x, size_t y, const void* from, size_t pitch,
                                size_t width, size_t height, cudaMemcpyKind kind) {
  return rectangle({End(to, x, y), End(from, pitch), kind}, width, height);
}

cudaError_t cudaMemcpy2DToArrayAsync(cudaArray_t to, size_t x, size_t y, const void* from,
                                     size_t pitch, size_t width, size_t height, cudaMemcpyKind kind,
                                     cudaStream_t stream) {
  return rectangle({End(to, x, y), End(from, pitch), kind, Blocking::no, stream}, width, height);
}

cudaError_t cudaMemcpy2DFromArray(void* to, size_t pitch, cudaArray_const_t from, size_t x,
                                  size_t y, size_t width, size_t height, cudaMemcpyKind kind) {
  return rectangle({End(to, pitch), End(from, x, y), kind}, width, height);
}

cudaError_t cudaMemcpy2DFromArrayAsync(void* to, size_t pitch, cudaArray_const_t from, size_t x,
                                       size_t y, size_t width, size_t height, cudaMemcpyKind kind,
                                       cudaStream_t stream) {
  return rectangle({End(to, pitch), End(from, x, y), kind, Blocking::no, stream}, width, height);
}

cudaError_t cudaMemcpy2DArrayToArray(cudaArray_t to, size_t toX, size_t toY, cudaArray_const_t from,
                                     size_t fromX, size_t fromY, size_t width, size_t height,
                                     cudaMemcpyKind kind) {
  return rectangle({End(to, toX, toY), End(from, fromX, fromY), kind}, width, height);
}

cudaError_t cudaMemcpyToArray(cudaArray_t to, size_t x, size_t y, const void* from, size_t bytes,
                              cudaMemcpyKind kind) {
  return run({End(to, x, y), End(from), kind}, bytes);
}

cudaError_t cudaMemcpyToArrayAsync(cudaArray_t to, size_t x, size_t y, const void* from,
                                   size_t bytes, cudaMemcpyKind kind, cudaStream_t stream) {
  return run({End(to, x, y), End(from), kind, Blocking::no, stream}, bytes);
}

cudaError_t cudaMemcpyFromArray(void* to, cudaArray_const_t from, size_t x, size_t y, size_t bytes,
                                cudaMemcpyKind kind) {
  return run({End(to), End(from, x, y), kind}, bytes);
}

cudaError_t cudaMemcpyFromArrayAsync(void* to, cudaArray_const_t from, size_t x, size_t y,
                                     size_t bytes, cudaMemcpyKind kind, cudaStream_t stream) {
  return run({End(to), End(from, x, y), kind, Blocking::no, stream}, bytes);
}

cudaError_t cudaMemcpyArrayToArray(cudaArray_t to, size_t toX, size_t toY, cudaArray_const_t from,
                                   size_t fromX, size_t fromY, size_t bytes, cudaMemcpyKind kind) {
  return run({End(to, toX, toY), End(from, fromX, fromY), kind}, bytes);
}

OFFLOAD_EXPORT cudaError_t pyoffload_MemcpyHtoA(cudaArray_t to, size_t offset, const void* from,
                                                size_t bytes) {
  return run({End(to, offset, 0), End(from), cudaMemcpyHostToDevice}, bytes);
}

OFFLOAD_EXPORT cudaError_t pyoffload_MemcpyHtoAAsync(cudaArray_t to, size_t offset,
                                                     const void* from, size_t bytes,
                                                     cudaStream_t stream) {
  return run({End(to, offset, 0), End(from), cudaMemcpyHostToDevice, Blocking::no, stream}, bytes);
}

OFFLOAD_EXPORT cudaError_t pyoffload_MemcpyAtoH(void* to, cudaArray_t from, size_t offset,
                                                size_t bytes) {
  return run({End(to), End(from, offset, 0), cudaMemcpyDeviceToHost}, bytes);
}

OFFLOAD_EXPORT cudaError_t pyoffload_MemcpyAtoHAsync(void* to, cudaArray_t from, size_t offset,
                                                     size_t bytes, cudaStream_t stream) {
  return run({End(to), End(from, offset, 0), cudaMemcpyDeviceToHost, Blocking::no, stream}, bytes);
}

OFFLOAD_EXPORT cudaError_t pyoffload_MemcpyDtoA(cudaArray_t to, size_t offset, const void* from,
                                                size_t bytes) {
  return run({End(to, offset, 0), End(from), cudaMemcpyDeviceToDevice}, bytes);
}

OFFLOAD_EXPORT cudaError_t pyoffload_MemcpyAtoD(void* to, cudaArray_t from, size_t offset,
                                                size_t bytes) {
  return run({End(to), End(from, offset, 0), cudaMemcpyDeviceToDevice}, bytes);
}

OFFLOAD_EXPORT cudaError_t pyoffload_MemcpyAtoA(cudaArray_t to, size_t toOffset, cudaArray_t from,
                                                size_t fromOffset, size_t bytes) {
  return run({End(to, toOffset, 0), End(from, fromOffset, 0), cudaMemcpyDeviceToDevice}, bytes);
}
