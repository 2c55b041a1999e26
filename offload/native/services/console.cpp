#include "services/console.h"

#include <unistd.h>

#include <cstdio>
#include <cstring>
#include <utility>

#include "core/error.h"
#include "services/message.h"
#include "services/output.h"

namespace offload {
namespace {

using __offload::ConsoleRing;
using __offload::MessageHeader;

Word capacityFor(size_t bytes) { return bytes / sizeof(Word) + __offload::console_failure_reserve; }

Word acquire(const Word& word) { return __atomic_load_n(&word, __ATOMIC_ACQUIRE); }

MessageHeader headerIn(const Word& word) {
  return __builtin_bit_cast(MessageHeader, acquire(word));
}

}  // namespace

size_t ConsoleReader::memoryFor(size_t bytes) {
  return sizeof(ConsoleRing) + capacityFor(bytes) * sizeof(Word);
}

ConsoleReader::ConsoleReader(void* memory, size_t bytes)
    : ring_(*static_cast<ConsoleRing*>(std::memset(memory, 0, memoryFor(bytes)))),
      capacity_(capacityFor(bytes)) {}

bool ConsoleReader::wasUsed() const { return acquire(ring_.latest) != 0; }

bool ConsoleReader::assertionFailed() const { return acquire(ring_.assertion_failed) != 0; }

Word& ConsoleReader::wordAt(Word position) const {
  return reinterpret_cast<Word*>(&ring_ + 1)[position % capacity_];
}

bool ConsoleReader::isFinished(Word position) const {
  const MessageHeader header = headerIn(wordAt(position));
  return header.seal == __offload::seal_for(position) && header.argument_count < header.words &&
         header.words <= capacity_;
}

// A kernel on another stream may be part-way through a message that lies before finished ones.
bool ConsoleReader::waitUntilFinished(Word position) const {
  constexpr int pauseMicroseconds = 50, pauses = 20'000;
  for (int pause = 0; pause < pauses; ++pause) {
    if (isFinished(position)) return true;
    if (acquire(ring_.latest) <= position || assertionFailed()) break;
    usleep(pauseMicroseconds);
  }
  return isFinished(position);
}

// Returns the position of the next message.
Word ConsoleReader::deliver(Word position) {
  const MessageHeader header = headerIn(wordAt(position));
  wordAt(position++) = 0;
  std::vector<Word> body(header.words - 1);
  for (Word& word : body) word = std::exchange(wordAt(position++), 0);
  lastWasCaptured_ = header.captured;
  deliverOutput(formatMessage(body, header.argument_count),
                header.is_failure ? OutputStream::error : OutputStream::output, header.captured);
  return position;
}

void ConsoleReader::drain(bool deviceStopped) {
  const Word start = ring_.consumed;
  Word position = start;
  if (deviceStopped) {
    for (Word scan = start; scan < start + capacity_;) {
      if (isFinished(scan)) {
        position = scan = deliver(scan);
      } else {
        ++scan;
      }
    }
  } else {
    while (waitUntilFinished(position)) position = deliver(position);
  }
  if (position != start) {
    __atomic_store_n(&ring_.consumed, position, __ATOMIC_RELEASE);
    // A later fault may end the process without flushing.
    std::fflush(stdout);
  }
  if (acquire(ring_.overflowed) != 0) {
    __atomic_store_n(&ring_.overflowed, 0, __ATOMIC_RELAXED);
    const size_t bytes = (capacity_ - __offload::console_failure_reserve) * sizeof(Word);
    deliverOutput(format("pyoffload: some printf output was lost, because the kernels' buffer of "
                         "%zu bytes was full.\n  Synchronise more often, or raise "
                         "cudaLimitPrintfFifoSize before the first launch.\n",
                         bytes),
                  OutputStream::error, lastWasCaptured_);
  }
}

}  // namespace offload
