// A thread's memory of its last few look-ups, so that a launch takes no lock.
#pragma once

#include <cstdint>

namespace offload {

// Meant to be thread_local. The table behind it changes its version whenever an answer may change,
// and starts at one.
template <typename Value>
class Recent {
 public:
  const Value* find(const void* key, uint64_t version) const {
    const Slot& slot = slots_[indexOf(key)];
    return slot.key == key && slot.version == version ? &slot.value : nullptr;
  }

  void remember(const void* key, uint64_t version, const Value& value) {
    slots_[indexOf(key)] = {key, version, value};
  }

 private:
  static constexpr int kIndexBits = 4;

  struct Slot {
    const void* key;
    uint64_t version;
    Value value;
  };

  // Fibonacci hashing, since addresses differ little in their lowest bits.
  static uint64_t indexOf(const void* key) {
    return uintptr_t(key) * 0x9e3779b97f4a7c15 >> (64 - kIndexBits);
  }

  Slot slots_[1 << kIndexBits] = {};
};

}  // namespace offload
