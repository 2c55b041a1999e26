// The OS threads that help the launching thread with a grid's blocks.
#pragma once

#include "grid.h"

namespace offload::cpu {

enum class Urgency {
  kWhenFree,  // The pool stays at one thread a core.
  kNow,       // The pool grows if it must, because the grid cannot finish otherwise.
};

void add_helpers(Grid& grid, unsigned count, Urgency urgency);

// For a brief grid, quicker than add_helpers: all idle threads read one notice, and each answers in
// a place of its own. Returns false if the notice is in use, or some of the threads would miss it.
bool post_notice(Grid& grid, unsigned count);
// Whether all of those threads have finished their shares by the grid's expected end.
bool is_answered_in_time(const Grid& grid);

// Returns when no helper is left on the grid, all of whose blocks have been claimed.
void dismiss_helpers(Grid& grid);

}  // namespace offload::cpu
