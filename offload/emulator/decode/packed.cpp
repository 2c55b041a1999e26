// The encodings that hold two operations: VOP3P, and the dual issue of VOPD.
#include "decode/decoder.h"
#include "semantics/compound.h"
#include "semantics/table.h"

namespace emulator {
namespace {

using source_code::first_vector;

bool overlaps(const Operand& source, const Operand& destination) {
  if (source.kind != Operand::Kind::vector || source.index != destination.index) return false;
  return source.field_width == 32 || destination.field_width == 32 ||
         source.field_shift == destination.field_shift;
}

// One half of a packed operand: 16 bits of a register, or one register of a pair.
void select_element(Operand& operand, bool high) {
  if (operand.field_width == 16) {
    operand.select_half(high);
  } else if (high && operand.kind == Operand::Kind::constant) {
    const i32 value = operand.constant;
    const bool is_negative_integer = value < 0 && value >= -16;
    operand.constant = is_negative_integer ? low_bits(32) : 0;
  } else if (high) {
    ++operand.index;
  }
}

}  // namespace

// Both operations see the registers as they were before either.
Instruction Decoder::in_parallel(Instruction first, const Instruction& second) const {
  bool conflicts = false;
  for (const Operand& source : second.sources) conflicts |= overlaps(source, first.destination);
  if (!conflicts) return sequence(execute_steps, {first, second});

  Instruction move = start({"v_mov_b32", find_semantics("v_mov_b32")});
  move.destination = first.destination;
  move.destination.type = Type::b32;
  move.sources[0] = typed(Operand::Kind::vector, vgpr::temporary, Type::b32);
  first.destination = typed(Operand::Kind::vector, vgpr::temporary, first.destination.type);
  return sequence(execute_steps, {first, second, move});
}

Instruction Decoder::decode_dual() const {
  VectorFields first;
  first.destination = field(63, 56);
  first.sources[0] = field(8, 0);
  first.sources[1] = first_vector + field(16, 9);
  VectorFields second;
  // One destination is even and the other odd.
  second.destination = field(55, 49) << 1 | !flag(56);
  second.sources[0] = field(40, 32);
  second.sources[1] = first_vector + field(48, 41);
  return in_parallel(assemble(*opcode_, first),
                     assemble(opcodes_.at(Encoding::vopd, field(21, 17)), second));
}

Instruction Decoder::decode_vop3p() const {
  const Semantics& semantics = *start(*opcode_).semantics;
  VectorFields fields = long_fields(semantics);
  fields.output_scale = 0;
  fields.op_sel = field(13, 11);
  fields.op_sel_high = field(60, 59) | flag(14) << 2;
  switch (semantics.form) {
    case Form::packed:
    case Form::packed_move:
      return assemble_packed(fields);
    case Form::mix:
    case Form::mix_low:
    case Form::mix_high:
      return is_dpp() ? apply_dpp(assemble_mix(fields)) : assemble_mix(fields);
    case Form::dot:
    case Form::dot_mixed_sign:
      return is_dpp() ? apply_dpp(assemble_dot(fields)) : assemble_dot(fields);
    default:
      return assemble(*opcode_, fields);
  }
}

Instruction Decoder::assemble_packed(const VectorFields& fields) const {
  if (is_dpp() || is_sdwa()) throw Unsupported{"the emulator cannot permute packed operands"};
  const auto element = [&](bool high) {
    VectorFields own = fields;
    u32 selection = high ? fields.op_sel_high : fields.op_sel;
    // The field that elsewhere holds abs is the negation of the high elements.
    own.negate = high ? fields.absolute : fields.negate;
    own.absolute = 0;
    if (high && opcode_->semantics->form == Form::packed_move) {
      own.sources[0] = fields.sources[1];
      selection = bit(fields.op_sel, 1);
    }
    Instruction instruction = assemble(*opcode_, own);
    for (int index = 0; index < 3; ++index) {
      if (instruction.sources[index].present())
        select_element(instruction.sources[index], bit(selection, index));
    }
    select_element(instruction.destination, high);
    instruction.destination.rest = Operand::Rest::preserve;
    return instruction;
  };
  return in_parallel(element(false), element(true));
}

Instruction Decoder::assemble_mix(const VectorFields& fields) const {
  Instruction instruction = assemble(*opcode_, fields);
  for (int index = 0; index < 3; ++index) {
    if (!bit(fields.op_sel_high, index)) continue;
    Operand half = source(fields.sources[index], Type::f16);
    half.select_half(bit(fields.op_sel, index));
    half.widens_half = true;
    half.absolute = instruction.sources[index].absolute;
    half.negate = instruction.sources[index].negate;
    instruction.sources[index] = half;
  }
  const Form form = opcode_->semantics->form;
  if (form != Form::mix) instruction.destination.select_half(form == Form::mix_high);
  return instruction;
}

Instruction Decoder::assemble_dot(const VectorFields& fields) const {
  VectorFields plain = fields;
  plain.absolute = 0;
  if (opcode_->semantics->form == Form::dot_mixed_sign) {
    plain.negate = 0;
    Instruction instruction = assemble(*opcode_, plain);
    instruction.sources[3] = constant(fields.negate);
    return instruction;
  }
  Instruction instruction = assemble(*opcode_, plain);
  for (int index = 0; index < 2; ++index) {
    Operand& pair = instruction.sources[index];
    if (opcode_->semantics->result == Type::f32 && pair.kind == Operand::Kind::constant) {
      pair.constant = source(fields.sources[index], Type::f16).constant;
    }
    pair.pair_low_shift = bit(fields.op_sel, index) ? 16 : 0;
    pair.pair_high_shift = bit(fields.op_sel_high, index) ? 16 : 0;
    pair.negate_low = bit(fields.negate, index);
    pair.negate = bit(fields.absolute, index);
  }
  return instruction;
}

}  // namespace emulator
