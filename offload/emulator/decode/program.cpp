#include "decode/program.h"

#include "decode/decoder.h"
#include "machine/fault.h"

namespace emulator {
namespace {

void refuse(Wave&, const Instruction& instruction) {
  stop(Fault::Kind::bad_instruction, "%s", instruction.obstacle);
}

void block(Instruction& instruction, const char* obstacle) {
  for (Operand& source : instruction.sources) source = {};
  instruction.execute = refuse;
  instruction.obstacle = obstacle;
}

}  // namespace

Program::Program(const Chip& chip, int wave_size, const u8* code, u64 bytes)
    : base_(reinterpret_cast<u64>(code)), bytes_(bytes & ~u64{3}) {
  const OpcodeTable& opcodes = opcode_table(chip);
  const auto decoder_at = [&](u64 offset) {
    return Decoder(chip, opcodes, wave_size, code + offset, bytes_ - offset);
  };
  for (u64 offset = 0; offset < bytes_; offset += decoder_at(offset).size()) ++count_;
  instructions_ = new Instruction[count_ + 1];
  by_word_ = new const Instruction*[bytes_ / 4]();

  Instruction* instruction = instructions_;
  for (u64 offset = 0; offset < bytes_; offset += instruction++->size) {
    Decoder decoder = decoder_at(offset);
    try {
      *instruction = decoder.decode();
    } catch (const Unsupported& unsupported) {
      block(*instruction, unsupported.reason);
    }
    instruction->size = decoder.size();
    instruction->name = decoder.name();
    instruction->address = base_ + offset;
    by_word_[offset / 4] = instruction;
  }
  instruction->address = base_ + bytes_;
  instruction->name = "no instruction";
  block(*instruction, "the wave ran past the end of the code");
}

Program::~Program() {
  for (const Instruction& instruction : *this) delete[] instruction.steps;
  delete[] instructions_;
  delete[] by_word_;
}

}  // namespace emulator
