// Watches the blocks that one runner runs, when their code was built with --check.
#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "../abi.h"
#include "../memory.h"
#include "accesses.h"

namespace offload::cpu {

struct Grid;

// Call this before any block of a checked grid starts.
void prepare_checks(Grid& grid);

class Checker {
 public:
  explicit Checker(Runner& runner);
  ~Checker();

  void begin_grid();
  void declare_shared(const char* name, const void* address, size_t bytes);
  void begin_block();
  void end_block();

  // Called by the kernel. An access outside valid memory ends the launch.
  Origin read(const Site& site, const void* address, size_t bytes);
  // The same, for a plain load of one word that must be aligned. Most reads are such.
  Origin read_word(uint32_t site, uintptr_t address);
  void write(const Site& site, void* address, size_t bytes, uint64_t value);
  [[noreturn]] void out_of_bounds(const Site& site, Span access, Span object);
  void fence();
  void arrive_at_barrier(const Site& site);
  // Before a warp operation, and after a shuffle.
  void reach(const Site& site, Origin sent) {
    threads_[thread()].site = &site;
    threads_[thread()].sent = sent;
  }
  Origin received() const { return threads_[thread()].received; }
  // `stored` is where the value has been put, if that is the use.
  void use_undefined(const Site& site, Origin origin, Span stored);

  // Called by the fibers.
  void barrier_released();
  void lanes_met(unsigned first_thread, uint64_t lanes);
  void shuffled(unsigned thread, unsigned source_lane, bool source_took_part);
  void polled_in_vain();
  [[noreturn]] void report_lanes_deadlocked(unsigned thread, const std::string& details);

 private:
  static constexpr unsigned kCachedSites = 128;
  static constexpr unsigned kRememberedObservations = 4;

  struct Thread {
    const Site* site;
    uint32_t last_meeting;  // The time at which it last met other lanes of its warp.
    Origin sent, received;
    uint64_t observations[kRememberedObservations];
  };

  struct Warp {
    uint32_t last_fence, last_observation;
  };

  // What a site did last. Sites share these when there are many.
  struct alignas(64) Recent {
    void remember(const Region& found);
    // The cell of an aligned word of the region that has been written, or null.
    Cell* written_word(uintptr_t address) const;

    const Region* region;
    uintptr_t read_address;
    uint64_t reader;  // The thread and the time.
    unsigned repeats;
    // The region's, at hand.
    bool is_shared;
    uintptr_t begin;
    size_t words;
    const uint8_t* written;
    Cell* cells;
  };

  // One access, on its way through the checks.
  struct Attempt {
    const Site& site;
    Span bytes;
    const Region& region;
  };

  unsigned thread() const { return *current_thread_; }
  uint32_t index_of(const Site& site) const { return uint32_t(&site - sites_); }

  // Null for memory that needs no checks.
  const Region* region_of(const Site& site, Span bytes);
  const Region* look_up(const Site& site, Span bytes);
  Origin read_in_general(const Site& site, Span bytes);
  void read_for_ever(const Site& site, Span bytes);
  bool is_repeat(uint32_t site, Span bytes);
  void write_in_general(const Site& site, Span bytes, uint64_t value);
  Origin check_written(const Attempt& attempt);
  void mark_written(const Attempt& attempt);
  void observe(const Attempt& attempt);
  void poll(const Attempt& attempt);
  void record(const Attempt& attempt, bool changes_memory);
  bool is_recent(bool is_shared, Access other) const;
  bool is_concurrent(bool is_shared, Access other) const;
  bool is_synchronized(const Attempt& attempt, Access other) const;
  Access make_access(uint32_t site, bool is_shared, unsigned bytes) const;

  // This is in meetings.cpp.
  void arrive_at_grid_barrier();

  // These are in undefined.cpp.
  Origin read_unwritten(const Attempt& attempt);
  void check_heap_block(const Site& site, Span bytes);
  void report_undefined(Origin origin, const Site& use);

  // These are in describing.cpp.
  [[noreturn]] void report_outside(const Site& site, Span bytes, const Region& nearest);
  [[noreturn]] void report_invalid(const Site& site, Span bytes);
  [[noreturn]] void report_misaligned(const Site& site, Span bytes);
  [[noreturn]] void report_endless_wait();
  void report_unwritten(const Attempt& attempt, unsigned reader, const Site& use);
  void report_race(const Attempt& attempt, Access other);
  void report_divergent_barrier(const Site& site);
  void report_bad_shuffle(Origin origin, const Site& use);
  [[noreturn]] void stop(int error, const char* kind, const Site& site, const std::string& details);
  std::string who(unsigned index) const;
  std::string describe_use(const Site& source, unsigned source_thread, const Site& use) const;
  std::string describe_region(const Region& region) const;

  Runner& runner_;
  const unsigned* const current_thread_;
  const Site* sites_ = nullptr;
  unsigned wave_size_ = 32;
  Span stacks_, arguments_;
  Recent recent_[kCachedSites];
  std::deque<Region> shared_;
  // The shadow of the whole thread-local block, and the part of it that this block has written.
  Region shared_shadow_;
  uint8_t *dirty_begin_ = nullptr, *dirty_end_ = nullptr;
  // By byte of shared memory: the undefined value that this block stored there. Mostly empty.
  std::vector<Origin> stored_origins_;

  // The grid's blocks have the stamps from `first_stamp_` on, and new ones after a grid barrier.
  uint32_t first_stamp_ = 0, stamp_count_ = 0, block_stamp_ = 0, phase_ = 0;
  // Time passes when threads synchronise.
  uint32_t time_ = 0, barrier_time_ = 0;
  bool has_observed_ = false, has_progressed_ = false, is_stalled_ = false;

  const Site* barrier_site_ = nullptr;
  unsigned barrier_thread_ = 0;
  const Site* polling_site_ = nullptr;
  Extent polling_thread_;

  Warp warps_[kMaxThreadsPerBlock / 32];
  Thread threads_[kMaxThreadsPerBlock];
};

}  // namespace offload::cpu
