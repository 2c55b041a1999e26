// The device's clocks follow the host's, so a kernel that waits on one waits for the right time.
#pragma once

#include <ctime>

#include "types.h"

namespace emulator {

constexpr int shader_clock_khz = 1'000'000;
constexpr int wall_clock_khz = 100'000;

inline u64 nanoseconds() {
  timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * u64{1'000'000'000} + now.tv_nsec;
}

inline u64 clock_ticks(int khz) { return nanoseconds() / (1'000'000 / khz); }

}  // namespace emulator
