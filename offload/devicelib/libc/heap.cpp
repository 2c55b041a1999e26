// malloc and free, over a bitmap with one bit for each 16-byte granule.
//
// A thread claims a run of bits with atomic ORs and backs off if any was taken, so none ever waits
// for another, and freed neighbours merge by themselves. What keeps threads apart is where each
// looks first: at the count of granules in use, which on a fresh heap hands out consecutive runs.
#include <offload/libc/declarations.h>

#include "atomic.h"

extern "C" {
__device__ __offload::HeapLink __offload_libc_heap = {};
}

#pragma clang attribute push(__attribute__((device)), apply_to = function)

namespace __offload {
namespace {

constexpr Word word_bits = 64;
constexpr Word nowhere = ~Word(0);

// A request for more than this share of the heap takes the lowest place that fits, which keeps the
// rest in one piece. Few such blocks fit at once, so few threads compete for that place.
constexpr Word large_share = 256;
constexpr int random_probes = 24;
constexpr int searches = 8;

// The granule before every block.
struct BlockHeader {
  Word first;
  Word sealed_count;
};
static_assert(sizeof(BlockHeader) == heap_granule_bytes);

// Makes it unlikely that other data passes for a header.
Word seal(const BlockHeader* header) { return reinterpret_cast<Word>(header) * 0x9e3779b97f4a7c15; }

Word& bitmap(Word index) { return reinterpret_cast<Word*>(__offload_libc_heap.state + 1)[index]; }

// The bits of bitmap word `index` that lie in [first, end).
Word mask_of(Word index, Word first, Word end) {
  const Word from_first = index == first / word_bits ? nowhere << first % word_bits : nowhere;
  const Word to_end = index == (end - 1) / word_bits ? nowhere >> -end % word_bits : nowhere;
  return from_first & to_end;
}

// The first granule in [first, end) that is in use, or free; `end` if there is none.
Word find(bool in_use, Word first, Word end) {
  if (first >= end) return end;
  for (Word index = first / word_bits; index * word_bits < end; ++index) {
    const Word bits = observe(bitmap(index));
    const Word found = (in_use ? bits : ~bits) & mask_of(index, first, end);
    if (found != 0) return index * word_bits + __builtin_ctzll(found);
  }
  return end;
}

void clear(Word first, Word end) {
  if (first >= end) return;
  for (Word index = first / word_bits; index * word_bits < end; ++index)
    update<Operation::bit_and>(bitmap(index), ~mask_of(index, first, end));
}

// From the top down: a searcher who sees a half-made claim then finds a gap that is too small for
// a block of the same size, rather than room that is about to be taken.
bool claim(Word first, Word end) {
  for (Word index = (end - 1) / word_bits + 1; index-- != first / word_bits;) {
    const Word wanted = mask_of(index, first, end);
    const Word taken = update<Operation::bit_or>(bitmap(index), wanted) & wanted;
    if (taken == 0) continue;
    update<Operation::bit_and>(bitmap(index), ~(wanted & ~taken));
    clear((index + 1) * word_bits, end);
    return false;
  }
  return true;
}

// Tries the hint, then random places in a growing stretch around the blocks in use. They lie whole
// blocks away from the hint, so that blocks of one size pack without gaps.
Word probe(Word hint, Word count) {
  const Word granules = __offload_libc_heap.granules;
  const Word origin = hint % count;
  unsigned random = hint + target::thread_id(0) * 1024 + target::thread_id(1) * 31 +
                    target::block_id(0) * 1048583;
  Word first = hint;
  for (int attempt = 0; attempt < random_probes; ++attempt) {
    if (find(true, first, first + count) == first + count && claim(first, first + count))
      return first;
    const Word stretch = (hint + count) << (1 + attempt / 4);
    const Word places = ((stretch < granules ? stretch : granules) - origin) / count;
    random = (random ^ random >> 15) * 0x2c1b3c6d + 0x9e3779b9;
    first = origin + (random * (places & 0xffffffff) >> 32) * count;
  }
  return nowhere;
}

// Looks everywhere, and again if other threads got in the way.
Word search(Word count) {
  const Word granules = __offload_libc_heap.granules;
  bool contested = true;
  for (int pass = 0; pass < searches && contested; ++pass) {
    contested = false;
    for (Word first = find(false, 0, granules); first + count <= granules;) {
      const Word gap_end = find(true, first, first + count);
      if (gap_end == first + count) {
        if (claim(first, gap_end)) return first;
        contested = true;
      }
      first = find(false, gap_end, granules);
    }
  }
  return nowhere;
}

Word take_granules(Word count) {
  const HeapLink& heap = __offload_libc_heap;
  if (observe(heap.state->granules_in_use) + count > heap.granules) return nowhere;
  const Word hint = update<Operation::add>(heap.state->granules_in_use, count);
  if (hint == 0) announce(heap.state->was_used, 1);
  Word first = nowhere;
  if (hint + count <= heap.granules) {
    if (count <= heap.granules / large_share) first = probe(hint, count);
    if (first == nowhere) first = search(count);
  }
  if (first == nowhere) update<Operation::add>(heap.state->granules_in_use, -count);
  return first;
}

}  // namespace
}  // namespace __offload

using namespace __offload;

__attribute__((noinline)) void* aligned_alloc(size_t alignment, size_t bytes) {
  const HeapLink& heap = __offload_libc_heap;
  if (heap.state == nullptr) fail_expectation("pyoffload's runtime loaded this code");
  const Word heap_bytes = heap.granules * heap_granule_bytes;
  if (__builtin_popcountll(alignment) != 1 || alignment > heap_bytes || bytes > heap_bytes)
    return nullptr;
  if (alignment < heap_granule_bytes) alignment = heap_granule_bytes;

  // The header fits in the padding that alignment may need. An empty block has its own address.
  const Word count = (alignment + (bytes == 0 ? 0 : bytes - 1)) / heap_granule_bytes + 1;
  const Word first = take_granules(count);
  if (first == nowhere) return nullptr;
  target::fence<Scope::device>();

  char* block = heap.memory + (first + 1) * heap_granule_bytes;
  block += -reinterpret_cast<Word>(block) & (alignment - 1);
  BlockHeader* header = reinterpret_cast<BlockHeader*>(block) - 1;
  *header = {first, count ^ seal(header)};
  return block;
}

void* malloc(size_t bytes) { return aligned_alloc(heap_granule_bytes, bytes); }

void* calloc(size_t count, size_t bytes) {
  size_t total = 0;
  if (__builtin_mul_overflow(count, bytes, &total)) return nullptr;
  void* block = malloc(total);
  return block == nullptr ? nullptr : memset(block, 0, total);
}

__attribute__((noinline)) void free(void* block) {
  if (block == nullptr) return;
  const HeapLink& heap = __offload_libc_heap;
  BlockHeader* header = static_cast<BlockHeader*>(block) - 1;
  const Word offset = reinterpret_cast<Word>(header) - reinterpret_cast<Word>(heap.memory);
  const bool in_heap =
      offset % heap_granule_bytes == 0 && offset / heap_granule_bytes < heap.granules;
  const Word count = in_heap ? header->sealed_count ^ seal(header) : nowhere;
  if (count > heap.granules)
    fail_expectation("the pointer came from malloc or new in a kernel, and was not yet freed");

  const Word first = header->first;
  header->sealed_count = 0;
  target::fence<Scope::device>();
  clear(first, first + count);
  update<Operation::add>(heap.state->granules_in_use, -count);
}

#pragma clang attribute pop
