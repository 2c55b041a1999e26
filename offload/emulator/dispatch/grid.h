// Runs the blocks of a launch on host threads.
#pragma once

#include "dispatch/launch.h"

namespace emulator {

enum class Outcome { completed, bad_address, failed };

// Returns when the kernel has ended. If it was stopped, standard error says why and where.
Outcome run_grid(const Launch& launch);

}  // namespace emulator
