// The SOP1, SOP2, SOPC, SOPK and SOPP encodings.
#include <cstring>

#include "decode/decoder.h"
#include "semantics/compound.h"

namespace emulator {

Instruction Decoder::decode_scalar() const {
  Instruction instruction = start(*opcode_);
  const Semantics& semantics = *instruction.semantics;
  const Type* types = semantics.sources;
  Operand* sources = instruction.sources;
  const u32 destination = field(22, 16);
  if (semantics.result != Type::none) {
    instruction.destination = scalar_destination(destination, semantics.result);
  }

  if (encoding_ == Encoding::sopp || encoding_ == Encoding::sopk) {
    const bool is_unsigned = std::strstr(opcode_->name, "_u32");
    instruction.immediate = is_unsigned ? field(15, 0) : sign_extend(field(15, 0), 16);
    if (encoding_ == Encoding::sopp || types[0] == Type::none) return instruction;
    const Operand immediate = constant(static_cast<u32>(instruction.immediate));
    const u32 operand = semantics.form == Form::literal_addend ? source_code::literal : destination;
    const bool takes_register = types[1] != Type::none;
    sources[0] = takes_register ? source(operand, types[0]) : immediate;
    if (takes_register) sources[1] = immediate;
    return instruction;
  }

  // s_sendmsg_rtn and s_set_gpr_idx_on keep a number where others have a source.
  instruction.immediate = encoding_ == Encoding::sop1 ? field(7, 0) : field(15, 8);
  u32 codes[3] = {field(7, 0), field(15, 8), source_code::literal};
  if (semantics.form == Form::accumulate) codes[encoding_ == Encoding::sop1 ? 1 : 2] = destination;
  if (semantics.form == Form::literal_factor) {
    codes[2] = codes[1];
    codes[1] = source_code::literal;
  }
  for (int index = 0; index < 3; ++index) {
    if (types[index] == Type::none || types[index] == Type::flag) continue;
    sources[index] = source(codes[index], types[index]);
  }
  return semantics.uniform ? run_once(instruction) : instruction;
}

// Scalar floating-point instructions borrow the vector ones, which know the modes and modifiers.
Instruction Decoder::run_once(Instruction instruction) const {
  const Operand destination = instruction.destination;
  if (destination.present()) {
    instruction.destination = typed(Operand::Kind::vector, vgpr::temporary, destination.type);
  } else {
    instruction.flag = typed(Operand::Kind::scalar, sgpr::discarded, Type::flag);
  }
  Instruction outer = sequence(execute_once, {instruction});
  outer.destination = destination;
  return outer;
}

}  // namespace emulator
