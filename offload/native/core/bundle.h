// Code objects as the compiler packs them: an offload bundle with a launch table, or one bare.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace offload {

enum class ImageKind { hsaco, ptx, cubin, fatbin, cpu };

struct Parameter {
  size_t offset;
  size_t size;
};

struct KernelLayout {
  std::string symbol;
  size_t maxThreads = 0;
  size_t staticSharedBytes = 0;
  size_t argumentBytes = 0;
  std::vector<Parameter> parameters;
};

enum class VariableSpace { device, constant, managed };

// A __managed__ variable is a pointer. Its initial value has the same name with this ending.
constexpr const char* kManagedValueSuffix = "__managed";

struct VariableLayout {
  std::string symbol;
  VariableSpace space;
  size_t size;
};

// A view of one code object. A bare one has no architecture, wave size, kernels or sizes.
struct Image {
  ImageKind kind;
  std::string architecture;
  int waveSize = 0;
  std::string_view bytes;
  std::vector<KernelLayout> kernels;
  std::vector<VariableLayout> variables;

  const KernelLayout* findKernel(std::string_view symbol) const;
};

// For interfaces that pass code without its length, which is then read from its headers.
constexpr size_t kUnknownSize = ~size_t(0);
size_t measureCode(const void* code);

std::vector<Image> readImages(const void* code, size_t size);

// "gfx1100, sm_90, cpu"
std::string describeImages(const std::vector<Image>& images);

}  // namespace offload
