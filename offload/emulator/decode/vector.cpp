// The VOP1, VOP2, VOPC and VOP3 encodings, with their SDWA and DPP extensions.
#include <cstring>

#include "decode/decoder.h"
#include "semantics/compound.h"

namespace emulator {
namespace {

using source_code::first_vector;

int count_sources(const Semantics& semantics) {
  int count = 0;
  while (count < max_sources && semantics.sources[count] != Type::none) ++count;
  return count;
}

// On gfx9 the older 16-bit instructions clear the high half of their destination.
bool clears_high_half(const Opcode& opcode, int generation) {
  if (generation > 9) return false;
  if (opcode.shortest == Encoding::vop3) return std::strstr(opcode.name, "legacy");
  return opcode.semantics->form == Form::plain;
}

// SDWA's selectors are the four bytes, the two words, and the whole register.
void select_part(Operand& operand, u32 selector) {
  operand.field_width = selector < 4 ? 8 : selector < 6 ? 16 : 32;
  operand.field_shift = selector < 4 ? 8 * selector : selector == 5 ? 16 : 0;
}

}  // namespace

Instruction Decoder::decode_vector() const {
  const Semantics& semantics = *start(*opcode_).semantics;
  const VectorFields fields = is_short_vector() ? short_fields(semantics) : long_fields(semantics);
  if (semantics.form == Form::packed_accumulate) return assemble_packed(fields);
  Instruction instruction = assemble(*opcode_, fields);
  if (is_sdwa()) apply_sdwa(instruction);
  if (is_dpp()) return apply_dpp(instruction);
  return semantics.uniform ? run_once(instruction) : instruction;
}

Decoder::VectorFields Decoder::short_fields(const Semantics& semantics) const {
  VectorFields fields;
  fields.destination = field(24, 17);
  fields.sources[0] = field(8, 0);
  fields.sources[1] = first_vector + field(16, 9);
  if (is_sdwa()) {
    fields.sources[0] = field(39, 32) + (flag(55) ? 0 : first_vector);
    if (flag(63)) fields.sources[1] -= first_vector;
    fields.negate = flag(52) | flag(60) << 1;
    fields.absolute = flag(53) | flag(61) << 1;
    if (encoding_ != Encoding::vopc) {
      fields.clamp = flag(45);
      fields.output_scale = field(47, 46);
    } else if (flag(47)) {
      fields.flag = field(46, 40);
    }
  } else if (is_dpp()) {
    fields.sources[0] = first_vector + field(39, 32);
    if (field(8, 0) == source_code::dpp16) {
      fields.negate = flag(52) | flag(54) << 1;
      fields.absolute = flag(53) | flag(55) << 1;
    }
  }
  if (semantics.form == Form::packed_accumulate) {
    fields.sources[2] = first_vector + fields.destination;
    fields.op_sel_high = 0b111;
  } else if (generation_ >= 11) {
    // In these encodings the top bit of a 16-bit operand's register number selects the high half.
    const auto take_half = [&](u32& number, Type type, int position) {
      if (width_of(type) != 16 || !bit(number, 7)) return;
      number -= 128;
      fields.op_sel |= 1 << position;
    };
    if (fields.sources[0] >= first_vector) take_half(fields.sources[0], semantics.sources[0], 0);
    take_half(fields.sources[1], semantics.sources[1], 1);
    take_half(fields.destination, semantics.result, 3);
  }
  return fields;
}

Decoder::VectorFields Decoder::long_fields(const Semantics& semantics) const {
  VectorFields fields;
  fields.destination = field(7, 0);
  fields.sources[0] = is_dpp() ? first_vector + bits(last_word(), 7, 0) : field(40, 32);
  fields.sources[1] = field(49, 41);
  fields.sources[2] = field(58, 50);
  fields.clamp = flag(15);
  fields.output_scale = field(60, 59);
  fields.negate = field(63, 61);
  if (semantics.sets_flag && semantics.result != Type::none) {
    fields.flag = field(14, 8);
  } else {
    fields.flag = fields.destination;
    fields.absolute = field(10, 8);
    fields.op_sel = field(14, 11);
  }
  return fields;
}

void Decoder::assemble_destinations(const Opcode& opcode, const VectorFields& fields,
                                    Instruction& instruction) const {
  const Semantics& semantics = *opcode.semantics;
  Operand& destination = instruction.destination;
  if (semantics.form == Form::scalar_result || semantics.uniform) {
    destination = scalar_destination(fields.destination, semantics.result);
  } else if (semantics.result != Type::none) {
    destination = source(first_vector + fields.destination, semantics.result);
    if (destination.field_width == 16) {
      destination.select_half(bit(fields.op_sel, 3));
      if (!clears_high_half(opcode, generation_)) destination.rest = Operand::Rest::preserve;
    }
  }
  if (semantics.sets_flag) {
    const bool exec_only = semantics.writes_exec && generation_ >= 10;
    instruction.flag = scalar_destination(exec_only ? sgpr::exec : fields.flag, Type::flag);
  }
}

Instruction Decoder::assemble(const Opcode& opcode, const VectorFields& fields) const {
  Instruction instruction = start(opcode);
  const Semantics& semantics = *opcode.semantics;
  const Form form = semantics.form;
  assemble_destinations(opcode, fields, instruction);

  // The fourth source of v_div_fmas is always VCC.
  u32 codes[max_sources] = {fields.sources[0], fields.sources[1], fields.sources[2], sgpr::vcc};
  u32 high_halves = fields.op_sel;
  if (form == Form::accumulate) {
    codes[2] = first_vector + fields.destination;
    high_halves = bits(high_halves, 1, 0) | bit(high_halves, 3) << 2;
  } else if (form == Form::literal_addend) {
    codes[2] = source_code::literal;
  } else if (form == Form::literal_factor) {
    codes[2] = codes[1];
    codes[1] = source_code::literal;
    high_halves = bit(high_halves, 0) | bit(high_halves, 1) << 2;
  }
  const bool has_modifiers = form != Form::truth_table;
  for (int index = 0; index < count_sources(semantics); ++index) {
    Operand& operand = instruction.sources[index];
    operand = source(codes[index], semantics.sources[index]);
    if (operand.field_width == 16) operand.select_half(bit(high_halves, index));
    operand.absolute = has_modifiers && bit(fields.absolute, index);
    operand.negate = has_modifiers && bit(fields.negate, index);
  }
  instruction.clamp = fields.clamp;
  instruction.output_scale = has_modifiers ? fields.output_scale : 0;

  if (form == Form::truth_table) {
    instruction.sources[3] =
        constant(fields.output_scale << 6 | fields.absolute << 3 | fields.negate);
  } else if (form == Form::lane_permute) {
    instruction.immediate = fields.op_sel;
  }
  if (form == Form::from_accumulator || form == Form::between_accumulators) {
    instruction.sources[0].index += vgpr::first_accumulator;
  }
  if (form == Form::to_accumulator || form == Form::between_accumulators) {
    instruction.destination.index += vgpr::first_accumulator;
  }
  const bool can_clamp =
      semantics.saturates || is_float(semantics.result) || semantics.result == Type::none;
  if (fields.clamp && !can_clamp) throw Unsupported{"the emulator cannot clamp its result"};
  return instruction;
}

void Decoder::apply_sdwa(Instruction& instruction) const {
  const auto select_source = [&](Operand& operand, unsigned low) {
    if (!operand.present()) return;
    select_part(operand, field(low + 2, low));
    if (flag(low + 3)) operand.rest = Operand::Rest::sign;
  };
  select_source(instruction.sources[0], 48);
  select_source(instruction.sources[1], 56);
  if (encoding_ == Encoding::vopc) return;
  select_part(instruction.destination, field(42, 40));
  instruction.destination.rest = static_cast<Operand::Rest>(field(44, 43));
}

// The operation itself reads the permuted first source from the temporary register.
Instruction Decoder::apply_dpp(Instruction instruction) const {
  const Operand permuted = instruction.sources[0];
  instruction.sources[0].index = vgpr::temporary;
  const u32 code = is_short_vector() ? field(8, 0) : field(40, 32);
  Instruction outer =
      sequence(code == source_code::dpp16 ? execute_dpp16 : execute_dpp8, {instruction});
  outer.sources[0] = permuted;
  // The word's low byte held the source; it now says whether DPP8 reads inactive lanes.
  outer.immediate = (last_word() & ~0xffu) | (code == source_code::dpp8_fetch_inactive);
  return outer;
}

}  // namespace emulator
