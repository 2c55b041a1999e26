#include "loader/message_pack.h"

namespace emulator {
namespace {

class Reader {
 public:
  explicit Reader(std::string_view bytes) : rest_(bytes) {}

  Metadata value(int depth = 0) {
    constexpr int deepest = 16;
    if (depth > deepest) throw BadImage{"its metadata is nested too deeply"};
    const u32 tag = integer(1);
    if (tag < 0x80) return {.number = tag};
    if (tag < 0x90) return items(2 * (tag - 0x80), depth);
    if (tag < 0xa0) return items(tag - 0x90, depth);
    if (tag < 0xc0) return {.text = take(tag - 0xa0)};
    if (tag == 0xc0 || tag == 0xc2 || tag == 0xc3) return {.number = tag == 0xc3};
    // Unsigned, then signed integers. No negative number matters here.
    if (tag >= 0xcc && tag <= 0xd3) return {.number = integer(1 << tag % 4)};
    if (tag >= 0xd9 && tag <= 0xdb) return {.text = take(integer(1 << (tag - 0xd9)))};
    if (tag == 0xdc || tag == 0xdd) return items(integer(2 << tag % 2), depth);
    if (tag == 0xde || tag == 0xdf) return items(2 * integer(2 << tag % 2), depth);
    if (tag >= 0xe0) return {};
    throw BadImage{"its metadata holds a value of an unknown kind"};
  }

 private:
  std::string_view take(u64 count) {
    if (count > rest_.size()) throw BadImage{"its metadata is cut short"};
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }

  u64 integer(u32 bytes) {
    u64 result = 0;
    for (u8 byte : take(bytes)) result = result << 8 | byte;
    return result;
  }

  Metadata items(u64 count, int depth) {
    Metadata result;
    while (count--) result.items.push_back(value(depth + 1));
    return result;
  }

  std::string_view rest_;
};

}  // namespace

const Metadata& Metadata::operator[](std::string_view key) const {
  for (size_t index = 0; index + 1 < items.size(); index += 2) {
    if (items[index].text == key) return items[index + 1];
  }
  static const Metadata& empty = *new Metadata;
  return empty;
}

Metadata read_message_pack(std::string_view bytes) { return Reader(bytes).value(); }

}  // namespace emulator
