// Functions of Python's stable ABI. They are looked up when needed, so that the runtime links
// without Python.
#pragma once

#include <dlfcn.h>

namespace offload::python {

struct Object;  // PyObject

template <typename Function>
Function* interpreterFunction(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_DEFAULT, name));
}

// PyMethodDef, for a function of one argument.
struct FunctionDefinition {
  static constexpr int kOneArgument = 8;  // METH_O

  const char* name;
  Object* (*function)(Object* self, Object* argument);
  int flags = kOneArgument;
  const char* documentation = nullptr;
};

// The caller holds the GIL, and the definition must last as long as the process.
inline Object* newBuiltInFunction(FunctionDefinition& definition, Object* self) {
  using NewFunction = Object*(FunctionDefinition*, Object * self, Object * module);
  return interpreterFunction<NewFunction>("PyCFunction_NewEx")(&definition, self, nullptr);
}

}  // namespace offload::python
