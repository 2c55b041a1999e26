// An instruction as the decoder leaves it: the same for every encoding and every chip.
#pragma once

#include "types.h"

namespace emulator {

struct Instruction;
struct Wave;

using Handler = void (*)(Wave&, const Instruction&);

// Scalar registers, numbered as gfx9 and gfx10 encode them.
namespace sgpr {
constexpr u16 vcc = 106;
constexpr u16 trap_temporary = 108;
constexpr u16 m0 = 124;
constexpr u16 exec = 126;
// Not in the hardware: takes what is written to `null`, and flags that nobody keeps.
constexpr u16 discarded = 128;
constexpr u16 scc = 253;
constexpr u16 count = 256;
}  // namespace sgpr

namespace vgpr {
constexpr u16 first_accumulator = 256;
// Not in the hardware: a pair that carries values between the steps of one instruction.
constexpr u16 temporary = 512;
// Leaves room for the widest operand that starts at the last register.
constexpr u16 count = 520;
}  // namespace vgpr

// `flag` is SCC for a scalar instruction, and a mask with one bit a lane for a vector one.
enum class Type : u8 { none, b16, f16, b32, f32, b64, i64, f64, flag };

constexpr bool is_float(Type type) {
  return type == Type::f16 || type == Type::f32 || type == Type::f64;
}

constexpr unsigned width_of(Type type) {
  if (type == Type::b16 || type == Type::f16) return 16;
  return type == Type::b32 || type == Type::f32 ? 32 : 64;
}

struct Operand {
  enum class Kind : u8 { none, constant, scalar, vector };
  // What becomes of the bits of a register outside the operand's field.
  enum class Rest : u8 { zero, sign, preserve };

  u64 constant = 0;
  u16 index = 0;
  Kind kind = Kind::none;
  Type type = Type::none;
  u8 dwords = 1;
  u8 field_shift = 0;
  u8 field_width = 32;
  Rest rest = Rest::zero;
  bool absolute = false;
  bool negate = false;
  // An f32 source of a mixed-precision instruction that is stored as f16.
  bool widens_half = false;
  // A dot product's source is two 16-bit values, which modifiers can exchange and negate.
  u8 pair_low_shift = 0;
  u8 pair_high_shift = 16;
  bool negate_low = false;

  bool present() const { return kind != Kind::none; }
  void select_half(bool high) {
    field_shift = high ? 16 : 0;
    field_width = 16;
  }
  // The register after a value has been written to the operand's field.
  u32 insert(u32 old, u32 value) const {
    const u32 mask = low_bits(field_width) << field_shift;
    if (rest == Rest::sign) return sign_extend(value, field_width) << field_shift;
    return (value << field_shift & mask) | (rest == Rest::preserve ? old & ~mask : 0);
  }
};

// How an instruction's encoded operands map to those of its function.
enum class Form : u8 {
  plain,
  accumulate,      // the last source is the destination
  literal_factor,  // the second source is a literal
  literal_addend,  // the third source is a literal
  packed,          // the function runs on the low halves and on the high halves
  packed_accumulate,
  packed_move,
  mix,  // each source is f32 or f16; `mix_low` and `mix_high` round the result to f16
  mix_low,
  mix_high,
  dot,             // the first two sources are pairs of 16-bit values
  dot_mixed_sign,  // the neg bits tell which sources are signed, and are the last source
  truth_table,     // the modifier bits are a truth table, and are the last source
  scalar_result,
  lane_permute,  // op_sel holds the controls for inactive lanes
  from_accumulator,
  to_accumulator,
  between_accumulators,
  raw_bits,  // denormal sources are never flushed
};

// What a memory instruction moves for each lane.
struct Transfer {
  enum class Direction : u8 { none, load, store, atomic };
  enum class Part : u8 { whole, low_half, high_half };

  Direction direction = Direction::none;
  u8 bytes = 0;
  bool is_signed = false;
  Part part = Part::whole;
  // Registers of `bytes` each that the instruction reads: two for compare-and-swap.
  u8 data_operands = 0;
  // LDS instructions with two addresses scale both offsets by this. Zero for one address.
  u16 pair_stride = 0;
  // LDS atomics say in their opcode whether they return the old value.
  bool returns = false;
};

constexpr int max_sources = 4;

struct Semantics {
  Handler execute = nullptr;
  // The operation itself. Only `execute` knows its real type.
  void (*function)() = nullptr;
  // Tells apart the instructions that share a function.
  u32 variant = 0;
  Type result = Type::none;
  Type sources[max_sources] = {};
  bool sets_flag = false;
  // The clamp modifier saturates this instruction's integer result.
  bool saturates = false;
  bool writes_exec = false;
  // A vector operation that runs once, on scalar registers.
  bool uniform = false;
  Form form = Form::plain;
  Transfer transfer;
};

enum class Space : u8 { flat, global, scratch, lds, buffer, scalar };

// The places of a memory instruction's operands in Instruction::sources.
namespace memory_operand {
constexpr int vector_address = 0;
constexpr int scalar_address = 1;  // a base, or a buffer's descriptor
constexpr int data = 2;
constexpr int second = 3;  // LDS: more data. Buffers and scalar loads: a scalar offset
}  // namespace memory_operand

struct Instruction {
  Handler execute = nullptr;
  const Semantics* semantics = nullptr;
  Operand destination;
  Operand flag;
  Operand sources[max_sources];
  // A 16-bit immediate, a memory offset, or the controls of a lane permutation.
  i32 immediate = 0;
  i32 second_offset = 0;
  Space space = Space::flat;
  bool clamp = false;
  // A load that bypasses the caches, or an atomic: what a wave does while it waits for another.
  bool polls = false;
  u8 output_scale = 0;
  u8 size = 4;
  // Dual, packed and DPP instructions are made of simpler ones, which the program owns.
  u8 step_count = 0;
  const Instruction* steps = nullptr;
  u64 address = 0;
  const char* name = nullptr;
  // Why the instruction cannot run, if it cannot.
  const char* obstacle = nullptr;
};

}  // namespace emulator
