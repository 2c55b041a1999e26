// Copies and fills.
#include "core/copy.h"
#include "core/entry.h"

using namespace offload;

namespace {

cudaError_t copyBytes(void* to, const void* from, size_t bytes, cudaMemcpyKind kind,
                      cudaStream_t stream, Blocking blocking) {
  return entry([&] { submitCopy(checkedCopy(to, from, bytes, kind), stream, blocking); });
}

cudaError_t copyRectangle(void* to, size_t toPitch, const void* from, size_t fromPitch,
                          size_t widthBytes, size_t height, cudaMemcpyKind kind,
                          cudaStream_t stream, Blocking blocking) {
  return entry([&] {
    const cudaExtent extent = {widthBytes, height, 1};
    const Copy copy = {
        pitchedEnd({to, toPitch, widthBytes, height}, {}, extent, destinationSide(kind)),
        pitchedEnd({const_cast<void*>(from), fromPitch, widthBytes, height}, {}, extent,
                   sourceSide(kind)),
        widthBytes, height, 1};
    submitCopy(copy, stream, blocking);
  });
}

cudaError_t copyBox(const cudaMemcpy3DParms* copy, cudaStream_t stream, Blocking blocking) {
  return entry([&] { submitCopy(checkedCopy(required(copy)), stream, blocking); });
}

// Addresses are unique across devices, so the numbers only need to be valid.
cudaError_t copyBetweenDevices(void* to, int toDevice, const void* from, int fromDevice,
                               size_t bytes, cudaStream_t stream, Blocking blocking) {
  return entry([&] {
    Context &target = visibleContext(toDevice), &source = visibleContext(fromDevice);
    const Copy copy = checkedCopy(to, from, bytes, cudaMemcpyDeviceToDevice);
    if (blocking == Blocking::yes) {
      source.synchronize();
      target.synchronize();
    }
    submitCopy(copy, stream, blocking);
  });
}

cudaError_t copyBoxBetweenDevices(const cudaMemcpy3DPeerParms* parameters, cudaStream_t stream,
                                  Blocking blocking) {
  return entry([&] {
    const cudaMemcpy3DPeerParms& box = required(parameters);
    visibleContext(box.srcDevice);
    visibleContext(box.dstDevice);
    submitCopy(checkedCopy({box.srcArray, box.srcPos, box.srcPtr, box.dstArray, box.dstPos,
                            box.dstPtr, box.extent, cudaMemcpyDeviceToDevice}),
               stream, blocking);
  });
}

cudaError_t fillBox(cudaPitchedPtr memory, int value, cudaExtent extent, cudaStream_t stream,
                    Blocking blocking) {
  return entry([&] {
    Fill fill = {memory.ptr,  static_cast<unsigned char>(value), 1, extent.width, extent.height,
                 memory.pitch};
    require(extent.depth <= 1 || extent.height <= memory.ysize, "the rows run past the slice");
    size_t slices = extent.depth;
    if (extent.height == memory.ysize) {
      fill.height *= slices;
      slices = 1;
    }
    for (size_t slice = 0; slice < slices; ++slice) {
      fill.pointer = static_cast<char*>(memory.ptr) + slice * memory.ysize * memory.pitch;
      submitFill(fill, stream, blocking);
    }
  });
}

}  // namespace

cudaError_t cudaMemcpy(void* to, const void* from, size_t bytes, cudaMemcpyKind kind) {
  return copyBytes(to, from, bytes, kind, nullptr, Blocking::yes);
}

cudaError_t cudaMemcpyAsync(void* to, const void* from, size_t bytes, cudaMemcpyKind kind,
                            cudaStream_t stream) {
  return copyBytes(to, from, bytes, kind, stream, Blocking::no);
}

OFFLOAD_EXPORT cudaError_t pyoffload_MemcpyWithStream(void* to, const void* from, size_t bytes,
                                                      cudaMemcpyKind kind, cudaStream_t stream) {
  return copyBytes(to, from, bytes, kind, stream, Blocking::yes);
}

cudaError_t cudaMemcpy2D(void* to, size_t toPitch, const void* from, size_t fromPitch,
                         size_t widthBytes, size_t height, cudaMemcpyKind kind) {
  return copyRectangle(to, toPitch, from, fromPitch, widthBytes, height, kind, nullptr,
                       Blocking::yes);
}

