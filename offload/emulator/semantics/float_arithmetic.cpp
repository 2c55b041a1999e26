// The vector unit's exactly specified floating-point arithmetic.
#include <cmath>

#include "semantics/integers.h"
#include "semantics/lanewise.h"

namespace emulator {
namespace {

template <typename Float>
using Wide = typename Format<Float>::Arithmetic;

template <typename Float>
void define_for(const char* name, const Semantics& semantics) {
  define(Pattern("v_%s_%s", name, Format<Float>::name), semantics);
}

// A multiply-add has three more encodings: into its addend, and with a literal in either place.
template <typename Float>
void define_multiply_add(const char* name, const char* accumulating, const Semantics& semantics) {
  define_for<Float>(name, semantics);
  define_for<Float>(accumulating, in_form(Form::accumulate, semantics));
  define_for<Float>(Pattern("%smk", name), in_form(Form::literal_factor, semantics));
  define_for<Float>(Pattern("%sak", name), in_form(Form::literal_addend, semantics));
}

// Most of a numeric kernel's time goes here, and libm's fma costs a call for each lane.
template <typename Float>
__attribute__((target("avx2,fma"))) void fuse_with_avx2(const LaneSources& sources,
                                                        LaneResults& __restrict results) {
  for (int lane = 0; lane < 8 * sources.octets; ++lane) {
    const auto source = [&](int position) {
      return lane_loop::get<Float>(sources, position, lane);
    };
    lane_loop::put<false>(results, lane, std::fma(source(0), source(1), source(2)));
  }
}

template <typename Float>
Semantics fused_multiply_add() {
  Semantics semantics = lanewise([](Float a, Float b, Float c) -> Float {
    return std::fma(Wide<Float>(a), Wide<Float>(b), Wide<Float>(c));
  });
  if constexpr (!std::is_same_v<Float, Half>) {
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
      semantics.function = reinterpret_cast<void (*)()>(fuse_with_avx2<Float>);
    }
  }
  return semantics;
}

// The unfused multiply-add has no denormals, whatever the mode.
template <typename Float>
Float multiply_then_add(Float a, Float b, Float c) {
  const Float product = flushed<Float>(flushed(a) * flushed(b));
  return flushed<Float>(product + flushed(c));
}

// These ignore the rounding mode, so they may not use the host's rint.
double round_to_even(double value) {
  const double away = std::round(value);
  return std::fabs(away - value) == 0.5 ? 2 * std::round(value / 2) : away;
}

template <typename Float>
Float fractional_part(Float value) {
  const Float below_one = decode<Float>(encode(Float(1)) - 1);
  const Float fraction = value - std::floor(Wide<Float>(value));
  return fraction > below_one ? below_one : fraction;
}

template <typename Float>
void define_parts() {
  using Exponent = std::conditional_t<sizeof(Float) == 2, i16, i32>;
  constexpr auto typed = define_for<Float>;
  typed("floor", lanewise([](Float a) -> Float { return std::floor(double{a}); }));
  typed("ceil", lanewise([](Float a) -> Float { return std::ceil(double{a}); }));
  typed("trunc", lanewise([](Float a) -> Float { return std::trunc(double{a}); }));
  typed("rndne", lanewise([](Float a) -> Float { return round_to_even(a); }));
  typed("fract", lanewise([](Float a) { return fractional_part(a); }));
  typed("ldexp",
        lanewise([](Float a, Exponent by) -> Float { return std::ldexp(Wide<Float>(a), by); }));
  typed("frexp_mant", lanewise([](Float a) -> Float {
          int exponent;
          return std::frexp(double{a}, &exponent);
        }));
  typed("frexp_exp_{i16,i32}", lanewise([](Float a) -> Exponent {
          int exponent = 0;
          if (is_finite(a)) std::frexp(double{a}, &exponent);
          return exponent;
        }));
}

// The variant is the instruction's NanRule. Outside IEEE mode a signaling NaN is like any other.
template <typename Float>
__attribute__((noinline)) Float pick(Extreme extreme, Float a, Float b, const Lane& lane) {
  NanRule rule = static_cast<NanRule>(lane.variant);
  if (rule == NanRule::ignore_quiet && !lane.mode.is_ieee()) rule = NanRule::ignore;
  return select_extreme(extreme, rule, a, b);
}

template <typename Float, Extreme first, Extreme second>
Semantics pick_twice(u32 rule) {
  return lanewise([](Float a, Float b, Float c,
                     Lane lane) { return pick(second, pick(first, a, b, lane), c, lane); },
                  rule);
}

template <typename Float>
Float median(Float a, Float b, Float c, const Lane& lane) {
  const Float low = pick(Extreme::least, a, b, lane);
  if (is_nan(a) || is_nan(b) || is_nan(c)) return pick(Extreme::least, low, c, lane);
  const Float high = pick(Extreme::greatest, a, b, lane);
  return pick(Extreme::greatest, low, pick(Extreme::least, high, c, lane), lane);
}

template <typename Float>
void define_extremes(NanRule nan_rule, const char* min, const char* max, const char* suffix) {
  using enum Extreme;
  constexpr auto typed = define_for<Float>;
  const u32 rule = static_cast<u32>(nan_rule);
  typed(Pattern("%s%s", min, suffix),
        lanewise([](Float a, Float b, Lane lane) { return pick(least, a, b, lane); }, rule));
  typed(Pattern("%s%s", max, suffix),
        lanewise([](Float a, Float b, Lane lane) { return pick(greatest, a, b, lane); }, rule));
  if constexpr (sizeof(Float) < 8) {
    typed(Pattern("%s3%s", min, suffix), pick_twice<Float, least, least>(rule));
    typed(Pattern("%s3%s", max, suffix), pick_twice<Float, greatest, greatest>(rule));
    typed(Pattern("%s%s%s", min, max, suffix), pick_twice<Float, least, greatest>(rule));
    typed(Pattern("%s%s%s", max, min, suffix), pick_twice<Float, greatest, least>(rule));
    if (nan_rule == NanRule::propagate) return;
    typed(
        Pattern("med3%s", suffix),
        lanewise([](Float a, Float b, Float c, Lane lane) { return median(a, b, c, lane); }, rule));
  }
}

template <typename Float>
void define_common() {
  constexpr auto typed = define_for<Float>;
  typed("add", lanewise([](Float a, Float b) -> Float { return a + b; }));
  typed("mul", lanewise([](Float a, Float b) -> Float { return a * b; }));
  define_multiply_add<Float>("fma", "fmac", fused_multiply_add<Float>());
  if constexpr (sizeof(Float) < 8) {
    typed("sub", lanewise([](Float a, Float b) -> Float { return a - b; }));
    typed("subrev", lanewise([](Float a, Float b) -> Float { return b - a; }));
    define_multiply_add<Float>("mad", "mac", lanewise([](Float a, Float b, Float c) {
                                 return multiply_then_add(a, b, c);
                               }));
  }
  define_parts<Float>();
  define_extremes<Float>(NanRule::ignore_quiet, "min", "max", "");
  define_extremes<Float>(NanRule::ignore, "min", "max", "_num");
  define_extremes<Float>(NanRule::propagate, "minimum", "maximum", "");
}

// Zero times anything, even infinity or a NaN, is zero.
void define_legacy_products() {
  define("v_mul_{legacy,dx9_zero}_f32",
         lanewise([](float a, float b) { return a == 0 || b == 0 ? 0 : a * b; }));
  const Semantics fused = lanewise(
      [](float a, float b, float c) { return a == 0 || b == 0 ? 0 + c : std::fma(a, b, c); });
  define("v_fma_{legacy,dx9_zero}_f32", fused);
  define("v_fmac_{legacy,dx9_zero}_f32", in_form(Form::accumulate, fused));
}

template <typename Float>
void define_mixed_precision(const char* suffix, Form form) {
  const auto fused = [](float a, float b, float c) -> Float { return std::fma(a, b, c); };
  const auto unfused = [](float a, float b, float c) -> Float {
    return multiply_then_add(a, b, c);
  };
  define_for<Float>(Pattern("fma_mix%s", suffix), in_form(form, lanewise(fused)));
  define_for<Float>(Pattern("mad_mix%s", suffix), in_form(form, lanewise(unfused)));
}

}  // namespace

void define_float_arithmetic() {
  define_common<Half>();
  define_common<float>();
  define_common<double>();
  define("v_fma_legacy_f16", defined("v_fma_f16"));
  define("v_mad_legacy_f16", defined("v_mad_f16"));
  define_legacy_products();
  define_mixed_precision<float>("", Form::mix);
  define_mixed_precision<Half>("lo", Form::mix_low);
  define_mixed_precision<Half>("hi", Form::mix_high);
}

}  // namespace emulator
