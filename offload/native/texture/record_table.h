// Records by their handles, for any thread.
#pragma once

#include <map>
#include <mutex>
#include <optional>

namespace offload {

template <typename Key, typename Record>
class RecordTable {
 public:
  void add(const Key& key, const Record& record) {
    const std::lock_guard lock(mutex_);
    records_.insert_or_assign(key, record);
  }

  std::optional<Record> find(const Key& key) const {
    const std::lock_guard lock(mutex_);
    const auto found = records_.find(key);
    if (found == records_.end()) return std::nullopt;
    return found->second;
  }

  bool remove(const Key& key) {
    const std::lock_guard lock(mutex_);
    return records_.erase(key) != 0;
  }

  std::map<Key, Record> snapshot() const {
    const std::lock_guard lock(mutex_);
    return records_;
  }

 private:
  mutable std::mutex mutex_;
  std::map<Key, Record> records_;
};

}  // namespace offload
