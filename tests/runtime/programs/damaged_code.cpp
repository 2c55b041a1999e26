// Reads every truncation of the bundle named by argv[1], and copies with a changed header byte.
// Each must be read or refused, and changed contents refused; AddressSanitizer judges the rest.
#include <cstdio>
#include <vector>

#include "core/bundle.h"
#include "core/error.h"

static bool isAccepted(const std::vector<char>& bytes) {
  try {
    for (const offload::Image& image : offload::readImages(bytes.data(), bytes.size()))
      if (image.bytes.end() > bytes.data() + bytes.size()) __builtin_trap();
    return true;
  } catch (const offload::Error&) {
    return false;
  }
}

int main(int, char** arguments) {
  std::vector<char> whole(1 << 20);
  std::FILE* file = std::fopen(arguments[1], "rb");
  whole.resize(std::fread(whole.data(), 1, whole.size(), file));
  std::fclose(file);
  if (!isAccepted(whole)) return 1;
  for (size_t size = 1; size < whole.size(); size += size < 1024 ? 1 : 97)
    if (isAccepted({whole.begin(), whole.begin() + size})) return 2;
  for (size_t position = 0; position < 1024; ++position) {
    for (char value : {'\0', ' ', '9', '\xff'}) {
      std::vector<char> changed = whole;
      changed[position] = value;
      isAccepted(changed);
    }
  }
  for (size_t position = 1024; position < whole.size(); position += 97) {
    std::vector<char> changed = whole;
    changed[position] ^= 1;
    // Between the entries lie a few zeros that nothing reads.
    if (whole[position] != 0 && isAccepted(changed)) return 3;
  }
  std::puts("ok");
}
