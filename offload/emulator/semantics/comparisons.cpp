// Vector comparisons. A condition is the set of relations that satisfy it.
#include "semantics/integers.h"
#include "semantics/lanewise.h"

namespace emulator {
namespace {

constexpr u32 less = 1;
constexpr u32 equal = 2;
constexpr u32 greater = 4;
constexpr u32 unordered = 8;

// Indexed by that set.
constexpr const char* integer_conditions[] = {"f", "lt", "eq", "le", "gt", "ne", "ge", "t"};
constexpr const char* float_conditions[] = {"f",   "lt",  "eq",  "le",     "gt",  "lg",
                                            "ge",  "o",   "u",   "nge",    "nlg", "ngt",
                                            "nle", "neq", "nlt", "{t,tru}"};

template <typename Value>
u32 relation(Value a, Value b) {
  return a < b ? less : a == b ? equal : a > b ? greater : unordered;
}

template <typename Value, typename Compared = Value>
Semantics comparison(u32 condition) {
  return lanewise(
      [](Value a, Value b, Lane lane) { return (relation<Compared>(a, b) & lane.variant) != 0; },
      condition);
}

void define_with_exec_form(const char* condition, const char* type, Semantics semantics) {
  define(Pattern("v_cmp_%s_%s", condition, type), semantics);
  semantics.writes_exec = true;
  define(Pattern("v_cmpx_%s_%s", condition, type), semantics);
}

template <typename Integer>
void define_for_integer() {
  u32 condition = 0;
  for (const char* name : integer_conditions) {
    define_with_exec_form(name, integer_name<Integer>(), comparison<Integer>(condition++));
  }
}

// The bits of a class mask: two kinds of NaN, then from minus infinity up to plus infinity.
template <typename Float>
u32 class_of(Float value) {
  if (is_nan(value)) return is_signaling(value) ? 0 : 1;
  u32 distance_from_zero = is_finite(value) ? 2 : 3;
  if (biased_exponent(value) == 0) distance_from_zero = fraction_of(value) != 0;
  return is_negative(value) ? 5 - distance_from_zero : 6 + distance_from_zero;
}

template <typename Float>
void define_for_float() {
  const char* type = Format<Float>::name;
  u32 condition = 0;
  for (const char* name : float_conditions) {
    const Semantics semantics = comparison<Float, typename Format<Float>::Arithmetic>(condition++);
    define_with_exec_form(name, type, semantics);
    define(Pattern("s_cmp_%s_%s", name, type), run_once(semantics));
  }
  using Mask = std::conditional_t<sizeof(Float) == 2, u16, u32>;
  const Semantics classify = lanewise([](Float a, Mask mask) { return bit(mask, class_of(a)); });
  define_with_exec_form("class", type, in_form(Form::raw_bits, classify));
}

}  // namespace

void define_comparisons() {
  define_for_integer<i16>();
  define_for_integer<u16>();
  define_for_integer<i32>();
  define_for_integer<u32>();
  define_for_integer<i64>();
  define_for_integer<u64>();
  define_for_float<Half>();
  define_for_float<float>();
  define_for_float<double>();
}

}  // namespace emulator
