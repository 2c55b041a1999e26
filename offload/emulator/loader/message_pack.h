// Reads MessagePack, the format of a code object's metadata.
#pragma once

#include <string_view>
#include <vector>

#include "types.h"

namespace emulator {

// Thrown for a code object that cannot be loaded.
struct BadImage {
  const char* reason;
};

struct Metadata {
  u64 number = 0;
  std::string_view text;
  // An array's elements, or a map's keys and values in turn.
  std::vector<Metadata> items;

  // Empty if the map has no such key.
  const Metadata& operator[](std::string_view key) const;
};

// The result points into `bytes`.
Metadata read_message_pack(std::string_view bytes);

}  // namespace emulator
