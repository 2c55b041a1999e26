#include "core/device.h"

#include <cstring>

namespace offload {
namespace {

void requireLayout(const Kernel& kernel) {
  if (kernel.parametersKnown) return;
  failAloud(cudaErrorNotSupported,
            "a bare code object does not say where the arguments of %s go. Load the bundle that "
            "`pyoffload build --device-only -o NAME.offload` writes",
            kernel.layout.symbol.c_str());
}

}  // namespace

std::vector<char> packArguments(const Launch& launch) {
  if (launch.packed) {
    const char* bytes = static_cast<const char*>(launch.packed);
    std::vector<char> packed(bytes, bytes + launch.packedBytes);
    if (launch.kernel->parametersKnown) packed.resize(launch.kernel->layout.argumentBytes);
    return packed;
  }
  if (launch.arguments) requireLayout(*launch.kernel);
  const KernelLayout& layout = launch.kernel->layout;
  std::vector<char> packed(layout.argumentBytes);
  void** argument = launch.arguments;
  for (const Parameter& parameter : layout.parameters)
    std::memcpy(packed.data() + parameter.offset, *argument++, parameter.size);
  return packed;
}

std::vector<void*> pointToArguments(const Launch& launch) {
  requireLayout(*launch.kernel);
  std::vector<void*> pointers;
  char* packed = static_cast<char*>(const_cast<void*>(launch.packed));
  for (const Parameter& parameter : launch.kernel->layout.parameters)
    pointers.push_back(packed ? packed + parameter.offset : launch.arguments[pointers.size()]);
  return pointers;
}

void Device::setPeerAccess(Device&, bool) {
  fail(cudaErrorPeerAccessUnsupported, "%s has no peers", info_.name.c_str());
}

Interprocess& Device::interprocess() {
  fail(cudaErrorNotSupported, "the CPU device cannot share memory or events with another process");
}

void Device::copyAndWait(const Copy& work, cudaStream_t stream) {
  copy(work, stream);
  synchronize(stream);
}

unsigned Device::foreignStreamFlags(cudaStream_t stream) {
  fail(cudaErrorInvalidResourceHandle, "%p is not a stream", static_cast<void*>(stream));
}

void Device::write(void* deviceAddress, const void* value, size_t bytes) {
  Copy work = linearCopy(deviceAddress, value, bytes);
  work.from.pageable = true;
  copyAndWait(work, nullptr);
}

void Device::read(void* value, const void* deviceAddress, size_t bytes) {
  Copy work = linearCopy(value, deviceAddress, bytes);
  work.to.pageable = true;
  copyAndWait(work, nullptr);
}

}  // namespace offload
