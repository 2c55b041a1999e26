// The waves of one block, with their shared and private memory. A Block is reused for many.
#pragma once

#include <vector>

#include "dispatch/launch.h"
#include "machine/wave.h"

namespace emulator {

// A Fault, and where it happened.
struct Failure {
  Fault fault;
  const Instruction* instruction;
  Size3 block;
  Size3 thread;
};

class Block {
 public:
  enum class Progress { waiting, busy, finished };

  Block(const Launch& launch, RegionCache& regions);
  Block(const Block&) = delete;
  ~Block();

  // Sets the registers as the hardware does when it starts the block with this number.
  void start(u64 number);
  // Runs the waves in turn, for about `budget` instructions each. Throws Failure.
  Progress run(u32 budget);

 private:
  void set_user_registers(Wave& wave) const;
  void set_block_position(Wave& wave) const;
  void set_thread_positions(Wave& wave) const;
  u32 run_wave(Wave& wave, u32 budget) const;

  const Launch& launch_;
  const KernelDescriptor& descriptor_;
  Size3 position_ = {};
  std::vector<Wave*> waves_;
  std::vector<u8> shared_memory_;
  // Left unwritten: with a high stack size limit, most of its pages are never touched.
  u8* private_memory_;
};

}  // namespace emulator
