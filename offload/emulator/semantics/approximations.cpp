// The instructions for which AMD documents an error bound but not the bits. Their results here are
// repeatable and about as wrong as the bound allows, so that code which needs more is found out.
#include <cmath>

#include "semantics/lanewise.h"

namespace emulator {
namespace {

// Moves the result by less than half a unit before rounding: the error stays under one unit in the
// last place, and exact results stay exact.
float within_one_ulp(double exact, float argument) {
  const float nearest = exact;
  if (!is_finite(nearest) || nearest == 0) return nearest;
  constexpr u32 golden_ratio = 0x9e3779b9;
  const u32 magnitude = encode(std::fabs(argument));
  const double noise = static_cast<i32>(magnitude * golden_ratio) * 0x1p-31;
  const double smaller_neighbour = decode<float>(encode(nearest) - 1);
  return exact + 0.4 * noise * (nearest - smaller_neighbour);
}

// The double-precision forms only start a Newton iteration: they have a float's precision.
double to_24_bits(double exact) {
  if (!is_finite(exact)) return exact;
  int exponent;
  const float fraction = std::frexp(exact, &exponent);
  return std::ldexp(double{fraction}, exponent);
}

// Newton's iteration cannot repair the reciprocal of such a number, yet the hardware divides by it.
template <typename Float>
bool is_just_below_power_of_two(Float value) {
  return fraction_of(value) == low_bits(Format<Float>::fraction_bits);
}

// The f32 forms have no denormals, whatever the mode.
template <typename Function>
void define_function(const char* name, Function) {
  define(Pattern("v_%s_f16", name), lanewise([](Half a) -> Half { return Function{}(a); }));
  define(Pattern("v_%s_f32", name),
         lanewise([](float a) { return flushed(within_one_ulp(Function{}(flushed(a)), a)); }));
  define(Pattern("v_%s_f64", name), lanewise([](double a) { return to_24_bits(Function{}(a)); }));
}

void define_reciprocals() {
  define("v_rcp_f16", lanewise([](Half a) -> Half { return 1 / a; }));
  define("v_rcp_f32", lanewise([](float a) {
           const double exact = 1.0 / flushed(a);
           return flushed<float>(is_just_below_power_of_two(a) ? exact : within_one_ulp(exact, a));
         }));
  define("v_rcp_f64", lanewise([](double a) {
           return is_just_below_power_of_two(a) ? 1 / a : to_24_bits(1 / a);
         }));
  // LLVM's integer division was verified against the hardware's bits, not against the bound.
  define("v_rcp_iflag_f32", lanewise([](float a) { return flushed(1 / flushed(a)); }));
}

// The argument is in turns. Reducing it first keeps the zeros exact.
double sine_of_turns(double turns) {
  double reduced = std::remainder(turns, 1);
  if (std::fabs(reduced) > 0.25) reduced = std::copysign(0.5, reduced) - reduced;
  return std::sin(2 * M_PI * reduced);
}

double cosine_of_turns(double turns) {
  return sine_of_turns(0.25 - std::fabs(std::remainder(turns, 1)));
}

template <double (*function)(double)>
void define_trigonometric(const char* name) {
  define(Pattern("v_%s_f16", name), lanewise([](Half a) -> Half { return function(a); }));
  define(Pattern("v_%s_f32", name),
         lanewise([](float a) { return within_one_ulp(function(a), a); }));
}

// The first 1,216 bits of the fraction: int(mpmath.ldexp(2 / mpmath.pi, 1216)) at 2,000 bits.
constexpr u64 two_over_pi[] = {
    0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041, 0xfe5163abdebbc561,
    0xb7246e3a424dd2e0, 0x06492eea09d1921c, 0xfe1deb1cb129a73e, 0xe88235f52ebb4484,
    0xe99c7026b45f7e41, 0x3991d639835339f4, 0x9c845f8bbdf9283b, 0x1ff897ffde05980f,
    0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7, 0x4f463f669e5fea2d, 0x7527bac7ebe5f17b,
    0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08, 0x56033046fc7b6bab};

// 53 bits of 2/pi, starting where they matter for reducing `value`.
double two_over_pi_segment(double value, u32 segment) {
  constexpr int known_bits = 1201;
  const int exponent = biased_exponent(value);
  const int first = 53 * (segment % 32) + (exponent > 1077 ? exponent - 1077 : 0);
  u64 digits = 0;
  for (int position = first; position < first + 53; ++position) {
    digits = digits << 1 |
             (position < known_bits && bit(two_over_pi[position / 64], 63 - position % 64));
  }
  return std::ldexp(static_cast<double>(digits), -53 - first + (exponent >= 1968 ? 128 : 0));
}

}  // namespace

void define_approximations() {
  define_reciprocals();
  define_function("sqrt", [](double a) { return std::sqrt(a); });
  define_function("rsq", [](double a) { return 1 / std::sqrt(a); });
  define_function("exp", [](double a) { return std::exp2(a); });
  define_function("log", [](double a) { return std::log2(a); });
  define_trigonometric<sine_of_turns>("sin");
  define_trigonometric<cosine_of_turns>("cos");
  define("v_trig_preop_f64",
         lanewise([](double a, u32 segment) { return two_over_pi_segment(a, segment); }));
}

}  // namespace emulator
