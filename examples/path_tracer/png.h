// Encodes an RGB picture as a PNG file, without compression, so the example needs no library.
#pragma once

#include <cstdint>
#include <string>

namespace png {

inline std::string big_endian(uint32_t number) {
  return {char(number >> 24), char(number >> 16), char(number >> 8), char(number)};
}

inline uint32_t crc32(const std::string& bytes) {
  uint32_t remainder = ~0u;
  for (const uint8_t byte : bytes) {
    remainder ^= byte;
    for (int bit = 0; bit < 8; ++bit) remainder = remainder >> 1 ^ (remainder & 1 ? 0xedb88320 : 0);
  }
  return ~remainder;
}

inline uint32_t adler32(const std::string& bytes) {
  uint32_t sum = 1, sum_of_sums = 0;
  for (const uint8_t byte : bytes) {
    sum = (sum + byte) % 65521;
    sum_of_sums = (sum_of_sums + sum) % 65521;
  }
  return sum_of_sums << 16 | sum;
}

// A zlib stream of stored blocks.
inline std::string zlib(const std::string& bytes) {
  constexpr size_t longest_block = 65535;
  std::string stream = "\x78\x01";
  for (size_t start = 0; start < bytes.size(); start += longest_block) {
    const std::string block = bytes.substr(start, longest_block);
    const size_t size = block.size();
    const bool is_last = start + size == bytes.size();
    stream += {char(is_last), char(size), char(size >> 8), char(~size), char(~size >> 8)};
    stream += block;
  }
  return stream + big_endian(adler32(bytes));
}

inline std::string chunk(const std::string& type, const std::string& content) {
  return big_endian(content.size()) + type + content + big_endian(crc32(type + content));
}

inline std::string encode(const std::string& rgb, size_t width, size_t height) {
  const char no_filter = 0;
  std::string rows;
  for (size_t y = 0; y < height; ++y) rows += no_filter + rgb.substr(3 * width * y, 3 * width);
  const std::string eight_bit_rgb = {8, 2, 0, 0, 0};
  return "\x89PNG\r\n\x1a\n" +
         chunk("IHDR", big_endian(width) + big_endian(height) + eight_bit_rgb) +
         chunk("IDAT", zlib(rows)) + chunk("IEND", "");
}

}  // namespace png
