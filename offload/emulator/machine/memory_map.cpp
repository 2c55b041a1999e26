#include "machine/memory_map.h"

#include <map>
#include <mutex>

namespace emulator::memory_map {
namespace {

struct Map {
  std::mutex mutex;
  std::map<u64, Region> regions;

  Region at_or_before(u64 address) const {
    auto after = regions.upper_bound(address);
    return after == regions.begin() ? Region{} : (--after)->second;
  }
};

// Never destroyed: programs free memory from global destructors.
Map& map() {
  static Map& instance = *new Map;
  return instance;
}

}  // namespace

bool add(const Region& region) {
  const std::lock_guard lock(map().mutex);
  if (map().at_or_before(region.end() - 1).end() > region.begin) return false;
  map().regions.emplace(region.begin, region);
  return true;
}

bool remove(u64 begin) {
  const std::lock_guard lock(map().mutex);
  return map().regions.erase(begin) != 0;
}

void set_access(u64 begin, Region::Access access) {
  const std::lock_guard lock(map().mutex);
  const auto found = map().regions.find(begin);
  if (found != map().regions.end()) found->second.access = access;
}

Region at_or_before(u64 address) {
  const std::lock_guard lock(map().mutex);
  return map().at_or_before(address);
}

Region find(u64 address) {
  const Region region = at_or_before(address);
  return region.contains(address) ? region : Region{};
}

}  // namespace emulator::memory_map
