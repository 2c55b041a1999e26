// Relaxed accesses to the words that threads share with each other and with the host.
#pragma once

#include <offload/libc/protocol.h>
#include <offload/target.h>

namespace __offload {

template <Operation operation>
__OFFLOAD_INLINE__ Word update(Word& word, Word operand) {
  return target::atomic_update<operation, Scope::device>(&word, operand);
}

__OFFLOAD_INLINE__ Word observe(const Word& word) {
  return __atomic_load_n(&word, __ATOMIC_RELAXED);
}

__OFFLOAD_INLINE__ void announce(Word& word, Word value) {
  __atomic_store_n(&word, value, __ATOMIC_RELAXED);
}

}  // namespace __offload
