// Vector instructions in which each lane computes a function of its own operands.
#pragma once

#include "semantics/signature.h"
#include "semantics/table.h"

namespace emulator {

// The sources of one instruction with their modifiers applied.
struct LaneSources {
  const u32* low[max_sources];
  const u32* high[max_sources];
  // The lanes to compute are the first `8 * octets`. Results of inactive lanes are dropped.
  int octets;
  bool clamp;
  Mode mode;
  u32 variant;
};

struct LaneResults {
  alignas(64) Row low;
  Row high;
  // All ones or all zeros.
  Row flag;
};

using LaneLoop = void (*)(const LaneSources&, LaneResults&);

// Fetches the sources, runs the instruction's LaneLoop, and writes the active lanes.
void execute_lanewise(Wave& wave, const Instruction& instruction);

namespace lane_loop {

template <typename Value>
Value get(const LaneSources& sources, int position, int lane) {
  if constexpr (std::is_same_v<Value, Lane>) {
    return {lane, sources.mode, sources.variant};
  } else if constexpr (sizeof(Value) == 8) {
    return bit_cast<Value>(u64{sources.high[position][lane]} << 32 | sources.low[position][lane]);
  } else if constexpr (is_float(type_of<Value>)) {
    return decode<Value>(sources.low[position][lane]);
  } else {
    return static_cast<Value>(sources.low[position][lane]);
  }
}

template <bool clamp, typename Value>
void put(LaneResults& results, int lane, Value value) {
  if constexpr (std::is_same_v<Value, bool>) {
    results.flag[lane] = value ? ~0u : 0;
  } else if constexpr (sizeof(Value) == 8) {
    results.low[lane] = bit_cast<u64>(value);
    results.high[lane] = bit_cast<u64>(value) >> 32;
  } else {
    results.low[lane] = bit_cast<std::conditional_t<sizeof(Value) == 2, u16, u32>>(value);
  }
}

template <bool clamp, typename Value>
void put(LaneResults& results, int lane, WithFlag<Value> result) {
  put<clamp>(results, lane, result.value);
  put<clamp>(results, lane, result.flag);
}

template <bool clamp, typename Integer>
void put(LaneResults& results, int lane, Exact<Integer> result) {
  put<clamp>(results, lane,
             static_cast<Integer>(clamp ? saturate<Integer>(result.value) : result.value));
}

template <typename Function, bool clamp, typename... Sources, int... positions>
void run(const LaneSources& sources, LaneResults& __restrict results, Positions<positions...>) {
  const int count = 8 * sources.octets;
#pragma clang loop unroll(disable)
  for (int lane = 0; lane < count; ++lane) {
    put<clamp>(results, lane, Function{}(get<Sources>(sources, positions, lane)...));
  }
}

template <typename Function, typename Result, typename... Sources>
void run_all(const LaneSources& sources, LaneResults& results) {
  constexpr auto positions = positions_below<sizeof...(Sources)>();
  if constexpr (is_exact<Result>) {
    if (sources.clamp) return run<Function, true, Sources...>(sources, results, positions);
  }
  run<Function, false, Sources...>(sources, results, positions);
}

template <typename Function, typename Result, typename... Sources>
Semantics describe(Result (Function::*)(Sources...) const) {
  Semantics semantics = signature<Result, Sources...>();
  semantics.execute = execute_lanewise;
  semantics.function = reinterpret_cast<void (*)()>(run_all<Function, Result, Sources...>);
  return semantics;
}

}  // namespace lane_loop

// `variant` reaches the function in its Lane parameter, so that one loop can serve a family.
template <typename Function>
Semantics lanewise(Function, u32 variant = 0) {
  Semantics semantics = lane_loop::describe(&Function::operator());
  semantics.variant = variant;
  return semantics;
}

}  // namespace emulator
