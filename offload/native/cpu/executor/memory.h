// The memory that kernels may touch, and what --check needs to know about it.
#pragma once

#include <cstdint>

#include "code_object.h"

namespace offload::cpu {

// From now on freed memory is held back for a while, so that a stale pointer stays recognisable.
void start_checking_memory();
// A kernel without checks may have written anything.
void note_unchecked_launch();

}  // namespace offload::cpu
