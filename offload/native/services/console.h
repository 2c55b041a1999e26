// The host's end of the ring that carries printf's and assert's messages.
#pragma once

#include <offload/libc/protocol.h>

#include <cstddef>

namespace offload {

// Reads plain memory and calls no driver, so it works after a trap. One thread at a time.
class ConsoleReader {
 public:
  // The memory that a ring with `bytes` for printf takes.
  static size_t memoryFor(size_t bytes);

  ConsoleReader(void* memory, size_t bytes);

  __offload::Word capacity() const { return capacity_; }
  bool wasUsed() const;
  bool assertionFailed() const;

  // Delivers the finished messages. Once the device has stopped, those that it left unfinished are
  // skipped; until then they are waited for.
  void drain(bool deviceStopped);

 private:
  __offload::Word& wordAt(__offload::Word position) const;
  bool isFinished(__offload::Word position) const;
  bool waitUntilFinished(__offload::Word position) const;
  __offload::Word deliver(__offload::Word position);

  __offload::ConsoleRing& ring_;
  const __offload::Word capacity_;
  bool lastWasCaptured_ = false;
};

}  // namespace offload
