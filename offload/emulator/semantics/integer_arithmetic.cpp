// The vector unit's integer arithmetic.
#include "semantics/integers.h"
#include "semantics/lanewise.h"

namespace emulator {
namespace {

template <typename Integer>
void define_for(const char* name, const Semantics& semantics) {
  define(Pattern("v_%s_%s", name, integer_name<Integer>()), semantics);
}

template <typename Integer>
void define_common() {
  using Result = Exact<Integer>;
  constexpr auto typed = define_for<Integer>;
  typed("add{,_nc}", lanewise([](Integer a, Integer b) { return Result{i64{a} + b}; }));
  typed("sub{,_nc}", lanewise([](Integer a, Integer b) { return Result{i64{a} - b}; }));
  typed("min", lanewise([](Integer a, Integer b) { return least(a, b); }));
  typed("max", lanewise([](Integer a, Integer b) { return greatest(a, b); }));
  typed("min3", lanewise([](Integer a, Integer b, Integer c) { return least(least(a, b), c); }));
  typed("max3",
        lanewise([](Integer a, Integer b, Integer c) { return greatest(greatest(a, b), c); }));
  typed("med3", lanewise([](Integer a, Integer b, Integer c) {
          return greatest(least(a, b), least(greatest(a, b), c));
        }));
  if constexpr (std::is_unsigned_v<Integer>) {
    typed("subrev{,_nc}", lanewise([](Integer a, Integer b) { return Result{i64{b} - a}; }));
  }
  if constexpr (sizeof(Integer) == 2) {
    typed("mad{,_legacy}",
          lanewise([](Integer a, Integer b, Integer c) { return Result{i64{a} * b + c}; }));
  } else {
    typed("minmax",
          lanewise([](Integer a, Integer b, Integer c) { return greatest(least(a, b), c); }));
    typed("maxmin",
          lanewise([](Integer a, Integer b, Integer c) { return least(greatest(a, b), c); }));
  }
}

WithFlag<u32> add(u32 a, u32 b, bool carry) {
  const u32 sum = a + b + carry;
  return {sum, carry ? sum <= a : sum < a};
}

WithFlag<u32> subtract(u32 a, u32 b, bool borrow) {
  return {a - b - borrow, borrow ? a <= b : a < b};
}

void define_carries() {
  define("v_add_co_u32", lanewise([](u32 a, u32 b) { return add(a, b, false); }));
  define("v_sub_co_u32", lanewise([](u32 a, u32 b) { return subtract(a, b, false); }));
  define("v_subrev_co_u32", lanewise([](u32 a, u32 b) { return subtract(b, a, false); }));
  define("v_{addc_co,add_co_ci}_u32",
         lanewise([](u32 a, u32 b, bool carry) { return add(a, b, carry); }));
  define("v_{subb_co,sub_co_ci}_u32",
         lanewise([](u32 a, u32 b, bool borrow) { return subtract(a, b, borrow); }));
  define("v_{subbrev_co,subrev_co_ci}_u32",
         lanewise([](u32 a, u32 b, bool borrow) { return subtract(b, a, borrow); }));
}

i64 unsigned_product24(u32 a, u32 b) { return i64{bits(a, 23, 0)} * bits(b, 23, 0); }
i64 signed_product24(u32 a, u32 b) { return sign_extend(a, 24) * sign_extend(b, 24); }

void define_products() {
  define("v_mul_lo_u16", lanewise([](u16 a, u16 b) -> u16 { return u32{a} * b; }));
  define("v_mul_lo_u32", lanewise([](u32 a, u32 b) { return a * b; }));
  define("v_mul_hi_u32", lanewise([](u32 a, u32 b) -> u32 { return u64{a} * b >> 32; }));
  define("v_mul_hi_i32", lanewise([](i32 a, i32 b) -> i32 { return i64{a} * b >> 32; }));
  define("v_mul_u32_u24",
         lanewise([](u32 a, u32 b) { return Exact<u32>{unsigned_product24(a, b)}; }));
  define("v_mul_i32_i24",
         lanewise([](u32 a, u32 b) { return Exact<i32>{signed_product24(a, b)}; }));
  define("v_mul_hi_u32_u24",
         lanewise([](u32 a, u32 b) -> u32 { return unsigned_product24(a, b) >> 32; }));
  define("v_mul_hi_i32_i24",
         lanewise([](u32 a, u32 b) -> i32 { return signed_product24(a, b) >> 32; }));
  define("v_mad_u32_u24",
         lanewise([](u32 a, u32 b, u32 c) { return Exact<u32>{unsigned_product24(a, b) + c}; }));
  define("v_mad_i32_i24",
         lanewise([](u32 a, u32 b, i32 c) { return Exact<i32>{signed_product24(a, b) + c}; }));
  define("v_mad_u32_u16", lanewise([](u16 a, u16 b, u32 c) { return Exact<u32>{i64{a} * b + c}; }));
  define("v_mad_i32_i16", lanewise([](i16 a, i16 b, i32 c) { return Exact<i32>{i64{a} * b + c}; }));
  define("v_mad{,_co}_u64_u32", lanewise([](u32 a, u32 b, u64 c) {
           const u64 sum = u64{a} * b + c;
           return WithFlag<u64>{sum, sum < c};
         }));
  define("v_mad{,_co}_i64_i32", lanewise([](i32 a, i32 b, i64 c) {
           const __int128 sum = static_cast<__int128>(i64{a} * b) + c;
           return WithFlag<i64>{static_cast<i64>(sum), sum < 0};
         }));
}

enum class ZeroReferences { count, skip };

i64 sum_of_differences(u32 a, u32 b, u32 size, ZeroReferences zeros = ZeroReferences::count) {
  i64 sum = 0;
  for (u32 offset = 0; offset < 32; offset += size) {
    const u32 left = extract_field(a, offset, size);
    const u32 right = extract_field(b, offset, size);
    if (right != 0 || zeros == ZeroReferences::count)
      sum += greatest(left, right) - least(left, right);
  }
  return sum;
}

u32 average_bytes(u32 a, u32 b, u32 round_up) {
  u32 result = 0;
  for (u32 offset = 0; offset < 32; offset += 8) {
    const u32 sum =
        extract_field(a, offset, 8) + extract_field(b, offset, 8) + bit(round_up, offset);
    result |= sum >> 1 << offset;
  }
  return result;
}

void define_pixel_operations() {
  using Sum = Exact<u32>;
  define("v_sad_u8",
         lanewise([](u32 a, u32 b, u32 c) { return Sum{sum_of_differences(a, b, 8) + c}; }));
  define("v_sad_hi_u8", lanewise([](u32 a, u32 b, u32 c) {
           return Sum{(sum_of_differences(a, b, 8) << 16) + c};
         }));
  define("v_sad_u16",
         lanewise([](u32 a, u32 b, u32 c) { return Sum{sum_of_differences(a, b, 16) + c}; }));
  define("v_sad_u32",
         lanewise([](u32 a, u32 b, u32 c) { return Sum{sum_of_differences(a, b, 32) + c}; }));
  define("v_msad_u8", lanewise([](u32 a, u32 b, u32 c) {
           return Sum{sum_of_differences(a, b, 8, ZeroReferences::skip) + c};
         }));
  define("v_lerp_u8", lanewise([](u32 a, u32 b, u32 c) { return average_bytes(a, b, c); }));
}

}  // namespace

void define_integer_arithmetic() {
  define_common<u16>();
  define_common<i16>();
  define_common<u32>();
  define_common<i32>();
  define_carries();
  define_products();
  define_pixel_operations();
  define("v_add3_u32", lanewise([](u32 a, u32 b, u32 c) { return a + b + c; }));
  define("v_xad_u32", lanewise([](u32 a, u32 b, u32 c) { return (a ^ b) + c; }));
  define("v_add_lshl_u32", lanewise([](u32 a, u32 b, u32 by) { return (a + b) << by % 32; }));
  define("v_lshl_add_u32", lanewise([](u32 a, u32 by, u32 c) { return (a << by % 32) + c; }));
  define("v_lshl_add_u64", lanewise([](u64 a, u32 by, u64 c) { return (a << by % 8) + c; }));
}

}  // namespace emulator
