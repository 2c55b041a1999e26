// Atomic updates. They are atomic on the host too, where other workers and the program run.
#include "semantics/addressing.h"
#include "semantics/floats.h"
#include "semantics/integers.h"
#include "semantics/table.h"

namespace emulator {
namespace {

namespace place = memory_operand;

// The new value, from the old one and the instruction's one or two data operands.
template <typename Word>
using Update = Word (*)(Word old, Word data, Word second);

template <typename Word>
Word read_words(const Wave& wave, int index, int lane) {
  const u64 high = sizeof(Word) == 8 ? wave.vectors[index + 1][lane] : 0;
  return high << 32 | wave.vectors[index][lane];
}

template <typename Float>
BitsOf<Float> add_floats(BitsOf<Float> old, BitsOf<Float> data, BitsOf<Float> = 0) {
  return encode<Float>(decode<Float>(old) + decode<Float>(data));
}

u32 add_without_denormals(u32 old, u32 data, u32) {
  return encode(flushed(flushed(decode<float>(old)) + flushed(decode<float>(data))));
}

// Before gfx942, the memory system's float addition has no denormals.
template <typename Word>
Update<Word> update_of(const Wave& wave, const Instruction& instruction) {
  const auto update = reinterpret_cast<Update<Word>>(instruction.semantics->function);
  if constexpr (sizeof(Word) == 4) {
    const bool flushes = wave.chip->family < Family::gfx942 && instruction.space != Space::lds;
    if (flushes && update == add_floats<float>) return add_without_denormals;
  }
  return update;
}

template <typename Word>
void execute_atomic(Wave& wave, const Instruction& instruction) {
  const Update<Word> update = update_of<Word>(wave, instruction);
  const int first = instruction.sources[place::data].index;
  const int second = instruction.space == Space::lds ? instruction.sources[place::second].index
                                                     : first + sizeof(Word) / 4;
  const Operand& destination = instruction.destination;
  Addresses addresses;
  resolve(wave, instruction, instruction.immediate, addresses);
  for (int lane : wave.active_lanes()) {
    auto* memory = reinterpret_cast<Word*>(addresses.of_lane[lane]);
    if (reinterpret_cast<u64>(memory) % sizeof(Word) != 0) {
      wave.faulting_lane = lane;
      stop(Fault::Kind::bad_address, "its address is not a multiple of %zu", sizeof(Word));
    }
    const Word data = read_words<Word>(wave, first, lane);
    const Word more_data = read_words<Word>(wave, second, lane);
    Word old = __atomic_load_n(memory, __ATOMIC_RELAXED);
    while (!__atomic_compare_exchange_n(memory, &old, update(old, data, more_data), true,
                                        __ATOMIC_SEQ_CST, __ATOMIC_RELAXED)) {
    }
    if (!destination.present()) continue;
    wave.vectors[destination.index][lane] = old;
    if (sizeof(Word) == 8) wave.vectors[destination.index + 1][lane] = u64{old} >> 32;
  }
  issue(wave, instruction, addresses);
}

template <typename Word>
Semantics atomic(Update<Word> update, u8 data_operands = 1) {
  return {.execute = execute_atomic<Word>,
          .function = reinterpret_cast<void (*)()>(update),
          .transfer = {.direction = Transfer::Direction::atomic,
                       .bytes = sizeof(Word),
                       .data_operands = data_operands}};
}

void define_in_lds(const char* name, const char* type, Semantics semantics) {
  define(Pattern("ds_%s_%s", name, type), semantics);
  semantics.transfer.returns = true;
  define(Pattern("ds_%s_rtn_%s", name, type), semantics);
}

// Before gfx11 integer atomics had no type in their names, only `_x2` if they had 64 bits.
void define_atomic(const char* name, const char* type, const char* old_name,
                   const Semantics& semantics) {
  define_in_lds(name, type, semantics);
  define(Pattern("{flat,global,buffer}_atomic_%s_%s", name, type), semantics);
  if (!old_name) return;
  define(Pattern("{flat,global,buffer}_atomic_%s%s", old_name,
                 semantics.transfer.bytes == 8 ? "_x2" : ""),
         semantics);
}

template <typename Word>
void define_integer_atomics() {
  using Signed = std::make_signed_t<Word>;
  const char* with_sign = integer_name<Signed>();
  const char* without_sign = integer_name<Word>();
  const char* raw = sizeof(Word) == 4 ? "b32" : "b64";
  define_atomic("add", without_sign, "add",
                atomic<Word>([](Word old, Word a, Word) { return old + a; }));
  define_atomic("sub", without_sign, "sub",
                atomic<Word>([](Word old, Word a, Word) { return old - a; }));
  define_atomic("and", raw, "and", atomic<Word>([](Word old, Word a, Word) { return old & a; }));
  define_atomic("or", raw, "or", atomic<Word>([](Word old, Word a, Word) { return old | a; }));
  define_atomic("xor", raw, "xor", atomic<Word>([](Word old, Word a, Word) { return old ^ a; }));
  define_atomic("min", without_sign, "umin",
                atomic<Word>([](Word old, Word a, Word) { return least(old, a); }));
  define_atomic("max", without_sign, "umax",
                atomic<Word>([](Word old, Word a, Word) { return greatest(old, a); }));
  define_atomic("min", with_sign, "smin",
                atomic<Word>([](Word old, Word a, Word) -> Word { return least<Signed>(old, a); }));
  define_atomic("max", with_sign, "smax", atomic<Word>([](Word old, Word a, Word) -> Word {
                  return greatest<Signed>(old, a);
                }));
  define_atomic("inc", without_sign, "inc", atomic<Word>([](Word old, Word limit, Word) {
                  return old >= limit ? 0 : old + 1;
                }));
  define_atomic("dec", without_sign, "dec", atomic<Word>([](Word old, Word limit, Word) {
                  return old == 0 || old > limit ? limit : old - 1;
                }));
  define_atomic("{csub,sub_clamp}", without_sign, "csub",
                atomic<Word>([](Word old, Word a, Word) { return old < a ? 0 : old - a; }));
  define_atomic("cond_sub", without_sign, nullptr,
                atomic<Word>([](Word old, Word a, Word) { return old < a ? old : old - a; }));
  define_atomic("{swap,wrxchg,storexchg}", raw, "swap",
                atomic<Word>([](Word, Word a, Word) { return a; }));
  define_atomic(
      "{cmpswap,cmpstore}", raw, "cmpswap",
      atomic<Word>([](Word old, Word a, Word expected) { return old == expected ? a : old; }, 2));
  define_in_lds(
      "cmpst", raw,
      atomic<Word>([](Word old, Word expected, Word a) { return old == expected ? a : old; }, 2));
  define_in_lds("rsub", without_sign, atomic<Word>([](Word old, Word a, Word) { return a - old; }));
  define_in_lds("mskor", raw,
                atomic<Word>([](Word old, Word mask, Word a) { return (old & ~mask) | a; }, 2));
}

template <typename Float, Extreme extreme>
BitsOf<Float> keep_extreme(BitsOf<Float> old, BitsOf<Float> data, BitsOf<Float>) {
  return encode(select_extreme(extreme, NanRule::ignore, decode<Float>(old), decode<Float>(data)));
}

template <typename Float>
void define_float_atomics() {
  using Word = BitsOf<Float>;
  const char* type = Format<Float>::name;
  define_atomic("add", type, nullptr, atomic<Word>(add_floats<Float>));
  define_atomic("min{,_num}", type, "fmin", atomic<Word>(keep_extreme<Float, Extreme::least>));
  define_atomic("max{,_num}", type, "fmax", atomic<Word>(keep_extreme<Float, Extreme::greatest>));
}

u32 add_half_pairs(u32 old, u32 data, u32) {
  return pack_halves(add_floats<Half>(old, data), add_floats<Half>(old >> 16, data >> 16));
}

u32 add_bfloat_pairs(u32 old, u32 data, u32) {
  const auto add = [](u16 a, u16 b) { return round_to_bfloat(widen_bfloat(a) + widen_bfloat(b)); };
  return pack_halves(add(old, data), add(old >> 16, data >> 16));
}

}  // namespace

void define_atomics() {
  define_integer_atomics<u32>();
  define_integer_atomics<u64>();
  define_float_atomics<float>();
  define_float_atomics<double>();
  define_atomic("pk_add", "f16", nullptr, atomic<u32>(add_half_pairs));
  define_atomic("pk_add", "bf16", nullptr, atomic<u32>(add_bfloat_pairs));
}

}  // namespace emulator
