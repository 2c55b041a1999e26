#include "semantics/compound.h"

#include "machine/wave.h"

namespace emulator {
namespace {

constexpr int no_lane = -1;

int within(int lane, int first, int count) {
  return lane >= first && lane < first + count ? lane : no_lane;
}

// The lane that a DPP16 control makes `lane` read. A row is 16 lanes.
int dpp_source(u32 control, int lane) {
  const int row = lane & ~15;
  const int amount = control & 15;
  if (control < 0x100) return (lane & ~3) | (control >> 2 * (lane & 3) & 3);
  switch (control & ~15) {
    case 0x100:  // row_shl
      return within(lane + amount, row, 16);
    case 0x110:  // row_shr
      return within(lane - amount, row, 16);
    case 0x120:  // row_ror
      return row | ((lane - amount) & 15);
    case 0x150:  // row_share, row_newbcast
      return row | amount;
    case 0x160:  // row_xmask
      return lane ^ amount;
  }
  switch (control) {
    case 0x130:  // wave_shl
      return within(lane + 1, 0, 64);
    case 0x134:  // wave_rol
      return (lane + 1) & 63;
    case 0x138:  // wave_shr
      return within(lane - 1, 0, 64);
    case 0x13c:  // wave_ror
      return (lane - 1) & 63;
    case 0x140:  // row_mirror
      return lane ^ 15;
    case 0x141:  // row_half_mirror
      return lane ^ 7;
    case 0x142:  // row_bcast:15
      return row - 1;
    case 0x143:  // row_bcast:31
      return lane >= 32 ? 31 : no_lane;
  }
  stop(Fault::Kind::bad_instruction, "the emulator does not know the DPP control %#x", control);
}

void set_temporary(Wave& wave, int lane, u64 value) {
  wave.vectors[vgpr::temporary][lane] = value;
  wave.vectors[vgpr::temporary + 1][lane] = value >> 32;
}

void execute_in_lanes(Wave& wave, const Instruction& step, u64 lanes) {
  const u64 exec = wave.exec();
  wave.set_lane_mask(sgpr::exec, lanes);
  wave.execute(step);
  if (!step.semantics->writes_exec) wave.set_lane_mask(sgpr::exec, exec);
}

}  // namespace

void execute_steps(Wave& wave, const Instruction& instruction) {
  for (int step = 0; step < instruction.step_count; ++step) wave.execute(instruction.steps[step]);
}

void execute_once(Wave& wave, const Instruction& instruction) {
  execute_in_lanes(wave, instruction.steps[0], 1);
  if (instruction.destination.present()) {
    wave.write(instruction.destination, wave.vectors[vgpr::temporary][0]);
  } else {
    wave.scalars[sgpr::scc] = wave.scalars[sgpr::discarded] & 1;
  }
}

void execute_dpp16(Wave& wave, const Instruction& instruction) {
  const u32 word = instruction.immediate;
  const u64 readable = bit(word, 18) ? ~u64{0} : wave.exec();
  const bool reads_zero_otherwise = bit(word, 19);
  const u32 banks = bits(word, 27, 24);
  const u32 rows = bits(word, 31, 28);
  u64 enabled = 0;
  for (int lane : wave.active_lanes()) {
    if (!bit(rows, lane / 16) || !bit(banks, lane / 4 % 4)) continue;
    const int source = dpp_source(bits(word, 16, 8), lane);
    const bool is_valid = source != no_lane && bit(readable, source);
    set_temporary(wave, lane, is_valid ? wave.read(instruction.sources[0], source) : 0);
    if (is_valid || reads_zero_otherwise) enabled |= u64{1} << lane;
  }
  execute_in_lanes(wave, instruction.steps[0], enabled);
}

void execute_dpp8(Wave& wave, const Instruction& instruction) {
  const u32 word = instruction.immediate;
  const u64 readable = bit(word, 0) ? ~u64{0} : wave.exec();
  for (int lane : wave.active_lanes()) {
    const int source = (lane & ~7) | (word >> (8 + 3 * (lane & 7)) & 7);
    set_temporary(wave, lane,
                  bit(readable, source) ? wave.read(instruction.sources[0], source) : 0);
  }
  wave.execute(instruction.steps[0]);
}

}  // namespace emulator
