#pragma once

#include <cstdint>

namespace offload::python {

// The layout of DLPack 1's DLTensor.
struct Tensor {
  void* data;
  int32_t deviceType, deviceId;
  int32_t dimensions;
  uint8_t typeCode, bits;
  uint16_t lanes;
  int64_t* shape;
  int64_t* strides;
  uint64_t byteOffset;
};

}  // namespace offload::python
