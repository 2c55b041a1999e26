#include "isa/chip.h"

#include <cstring>
#include <string>

namespace emulator {
namespace {

constexpr Chip chips[] = {
    {"gfx900", Family::gfx900, 0x2c},   {"gfx902", Family::gfx900, 0x2d},
    {"gfx904", Family::gfx906, 0x2e},   {"gfx906", Family::gfx906, 0x2f},
    {"gfx908", Family::gfx908, 0x30},   {"gfx909", Family::gfx900, 0x31},
    {"gfx90a", Family::gfx90a, 0x3f},   {"gfx90c", Family::gfx900, 0x32},
    {"gfx942", Family::gfx942, 0x4c},   {"gfx950", Family::gfx950, 0x4f},
    {"gfx1010", Family::gfx1011, 0x33}, {"gfx1011", Family::gfx1011, 0x34},
    {"gfx1012", Family::gfx1011, 0x35}, {"gfx1013", Family::gfx1011, 0x42},
    {"gfx1030", Family::gfx1030, 0x36}, {"gfx1031", Family::gfx1030, 0x37},
    {"gfx1032", Family::gfx1030, 0x38}, {"gfx1033", Family::gfx1030, 0x39},
    {"gfx1034", Family::gfx1030, 0x3e}, {"gfx1035", Family::gfx1030, 0x3d},
    {"gfx1036", Family::gfx1030, 0x45}, {"gfx1100", Family::gfx1100, 0x41},
    {"gfx1101", Family::gfx1100, 0x46}, {"gfx1102", Family::gfx1100, 0x47},
    {"gfx1103", Family::gfx1100, 0x44}, {"gfx1150", Family::gfx1150, 0x43},
    {"gfx1151", Family::gfx1150, 0x4a}, {"gfx1152", Family::gfx1150, 0x55},
    {"gfx1153", Family::gfx1150, 0x58}, {"gfx1200", Family::gfx1200, 0x48},
    {"gfx1201", Family::gfx1200, 0x4e},
};

}  // namespace

const Chip* find_chip(const char* name) {
  const std::string_view processor(name, std::strcspn(name, ":"));
  for (const Chip& chip : chips) {
    if (processor == chip.name) return &chip;
  }
  return nullptr;
}

const char* known_chips() {
  static const std::string names = [] {
    std::string list;
    for (const Chip& chip : chips) list.append(list.empty() ? "" : ", ").append(chip.name);
    return list;
  }();
  return names.c_str();
}

}  // namespace emulator
