// Rounding modes, and how a result rounded to nearest becomes one rounded any other way.
#pragma once

#include <host_defines.h>

// __OFFLOAD_BUILTIN__, for a function that host code may call too.
#define __OFFLOAD_HOST_DEVICE_BUILTIN__ \
  template <int = 0>                    \
  __OFFLOAD_HOST_DEVICE_INLINE__

// Opens a block whose operations each round once, as written, whatever the optimisation flags.
#ifdef __clang__
#define __OFFLOAD_ROUND_AS_WRITTEN _Pragma("clang fp contract(off) reassociate(off)")
#else
#define __OFFLOAD_ROUND_AS_WRITTEN
#endif

// The vendors spell one operation as four functions. Expands `define` for each of them.
#define __OFFLOAD_EACH_ROUNDING(define, name, ...)                     \
  define(name##_rn, __offload::Rounding::nearest, __VA_ARGS__)         \
      define(name##_rz, __offload::Rounding::toward_zero, __VA_ARGS__) \
          define(name##_rd, __offload::Rounding::down, __VA_ARGS__)    \
              define(name##_ru, __offload::Rounding::up, __VA_ARGS__)

namespace __offload {

enum class Rounding {
  nearest,
  toward_zero,
  down,
  up,
  // Truncates, and sets the last bit if anything was lost. A later rounding to a format at least
  // two bits narrower then gives what rounding once would have. Not a target primitive's mode.
  odd,
};

namespace numeric {

// Not __builtin_bit_cast, which host compilers older than GCC 11 lack.
template <class To, class From>
__host__ __device__ inline To reinterpret(From from) {
  static_assert(sizeof(To) == sizeof(From), "only the type changes");
  To to;
  __builtin_memcpy(static_cast<void*>(&to), &from, sizeof to);
  return to;
}

// 1 if `rounded` lies farther from zero than `exact`, -1 if nearer, else 0 (also for a NaN).
template <class Number>
__host__ __device__ inline int excess_over(Number exact, Number rounded) {
  const int above = (rounded > exact) - (rounded < exact);
  return exact > 0 ? above : -above;
}

// Moves the encoding of a result rounded to nearest to the neighbour that `mode` asks for.
// Encodings ascend with magnitude, so this also steps off zero and back from infinity.
template <class Bits>
__host__ __device__ inline Bits reround_bits(Bits nearest, int excess, Rounding mode) {
  if (mode == Rounding::nearest) return nearest;
  const Bits truncated = Bits(nearest - (excess > 0));
  if (mode == Rounding::odd) return Bits(truncated | (excess != 0));
  const bool negative = nearest >> (8 * sizeof(Bits) - 1);
  const bool away = mode == (negative ? Rounding::down : Rounding::up);
  return Bits(truncated + (away && excess != 0));
}

__host__ __device__ inline float reround(float nearest, int excess, Rounding mode) {
  return reinterpret<float>(reround_bits(reinterpret<unsigned>(nearest), excess, mode));
}

__host__ __device__ inline double reround(double nearest, int excess, Rounding mode) {
  return reinterpret<double>(reround_bits(reinterpret<unsigned long long>(nearest), excess, mode));
}

}  // namespace numeric
}  // namespace __offload
