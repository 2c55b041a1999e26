// The scalar unit's integer instructions. A bool parameter is SCC.
#include "semantics/integers.h"
#include "semantics/signature.h"
#include "semantics/table.h"

namespace emulator {
namespace {

template <typename Value>
Value get(const Wave& wave, const Operand& operand) {
  return static_cast<Value>(std::is_same_v<Value, bool> ? wave.scalars[sgpr::scc]
                                                        : wave.read(operand));
}

template <typename Function, typename... Sources, int... positions>
auto call(const Wave& wave, const Instruction& instruction, Positions<positions...>) {
  return Function{}(get<Sources>(wave, instruction.sources[positions])...);
}

template <typename Function, typename Result, typename... Sources>
void execute_scalar(Wave& wave, const Instruction& instruction) {
  const Result result =
      call<Function, Sources...>(wave, instruction, positions_below<sizeof...(Sources)>());
  if constexpr (std::is_same_v<Result, bool>) {
    wave.scalars[sgpr::scc] = result;
  } else if constexpr (has_flag<Result>) {
    wave.write(instruction.destination, result.value);
    wave.scalars[sgpr::scc] = result.flag;
  } else {
    wave.write(instruction.destination, result);
  }
}

template <typename Function, typename Result, typename... Sources>
Semantics describe(Result (Function::*)(Sources...) const) {
  Semantics semantics = signature<Result, Sources...>();
  semantics.execute = execute_scalar<Function, Result, Sources...>;
  return semantics;
}

template <typename Function>
Semantics scalar(Function) {
  return describe(&Function::operator());
}

// Most instructions set SCC if their result is not zero.
template <typename Value>
WithFlag<Value> tested(Value value) {
  return {value, value != 0};
}

WithFlag<u32> with_carry(u64 exact) { return {static_cast<u32>(exact), exact >> 32 != 0}; }
WithFlag<i32> with_overflow(i64 exact) {
  return {static_cast<i32>(exact), exact != static_cast<i32>(exact)};
}

template <typename Word, typename Function, bool saves_old_mask>
void update_exec(Wave& wave, const Instruction& instruction) {
  const Word old = wave.scalar_pair(sgpr::exec);
  const Word updated = Function{}(static_cast<Word>(wave.read(instruction.sources[0])), old);
  write_as(&wave.scalars[sgpr::exec], updated);
  wave.write(instruction.destination, saves_old_mask ? old : updated);
  wave.scalars[sgpr::scc] = updated != 0;
}

template <typename Word, typename Function>
void define_logic(const char* name, Function) {
  constexpr Type type = type_of<Word>;
  define(Pattern("s_%s_b%u", name, width<Word>),
         scalar([](Word a, Word b) { return tested<Word>(Function{}(a, b)); }));
  define(Pattern("s_%s_saveexec_b%u", name, width<Word>),
         special(update_exec<Word, Function, true>, type, type));
  define(Pattern("s_%s_wrexec_b%u", name, width<Word>),
         special(update_exec<Word, Function, false>, type, type));
}

template <typename Word>
void define_logic() {
  define_logic<Word>("and", [](Word a, Word b) { return a & b; });
  define_logic<Word>("or", [](Word a, Word b) { return a | b; });
  define_logic<Word>("xor", [](Word a, Word b) { return a ^ b; });
  define_logic<Word>("nand", [](Word a, Word b) { return ~(a & b); });
  define_logic<Word>("nor", [](Word a, Word b) { return ~(a | b); });
  define_logic<Word>("xnor", [](Word a, Word b) { return ~(a ^ b); });
  define_logic<Word>("{andn1,and_not0}", [](Word a, Word b) { return ~a & b; });
  define_logic<Word>("{andn2,and_not1}", [](Word a, Word b) { return a & ~b; });
  define_logic<Word>("{orn1,or_not0}", [](Word a, Word b) { return ~a | b; });
  define_logic<Word>("{orn2,or_not1}", [](Word a, Word b) { return a | ~b; });
}

// Sets `ones` bits for each group of four bits that is not zero.
template <typename Word>
Word mark_quads(Word value, u32 ones) {
  Word marks = 0;
  for (u32 quad = 0; quad < width<Word> / 4; ++quad) {
    if (value >> 4 * quad & 15) marks |= low_bits(ones) << ones * quad;
  }
  return marks;
}

template <typename Word>
void define_bitwise() {
  using Signed = std::make_signed_t<Word>;
  constexpr u32 size = width<Word>;
  const auto sized = [](const char* name, const Semantics& semantics) {
    define(Pattern("s_%s%u", name, size), semantics);
  };
  const auto in_place = [](auto function) { return in_form(Form::accumulate, scalar(function)); };
  sized("mov_b", scalar([](Word a) { return a; }));
  sized("cmov_b", in_place([](Word a, Word old, bool scc) { return scc ? a : old; }));
  sized("cselect_b", scalar([](Word a, Word b, bool scc) { return scc ? a : b; }));
  sized("not_b", scalar([](Word a) { return tested<Word>(~a); }));
  sized("lshl_b", scalar([](Word a, u32 by) { return tested<Word>(a << by % size); }));
  sized("lshr_b", scalar([](Word a, u32 by) { return tested<Word>(a >> by % size); }));
  sized("ashr_i", scalar([](Signed a, u32 by) { return tested<Signed>(a >> by % size); }));
  sized("bfm_b", scalar([](u32 count, u32 offset) { return field_mask<Word>(count, offset); }));
  sized("bfe_u", scalar([](Word a, u32 field) {
          return tested(extract_field(a, field, bits(field, 22, 16)));
        }));
  sized("bfe_i", scalar([](Signed a, u32 field) {
          return tested(extract_field(a, field, bits(field, 22, 16)));
        }));
  sized("brev_b", scalar([](Word a) { return reverse_bits(a); }));
  sized("bcnt0_i32_b", scalar([](Word a) { return tested<u32>(size - __builtin_popcountll(a)); }));
  sized("bcnt1_i32_b", scalar([](Word a) { return tested<u32>(__builtin_popcountll(a)); }));
  sized("ff0_i32_b", scalar([](Word a) { return trailing_zeros(static_cast<Word>(~a)); }));
  sized("{ff1,ctz}_i32_b", scalar([](Word a) { return trailing_zeros(a); }));
  sized("{flbit_i32_b,clz_i32_u}", scalar([](Word a) { return leading_zeros(a); }));
  sized("bitset0_b",
        in_place([](u32 position, Word old) { return old & ~(Word{1} << position % size); }));
  sized("bitset1_b",
        in_place([](u32 position, Word old) { return old | Word{1} << position % size; }));
  sized("bitcmp0_b", scalar([](Word a, u32 position) { return !bit(a, position % size); }));
  sized("bitcmp1_b", scalar([](Word a, u32 position) { return bit(a, position % size); }));
  sized("wqm_b", scalar([](Word a) { return tested(mark_quads(a, 4)); }));
  sized("quadmask_b", scalar([](Word a) { return tested(mark_quads(a, 1)); }));
  define_logic<Word>();
}

template <typename Integer>
void define_ordering() {
  const auto typed = [](const char* name, const Semantics& semantics) {
    define(Pattern("s_%s_%s", name, integer_name<Integer>()), semantics);
  };
  typed("{cmp,cmpk}_eq", scalar([](Integer a, Integer b) { return a == b; }));
  typed("{cmp,cmpk}_lg", scalar([](Integer a, Integer b) { return a != b; }));
  typed("{cmp,cmpk}_gt", scalar([](Integer a, Integer b) { return a > b; }));
  typed("{cmp,cmpk}_ge", scalar([](Integer a, Integer b) { return a >= b; }));
  typed("{cmp,cmpk}_lt", scalar([](Integer a, Integer b) { return a < b; }));
  typed("{cmp,cmpk}_le", scalar([](Integer a, Integer b) { return a <= b; }));
  typed("min", scalar([](Integer a, Integer b) { return WithFlag<Integer>{least(a, b), a < b}; }));
  typed("max",
        scalar([](Integer a, Integer b) { return WithFlag<Integer>{greatest(a, b), a > b}; }));
}

template <int shift>
void define_shift_and_add() {
  define(Pattern("s_lshl%d_add_u32", shift),
         scalar([](u32 a, u32 b) { return with_carry((u64{a} << shift) + b); }));
}

u32 magnitude(u32 value) { return bit(value, 31) ? -value : value; }

void define_arithmetic() {
  define("s_add{,_co}_u32", scalar([](u32 a, u32 b) { return with_carry(u64{a} + b); }));
  define("s_sub{,_co}_u32", scalar([](u32 a, u32 b) { return with_carry(u64{a} - b); }));
  define("s_{addc,add_co_ci}_u32",
         scalar([](u32 a, u32 b, bool carry) { return with_carry(u64{a} + b + carry); }));
  define("s_{subb,sub_co_ci}_u32",
         scalar([](u32 a, u32 b, bool borrow) { return with_carry(u64{a} - b - borrow); }));
  define("s_{add,addk}{,_co}_i32", scalar([](i32 a, i32 b) { return with_overflow(i64{a} + b); }));
  define("s_sub{,_co}_i32", scalar([](i32 a, i32 b) { return with_overflow(i64{a} - b); }));
  define("s_{mul,mulk}_i32", scalar([](u32 a, u32 b) { return a * b; }));
  define("s_mul_hi_u32", scalar([](u32 a, u32 b) -> u32 { return u64{a} * b >> 32; }));
  define("s_mul_hi_i32", scalar([](i32 a, i32 b) -> i32 { return i64{a} * b >> 32; }));
  define("s_add_nc_u64", scalar([](u64 a, u64 b) { return a + b; }));
  define("s_sub_nc_u64", scalar([](u64 a, u64 b) { return a - b; }));
  define("s_mul_u64", scalar([](u64 a, u64 b) { return a * b; }));
  define("s_abs_i32", scalar([](u32 a) { return tested(magnitude(a)); }));
  define("s_absdiff_i32", scalar([](u32 a, u32 b) { return tested(magnitude(a - b)); }));
  define_shift_and_add<1>();
  define_shift_and_add<2>();
  define_shift_and_add<3>();
  define_shift_and_add<4>();
}

u64 replicate_bits(u32 value) {
  u64 doubled = 0;
  for (int position : LanesOf{value}) doubled |= u64{3} << 2 * position;
  return doubled;
}

}  // namespace

void define_scalar_arithmetic() {
  define_bitwise<u32>();
  define_bitwise<u64>();
  define_ordering<i32>();
  define_ordering<u32>();
  define_arithmetic();
  define("s_cmp_eq_u64", scalar([](u64 a, u64 b) { return a == b; }));
  define("s_cmp_lg_u64", scalar([](u64 a, u64 b) { return a != b; }));
  define("s_movk_i32", defined("s_mov_b32"));
  define("s_cmovk_i32", scalar([](u32 old, u32 a, bool scc) { return scc ? a : old; }));
  define("s_{flbit,cls}_i32", scalar([](i32 a) { return leading_sign_bits(a); }));
  define("s_{flbit,cls}_i32_i64", scalar([](i64 a) { return leading_sign_bits(a); }));
  define("s_sext_i32_i8", scalar([](u32 a) -> i32 { return sign_extend(a, 8); }));
  define("s_sext_i32_i16", scalar([](u32 a) -> i32 { return sign_extend(a, 16); }));
  define("s_bitreplicate_b64_b32", scalar([](u32 a) { return replicate_bits(a); }));
  define("s_pack_ll_b32_b16", scalar([](u32 a, u32 b) { return pack_halves(a, b); }));
  define("s_pack_lh_b32_b16", scalar([](u32 a, u32 b) { return pack_halves(a, b >> 16); }));
  define("s_pack_hl_b32_b16", scalar([](u32 a, u32 b) { return pack_halves(a >> 16, b); }));
  define("s_pack_hh_b32_b16", scalar([](u32 a, u32 b) { return pack_halves(a >> 16, b >> 16); }));
}

}  // namespace emulator
