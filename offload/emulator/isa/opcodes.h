// What each opcode of a chip is called and what it does.
#pragma once

#include "isa/chip.h"

namespace emulator {

struct Semantics;

enum class Encoding : u8 {
  sop1,
  sop2,
  sopc,
  sopk,
  sopp,
  smem,
  vop1,
  vop2,
  vopc,
  vop3,
  vop3p,
  vopd,
  ds,
  flat,
  global,
  scratch,
  buffer,
  other,  // images, exports and interpolation, which only graphics and texture code uses
};

struct Opcode {
  const char* name = nullptr;            // null if the chip has no such instruction
  const Semantics* semantics = nullptr;  // null if it is not implemented
  Encoding shortest = Encoding::other;   // differs for the VOP3 form of a VOP1, VOP2 or VOPC opcode
};

struct OpcodeTable {
  static constexpr int encodings = static_cast<int>(Encoding::other) + 1;
  Opcode opcodes[encodings][1024];

  Opcode& at(Encoding encoding, u32 number) { return opcodes[static_cast<int>(encoding)][number]; }
  const Opcode& at(Encoding encoding, u32 number) const {
    return opcodes[static_cast<int>(encoding)][number];
  }
};

// Built on first use, and kept for the life of the process.
const OpcodeTable& opcode_table(const Chip& chip);

}  // namespace emulator
