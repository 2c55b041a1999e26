// Values from unwritten memory and inactive lanes. backends/cpu/checking/undefined.py has the
// kernel's half.
#include <algorithm>

#include "../runner.h"
#include "checker.h"

namespace offload::cpu {

void Checker::shuffled(unsigned index, unsigned source_lane, bool source_took_part) {
  Thread& receiver = threads_[index];
  receiver.received = source_took_part
                          ? threads_[index - index % wave_size_ + source_lane].sent
                          : Origin{Origin::kShuffle, index_of(*receiver.site), index, source_lane};
}

Origin Checker::read_unwritten(const Attempt& attempt) {
  const Site& site = attempt.site;
  if (attempt.region.is_heap) check_heap_block(site, attempt.bytes);
  if (site.flags & Site::kIgnoresValue) return {};
  const uint8_t* marks = attempt.region.written + (attempt.bytes.begin - attempt.region.span.begin);
  const uint8_t* end = marks + attempt.bytes.size;
  if (site.flags & Site::kCopy && std::find(marks, end, 1) != end) return {};

  // The next read of this address must come here too.
  recent_[index_of(site) % kCachedSites].read_address = 0;
  const size_t offset = attempt.bytes.begin - shared_shadow_.span.begin;
  Origin origin{};
  const size_t unwritten = offset + (std::find(marks, end, 0) - marks);
  if (attempt.region.kind == Region::Kind::kShared && unwritten < stored_origins_.size()) {
    origin = stored_origins_[unwritten];
  }
  if (site.flags & Site::kGivesOrigin) {
    if (origin.kind != Origin::kNone) return origin;
    return {Origin::kUnwritten, index_of(site), thread(), offset, attempt.bytes.size};
  }
  origin.kind != Origin::kNone ? report_undefined(origin, site)
                               : report_unwritten(attempt, thread(), site);
  return {};
}

// In shared memory the value can wait for a real use, or be overwritten.
void Checker::use_undefined(const Site& site, Origin origin, Span stored) {
  if (!shared_shadow_.span.contains(stored.begin)) return report_undefined(origin, site);
  const size_t offset = stored.begin - shared_shadow_.span.begin;
  stored_origins_.resize(std::max(stored_origins_.size(), offset + stored.size));
  std::fill_n(shared_shadow_.written + offset, stored.size, 0);
  std::fill_n(stored_origins_.begin() + offset, stored.size, origin);
  for (Recent& recent : recent_) recent.read_address = 0;
}

void Checker::report_undefined(Origin origin, const Site& use) {
  if (origin.kind == Origin::kShuffle) return report_bad_shuffle(origin, use);
  const Site& site = sites_[origin.site];
  const Span bytes{shared_shadow_.span.begin + origin.source, origin.bytes};
  report_unwritten({site, bytes, *look_up(site, {bytes.begin, 1})}, origin.thread, use);
}

// Only the written bytes of live blocks are marked, so every stray access comes here.
void Checker::check_heap_block(const Site& site, Span bytes) {
  const Region block = find_nearest_heap_block(bytes.begin);
  if (block.is_freed || !block.holds(bytes)) report_outside(site, bytes, block);
}

}  // namespace offload::cpu
