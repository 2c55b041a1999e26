// The runtime's reader of code objects, for libFuzzer.
#include <cstdint>
#include <cstdlib>

#include "core/bundle.h"
#include "core/error.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const char* begin = reinterpret_cast<const char*>(data);
  try {
    const auto images = offload::readImages(begin, size);
    offload::describeImages(images);
    for (const offload::Image& image : images) {
      if (image.bytes.begin() < begin || image.bytes.end() > begin + size) std::abort();
    }
  } catch (const offload::Error&) {
  }
  return 0;
}
