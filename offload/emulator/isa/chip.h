// The chips that can be emulated, and how they differ.
#pragma once

#include "types.h"

namespace emulator {

// One member for each table of opcodes, in the order in which features arrived.
enum class Family {
  gfx900,
  gfx906,
  gfx908,
  gfx90a,
  gfx942,
  gfx950,
  gfx1011,
  gfx1030,
  gfx1100,
  gfx1150,
  gfx1200
};

struct Chip {
  const char* name;
  Family family;
  // The low byte of e_flags in this chip's code objects.
  u32 elf_machine;

  int generation() const {
    if (family >= Family::gfx1200) return 12;
    if (family >= Family::gfx1100) return 11;
    return family >= Family::gfx1011 ? 10 : 9;
  }
  // The digit before the last: 4 for gfx942.
  int minor_version() const { return name[__builtin_strlen(name) - 2] - '0'; }
  int wave_size() const { return generation() == 9 ? 64 : 32; }
  // From gfx90a on, loads and stores reach the accumulation registers directly.
  bool has_unified_registers() const { return family >= Family::gfx90a && generation() == 9; }
  bool packs_thread_ids() const { return has_unified_registers() || generation() >= 11; }
  // The hardware, not the kernel's prologue, sets the address of the wave's private memory.
  bool has_architected_scratch() const { return family >= Family::gfx942 && generation() != 10; }
  u32 shared_bytes() const { return family == Family::gfx950 ? 160 << 10 : 64 << 10; }
};

// The name may carry feature suffixes, as in "gfx90a:xnack+". Null if the chip is unknown.
const Chip* find_chip(const char* name);

// The names of all chips, for messages.
const char* known_chips();

}  // namespace emulator
