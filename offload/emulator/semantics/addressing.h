// Finds the host memory behind a memory instruction's addresses, or stops the kernel.
#pragma once

#include "machine/wave.h"

namespace emulator {

struct Addresses {
  // Set for the active lanes only.
  u8* of_lane[max_lanes];
  // A flat instruction may reach LDS in some lanes and other memory in others.
  bool reaches_lds = false;
  bool reaches_memory = false;
  // What a buffer instruction reads and writes beyond its buffer's end.
  alignas(16) u8 nowhere[16] = {};
};

// `offset` is the instruction's immediate offset, or its second one.
void resolve(Wave& wave, const Instruction& instruction, i32 offset, Addresses& addresses);

const u8* resolve_scalar(Wave& wave, const Instruction& instruction);

// Enters a vector or LDS instruction in the counters that the program must wait on.
void issue(Wave& wave, const Instruction& instruction, const Addresses& addresses);

}  // namespace emulator
