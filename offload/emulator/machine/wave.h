// The state of one wavefront.
#pragma once

#include "isa/chip.h"
#include "isa/instruction.h"
#include "machine/fault.h"
#include "machine/memory_map.h"
#include "machine/scoreboard.h"

namespace emulator {

class Program;

constexpr int max_lanes = 64;
using Row = u32[max_lanes];

// Flat addresses in these two 4 GiB windows, above any host address, mean LDS and private memory.
constexpr u64 shared_aperture = u64{1} << 48;
constexpr u64 private_aperture = u64{2} << 48;
// Where every wave is told that its private memory starts.
constexpr u64 scratch_base = u64{0xff} << 40;

// The MODE register.
struct Mode {
  u32 value = 0;

  u32 rounding(Type type) const {
    return type == Type::f32 ? bits(value, 1, 0) : bits(value, 3, 2);
  }
  bool flushes_sources(Type type) const { return !bit(value, type == Type::f32 ? 4 : 6); }
  bool flushes_results(Type type) const { return !bit(value, type == Type::f32 ? 5 : 7); }
  bool clamps_nan_to_zero() const { return bit(value, 8); }
  bool is_ieee() const { return bit(value, 9); }
};

// Iterates over the set bits of a mask: `for (int lane : LanesOf{mask})`.
struct LanesOf {
  u64 mask;

  LanesOf begin() const { return *this; }
  LanesOf end() const { return {0}; }
  int operator*() const { return __builtin_ctzll(mask); }
  void operator++() { mask &= mask - 1; }
  bool operator!=(const LanesOf& other) const { return mask != other.mask; }
};

struct Wave {
  enum class State { running, sleeping, at_barrier, finished };

  const Chip* chip;
  const Program* program;
  const Instruction* current;
  const Instruction* next;
  State state;
  int lanes;
  Mode mode;
  // Between s_set_gpr_idx_on and _off, M0 offsets the numbers of vector registers.
  bool indexes_registers;
  // Polling instructions since the wave's turn began.
  u32 polls;
  // The host may still hold one of this wave's stores back from other threads.
  bool has_buffered_stores;
  // What the hardware identification registers report.
  u32 compute_unit;
  u32 index_in_group;
  // Set with a fault that belongs to one lane.
  int faulting_lane;

  u8* lds;
  u32 lds_bytes;
  // Private memory is kept lane after lane. Programs cannot observe the hardware's interleaving.
  u8* scratch;
  u32 scratch_bytes_per_lane;
  RegionCache* regions;

  Scoreboard scoreboard;
  u32 scalars[sgpr::count];
  alignas(64) Row vectors[vgpr::count];

  u64 scalar_pair(int index) const { return read_as<u64>(&scalars[index]); }
  void set_scalar_pair(int index, u64 value) { write_as(&scalars[index], value); }

  u64 lane_mask(int index) const { return scalar_pair(index) & low_bits(lanes); }
  void set_lane_mask(int index, u64 mask) {
    scalars[index] = mask;
    if (lanes == 64) scalars[index + 1] = mask >> 32;
  }
  u64 exec() const { return lane_mask(sgpr::exec); }
  LanesOf active_lanes() const { return {exec()}; }

  // The value of a scalar register, register pair or constant.
  u64 read(const Operand& operand) const {
    if (operand.kind != Operand::Kind::scalar) return operand.constant;
    return operand.dwords == 1 ? scalars[operand.index] : scalar_pair(operand.index);
  }
  // The value of any operand in one lane, without its modifiers.
  u64 read(const Operand& operand, int lane) const {
    if (operand.kind != Operand::Kind::vector) return read(operand);
    const u64 high = operand.dwords > 1 ? vectors[operand.index + 1][lane] : 0;
    return high << 32 | vectors[operand.index][lane];
  }
  void write(const Operand& operand, u64 value) {
    scalars[operand.index] = value;
    if (operand.dwords == 2) scalars[operand.index + 1] = value >> 32;
  }

  // Runs until the wave stops by itself or has used its budget. Returns the instructions run.
  u32 run(u32 budget);
  void jump(u64 address);
  // Flushes this thread's stores, as the hardware's waits and cache controls do.
  void fence() {
    if (has_buffered_stores) __atomic_thread_fence(__ATOMIC_SEQ_CST);
    has_buffered_stores = false;
  }
  void execute(const Instruction& instruction) {
    if (scoreboard.any_pending()) check_sources(instruction);
    instruction.execute(*this, instruction);
  }

 private:
  void check_sources(const Instruction& instruction) const;
  void execute_indexed(const Instruction& instruction);
};

}  // namespace emulator
