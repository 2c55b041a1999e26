// Turns the words of one instruction into an Instruction.
#pragma once

#include <initializer_list>

#include "isa/instruction.h"
#include "isa/opcodes.h"

namespace emulator {

struct Unsupported {
  const char* reason;
};

// Values of a source field.
namespace source_code {
constexpr u32 dpp8 = 233;
constexpr u32 dpp8_fetch_inactive = 234;
constexpr u32 sdwa = 249;
constexpr u32 dpp16 = 250;
constexpr u32 literal = 255;
constexpr u32 first_vector = 256;
}  // namespace source_code

class Decoder {
 public:
  Decoder(const Chip& chip, const OpcodeTable& opcodes, int wave_size, const u8* code,
          u64 available);

  u32 size() const { return size_; }
  const char* name() const;
  // Throws Unsupported.
  Instruction decode() const;

 private:
  // A vector instruction's fields, whichever of the encodings held them.
  struct VectorFields {
    u32 destination = 0;
    u32 flag = sgpr::vcc;
    u32 sources[3] = {0, 0, sgpr::vcc};
    // One bit for each source. op_sel has a fourth for the destination.
    u32 absolute = 0;
    u32 negate = 0;
    u32 op_sel = 0;
    u32 op_sel_high = 0;
    bool clamp = false;
    u32 output_scale = 0;
  };

  // decoder.cpp
  void classify();
  u32 measure() const;
  bool has_literal() const;
  bool is_dpp() const;
  bool is_sdwa() const;
  bool is_short_vector() const;
  u32 field(unsigned high, unsigned low) const { return bits(word_, high, low); }
  bool flag(unsigned position) const { return bit(word_, position); }
  u32 last_word() const { return read_as<u32>(code_ + size_ - 4); }
  Operand source(u32 code, Type type) const;
  Operand scalar_destination(u32 code, Type type) const;
  Operand typed(Operand::Kind kind, u32 index, Type type) const;
  u32 null_register() const { return generation_ >= 11 ? 124 : 125; }
  static Operand constant(u64 value, Type type = Type::b32);
  static Instruction start(const Opcode& opcode);
  static Instruction sequence(Handler execute, std::initializer_list<Instruction> steps);

  // scalar.cpp
  Instruction decode_scalar() const;
  Instruction run_once(Instruction instruction) const;

  // vector.cpp
  Instruction decode_vector() const;
  VectorFields short_fields(const Semantics& semantics) const;
  VectorFields long_fields(const Semantics& semantics) const;
  Instruction assemble(const Opcode& opcode, const VectorFields& fields) const;
  void assemble_destinations(const Opcode& opcode, const VectorFields& fields,
                             Instruction& instruction) const;
  void apply_sdwa(Instruction& instruction) const;
  Instruction apply_dpp(Instruction instruction) const;

  // packed.cpp
  Instruction decode_dual() const;
  Instruction decode_vop3p() const;
  Instruction assemble_packed(const VectorFields& fields) const;
  Instruction assemble_mix(const VectorFields& fields) const;
  Instruction assemble_dot(const VectorFields& fields) const;
  Instruction in_parallel(Instruction first, const Instruction& second) const;

  // memory.cpp
  Instruction decode_scalar_memory() const;
  Instruction decode_lds() const;
  Instruction decode_flat() const;
  Instruction decode_buffer() const;
  void set_data(Instruction& instruction, u32 data, u32 destination, bool returns) const;

  const Chip& chip_;
  const OpcodeTable& opcodes_;
  const int generation_;
  const int wave_size_;
  const u8* const code_;
  const u64 available_;
  // The first two words; the second may belong to the next instruction.
  u64 word_ = 0;
  Encoding encoding_ = Encoding::other;
  const Opcode* opcode_ = nullptr;
  u32 size_ = 0;
};

}  // namespace emulator
