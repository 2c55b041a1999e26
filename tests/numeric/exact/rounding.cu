// Conversions and arithmetic in the four rounding modes, and 128-bit integers.
#include "digests.h"

__device__ void conversions(float x, double d, unsigned a, u64 p, Recorder& recorder) {
  RECORD_MODES(__float2int, (x));
  RECORD_MODES(__float2uint, (x));
  RECORD_MODES(__float2ll, (x));
  RECORD_MODES(__float2ull, (x));
  RECORD_MODES(__double2int, (d));
  RECORD_MODES(__double2uint, (d));
  RECORD_MODES(__double2ll, (d));
  RECORD_MODES(__double2ull, (d));
  RECORD_MODES(__double2float, (d));
  RECORD_MODES(__int2float, (a));
  RECORD_MODES(__uint2float, (a));
  RECORD_MODES(__ll2float, (p));
  RECORD_MODES(__ull2float, (p));
  RECORD_MODES(__ll2double, (p));
  RECORD_MODES(__ull2double, (p));
  RECORD(__int2double_rn(a));
  RECORD(__uint2double_rn(a));
  RECORD(__double2hiint(__longlong_as_double(p)));
  RECORD(__double2loint(__longlong_as_double(p)));
  RECORD(__hiloint2double(a, int(p)));
  RECORD(__float_as_int(__uint_as_float(a)));
  RECORD(__saturatef(x));
}

// C++ leaves a cast of a number out of range undefined, but on a GPU it saturates.
__device__ void casts(float x, double d, Recorder& recorder) {
  RECORD(int(x));
  RECORD(unsigned(x));
  RECORD(d == d ? int(d) : 0);
  RECORD(d == d ? unsigned(d) : 0);
  RECORD(long(x));
  RECORD(u64(x));
  RECORD(long(d));
  RECORD(u64(d));
}

__device__ void singles(float x, float y, float z, Recorder& recorder) {
  const float cancelling = -__fmul_rn(x, y);
  RECORD_MODES(__fadd, (x, y));
  RECORD_MODES(__fsub, (x, y));
  RECORD_MODES(__fmul, (x, y));
  RECORD_MODES(__fdiv, (x, y));
  RECORD_MODES(__fmaf, (x, y, z));
  RECORD_MODES(__fmaf, (x, y, cancelling));
  RECORD_MODES(__fmaf_ieee, (x, y, z));
  RECORD_MODES(__frcp, (x));
  RECORD_MODES(__fsqrt, (x));
  RECORD(__frsqrt_rn(x));
  RECORD(__fadd_rn(__fmul_rn(x, y), z));
  RECORD(__fmul_rn(y, z) + x);
  RECORD(__fadd_rn(x * z, y));
}

__device__ void doubles(double d, double e, double f, Recorder& recorder) {
  const double cancelling = -__dmul_rn(d, e);
  RECORD_MODES(__dadd, (d, e));
  RECORD_MODES(__dsub, (d, e));
  RECORD_MODES(__dmul, (d, e));
  RECORD_MODES(__ddiv, (d, e));
  RECORD_MODES(__fma, (d, e, f));
  RECORD_MODES(__fma, (d, e, cancelling));
  RECORD_MODES(__drcp, (d));
  RECORD_MODES(__dsqrt, (d));
  RECORD(__dadd_rn(__dmul_rn(d, e), f));
}

using u128 = unsigned __int128;
using i128 = __int128;

__device__ u64 fold(u128 x) { return u64(x) + 0x9e3779b97f4a7c15ull * u64(x >> 64); }

__device__ void wide_integers(const Sample& sample, Recorder& recorder) {
  const u128 u = u128(sample.wide[0]) << 64 | sample.wide[1];
  const u128 divisor = (u128(sample.wide[2]) << 64 | sample.wide[3]) >> sample.word[0] % 128;
  const u128 v = divisor == 0 || divisor == ~u128(0) ? 3 : divisor;
  const i128 i = u, j = sample.word[1] % 2 || v == 1 ? v : -v;
  RECORD(fold(u / v));
  RECORD(fold(u % v));
  RECORD(fold(u / 1000000007));
  RECORD(fold(i / j));
  RECORD(fold(i % j));
  RECORD(float(u));
  RECORD(float(j));
  RECORD(double(u));
  RECORD(double(j));

  const float x = sample.single[0];
  const double d = sample.twice[0];
  RECORD(fabsf(x) < 0x1p127f ? fold(i128(x)) : 0);
  RECORD(fabs(d) < 0x1p127 ? fold(i128(d)) : 0);
  RECORD(x >= 0 && x < 0x1p127f * 1.999f ? fold(u128(x)) : 0);
  RECORD(d >= 0 && d < 0x1p128 ? fold(u128(d)) : 0);
}

__device__ void evaluate(const Sample& sample, Recorder& recorder) {
  conversions(sample.single[0], sample.twice[0], sample.word[0], sample.wide[0], recorder);
  casts(sample.single[0], sample.twice[0], recorder);
  singles(sample.single[0], sample.single[1], sample.single[2], recorder);
  doubles(sample.twice[0], sample.twice[1], sample.twice[2], recorder);
  wide_integers(sample, recorder);
}
