// The OS threads that help the launching thread with a grid's blocks.
#pragma once

#include "grid.h"

namespace offload::cpu {

enum class Urgency {
  kWhenFree,  // The pool stays at one thread a core.
  kNow,       // The pool grows if it must, because the grid cannot finish otherwise.
};

void add_helpers(Grid& grid, unsigned count, Urgency urgency);

// Returns when no helper is left on the grid, all of whose blocks have been claimed.
void dismiss_helpers(Grid& grid);

}  // namespace offload::cpu
