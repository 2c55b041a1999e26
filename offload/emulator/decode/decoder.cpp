// Finds an instruction's encoding, opcode and size, and decodes the operands that all encodings
// share.
#include "decode/decoder.h"

#include "machine/wave.h"

namespace emulator {
namespace {

struct Layout {
  Encoding encoding;
  int first_generation;
  int last_generation;
  u32 prefix;
  u32 prefix_width;
  u32 opcode_high;
  u32 opcode_low;
};

// Longer prefixes come first, as the first match decides.
constexpr Layout layouts[] = {
    {Encoding::vop1, 9, 12, 0b0111111, 7, 16, 9},
    {Encoding::vopc, 9, 12, 0b0111110, 7, 24, 17},
    {Encoding::vop2, 9, 12, 0b0, 1, 30, 25},
    {Encoding::sop1, 9, 12, 0b101111101, 9, 15, 8},
    {Encoding::sopc, 9, 12, 0b101111110, 9, 22, 16},
    {Encoding::sopp, 9, 12, 0b101111111, 9, 22, 16},
    {Encoding::sopk, 9, 12, 0b1011, 4, 27, 23},
    {Encoding::sop2, 9, 12, 0b10, 2, 29, 23},
    {Encoding::vop3p, 9, 9, 0b110100111, 9, 22, 16},
    {Encoding::vop3p, 10, 12, 0b11001100, 8, 22, 16},
    {Encoding::vop3, 9, 9, 0b110100, 6, 25, 16},
    {Encoding::vop3, 10, 12, 0b110101, 6, 25, 16},
    {Encoding::vopd, 11, 12, 0b110010, 6, 25, 22},
    {Encoding::smem, 9, 9, 0b110000, 6, 25, 18},
    {Encoding::smem, 10, 11, 0b111101, 6, 25, 18},
    {Encoding::smem, 12, 12, 0b111101, 6, 18, 13},
    {Encoding::ds, 9, 9, 0b110110, 6, 24, 17},
    {Encoding::ds, 10, 12, 0b110110, 6, 25, 18},
    {Encoding::flat, 9, 11, 0b110111, 6, 24, 18},
    {Encoding::flat, 12, 12, 0b111011, 6, 21, 14},
    {Encoding::buffer, 9, 9, 0b111000, 6, 24, 18},
    {Encoding::buffer, 10, 11, 0b111000, 6, 25, 18},
    {Encoding::buffer, 12, 12, 0b110001, 6, 21, 14},
};

struct InlineFloat {
  u16 f16;
  float f32;
  double f64;
};
constexpr u32 first_inline_float = 240;
constexpr InlineFloat inline_floats[] = {
    {0x3800, 0.5f, 0.5},
    {0xb800, -0.5f, -0.5},
    {0x3c00, 1.0f, 1.0},
    {0xbc00, -1.0f, -1.0},
    {0x4000, 2.0f, 2.0},
    {0xc000, -2.0f, -2.0},
    {0x4400, 4.0f, 4.0},
    {0xc400, -4.0f, -4.0},
    {0x3118, 0x1.45f306p-3f, 0x1.45f306dc9c882p-3},  // 1 / 2 pi
};

u64 inline_float(u32 code, Type type) {
  const InlineFloat& value = inline_floats[code - first_inline_float];
  if (type == Type::f16) return value.f16;
  return width_of(type) == 64 ? bit_cast<u64>(value.f64) : bit_cast<u32>(value.f32);
}

u64 widen_literal(u32 literal, Type type) {
  if (type == Type::f64) return u64{literal} << 32;
  return type == Type::i64 ? sign_extend(literal, 32) : literal;
}

bool always_has_literal(const Opcode& opcode) {
  if (!opcode.semantics) return false;
  const Form form = opcode.semantics->form;
  return form == Form::literal_factor || form == Form::literal_addend;
}

}  // namespace

Decoder::Decoder(const Chip& chip, const OpcodeTable& opcodes, int wave_size, const u8* code,
                 u64 available)
    : chip_(chip),
      opcodes_(opcodes),
      generation_(chip.generation()),
      wave_size_(wave_size),
      code_(code),
      available_(available) {
  word_ = available >= 8 ? read_as<u64>(code) : read_as<u32>(code);
  classify();
  size_ = measure();
}

void Decoder::classify() {
  u32 number = 0;
  for (const Layout& layout : layouts) {
    if (generation_ < layout.first_generation || generation_ > layout.last_generation) continue;
    if (field(31, 32 - layout.prefix_width) != layout.prefix) continue;
    encoding_ = layout.encoding;
    number = field(layout.opcode_high, layout.opcode_low);
    break;
  }
  if (encoding_ == Encoding::flat) {
    constexpr Encoding segments[] = {Encoding::flat, Encoding::scratch, Encoding::global,
                                     Encoding::other};
    const unsigned low = generation_ == 12 ? 24 : generation_ == 11 ? 16 : 14;
    encoding_ = segments[field(low + 1, low)];
  }
  opcode_ = &opcodes_.at(encoding_, number);
}

bool Decoder::is_short_vector() const {
  return encoding_ == Encoding::vop1 || encoding_ == Encoding::vop2 || encoding_ == Encoding::vopc;
}

bool Decoder::is_sdwa() const { return is_short_vector() && field(8, 0) == source_code::sdwa; }

bool Decoder::is_dpp() const {
  const bool is_long = encoding_ == Encoding::vop3 || encoding_ == Encoding::vop3p;
  if (!is_long && !is_short_vector()) return false;
  const u32 code = is_long ? field(40, 32) : field(8, 0);
  return code == source_code::dpp16 || code == source_code::dpp8 ||
         code == source_code::dpp8_fetch_inactive;
}

bool Decoder::has_literal() const {
  using source_code::literal;
  if (always_has_literal(*opcode_)) return true;
  switch (encoding_) {
    case Encoding::sop1:
      return field(7, 0) == literal;
    case Encoding::sop2:
    case Encoding::sopc:
      return field(7, 0) == literal || field(15, 8) == literal;
    case Encoding::vop1:
    case Encoding::vop2:
    case Encoding::vopc:
      return field(8, 0) == literal;
    case Encoding::vop3:
    case Encoding::vop3p:
      return field(40, 32) == literal || field(49, 41) == literal || field(58, 50) == literal;
    case Encoding::vopd:
      return field(8, 0) == literal || field(40, 32) == literal ||
             always_has_literal(opcodes_.at(Encoding::vopd, field(21, 17)));
    default:
      return false;
  }
}

u32 Decoder::measure() const {
  const bool one_word = field(31, 30) != 0b11;
  const bool three_words = generation_ == 12 && encoding_ >= Encoding::flat;
  const u32 base = one_word ? 4 : three_words ? 12 : 8;
  return base + (has_literal() || is_dpp() || is_sdwa() ? 4 : 0);
}

const char* Decoder::name() const {
  if (opcode_->name) return opcode_->name;
  return encoding_ == Encoding::other ? "an image or graphics instruction" : "an invalid opcode";
}

Instruction Decoder::decode() const {
  if (size_ > available_) throw Unsupported{"the code ends inside the instruction"};
  switch (encoding_) {
    case Encoding::sop1:
    case Encoding::sop2:
    case Encoding::sopc:
    case Encoding::sopk:
    case Encoding::sopp:
      return decode_scalar();
    case Encoding::vop3p:
      return decode_vop3p();
    case Encoding::vopd:
      return decode_dual();
    case Encoding::smem:
      return decode_scalar_memory();
    case Encoding::ds:
      return decode_lds();
    case Encoding::flat:
    case Encoding::global:
    case Encoding::scratch:
      return decode_flat();
    case Encoding::buffer:
      return decode_buffer();
    default:
      return decode_vector();
  }
}

Instruction Decoder::start(const Opcode& opcode) {
  if (!opcode.semantics) throw Unsupported{"the emulator does not know this instruction"};
  Instruction instruction;
  instruction.semantics = opcode.semantics;
  instruction.execute = opcode.semantics->execute;
  return instruction;
}

Instruction Decoder::sequence(Handler execute, std::initializer_list<Instruction> steps) {
  auto* copies = new Instruction[steps.size()];
  Instruction instruction;
  for (const Instruction& step : steps) copies[instruction.step_count++] = step;
  instruction.execute = execute;
  instruction.steps = copies;
  return instruction;
}

Operand Decoder::constant(u64 value, Type type) {
  Operand operand;
  operand.kind = Operand::Kind::constant;
  operand.type = type;
  operand.constant = value;
  return operand;
}

Operand Decoder::typed(Operand::Kind kind, u32 index, Type type) const {
  Operand operand;
  operand.kind = kind;
  operand.type = type;
  operand.index = index;
  const int width = type == Type::flag ? wave_size_ : width_of(type);
  operand.dwords = width == 64 ? 2 : 1;
  if (width == 16) operand.select_half(false);
  return operand;
}

Operand Decoder::scalar_destination(u32 code, Type type) const {
  // gfx11 exchanged the numbers of m0 and null.
  const u32 index = code == null_register() ? sgpr::discarded : code == 125 ? sgpr::m0 : code;
  return typed(Operand::Kind::scalar, index, type);
}

Operand Decoder::source(u32 code, Type type) const {
  if (code >= source_code::first_vector) {
    return typed(Operand::Kind::vector, code - source_code::first_vector, type);
  }
  if (code < 128 && code != null_register()) return scalar_destination(code, type);
  if (code == sgpr::scc) return typed(Operand::Kind::scalar, sgpr::scc, type);

  Operand operand = typed(Operand::Kind::constant, 0, type);
  if (code <= 128) {
    operand.constant = 0;
  } else if (code <= 192) {
    operand.constant = code - 128;
  } else if (code <= 208) {
    operand.constant = u64{192} - code;
  } else if (code >= 235 && code <= 238) {
    constexpr u64 limit = 0xffffffff;
    constexpr u64 apertures[] = {shared_aperture, shared_aperture + limit, private_aperture,
                                 private_aperture + limit};
    operand.constant = apertures[code - 235];
  } else if (code >= first_inline_float && code <= 248) {
    operand.constant = inline_float(code, type);
  } else if (code == source_code::literal) {
    operand.constant = widen_literal(last_word(), type);
  } else {
    throw Unsupported{"the emulator does not know one of its operands"};
  }
  if (operand.dwords == 1) operand.constant &= low_bits(32);
  return operand;
}

}  // namespace emulator
