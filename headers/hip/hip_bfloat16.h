// hip_bfloat16, HIP's older type: it computes in float, and a float becomes one only when told to.
#ifndef _HIP_BFLOAT16_H_
#define _HIP_BFLOAT16_H_

#include <stdint.h>

#ifndef __cplusplus

typedef struct {
  uint16_t data;
} hip_bfloat16;

#else

#include <offload/target/half.h>

#include <cmath>
#include <ostream>

struct hip_bfloat16 {
  enum truncate_t { truncate };

  uint16_t data;

  hip_bfloat16() = default;
  __host__ __device__ explicit hip_bfloat16(float x)
      : data(__offload::target::Bfloat16::nearest(x)) {}
  __host__ __device__ explicit hip_bfloat16(float x, truncate_t)
      : data(__offload::target::Bfloat16::narrow(x, __offload::Rounding::toward_zero)) {}

  __host__ __device__ hip_bfloat16& operator=(const float& x) { return *this = hip_bfloat16(x); }
  __host__ __device__ operator float() const { return __offload::target::Bfloat16::widen(data); }

  __host__ __device__ static hip_bfloat16 round_to_bfloat16(float x) { return hip_bfloat16(x); }
  __host__ __device__ static hip_bfloat16 round_to_bfloat16(float x, truncate_t) {
    return hip_bfloat16(x, truncate);
  }
};

__host__ __device__ inline hip_bfloat16 operator+(hip_bfloat16 a) { return a; }
__host__ __device__ inline hip_bfloat16 operator-(hip_bfloat16 a) {
  a.data = __offload::target::Bfloat16::negate(a.data);
  return a;
}

// Comparisons go through the conversion to float.
#define __OFFLOAD_BINARY(symbol)                                                            \
  __host__ __device__ inline hip_bfloat16 operator symbol(hip_bfloat16 a, hip_bfloat16 b) { \
    return hip_bfloat16(float(a) symbol float(b));                                          \
  }                                                                                         \
  __host__ __device__ inline hip_bfloat16& operator symbol## =                              \
      (hip_bfloat16 & a, hip_bfloat16 b) {                                                  \
    return a = a symbol b;                                                                  \
  }
__OFFLOAD_BINARY(+)
__OFFLOAD_BINARY(-)
__OFFLOAD_BINARY(*)
__OFFLOAD_BINARY(/)
#undef __OFFLOAD_BINARY

#define __OFFLOAD_STEP(symbol, step)                                              \
  __host__ __device__ inline hip_bfloat16& operator symbol(hip_bfloat16& a) {     \
    return a += hip_bfloat16(step);                                               \
  }                                                                               \
  __host__ __device__ inline hip_bfloat16 operator symbol(hip_bfloat16& a, int) { \
    const hip_bfloat16 before = a;                                                \
    symbol a;                                                                     \
    return before;                                                                \
  }
__OFFLOAD_STEP(++, 1.0f)
__OFFLOAD_STEP(--, -1.0f)
#undef __OFFLOAD_STEP

inline std::ostream& operator<<(std::ostream& stream, const hip_bfloat16& x) {
  return stream << float(x);
}

namespace std {

__host__ __device__ constexpr bool isinf(hip_bfloat16 x) { return (x.data & 0x7fff) == 0x7f80; }
__host__ __device__ constexpr bool isnan(hip_bfloat16 x) { return (x.data & 0x7fff) > 0x7f80; }
__host__ __device__ constexpr bool iszero(hip_bfloat16 x) { return (x.data & 0x7fff) == 0; }
inline hip_bfloat16 sin(hip_bfloat16 x) { return hip_bfloat16(sin(float(x))); }
inline hip_bfloat16 cos(hip_bfloat16 x) { return hip_bfloat16(cos(float(x))); }

}  // namespace std

#endif
#endif
