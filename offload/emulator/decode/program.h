// The decoded instructions of one code object.
#pragma once

#include "isa/chip.h"
#include "isa/instruction.h"

namespace emulator {

class Program {
 public:
  // Never fails: an instruction that cannot be decoded stops the wave that reaches it.
  Program(const Chip& chip, int wave_size, const u8* code, u64 bytes);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program();

  // Null unless an instruction starts at the address.
  const Instruction* find(u64 address) const {
    const u64 offset = address - base_;
    return offset < bytes_ && offset % 4 == 0 ? by_word_[offset / 4] : nullptr;
  }
  const Instruction* begin() const { return instructions_; }
  const Instruction* end() const { return instructions_ + count_; }

 private:
  u64 base_;
  u64 bytes_;
  u64 count_ = 0;
  Instruction* instructions_;
  const Instruction** by_word_;
};

}  // namespace emulator
