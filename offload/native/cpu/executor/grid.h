// One launch in progress, shared by the OS threads that run its blocks.
#pragma once

#include <atomic>
#include <cstdint>
#include <vector>

#include "abi.h"

namespace offload::cpu {

struct Grid {
  Launch launch;
  uint64_t block_count = 0;
  size_t stack_limit = 0;
  bool uses_loops = false;

  std::atomic<bool> failed{false};
  Status status;  // Written by whoever sets `failed`.
  // Set once lanes have waited in vain for a polling lane of their warp.
  std::atomic<bool> lanes_are_independent{false};
  // When a waiting block last saw another start, and how many had started by then.
  std::atomic<uint64_t> stall_time{0};
  std::atomic<uint64_t> stall_block{0};

  // What the workers' checkers have in common.
  struct Checks {
    uint32_t first_stamp = 0;
    // The number of grid barriers that some block has reached, above the first stamp after it.
    std::atomic<uint64_t> latest_phase{0};
    std::vector<uint8_t> has_fenced;  // By block.
    // The blocks in progress, those of them that poll in vain, and since when all of them have.
    std::atomic<int> running{0}, stalled{0};
    std::atomic<uint64_t> quiet_since{0};
  } checks;

  // The pool changes the first two under its mutex.
  Grid* next_open = nullptr;
  std::atomic<unsigned> vacancies{0};
  alignas(64) std::atomic<unsigned> helpers{0};

  // Workers claim parts. A part is a whole block, unless blocks are few and can be cut along x.
  unsigned parts_per_block = 1, part_width = 0;

  // Each worker starts on its own share of the blocks, the same in every launch, so it finds their
  // data in its cache. Then it helps with the others.
  struct alignas(64) Share {
    std::atomic<uint64_t> next;
    uint64_t end;
  };
  static constexpr unsigned kMaxShares = 64;
  Share shares[kMaxShares];
  unsigned share_count = 0;
  uint64_t least_claim = 1;
  bool starts_in_order = false;
  // Zero unless the launch is expected to be brief.
  uint64_t expected_end = 0;
  // Whether the helpers come by the pool's notice. Until the expected end, they keep to their
  // shares.
  bool is_posted = false;

  // What grid_group::sync counts in.
  alignas(64) unsigned barrier = 0;

  void cut_blocks();
  uint64_t part_count() const { return block_count * parts_per_block; }
  void make_shares(unsigned workers);
  // Claims the next few parts of a share. Returns false when none are left.
  bool claim(Share& share, uint64_t& first, uint64_t& count);
  bool is_about_to_end() const;
  // Keeps the first failure, and stops the other blocks.
  void fail(Status failure);
  // Called now and then by a block whose threads all poll.
  void start_more_blocks_if_stalled();
};

}  // namespace offload::cpu
