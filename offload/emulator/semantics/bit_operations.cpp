// The vector unit's moves, logic, shifts and bit fields.
#include "semantics/integers.h"
#include "semantics/lanewise.h"

namespace emulator {
namespace {

template <typename Word>
void define_for(const char* name, const Semantics& semantics) {
  define(Pattern("v_%s%u", name, width<Word>), semantics);
}

template <typename Word>
void define_moves_and_shifts() {
  using Signed = std::make_signed_t<Word>;
  using Amount = std::conditional_t<sizeof(Word) == 2, u16, u32>;
  constexpr auto sized = define_for<Word>;
  sized("mov_b", lanewise([](Word a) { return a; }));
  sized("lshlrev_b", lanewise([](Amount by, Word a) -> Word { return a << by % width<Word>; }));
  sized("lshrrev_b", lanewise([](Amount by, Word a) -> Word { return a >> by % width<Word>; }));
  sized("ashrrev_i", lanewise([](Amount by, Signed a) -> Signed { return a >> by % width<Word>; }));
}

u32 look_up_bits(u32 a, u32 b, u32 c, u32 truth_table) {
  u32 result = 0;
  for (int row : LanesOf{truth_table}) {
    result |= (bit(row, 2) ? a : ~a) & (bit(row, 1) ? b : ~b) & (bit(row, 0) ? c : ~c);
  }
  return result;
}

template <typename Word>
void define_logic() {
  constexpr auto sized = define_for<Word>;
  sized("not_b", lanewise([](Word a) -> Word { return ~a; }));
  sized("and_b", lanewise([](Word a, Word b) -> Word { return a & b; }));
  sized("or_b", lanewise([](Word a, Word b) -> Word { return a | b; }));
  sized("xor_b", lanewise([](Word a, Word b) -> Word { return a ^ b; }));
  sized("cndmask_b", lanewise([](Word a, Word b, bool choice) { return choice ? b : a; }));
  const auto look_up = [](Word a, Word b, Word c, u32 table) -> Word {
    return look_up_bits(a, b, c, table);
  };
  sized("bitop3_b", in_form(Form::truth_table, lanewise(look_up)));
}

u64 join(u32 high, u32 low) { return u64{high} << 32 | low; }

// Selectors 0 to 7 are bytes, 8 to 11 the signs of the odd bytes, 12 is zero and the rest are ones.
u32 permute_bytes(u64 bytes, u32 selectors) {
  u32 result = 0;
  for (u32 offset = 0; offset < 32; offset += 8) {
    const u8 selector = selectors >> offset;
    u8 byte = selector == 12 ? 0 : 0xff;
    if (selector < 8) {
      byte = bytes >> 8 * selector;
    } else if (selector < 12) {
      byte = bit(bytes, 16 * (selector - 8) + 15) ? 0xff : 0;
    }
    result |= u32{byte} << offset;
  }
  return result;
}

void define_fields() {
  define("v_bfe_u32",
         lanewise([](u32 a, u32 offset, u32 size) { return extract_field(a, offset, size % 32); }));
  define("v_bfe_i32",
         lanewise([](i32 a, u32 offset, u32 size) { return extract_field(a, offset, size % 32); }));
  define("v_bfi_b32", lanewise([](u32 mask, u32 a, u32 b) { return (mask & a) | (~mask & b); }));
  define("v_bfm_b32", lanewise([](u32 size, u32 offset) { return field_mask<u32>(size, offset); }));
  define("v_alignbit_b32",
         lanewise([](u32 high, u32 low, u16 by) -> u32 { return join(high, low) >> by % 32; }));
  define("v_alignbyte_b32", lanewise([](u32 high, u32 low, u16 by) -> u32 {
           return join(high, low) >> 8 * (by % 4);
         }));
  define("v_perm_b32", lanewise([](u32 high, u32 low, u32 selectors) {
           return permute_bytes(join(high, low), selectors);
         }));
}

void define_counts() {
  define("v_bfrev_b32", lanewise([](u32 a) { return reverse_bits(a); }));
  define("v_{ffbh_u32,clz_i32_u32}", lanewise([](u32 a) { return leading_zeros(a); }));
  define("v_{ffbl_b32,ctz_i32_b32}", lanewise([](u32 a) { return trailing_zeros(a); }));
  define("v_{ffbh,cls}_i32", lanewise([](i32 a) { return leading_sign_bits(a); }));
  define("v_bcnt_u32_b32", lanewise([](u32 a, u32 b) { return __builtin_popcount(a) + b; }));
  const auto count_lanes_below = [](u32 mask, u32 sum, Lane lane) {
    return __builtin_popcount(mask & low_bits(lane.index) >> lane.variant) + sum;
  };
  define("v_mbcnt_lo_u32_b32", lanewise(count_lanes_below, 0));
  define("v_mbcnt_hi_u32_b32", lanewise(count_lanes_below, 32));
}

}  // namespace

void define_bit_operations() {
  define_moves_and_shifts<u16>();
  define_moves_and_shifts<u32>();
  define_moves_and_shifts<u64>();
  define_logic<u16>();
  define_logic<u32>();
  define_fields();
  define_counts();
  define("v_xnor_b32", lanewise([](u32 a, u32 b) { return ~(a ^ b); }));
  define("v_or3_b32", lanewise([](u32 a, u32 b, u32 c) { return a | b | c; }));
  define("v_xor3_b32", lanewise([](u32 a, u32 b, u32 c) { return a ^ b ^ c; }));
  define("v_and_or_b32", lanewise([](u32 a, u32 b, u32 c) { return (a & b) | c; }));
  define("v_lshl_or_b32", lanewise([](u32 a, u32 by, u32 c) { return a << by % 32 | c; }));

  const Semantics move = defined("v_mov_b32");
  define("v_accvgpr_read_b32", in_form(Form::from_accumulator, move));
  define("v_accvgpr_write_b32", in_form(Form::to_accumulator, move));
  define("v_accvgpr_mov_b32", in_form(Form::between_accumulators, move));
}

}  // namespace emulator
