// The SMEM, DS, FLAT, GLOBAL, SCRATCH and buffer encodings.
#include "decode/decoder.h"

namespace emulator {
namespace {

using Direction = Transfer::Direction;
namespace place = memory_operand;

Operand registers(Operand::Kind kind, u32 index, u32 dwords) {
  Operand operand;
  operand.kind = kind;
  operand.type = dwords == 2 ? Type::b64 : Type::b32;
  operand.index = index;
  operand.dwords = dwords;
  return operand;
}

Operand vector_registers(u32 index, u32 dwords) {
  return registers(Operand::Kind::vector, index, dwords);
}

u32 dwords_of(const Transfer& transfer) { return (transfer.bytes + 3) / 4; }

Operand data_registers(u32 index, const Transfer& transfer, u32 values) {
  Operand operand = vector_registers(index, values * dwords_of(transfer));
  if (transfer.bytes < 4) operand.select_half(transfer.part == Transfer::Part::high_half);
  return operand;
}

Operand result_registers(u32 index, const Transfer& transfer) {
  Operand operand = vector_registers(index, (transfer.pair_stride ? 2 : 1) * dwords_of(transfer));
  if (transfer.part != Transfer::Part::whole) {
    operand.select_half(transfer.part == Transfer::Part::high_half);
    operand.rest = Operand::Rest::preserve;
  }
  return operand;
}

}  // namespace

Instruction Decoder::decode_scalar_memory() const {
  Instruction instruction = start(*opcode_);
  const Transfer& transfer = instruction.semantics->transfer;
  instruction.space = Space::scalar;
  if (transfer.bytes == 0) return instruction;
  instruction.destination = scalar_destination(field(12, 6), Type::b32);
  instruction.destination.dwords = dwords_of(transfer);
  if (transfer.direction != Direction::load) return instruction;

  instruction.sources[place::scalar_address] = source(2 * field(5, 0), Type::b64);
  if (generation_ == 9 && !flag(17)) {
    instruction.sources[place::second] =
        source(flag(14) ? field(63, 57) : field(38, 32), Type::b32);
    return instruction;
  }
  instruction.immediate = sign_extend(field(55, 32), generation_ == 12 ? 24 : 21);
  if (generation_ > 9 || flag(14))
    instruction.sources[place::second] = source(field(63, 57), Type::b32);
  return instruction;
}

Instruction Decoder::decode_lds() const {
  Instruction instruction = start(*opcode_);
  const Transfer& transfer = instruction.semantics->transfer;
  if (flag(generation_ == 9 ? 16 : 17)) throw Unsupported{"the emulator has no global data share"};
  instruction.space = Space::lds;
  if (transfer.pair_stride) {
    instruction.immediate = field(7, 0) * transfer.pair_stride;
    instruction.second_offset = field(15, 8) * transfer.pair_stride;
  } else {
    instruction.immediate = field(15, 0);
  }
  if (transfer.bytes == 0) return instruction;

  const u32 bank = chip_.has_unified_registers() && flag(25) ? vgpr::first_accumulator : 0;
  instruction.sources[place::vector_address] = vector_registers(field(39, 32), 1);
  if (transfer.data_operands >= 1)
    instruction.sources[place::data] = data_registers(bank + field(47, 40), transfer, 1);
  if (transfer.data_operands == 2)
    instruction.sources[place::second] = data_registers(bank + field(55, 48), transfer, 1);
  if (transfer.direction == Direction::load || transfer.returns) {
    instruction.destination = result_registers(bank + field(63, 56), transfer);
  }
  return instruction;
}

void Decoder::set_data(Instruction& instruction, u32 data, u32 destination, bool returns) const {
  const Transfer& transfer = instruction.semantics->transfer;
  const u32 bank = chip_.has_unified_registers() && flag(55) ? vgpr::first_accumulator : 0;
  if (transfer.data_operands) {
    instruction.sources[place::data] =
        data_registers(bank + data, transfer, transfer.data_operands);
  }
  // The bit that makes an atomic return a value makes a load bypass the first cache.
  const bool has_wide_scope =
      generation_ == 12 ? field(51, 50) != 0 : chip_.has_unified_registers() && flag(25);
  instruction.polls = transfer.direction != Direction::store && (returns || has_wide_scope);
  if (transfer.direction == Direction::load ||
      (transfer.direction == Direction::atomic && returns)) {
    instruction.destination = result_registers(bank + destination, transfer);
  }
}

Instruction Decoder::decode_flat() const {
  Instruction instruction = start(*opcode_);
  if (instruction.semantics->transfer.bytes == 0) return instruction;
  const bool is_scratch = encoding_ == Encoding::scratch;
  instruction.space = is_scratch                    ? Space::scratch
                      : encoding_ == Encoding::flat ? Space::flat
                                                    : Space::global;

  u32 vector_address = field(39, 32);
  u32 scalar_address = field(54, 48);
  if (generation_ == 12) {
    vector_address = bits(last_word(), 7, 0);
    scalar_address = field(6, 0);
    instruction.immediate = sign_extend(bits(last_word(), 31, 8), 24);
    set_data(instruction, field(62, 55), field(39, 32), flag(52));
  } else {
    instruction.immediate = sign_extend(field(12, 0), generation_ == 10 ? 12 : 13);
    set_data(instruction, field(47, 40), field(63, 56), flag(generation_ == 11 ? 14 : 16));
  }

  constexpr u32 off = 0x7f;
  const bool has_scalar =
      encoding_ != Encoding::flat && scalar_address != off && scalar_address != null_register();
  if (has_scalar)
    instruction.sources[place::scalar_address] =
        source(scalar_address, is_scratch ? Type::b32 : Type::b64);
  bool has_vector = true;
  if (is_scratch && chip_.has_architected_scratch()) {
    has_vector = flag(generation_ == 12 ? 49 : generation_ == 11 ? 55 : 13);
  } else if (is_scratch) {
    has_vector = scalar_address == (generation_ == 9 ? off : null_register());
  }
  if (has_vector)
    instruction.sources[place::vector_address] =
        vector_registers(vector_address, is_scratch || has_scalar ? 1 : 2);
  return instruction;
}

Instruction Decoder::decode_buffer() const {
  Instruction instruction = start(*opcode_);
  if (instruction.semantics->transfer.bytes == 0) return instruction;
  instruction.space = Space::buffer;
  const bool gfx12 = generation_ == 12;
  const unsigned offset_enable = gfx12 ? 62 : generation_ == 11 ? 54 : 12;
  if (flag(offset_enable + 1)) throw Unsupported{"the emulator has no indexed buffers"};
  if (generation_ <= 10 && flag(16))
    throw Unsupported{"the emulator cannot load straight into LDS"};

  if (flag(offset_enable)) {
    instruction.sources[place::vector_address] =
        vector_registers(gfx12 ? bits(last_word(), 7, 0) : field(39, 32), 1);
  }
  instruction.sources[place::scalar_address] =
      registers(Operand::Kind::scalar, gfx12 ? field(47, 41) : 4 * field(52, 48), 4);
  instruction.sources[place::second] = source(gfx12 ? field(6, 0) : field(63, 56), Type::b32);
  instruction.immediate = gfx12 ? bits(last_word(), 31, 8) : field(11, 0);
  const u32 data = gfx12 ? field(39, 32) : field(47, 40);
  set_data(instruction, data, data, flag(gfx12 ? 52 : 14));
  return instruction;
}

}  // namespace emulator
