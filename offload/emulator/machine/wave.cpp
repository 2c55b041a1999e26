#include "machine/wave.h"

#include <cstdarg>
#include <cstdio>

#include "decode/program.h"

namespace emulator {

void stop(Fault::Kind kind, const char* format, ...) {
  Fault fault{kind, {}};
  va_list arguments;
  va_start(arguments, format);
  std::vsnprintf(fault.reason, sizeof fault.reason, format, arguments);
  va_end(arguments);
  throw fault;
}

void Scoreboard::count(Halves halves, int change) {
  if (halves.count == 0) return;
  pending_loads_ += change;
  for (int half = halves.first; half < halves.first + halves.count; ++half) {
    loads_in_flight_[half] += change;
  }
}

void Scoreboard::issue(Queue queue, const Operand& destination) {
  wait(queue, capacity - 1);
  Operations& operations = queues_[static_cast<int>(queue)];
  const Halves halves = halves_of(destination);
  operations.destinations[operations.issued++ % capacity] = halves;
  count(halves, 1);
}

void Scoreboard::wait(Queue queue, u32 outstanding) {
  Operations& operations = queues_[static_cast<int>(queue)];
  while (operations.issued - operations.completed > outstanding) {
    count(operations.destinations[operations.completed++ % capacity], -1);
  }
}

void Scoreboard::clear() {
  wait(Queue::vector_memory, 0);
  wait(Queue::lds, 0);
  wait(Queue::scalar_memory, 0);
  wait(Queue::messages, 0);
}

u32 Wave::run(u32 budget) {
  u32 executed = 0;
  for (; executed < budget && state == State::running; ++executed) {
    current = next++;
    if (indexes_registers) {
      execute_indexed(*current);
    } else {
      execute(*current);
    }
  }
  return executed;
}

void Wave::jump(u64 address) {
  next = program->find(address);
  if (next) return;
  // A function pointer may lead into another code object.
  const Region* region = regions->find(address);
  if (region && region->program) {
    program = region->program;
    next = program->find(address);
  }
  if (!next)
    stop(Fault::Kind::bad_address, "it jumps to %#lx, where no instruction starts", address);
}

void Wave::check_sources(const Instruction& instruction) const {
  for (const Operand& source : instruction.sources) {
    if (!scoreboard.is_pending(source)) continue;
    stop(Fault::Kind::bad_instruction, "it reads %c%u before waiting for the load that writes it",
         source.kind == Operand::Kind::vector ? 'v' : 's', source.index);
  }
}

void Wave::execute_indexed(const Instruction& instruction) {
  const u32 m0 = scalars[sgpr::m0];
  Instruction indexed = instruction;
  Operand* const operands[] = {&indexed.sources[0], &indexed.sources[1], &indexed.sources[2],
                               &indexed.destination};
  for (int position : LanesOf{bits(m0, 15, 12)}) {
    Operand& operand = *operands[position];
    if (operand.kind == Operand::Kind::vector)
      operand.index = (operand.index + bits(m0, 7, 0)) % 256;
  }
  execute(indexed);
}

}  // namespace emulator
