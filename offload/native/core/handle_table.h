// The streams or the events that the runtime has made, by the device's own handle.
#pragma once

#include <atomic>
#include <deque>
#include <mutex>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "core/error.h"
#include "core/recent.h"

namespace offload {

class Context;

// An unknown handle may be another library's, so it goes to the vendor's driver, which would crash
// on a destroyed one. The latest of those are therefore kept alive, and recognised.
template <typename Handle, typename Record>
class HandleTable {
 public:
  using Entry = std::pair<Handle, Record>;

  void add(Handle handle, const Record& record) {
    const std::lock_guard lock(mutex_);
    ++version_;
    slots_.insert_or_assign(handle, Slot{record, false});
  }

  std::optional<Record> find(Handle handle) {
    static thread_local Recent<Record> recent;
    if (const Record* known = recent.find(handle, version_.load(std::memory_order_acquire)))
      return *known;
    const std::lock_guard lock(mutex_);
    const Slot* slot = live(handle);
    if (!slot) return std::nullopt;
    recent.remember(handle, version_, slot->record);
    return slot->record;
  }

  template <typename Change>
  void update(Handle handle, Change change) {
    const std::lock_guard lock(mutex_);
    ++version_;
    if (Slot* slot = live(handle)) change(slot->record);
  }

  // Marks one of ours as destroyed, and gives an older one that the device should now destroy.
  std::optional<Entry> retire(Handle handle) {
    const std::lock_guard lock(mutex_);
    ++version_;
    if (Slot* slot = live(handle)) {
      slot->retired = true;
      retired_.push_back(handle);
    }
    if (retired_.size() <= kRetiredLimit) return std::nullopt;
    const auto oldest = slots_.extract(retired_.front());
    retired_.pop_front();
    return Entry(oldest.key(), oldest.mapped().record);
  }

  // Retired ones too, since their work may still be running.
  std::vector<Handle> handlesOf(const Context& context) {
    const std::lock_guard lock(mutex_);
    std::vector<Handle> handles;
    for (const auto& [handle, slot] : slots_)
      if (slot.record.context == &context) handles.push_back(handle);
    return handles;
  }

  // No handle can be destroyed while the test looks at it.
  template <typename Test>
  bool allOf(const Context& context, Test test) {
    const std::lock_guard lock(mutex_);
    for (const auto& [handle, slot] : slots_)
      if (slot.record.context == &context && !test(handle)) return false;
    return true;
  }

  void erase(Handle handle) {
    const std::lock_guard lock(mutex_);
    ++version_;
    slots_.erase(handle);
    for (auto each = retired_.begin(); each != retired_.end();)
      each = *each == handle ? retired_.erase(each) : each + 1;
  }

 private:
  static constexpr size_t kRetiredLimit = 32;

  struct Slot {
    Record record;
    bool retired;
  };

  Slot* live(Handle handle) {
    const auto found = slots_.find(handle);
    if (found == slots_.end()) return nullptr;
    if (found->second.retired)
      fail(cudaErrorInvalidResourceHandle, "%p has been destroyed", static_cast<void*>(handle));
    return &found->second;
  }

  std::mutex mutex_;
  std::atomic<uint64_t> version_{1};
  std::unordered_map<Handle, Slot> slots_;
  std::deque<Handle> retired_;
};

// Whether an unknown handle could be the address of an object at all.
inline bool couldBeHandle(const void* handle) {
  constexpr uintptr_t kLowestAddress = 0x10000, kAddressLimit = uintptr_t(1) << 47;
  const uintptr_t address = uintptr_t(handle);
  return address >= kLowestAddress && address < kAddressLimit && address % sizeof(void*) == 0;
}

}  // namespace offload
