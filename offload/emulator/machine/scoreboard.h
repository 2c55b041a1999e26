// Loads complete at once here, but not on the hardware. The scoreboard remembers which registers
// the program has not yet waited for, so that reading one can be reported.
#pragma once

#include "isa/instruction.h"

namespace emulator {

// Operations of one queue finish in order, except scalar loads, for which only zero is a safe
// count.
enum class Queue { vector_memory, lds, scalar_memory, messages };

class Scoreboard {
 public:
  // An operation that returns nothing still takes its place in the queue.
  void issue(Queue queue, const Operand& destination = {});
  // Completes the oldest operations until at most `outstanding` are left.
  void wait(Queue queue, u32 outstanding);
  void clear();

  bool any_pending() const { return pending_loads_ != 0; }
  bool is_pending(const Operand& operand) const {
    const Halves halves = halves_of(operand);
    for (int half = halves.first; half < halves.first + halves.count; ++half) {
      if (loads_in_flight_[half]) return true;
    }
    return false;
  }

 private:
  // Registers are tracked in halves, since 16-bit loads leave the other half usable.
  struct Halves {
    u16 first = 0;
    u16 count = 0;
  };
  // The widest hardware counter has six bits; beyond that, issuing waits for the oldest operation.
  static constexpr u32 capacity = 64;
  struct Operations {
    Halves destinations[capacity];
    u32 issued = 0;
    u32 completed = 0;
  };

  static Halves halves_of(const Operand& operand) {
    if (operand.kind < Operand::Kind::scalar) return {};
    const int first =
        2 * (operand.index + (operand.kind == Operand::Kind::vector ? sgpr::count : 0));
    if (operand.field_width < 32) return {static_cast<u16>(first + operand.field_shift / 16), 1};
    return {static_cast<u16>(first), static_cast<u16>(2 * operand.dwords)};
  }
  void count(Halves halves, int change);

  Operations queues_[4];
  int pending_loads_ = 0;
  u8 loads_in_flight_[2 * (sgpr::count + vgpr::count + 4)] = {};
};

}  // namespace emulator
