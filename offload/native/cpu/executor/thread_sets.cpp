#include "thread_sets.h"

#include <emmintrin.h>

#include <cstring>

#include "support.h"

namespace offload::cpu {
namespace {

constexpr unsigned kWordBits = 64;

// Which of 64 values equal `wanted`.
uint64_t matches(const int32_t* values, int32_t wanted) {
  const auto compare = [&](unsigned index) {
    const __m128i four = _mm_loadu_si128(reinterpret_cast<const __m128i*>(values + index));
    return _mm_cmpeq_epi32(four, _mm_set1_epi32(wanted));
  };
  uint64_t bits = 0;
  for (unsigned index = 0; index < kWordBits; index += 16) {
    const __m128i bytes = _mm_packs_epi16(_mm_packs_epi32(compare(index), compare(index + 4)),
                                          _mm_packs_epi32(compare(index + 8), compare(index + 12)));
    bits |= uint64_t(unsigned(_mm_movemask_epi8(bytes))) << index;
  }
  return bits;
}

// The first thread from `from` on whose membership is `member`, or `limit`.
unsigned find_next(const ThreadSet& threads, bool member, unsigned from, unsigned limit) {
  while (from < limit) {
    const uint64_t word = threads.words[from / kWordBits];
    const uint64_t bits = (member ? word : ~word) >> from % kWordBits;
    if (bits != 0) {
      from += unsigned(__builtin_ctzll(bits));
      break;
    }
    from = (from / kWordBits + 1) * kWordBits;
  }
  return from < limit ? from : limit;
}

}  // namespace

const Run* ThreadSets::configure(const Launch& launch, bool singly) {
  wave_size_ = launch.kernel->module->wave_size;
  if (singly == singly_ && std::memcmp(&block_, &launch.block, sizeof block_) == 0) {
    return all_runs_;
  }
  block_ = launch.block;
  singly_ = singly;
  const unsigned threads = unsigned(volume(block_));
  word_count_ = (threads + kWordBits - 1) / kWordBits;
  for (unsigned word = 0; word < word_count_; ++word) {
    everyone_.words[word] = lowest_bits(threads - word * kWordBits);
  }
  list_runs(everyone_, all_runs_);
  return all_runs_;
}

void ThreadSets::list_runs(const ThreadSet& threads, Run* runs) const {
  unsigned row_start = 0;
  for (unsigned z = 0; z < block_.z; ++z) {
    for (unsigned y = 0; y < block_.y; ++y, row_start += block_.x) {
      const unsigned limit = row_start + block_.x;
      unsigned end = row_start;
      for (unsigned begin; (begin = find_next(threads, true, end, limit)) < limit;) {
        end = singly_ ? begin + 1 : find_next(threads, false, begin, limit);
        *runs++ = {begin - row_start, end - row_start, y, z, row_start};
      }
    }
  }
  runs->end = 0;
}

const Run* ThreadSets::begin(const ThreadSet& threads) {
  active_ = threads;
  list_runs(active_, active_runs_);
  return active_runs_;
}

Attendance ThreadSets::send(Attendance active, const int32_t* choices, int32_t choice,
                            Attendance waiting, ThreadSet& target) const {
  // A thread is in one place at a time, so nobody is waiting if everyone is active.
  uint64_t present = 0, absent = 0;
  for (unsigned word = 0; word < word_count_; ++word) {
    uint64_t bits = set_of(active).words[word];
    if (bits != 0 && choices) bits &= matches(choices + word * kWordBits, choice);
    if (waiting == kSome) bits |= target.words[word];
    target.words[word] = bits;
    present |= bits;
    absent |= bits ^ everyone_.words[word];
  }
  if (waiting == kEveryone || absent == 0) return kEveryone;
  return present != 0 ? kSome : kNobody;
}

uint64_t ThreadSets::votes(Attendance active, const int32_t* predicates, unsigned word) const {
  const uint64_t voters = set_of(active).words[word];
  return predicates ? voters & ~matches(predicates + word * kWordBits, 0) : voters;
}

int ThreadSets::count(Attendance active, const int32_t* predicates) const {
  int total = 0;
  for (unsigned word = 0; word < word_count_; ++word) {
    total += __builtin_popcountll(votes(active, predicates, word));
  }
  return total;
}

void ThreadSets::ballot(Attendance active, const int32_t* predicates, uint64_t* results) const {
  constexpr unsigned kHalf = kWordBits / 2;
  for (unsigned word = 0; word < word_count_; ++word, results += kWordBits) {
    const uint64_t bits = votes(active, predicates, word);
    const uint64_t low = wave_size_ == kWordBits ? bits : bits & lowest_bits(kHalf);
    const uint64_t high = wave_size_ == kWordBits ? bits : bits >> kHalf;
    for (unsigned lane = 0; lane < kHalf; ++lane) {
      results[lane] = low;
      results[lane + kHalf] = high;
    }
  }
}

void ThreadSets::clear_idle(Attendance active, int32_t* values) const {
  const uint64_t first_warp = lowest_bits(wave_size_);
  for (unsigned word = 0; word < word_count_; ++word, values += kWordBits) {
    const uint64_t members = set_of(active).words[word];
    // Nothing reads from a warp that is idle as a whole.
    const uint64_t in_use =
        (members & first_warp ? first_warp : 0) | (members & ~first_warp ? ~first_warp : 0);
    for_each_bit(in_use & ~members, [&](unsigned lane) { values[lane] = 0; });
  }
}

}  // namespace offload::cpu
