#include "core/copy.h"

#include "core/allocations.h"
#include "core/capture.h"
#include "core/program.h"
#include "texture/copy_ends.h"

namespace offload {
namespace {

void requireDirection(cudaMemcpyKind kind, bool allowed = true) {
  if (unsigned(kind) > cudaMemcpyDefault || !allowed)
    fail(cudaErrorInvalidMemcpyDirection, "%d is not a valid direction for this copy", int(kind));
}

// base + count * step, or an error if no memory could be that large.
size_t advance(size_t base, size_t count, size_t step) {
  size_t result;
  const bool overflows =
      __builtin_mul_overflow(count, step, &result) || __builtin_add_overflow(result, base, &result);
  require(!overflows && result <= PTRDIFF_MAX, "the size is too large");
  return result;
}

// Whether it is ordinary host memory, whose bounds nobody knows.
bool checkRange(const void* pointer, size_t bytes, Side side) {
  require(pointer != nullptr, "the address is null");
  if (const auto allocation = findAllocation(pointer)) {
    // Only part of a host buffer may be registered.
    if (allocation->kind == MemoryKind::registered && side != Side::device)
      return bytes > allocation->bytesFrom(pointer);
    requireInside(*allocation, pointer, bytes);
    return false;
  }
  if (side == Side::host) return true;
  if (activeContext().device.foreignMemoryType(pointer) != cudaMemoryTypeUnregistered) return false;
  if (side == Side::either) return true;
  fail(cudaErrorInvalidValue, "%p is not device memory, or has been freed", pointer);
}

bool isEmpty(cudaExtent extent) { return !extent.width || !extent.height || !extent.depth; }

char* insideVariable(const void* symbol, size_t bytes, size_t offset) {
  const Span variable = findVariable(activeContext(), symbol);
  if (offset > variable.size || bytes > variable.size - offset) {
    fail(cudaErrorInvalidValue, "%zu bytes at offset %zu do not fit a variable of %zu", bytes,
         offset, variable.size);
  }
  return static_cast<char*>(variable.address) + offset;
}

}  // namespace

Side destinationSide(cudaMemcpyKind kind) {
  requireDirection(kind);
  if (kind == cudaMemcpyDefault) return Side::either;
  return kind == cudaMemcpyHostToDevice || kind == cudaMemcpyDeviceToDevice ? Side::device
                                                                            : Side::host;
}

Side sourceSide(cudaMemcpyKind kind) {
  requireDirection(kind);
  if (kind == cudaMemcpyDefault) return Side::either;
  return kind == cudaMemcpyDeviceToHost || kind == cudaMemcpyDeviceToDevice ? Side::device
                                                                            : Side::host;
}

CopyEnd pitchedEnd(cudaPitchedPtr memory, cudaPos position, cudaExtent extent, Side side) {
  CopyEnd end = {static_cast<char*>(memory.ptr), memory.pitch, memory.ysize};
  if (isEmpty(extent)) return end;
  require(memory.ptr != nullptr, "the address is null");
  const bool oneSlice = extent.depth == 1 && position.z == 0;
  const bool oneRow = oneSlice && extent.height == 1 && position.y == 0;
  if (oneRow) end.pitch = advance(position.x, 1, extent.width);
  if (oneSlice) end.rowsPerSlice = advance(position.y, 1, extent.height);
  if (extent.width > end.pitch)
    fail(cudaErrorInvalidPitchValue, "rows of %zu bytes exceed the pitch, %zu", extent.width,
         end.pitch);
  require(advance(position.x, 1, extent.width) <= end.pitch, "the rows run past the pitch");
  if (extent.height > end.rowsPerSlice)
    fail(cudaErrorInvalidPitchValue, "%zu rows exceed a slice of %zu", extent.height,
         end.rowsPerSlice);
  require(advance(position.y, 1, extent.height) <= end.rowsPerSlice, "the rows run past the slice");
  const size_t sliceBytes = advance(0, end.rowsPerSlice, end.pitch);
  end.pointer += advance(advance(position.x, position.y, end.pitch), position.z, sliceBytes);
  const size_t lastSliceBytes = advance(extent.width, extent.height - 1, end.pitch);
  end.pageable =
      checkRange(end.pointer, advance(lastSliceBytes, extent.depth - 1, sliceBytes), side);
  return end;
}

Copy checkedCopy(void* to, const void* from, size_t bytes, cudaMemcpyKind kind) {
  const Side toSide = destinationSide(kind), fromSide = sourceSide(kind);
  Copy copy = linearCopy(to, from, bytes);
  if (bytes == 0) return copy;
  copy.to.pageable = checkRange(to, bytes, toSide);
  copy.from.pageable = checkRange(from, bytes, fromSide);
  return copy;
}

Copy checkedCopy(const cudaMemcpy3DParms& parameters) {
  const Side toSide = destinationSide(parameters.kind), fromSide = sourceSide(parameters.kind);
  if (isEmpty(parameters.extent)) return Copy();
  require(!parameters.srcArray != !parameters.srcPtr.ptr, "give a source array or pointer");
  require(!parameters.dstArray != !parameters.dstPtr.ptr, "give a destination array or pointer");
  // With an array at either end, widths count its elements.
  const cudaArray_const_t array = parameters.srcArray ? parameters.srcArray : parameters.dstArray;
  const size_t elementBytes = array ? arrayElementBytes(array) : 1;
  if (parameters.srcArray && parameters.dstArray)
    require(arrayElementBytes(parameters.dstArray) == elementBytes, "the arrays' elements differ");
  cudaExtent extent = parameters.extent;
  extent.width = advance(0, extent.width, elementBytes);

  const auto end = [&](cudaArray_const_t array, cudaPitchedPtr memory, cudaPos position,
                       Side side) {
    if (!array) return pitchedEnd(memory, position, extent, side);
    requireDirection(parameters.kind, side != Side::host);
    position.x = advance(0, position.x, elementBytes);
    return arrayCopyEnd(array, position, extent);
  };
  return {end(parameters.dstArray, parameters.dstPtr, parameters.dstPos, toSide),
          end(parameters.srcArray, parameters.srcPtr, parameters.srcPos, fromSide), extent.width,
          extent.height, extent.depth};
}

Copy checkedCopyToVariable(const void* symbol, const void* from, size_t bytes, size_t offset,
                           cudaMemcpyKind kind) {
  if (bytes == 0) return Copy();
  char* to = insideVariable(symbol, bytes, offset);
  requireDirection(kind, destinationSide(kind) != Side::host);
  return checkedCopy(to, from, bytes, kind);
}

Copy checkedCopyFromVariable(void* to, const void* symbol, size_t bytes, size_t offset,
                             cudaMemcpyKind kind) {
  if (bytes == 0) return Copy();
  const char* from = insideVariable(symbol, bytes, offset);
  requireDirection(kind, sourceSide(kind) != Side::host);
  return checkedCopy(to, from, bytes, kind);
}

void checkFill(const Fill& fill) {
  const unsigned size = fill.elementBytes;
  require(size == 1 || size == 2 || size == 4, "an element must have 1, 2 or 4 bytes");
  require(uintptr_t(fill.pointer) % size == 0, "the address is not aligned to an element");
  const size_t rowBytes = advance(0, fill.width, size);
  require(fill.height == 1 || rowBytes <= fill.pitch, "the rows are wider than the pitch");
  checkRange(fill.pointer, advance(rowBytes, fill.height - 1, fill.pitch), Side::device);
}

void submitCopy(const Copy& copy, cudaStream_t stream, Blocking blocking) {
  const Queue queue = resolveStream(stream);
  if (isEmpty({copy.widthBytes, copy.height, copy.depth})) return;
  if (blocking == Blocking::yes) {
    refuseWhileCapturing(queue);
    queue.context->wait([&] { queue.device().copyAndWait(copy, queue.native); });
  } else if (isCapturing(queue)) {
    capture(queue, Work(copy));
  } else {
    queue.device().copy(copy, queue.native);
  }
}

void submitFill(const Fill& fill, cudaStream_t stream, Blocking blocking) {
  const Queue queue = resolveStream(stream);
  if (fill.width == 0 || fill.height == 0) return;
  checkFill(fill);
  if (isCapturing(queue)) {
    capture(queue, Work(fill));
    return;
  }
  queue.device().fill(fill, queue.native);
  if (blocking == Blocking::no) return;
  const auto allocation = findAllocation(fill.pointer);
  if (allocation && allocation->kind != MemoryKind::device) synchronize(queue);
}

}  // namespace offload
