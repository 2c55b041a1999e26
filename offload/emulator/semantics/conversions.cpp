// Conversions between number formats, and the instructions that pack two results.
#include <cmath>

#include "semantics/integers.h"
#include "semantics/lanewise.h"

namespace emulator {
namespace {

// Truncates and saturates; a NaN becomes zero.
template <typename Integer>
Integer to_integer(double value) {
  constexpr double limit = 0x1p40;
  if (value != value) return 0;
  return saturate<Integer>(static_cast<i64>(greatest(-limit, least(value, limit))));
}

template <typename Integer, typename Float>
void define_both_ways() {
  const char* integer = integer_name<Integer>();
  const char* real = Format<Float>::name;
  define(Pattern("v_cvt_%s_%s", integer, real),
         lanewise([](Float a) { return to_integer<Integer>(a); }));
  define(Pattern("v_cvt_%s_%s", real, integer),
         lanewise([](Integer a) -> Float { return static_cast<double>(a); }));
}

// Maps [-1, 1] or [0, 1] to the integer's range.
template <typename Integer>
Integer normalize(double value) {
  constexpr double scale = low_bits(16 - std::is_signed_v<Integer>);
  return to_integer<Integer>(std::rint((value < -1 ? -1 : value) * scale));
}

template <typename Integer>
void define_packing() {
  using Source = std::conditional_t<std::is_signed_v<Integer>, i32, u32>;
  const char* name = integer_name<Integer>();
  define(Pattern("v_cvt_pk_%s_%s", name, integer_name<Source>()), lanewise([](Source a, Source b) {
           return pack_halves(saturate<Integer>(a), saturate<Integer>(b));
         }));
  define(Pattern("v_cvt_pk_%s_f32", name), lanewise([](float a, float b) {
           return pack_halves(to_integer<Integer>(a), to_integer<Integer>(b));
         }));
  define(Pattern("v_cvt_{pknorm,pk_norm}_%s_f32", name), lanewise([](float a, float b) {
           return pack_halves(normalize<Integer>(a), normalize<Integer>(b));
         }));
  define(Pattern("v_cvt_{pknorm,pk_norm}_%s_f16", name), lanewise([](Half a, Half b) {
           return pack_halves(normalize<Integer>(a), normalize<Integer>(b));
         }));
  define(Pattern("v_cvt_norm_%s_f16", name),
         lanewise([](Half a) { return normalize<Integer>(a); }));
}

u32 pack_rounded(float a, float b, u32 direction) {
  const Rounding rounding(direction);
  return pack_halves(Half(a).encoding, Half(b).encoding);
}

u16 pack_bytes(u8 low, u8 high) { return high << 8 | low; }

void define_byte_conversions() {
  for (u32 byte = 0; byte < 4; ++byte) {
    define(Pattern("v_cvt_f32_ubyte%u", byte),
           lanewise([](u32 a, Lane lane) -> float { return a >> 8 * lane.variant & 0xff; }, byte));
  }
  define("v_cvt_pk_u8_f32", lanewise([](float a, u32 byte, u32 others) {
           const u32 offset = 8 * (byte % 4);
           return (others & ~(0xffu << offset)) | u32{to_integer<u8>(std::rint(a))} << offset;
         }));
  define("v_sat_pk_u8_i16", lanewise([](u32 a) {
           return pack_bytes(saturate<u8>(sign_extend(a, 16)),
                             saturate<u8>(sign_extend(a >> 16, 16)));
         }));
  define("v_ashr_pk_i8_i32", lanewise([](i32 a, i32 b, u32 by) {
           return pack_bytes(saturate<i8>(a >> by % 32), saturate<i8>(b >> by % 32));
         }));
  define("v_ashr_pk_u8_i32", lanewise([](i32 a, i32 b, u32 by) {
           return pack_bytes(saturate<u8>(a >> by % 32), saturate<u8>(b >> by % 32));
         }));
}

}  // namespace

void define_conversions() {
  define_both_ways<i16, Half>();
  define_both_ways<u16, Half>();
  define_both_ways<i32, float>();
  define_both_ways<u32, float>();
  define_both_ways<i32, double>();
  define_both_ways<u32, double>();
  define_packing<i16>();
  define_packing<u16>();
  define_byte_conversions();
  define("v_cvt_f16_f32", lanewise([](float a) -> Half { return a; }));
  define("v_cvt_f32_f16", lanewise([](Half a) -> float { return a; }));
  define("v_cvt_f32_f64", lanewise([](double a) -> float { return a; }));
  define("v_cvt_f64_f32", lanewise([](float a) -> double { return a; }));
  define("v_cvt_f32_bf16", lanewise([](u16 a) { return widen_bfloat(a); }));
  define("v_cvt_i32_i16", lanewise([](i16 a) -> i32 { return a; }));
  define("v_cvt_u32_u16", lanewise([](u16 a) -> u32 { return a; }));
  define("v_cvt_{flr,floor}_i32_f32",
         lanewise([](float a) { return to_integer<i32>(std::floor(a)); }));
  define("v_cvt_{rpi,nearest}_i32_f32",
         lanewise([](float a) { return to_integer<i32>(std::floor(a + 0.5)); }));
  define("v_cvt_off_f32_i4", lanewise([](u32 a) { return sign_extend(a, 4) / 16.0f; }));
  define("v_pack_b32_f16",
         lanewise([](Half a, Half b) { return pack_halves(a.encoding, b.encoding); }));
  define("v_cvt_{pkrtz,pk_rtz}_f16_f32",
         lanewise([](float a, float b) { return pack_rounded(a, b, Rounding::toward_zero); }));
  define("v_cvt_pk_f16_f32", lanewise([](float a, float b, Lane lane) {
           return pack_rounded(a, b, lane.mode.rounding(Type::f16));
         }));
  define("v_cvt_pk_bf16_f32", lanewise([](float a, float b) {
           return pack_halves(round_to_bfloat(a), round_to_bfloat(b));
         }));
  define("s_cvt_hi_f32_f16",
         run_once(lanewise([](u32 a) -> float { return decode<Half>(a >> 16); })));
}

}  // namespace emulator
