// libcuda and libamdhip64 are opened at run time, and each function is found on its first call.
#pragma once

#include <atomic>

#include "core/error.h"

namespace offload {

class VendorLibrary {
 public:
  VendorLibrary(void* handle, bool hip) : isHip(hip), handle_(handle) {}
  virtual ~VendorLibrary() = default;

  // Null if this version lacks it.
  void* find(const char* name) const;
  void* findOrFail(const char* name) const;
  // Both vendors number their errors as CUDA's runtime does.
  [[noreturn]] void raise(const char* name, int status);
  // Keeps a failure of ours from showing up in another user of the library.
  virtual void forgetError() {}

  const bool isHip;

 private:
  virtual const char* errorText(int status) = 0;

  void* const handle_;
};

template <typename... Parameters>
class VendorFunction {
 public:
  VendorFunction(VendorLibrary* library, const char* name) : library_(*library), name_(name) {}
  VendorFunction(VendorLibrary* library, const char* cudaName, const char* hipName)
      : VendorFunction(library, library->isHip ? hipName : cudaName) {}

  bool exists() const { return library_.find(name_) != nullptr; }

  // Gives the status.
  int attempt(Parameters... arguments) const {
    void* address = address_.load(std::memory_order_relaxed);
    if (!address) address_.store(address = library_.findOrFail(name_), std::memory_order_relaxed);
    const int status = reinterpret_cast<int (*)(Parameters...)>(address)(arguments...);
    if (status != 0) library_.forgetError();
    return status;
  }

  // False on the one status that is an answer rather than a failure.
  bool unless(cudaError_t answer, Parameters... arguments) const {
    const int status = attempt(arguments...);
    if (status != 0 && status != answer) library_.raise(name_, status);
    return status == 0;
  }

  void operator()(Parameters... arguments) const { unless(cudaSuccess, arguments...); }

 private:
  VendorLibrary& library_;
  const char* const name_;
  mutable std::atomic<void*> address_{nullptr};
};

}  // namespace offload
