// Everything that happens to a vector instruction's operands before and after its function.
#include "semantics/lanewise.h"

namespace emulator {
namespace {

// A table, because a shift by the lane's number does not vectorise on every x86-64.
struct LaneBits {
  u32 of[32];
  constexpr LaneBits() : of() {
    for (int lane = 0; lane < 32; ++lane) of[lane] = 1u << lane;
  }
};
constexpr LaneBits lane_bits;

void expand_mask(u64 mask, int lanes, u32* __restrict row) {
  for (int first = 0; first < lanes; first += 32) {
    const u32 word = mask >> first;
    for (int lane = 0; lane < 32; ++lane) row[first + lane] = word & lane_bits.of[lane] ? ~0u : 0;
  }
}

u64 collect_mask(const u32* row, int lanes) {
  u64 mask = 0;
  for (int first = 0; first < lanes; first += 32) {
    u32 word = 0;
    for (int lane = 0; lane < 32; ++lane) word |= row[first + lane] & lane_bits.of[lane];
    mask |= u64{word} << first;
  }
  return mask;
}

void fill(u32* row, int lanes, u32 value) {
  for (int first = 0; first < lanes; first += 32) {
    for (int lane = 0; lane < 32; ++lane) row[first + lane] = value;
  }
}

u64 flush(Type type, u64 value) {
  if (type == Type::f16) return encode(flushed(decode<Half>(value)));
  return type == Type::f32 ? encode(flushed(decode<float>(value)))
                           : encode(flushed(decode<double>(value)));
}

bool rearranges_pair(const Operand& operand) {
  return operand.pair_low_shift != 0 || operand.pair_high_shift != 16 || operand.negate_low;
}

bool is_modified(const Operand& operand) {
  const bool is_narrowed = operand.field_width < 32 && operand.field_width < width_of(operand.type);
  return is_narrowed || operand.field_shift || operand.absolute || operand.negate ||
         operand.widens_half || rearranges_pair(operand);
}

u64 modify(const Operand& operand, bool flushes, u64 value) {
  if (operand.field_width < 32) {
    value = value >> operand.field_shift & low_bits(operand.field_width);
    if (operand.rest == Operand::Rest::sign) value = sign_extend(value, operand.field_width);
  } else if (rearranges_pair(operand)) {
    const u16 low = value >> operand.pair_low_shift ^ (operand.negate_low ? sign_bit<Half> : 0);
    value = value >> operand.pair_high_shift << 16 | low;
  }
  const u64 sign = u64{1} << (width_of(operand.type) - 1);
  if (operand.absolute) value &= ~sign;
  if (operand.negate) value ^= sign;
  if (flushes) value = flush(operand.type, value);
  return operand.widens_half ? encode<float>(decode<Half>(value)) : value;
}

// Room for the sources that cannot be read straight from their registers.
struct Staging {
  alignas(64) Row low;
  Row high;
};

void fetch(const Wave& wave, const Instruction& instruction, int position, Staging& staging,
           LaneSources& sources) {
  const Operand& operand = instruction.sources[position];
  const bool flushes = is_float(operand.type) && wave.mode.flushes_sources(operand.type) &&
                       instruction.semantics->form != Form::raw_bits;
  const bool changes = flushes || is_modified(operand);
  sources.low[position] = staging.low;
  sources.high[position] = staging.high;
  if (operand.type == Type::flag) {
    expand_mask(wave.read(operand), wave.lanes, staging.low);
  } else if (operand.kind != Operand::Kind::vector) {
    const u64 value = changes ? modify(operand, flushes, wave.read(operand)) : wave.read(operand);
    fill(staging.low, wave.lanes, value);
    if (operand.dwords == 2) fill(staging.high, wave.lanes, value >> 32);
  } else if (!changes) {
    sources.low[position] = wave.vectors[operand.index];
    sources.high[position] = wave.vectors[operand.index + 1];
  } else {
    for (int lane = 0; lane < 8 * sources.octets; ++lane) {
      const u64 value = modify(operand, flushes, wave.read(operand, lane));
      staging.low[lane] = value;
      staging.high[lane] = value >> 32;
    }
  }
}

template <typename Float>
u64 finish_float(const Instruction& instruction, Mode mode, u64 encoding) {
  constexpr double scales[] = {1, 2, 4, 0.5};
  Float value = decode<Float>(encoding);
  if (instruction.output_scale) value = value * scales[instruction.output_scale];
  if (instruction.clamp && (!is_nan(value) || mode.clamps_nan_to_zero())) {
    value = value > 1 ? Float(1) : value > 0 ? value : Float(0);
  }
  return encode(mode.flushes_results(type_of<Float>) ? flushed(value) : value);
}

void finish_floats(const Wave& wave, const Instruction& instruction, LaneResults& results) {
  const Type type = instruction.semantics->result;
  const auto finish = type == Type::f16   ? finish_float<Half>
                      : type == Type::f32 ? finish_float<float>
                                          : finish_float<double>;
  for (int lane : wave.active_lanes()) {
    const u64 high = type == Type::f64 ? results.high[lane] : 0;
    const u64 value = finish(instruction, wave.mode, high << 32 | results.low[lane]);
    results.low[lane] = value;
    results.high[lane] = value >> 32;
  }
}

void write_row(const Wave& wave, u64 exec, const u32* values, u32* row) {
  if (exec != low_bits(wave.lanes)) {
    for (int lane : LanesOf{exec}) row[lane] = values[lane];
    return;
  }
  for (int first = 0; first < wave.lanes; first += 32) {
    __builtin_memcpy(row + first, values + first, 32 * sizeof(u32));
  }
}

void write_destination(Wave& wave, u64 exec, const Operand& operand, const LaneResults& results) {
  u32* row = wave.vectors[operand.index];
  if (operand.field_width < 32) {
    for (int lane : LanesOf{exec}) row[lane] = operand.insert(row[lane], results.low[lane]);
    return;
  }
  write_row(wave, exec, results.low, row);
  if (operand.dwords == 2) write_row(wave, exec, results.high, wave.vectors[operand.index + 1]);
}

// Conversions to and from f32 round as their other type does.
u32 rounding_of(const Semantics& semantics, Mode mode) {
  if (!is_float(semantics.result)) return Rounding::nearest_even;
  return mode.rounding(semantics.sources[0] == Type::f64 ? Type::f64 : semantics.result);
}

void compute(const Wave& wave, const Instruction& instruction, u64 exec, LaneResults& results) {
  const Semantics& semantics = *instruction.semantics;
  LaneSources sources;
  sources.octets = (63 - __builtin_clzll(exec)) / 8 + 1;
  sources.clamp = instruction.clamp;
  sources.mode = wave.mode;
  sources.variant = semantics.variant;
  Staging staging[max_sources];
  for (int position = 0; position < max_sources; ++position) {
    if (!instruction.sources[position].present()) break;
    fetch(wave, instruction, position, staging[position], sources);
  }

  const auto loop = reinterpret_cast<LaneLoop>(semantics.function);
  if (const u32 direction = rounding_of(semantics, wave.mode)) {
    const Rounding rounding(direction);
    loop(sources, results);
  } else {
    loop(sources, results);
  }
  if (!is_float(semantics.result)) return;
  if (instruction.clamp || instruction.output_scale ||
      wave.mode.flushes_results(semantics.result)) {
    finish_floats(wave, instruction, results);
  }
}

}  // namespace

void execute_lanewise(Wave& wave, const Instruction& instruction) {
  const u64 exec = wave.exec();
  LaneResults results;
  if (instruction.flag.present()) fill(results.flag, wave.lanes, 0);
  if (exec) compute(wave, instruction, exec, results);
  if (instruction.destination.present()) {
    write_destination(wave, exec, instruction.destination, results);
  }
  if (!instruction.flag.present()) return;
  const u64 mask = collect_mask(results.flag, wave.lanes) & exec;
  wave.set_lane_mask(instruction.flag.index, mask);
  if (instruction.semantics->writes_exec) wave.set_lane_mask(sgpr::exec, mask);
}

}  // namespace emulator
