// Instructions that move values between lanes, or between registers chosen at run time.
#include "machine/wave.h"
#include "semantics/table.h"

namespace emulator {
namespace {

namespace place = memory_operand;

void read_lane(Wave& wave, const Instruction& instruction) {
  const int lane = wave.read(instruction.sources[1]) % wave.lanes;
  wave.write(instruction.destination, wave.read(instruction.sources[0], lane));
}

void read_first_lane(Wave& wave, const Instruction& instruction) {
  const int lane = wave.exec() ? *wave.active_lanes() : 0;
  wave.write(instruction.destination, wave.read(instruction.sources[0], lane));
}

void write_lane(Wave& wave, const Instruction& instruction) {
  const int lane = wave.read(instruction.sources[1]) % wave.lanes;
  wave.vectors[instruction.destination.index][lane] = wave.read(instruction.sources[0]);
}

// Gives each active lane a value that may depend on the destination's old contents in any lane.
template <typename Function>
void gather(Wave& wave, const Operand& destination, Function value_for) {
  Row values;
  for (int lane : wave.active_lanes()) values[lane] = value_for(lane);
  for (int lane : wave.active_lanes()) wave.vectors[destination.index][lane] = values[lane];
}

template <int row_change>
void permute_rows(Wave& wave, const Instruction& instruction) {
  const Operand* sources = instruction.sources;
  const u64 readable = bit(instruction.immediate, 0) ? ~u64{0} : wave.exec();
  const bool reads_zero_otherwise = bit(instruction.immediate, 1);
  gather(wave, instruction.destination, [&](int lane) -> u32 {
    u64 selector = wave.read(sources[1], lane);
    if (sources[2].present())
      selector = (wave.read(sources[2]) << 32 | selector) >> 4 * (lane % 16);
    const int source = ((lane & ~15) ^ row_change) | (selector & 15);
    if (bit(readable, source)) return wave.read(sources[0], source);
    return reads_zero_otherwise ? 0 : wave.read(instruction.destination, lane);
  });
}

void exchange_halves(Wave& wave, const Instruction& instruction) {
  if (wave.lanes == 32) return;
  gather(wave, instruction.destination,
         [&](int lane) { return wave.read(instruction.sources[0], lane ^ 32); });
}

// The destination's odd groups of lanes change places with the source's even ones.
template <int group>
void swap_lane_groups(Wave& wave, const Instruction& instruction) {
  u32* first = wave.vectors[instruction.destination.index];
  u32* second = wave.vectors[instruction.sources[0].index];
  for (int lane = 0; lane < wave.lanes; ++lane) {
    if (lane & group) continue;
    const u32 odd = first[lane + group];
    if (bit(wave.exec(), lane + group)) first[lane + group] = second[lane];
    if (bit(wave.exec(), lane)) second[lane] = odd;
  }
}

void swap_registers(Wave& wave, const Instruction& instruction) {
  const Operand& first = instruction.destination;
  Operand second = instruction.sources[0];
  second.rest = first.rest;
  for (int lane : wave.active_lanes()) {
    u32& left = wave.vectors[first.index][lane];
    u32& right = wave.vectors[second.index][lane];
    const u32 old_left = left >> first.field_shift;
    left = first.insert(left, right >> second.field_shift);
    right = second.insert(right, old_left);
  }
}

// These borrow the LDS's crossbar. An inactive lane gives zero.
template <typename Function>
void pull(Wave& wave, const Instruction& instruction, const Operand& data, u64 readable,
          Function source_of) {
  gather(wave, instruction.destination, [&](int lane) {
    const int source = source_of(lane) % wave.lanes;
    return bit(readable, source) ? wave.read(data, source) : 0;
  });
  wave.scoreboard.issue(Queue::lds, instruction.destination);
}

// From gfx10 to gfx11, a 64-lane wave permutes each of its halves separately.
u32 addressed_lane(const Wave& wave, const Instruction& instruction, int lane) {
  const u32 address =
      wave.read(instruction.sources[place::vector_address], lane) + instruction.immediate;
  const int generation = wave.chip->generation();
  if (generation == 10 || generation == 11) return (lane & 32) | address / 4 % 32;
  return address / 4 % wave.lanes;
}

template <bool reads_inactive>
void permute_backward(Wave& wave, const Instruction& instruction) {
  pull(wave, instruction, instruction.sources[place::data], reads_inactive ? ~u64{0} : wave.exec(),
       [&](int lane) { return addressed_lane(wave, instruction, lane); });
}

void permute_forward(Wave& wave, const Instruction& instruction) {
  Row received = {};
  for (int lane : wave.active_lanes()) {
    received[addressed_lane(wave, instruction, lane)] =
        wave.read(instruction.sources[place::data], lane);
  }
  gather(wave, instruction.destination, [&](int lane) { return received[lane]; });
  wave.scoreboard.issue(Queue::lds, instruction.destination);
}

u32 swizzled_lane(u32 pattern, u32 lane) {
  if (pattern >= 0xe000) stop(Fault::Kind::bad_instruction, "the emulator has no FFT swizzle");
  if (pattern >= 0xc000) {
    const u32 kept = bits(pattern, 4, 0);
    const u32 rotated = bit(pattern, 10) ? lane - bits(pattern, 9, 5) : lane + bits(pattern, 9, 5);
    return (lane & (32 | kept)) | (rotated & ~kept & 31);
  }
  if (pattern >= 0x8000) return (lane & ~3) | (pattern >> 2 * (lane & 3) & 3);
  return ((lane & (32 | bits(pattern, 4, 0))) | bits(pattern, 9, 5)) ^ bits(pattern, 14, 10);
}

void swizzle(Wave& wave, const Instruction& instruction) {
  pull(wave, instruction, instruction.sources[place::vector_address], wave.exec(),
       [&](int lane) { return swizzled_lane(instruction.immediate, lane); });
}

Semantics through_lds(Handler execute, u8 data_operands) {
  Semantics semantics = special(execute);
  semantics.transfer = {.bytes = 4, .data_operands = data_operands, .returns = true};
  return semantics;
}

// An index past the last register reads register 0 and writes nothing.
template <bool indexes_source, bool indexes_destination>
void move_relative(Wave& wave, const Instruction& instruction) {
  const u64 offset = wave.scalars[sgpr::m0];
  const bool is_vector = instruction.destination.kind == Operand::Kind::vector;
  const u64 limit = is_vector ? vgpr::first_accumulator : sgpr::vcc;
  Operand source = instruction.sources[0];
  Operand destination = instruction.destination;
  if (indexes_source) source.index = source.index + offset < limit ? source.index + offset : 0;
  if (indexes_destination && destination.index + offset >= limit) return;
  if (indexes_destination) destination.index += offset;
  if (!is_vector) return wave.write(destination, wave.read(source));
  gather(wave, destination, [&](int lane) { return wave.read(source, lane); });
}

void set_register_index(Wave& wave, const Instruction& instruction) {
  u32& m0 = wave.scalars[sgpr::m0];
  m0 = (m0 & ~0xffu) | (wave.read(instruction.sources[0]) & 0xff);
}

void set_indexed_operands(Wave& wave, const Instruction& instruction) {
  u32& m0 = wave.scalars[sgpr::m0];
  m0 = (m0 & ~0xf000u) | bits(instruction.immediate, 3, 0) << 12;
}

void start_indexing(Wave& wave, const Instruction& instruction) {
  set_register_index(wave, instruction);
  set_indexed_operands(wave, instruction);
  wave.indexes_registers = true;
}

void define_indexing() {
  using enum Type;
  define("{s,v}_movrels_b32", special(move_relative<true, false>, b32, b32));
  define("{s,v}_movreld_b32", special(move_relative<false, true>, b32, b32));
  define("v_movrelsd_b32", special(move_relative<true, true>, b32, b32));
  define("s_movrels_b64", special(move_relative<true, false>, b64, b64));
  define("s_movreld_b64", special(move_relative<false, true>, b64, b64));
  define("s_set_gpr_idx_on", special(start_indexing, none, b32));
  define("s_set_gpr_idx_idx", special(set_register_index, none, b32));
  define("s_set_gpr_idx_mode", special(set_indexed_operands));
  define("s_set_gpr_idx_off",
         special([](Wave& wave, const Instruction&) { wave.indexes_registers = false; }));
}

}  // namespace

void define_cross_lane() {
  using enum Type;
  define("v_readlane_b32", in_form(Form::scalar_result, special(read_lane, b32, b32, b32)));
  define("v_readfirstlane_b32", in_form(Form::scalar_result, special(read_first_lane, b32, b32)));
  define("v_writelane_b32", special(write_lane, b32, b32, b32));
  define("v_permlane16_b32",
         in_form(Form::lane_permute, special(permute_rows<0>, b32, b32, b32, b32)));
  define("v_permlanex16_b32",
         in_form(Form::lane_permute, special(permute_rows<16>, b32, b32, b32, b32)));
  define("v_permlane16_var_b32",
         in_form(Form::lane_permute, special(permute_rows<0>, b32, b32, b32)));
  define("v_permlanex16_var_b32",
         in_form(Form::lane_permute, special(permute_rows<16>, b32, b32, b32)));
  define("v_permlane64_b32", special(exchange_halves, b32, b32));
  define("v_permlane16_swap_b32", special(swap_lane_groups<16>, b32, b32));
  define("v_permlane32_swap_b32", special(swap_lane_groups<32>, b32, b32));
  define("v_swap_b32", special(swap_registers, b32, b32));
  define("v_swap_b16", special(swap_registers, b16, b16));
  define("ds_bpermute_b32", through_lds(permute_backward<false>, 1));
  define("ds_bpermute_fi_b32", through_lds(permute_backward<true>, 1));
  define("ds_permute_b32", through_lds(permute_forward, 1));
  define("ds_swizzle_b32", through_lds(swizzle, 0));
  define_indexing();
}

}  // namespace emulator
