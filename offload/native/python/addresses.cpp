// Reads an array's address through DLPack's table of C functions, and tests the array on the way.
// Asking the same of a PyTorch tensor in Python takes four calls.
#include <cstring>

#include "python/boundary.h"
#include "python/interpreter.h"
#include "python/tensor.h"

namespace offload::python {
namespace {

// _EXPECTATION in offload/runtime/dlpack.py.
struct Expectation {
  int (*describe)(Object* array, Tensor* result);
  int32_t deviceType, deviceId;
  int32_t typeCode, bits;
  int64_t alignment, itemsPerPointee;
};

bool isContiguous(const Tensor& tensor) {
  if (!tensor.strides) return true;
  int64_t expected = 1;
  for (int axis = tensor.dimensions; axis-- > 0; expected *= tensor.shape[axis])
    if (tensor.shape[axis] != 1 && tensor.strides[axis] != expected) return false;
  return true;
}

bool isAsExpected(const Tensor& tensor, uintptr_t address, const Expectation& expected) {
  const int64_t rowItems = tensor.dimensions ? tensor.shape[tensor.dimensions - 1] : 1;
  return tensor.deviceType == expected.deviceType && tensor.deviceId == expected.deviceId &&
         tensor.typeCode == expected.typeCode && tensor.bits == expected.bits &&
         tensor.lanes == 1 && address % expected.alignment == 0 &&
         rowItems % expected.itemsPerPointee == 0 && isContiguous(tensor);
}

Object* addressIfAsExpected(Object* expectation, Object* array) {
  static const auto contentsOf = interpreterFunction<const char*(Object*)>("PyBytes_AsString");
  static const auto newInteger = interpreterFunction<Object*(size_t)>("PyLong_FromSize_t");

  Expectation expected;
  std::memcpy(&expected, contentsOf(expectation), sizeof expected);
  Tensor tensor;
  if (expected.describe(array, &tensor) != 0) return nullptr;
  const uintptr_t address = uintptr_t(tensor.data) + tensor.byteOffset;
  return newInteger(tensor.data && isAsExpected(tensor, address, expected) ? address : 0);
}

}  // namespace

OFFLOAD_EXPORT Object* pyoffload_python_make_address_reader(Object* expectation) {
  static FunctionDefinition definition = {"address_of", addressIfAsExpected};
  return newBuiltInFunction(definition, expectation);
}

}  // namespace offload::python