cudaError_t cudaMemcpy2DAsync(void* to, size_t toPitch, const void* from, size_t fromPitch,
                              size_t widthBytes, size_t height, cudaMemcpyKind kind,
                              cudaStream_t stream) {
  return copyRectangle(to, toPitch, from, fromPitch, widthBytes, height, kind, stream,
                       Blocking::no);
}

cudaError_t cudaMemcpy3D(const cudaMemcpy3DParms* copy) {
  return copyBox(copy, nullptr, Blocking::yes);
}

cudaError_t cudaMemcpy3DAsync(const cudaMemcpy3DParms* copy, cudaStream_t stream) {
  return copyBox(copy, stream, Blocking::no);
}

cudaError_t cudaMemcpyPeer(void* to, int toDevice, const void* from, int fromDevice, size_t bytes) {
  return copyBetweenDevices(to, toDevice, from, fromDevice, bytes, nullptr, Blocking::yes);
}

cudaError_t cudaMemcpyPeerAsync(void* to, int toDevice, const void* from, int fromDevice,
                                size_t bytes, cudaStream_t stream) {
  return copyBetweenDevices(to, toDevice, from, fromDevice, bytes, stream, Blocking::no);
}

cudaError_t cudaMemcpy3DPeer(const cudaMemcpy3DPeerParms* copy) {
  return copyBoxBetweenDevices(copy, nullptr, Blocking::yes);
}

cudaError_t cudaMemcpy3DPeerAsync(const cudaMemcpy3DPeerParms* copy, cudaStream_t stream) {
  return copyBoxBetweenDevices(copy, stream, Blocking::no);
}

cudaError_t cudaMemcpyToSymbol(const void* symbol, const void* from, size_t bytes, size_t offset,
                               cudaMemcpyKind kind) {
  return entry([&] {
    submitCopy(checkedCopyToVariable(symbol, from, bytes, offset, kind), nullptr, Blocking::yes);
  });
}

cudaError_t cudaMemcpyToSymbolAsync(const void* symbol, const void* from, size_t bytes,
                                    size_t offset, cudaMemcpyKind kind, cudaStream_t stream) {
  return entry([&] {
    submitCopy(checkedCopyToVariable(symbol, from, bytes, offset, kind), stream, Blocking::no);
  });
}

cudaError_t cudaMemcpyFromSymbol(void* to, const void* symbol, size_t bytes, size_t offset,
                                 cudaMemcpyKind kind) {
  return entry([&] {
    submitCopy(checkedCopyFromVariable(to, symbol, bytes, offset, kind), nullptr, Blocking::yes);
  });
}

cudaError_t cudaMemcpyFromSymbolAsync(void* to, const void* symbol, size_t bytes, size_t offset,
                                      cudaMemcpyKind kind, cudaStream_t stream) {
  return entry([&] {
    submitCopy(checkedCopyFromVariable(to, symbol, bytes, offset, kind), stream, Blocking::no);
  });
}

cudaError_t cudaMemset(void* pointer, int value, size_t bytes) {
  return cudaMemset2D(pointer, bytes, value, bytes, 1);
}

cudaError_t cudaMemsetAsync(void* pointer, int value, size_t bytes, cudaStream_t stream) {
  return cudaMemset2DAsync(pointer, bytes, value, bytes, 1, stream);
}

cudaError_t cudaMemset2D(void* pointer, size_t pitch, int value, size_t widthBytes, size_t height) {
  return cudaMemset3D({pointer, pitch, widthBytes, height}, value, {widthBytes, height, 1});
}

cudaError_t cudaMemset2DAsync(void* pointer, size_t pitch, int value, size_t widthBytes,
                              size_t height, cudaStream_t stream) {
  return cudaMemset3DAsync({pointer, pitch, widthBytes, height}, value, {widthBytes, height, 1},
                           stream);
}

cudaError_t cudaMemset3D(cudaPitchedPtr volume, int value, cudaExtent extent) {
  return fillBox(volume, value, extent, nullptr, Blocking::yes);
}

cudaError_t cudaMemset3DAsync(cudaPitchedPtr volume, int value, cudaExtent extent,
                              cudaStream_t stream) {
  return fillBox(volume, value, extent, stream, Blocking::no);
}
