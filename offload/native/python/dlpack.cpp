// Exports arrays through DLPack. Its deleters are native, because a consumer may call one from
// any thread, without the GIL, or after the interpreter has gone.
#include "python/boundary.h"
#include "python/interpreter.h"
#include "python/resource.h"
#include "python/tensor.h"

namespace offload::python {

struct CapsuleArguments {
  void* pointer;
  const char* name;
  void (*destructor)(void* capsule);
};

namespace {

struct Export;

// The layouts of DLPack 1's DLManagedTensor and DLManagedTensorVersioned.
struct PlainTensor {
  static constexpr char kCapsuleName[] = "dltensor";

  Tensor tensor;
  Export* owner;
  void (*deleter)(PlainTensor*);
};

struct VersionedTensor {
  static constexpr char kCapsuleName[] = "dltensor_versioned";

  uint32_t major = 1, minor = 0;
  Export* owner;
  void (*deleter)(VersionedTensor*);
  uint64_t flags = 0;
  Tensor tensor;
};

struct Export {
  Resource* memory;
  std::vector<int64_t> shape, strides;
};

template <typename Managed>
void deleteTensor(Managed* managed) {
  drop(managed->owner->memory);
  delete managed->owner;
  delete managed;
}

template <typename Result>
Result callCapsuleFunction(const char* function, void* capsule, const char* name) {
  return interpreterFunction<Result(void*, const char*)>(function)(capsule, name);
}

// A consumer that takes the tensor renames the capsule, and calls the deleter itself.
template <typename Managed>
void destroyCapsule(void* capsule) {
  const char* const name = Managed::kCapsuleName;
  if (!callCapsuleFunction<int>("PyCapsule_IsValid", capsule, name)) return;
  deleteTensor(callCapsuleFunction<Managed*>("PyCapsule_GetPointer", capsule, name));
}

template <typename Managed>
CapsuleArguments exportTensor(Resource* memory, const Tensor& tensor) {
  const std::vector<int64_t> shape(tensor.shape, tensor.shape + tensor.dimensions);
  auto* const owner = new Export{memory, shape, shape};
  int64_t stride = 1;
  for (size_t axis = shape.size(); axis-- > 0; stride *= shape[axis]) owner->strides[axis] = stride;

  auto* const managed = new Managed();
  managed->tensor = tensor;
  managed->tensor.shape = owner->shape.data();
  managed->tensor.strides = owner->strides.data();
  managed->owner = owner;
  managed->deleter = deleteTensor<Managed>;
  ++memory->references;
  return {managed, Managed::kCapsuleName, destroyCapsule<Managed>};
}

}  // namespace

OFFLOAD_EXPORT int pyoffload_python_export_tensor(Resource* memory, const Tensor* tensor,
                                                  int versioned, CapsuleArguments* result) {
  return quietly([&] {
    *result = versioned ? exportTensor<VersionedTensor>(memory, *tensor)
                        : exportTensor<PlainTensor>(memory, *tensor);
  });
}

}  // namespace offload::python
