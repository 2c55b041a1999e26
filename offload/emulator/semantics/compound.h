// Instructions that the decoder builds from simpler ones, their steps.
#pragma once

#include "isa/instruction.h"

namespace emulator {

void execute_steps(Wave& wave, const Instruction& instruction);
// Runs a vector step in one lane, and moves its result to a scalar register or to SCC.
void execute_once(Wave& wave, const Instruction& instruction);
// Both move the first source between lanes, into the temporary register, before the step runs.
void execute_dpp16(Wave& wave, const Instruction& instruction);
void execute_dpp8(Wave& wave, const Instruction& instruction);

}  // namespace emulator
