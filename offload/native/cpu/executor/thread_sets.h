// What loop kernels need when only some threads of a block take a path.
// offload/backends/cpu/loops/ emits the calls.
#pragma once

#include <cstdint>

#include "abi.h"

namespace offload::cpu {

// A kernel keeps one of these, and one ThreadSet, for each of its segments.
enum Attendance : int { kNobody, kEveryone, kSome };

// One bit for each thread. It is only filled in while the attendance is kSome.
struct ThreadSet {
  uint64_t words[kMaxThreadsPerBlock / 64];
};

class ThreadSets {
 public:
  // Returns the runs of the whole block. With `singly`, every run holds one thread.
  const Run* configure(const Launch& launch, bool singly);

  // Starts a segment for some threads, and returns their runs.
  const Run* begin(const ThreadSet& threads);

  // Below, `active` is the attendance of the segment in progress, and arrays are indexed by thread.

  // Adds to `target` the active threads whose entry in `choices` is `choice`, or all of them if
  // `choices` is null. Returns the target's new attendance.
  Attendance send(Attendance active, const int32_t* choices, int32_t choice, Attendance waiting,
                  ThreadSet& target) const;
  int count(Attendance active, const int32_t* predicates) const;
  // With null `predicates`, every active lane votes.
  void ballot(Attendance active, const int32_t* predicates, uint64_t* results) const;
  // Makes a shuffle from a lane that is not active give 0.
  void clear_idle(Attendance active, int32_t* values) const;

 private:
  const ThreadSet& set_of(Attendance active) const {
    return active == kEveryone ? everyone_ : active_;
  }
  uint64_t votes(Attendance active, const int32_t* predicates, unsigned word) const;
  void list_runs(const ThreadSet& threads, Run* runs) const;

  Extent block_{0, 0, 0};
  bool singly_ = false;
  unsigned wave_size_ = 32, word_count_ = 0;
  ThreadSet everyone_, active_;
  Run all_runs_[kMaxThreadsPerBlock + 1], active_runs_[kMaxThreadsPerBlock + 1];
};

}  // namespace offload::cpu
