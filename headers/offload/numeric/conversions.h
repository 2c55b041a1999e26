// Reinterpreting casts, and conversions between numbers in every rounding mode.
#pragma once

#include <offload/target/numeric.h>

__OFFLOAD_BUILTIN__ int __float_as_int(float x) { return __builtin_bit_cast(int, x); }
__OFFLOAD_BUILTIN__ unsigned __float_as_uint(float x) { return __builtin_bit_cast(unsigned, x); }
__OFFLOAD_BUILTIN__ float __int_as_float(int x) { return __builtin_bit_cast(float, x); }
__OFFLOAD_BUILTIN__ float __uint_as_float(unsigned x) { return __builtin_bit_cast(float, x); }
__OFFLOAD_BUILTIN__ long long __double_as_longlong(double x) {
  return __builtin_bit_cast(long long, x);
}
__OFFLOAD_BUILTIN__ double __longlong_as_double(long long x) {
  return __builtin_bit_cast(double, x);
}

__OFFLOAD_BUILTIN__ int __double2hiint(double x) { return int(__double_as_longlong(x) >> 32); }
__OFFLOAD_BUILTIN__ int __double2loint(double x) { return int(__double_as_longlong(x)); }
__OFFLOAD_BUILTIN__ double __hiloint2double(int high, int low) {
  return __builtin_bit_cast(double, static_cast<unsigned long long>(high) << 32 | unsigned(low));
}

// These are exact, so they come in one mode.
__OFFLOAD_BUILTIN__ double __int2double_rn(int x) { return x; }
__OFFLOAD_BUILTIN__ double __uint2double_rn(unsigned x) { return x; }

#define __OFFLOAD_CONVERSION(name, mode, From, To, primitive) \
  __OFFLOAD_BUILTIN__ To name(From x) { return __offload::target::primitive(x, mode); }
#define __OFFLOAD_TO_INTEGER(name, From, To) \
  __OFFLOAD_EACH_ROUNDING(__OFFLOAD_CONVERSION, name, From, To, to_integer<To>)
#define __OFFLOAD_FROM_INTEGER(name, From, To) \
  __OFFLOAD_EACH_ROUNDING(__OFFLOAD_CONVERSION, name, From, To, from_integer<To>)

// Each line defines <name>_rn, _rz, _rd and _ru.
__OFFLOAD_TO_INTEGER(__float2int, float, int)
__OFFLOAD_TO_INTEGER(__float2uint, float, unsigned)
__OFFLOAD_TO_INTEGER(__float2ll, float, long long)
__OFFLOAD_TO_INTEGER(__float2ull, float, unsigned long long)
__OFFLOAD_TO_INTEGER(__double2int, double, int)
__OFFLOAD_TO_INTEGER(__double2uint, double, unsigned)
__OFFLOAD_TO_INTEGER(__double2ll, double, long long)
__OFFLOAD_TO_INTEGER(__double2ull, double, unsigned long long)
__OFFLOAD_FROM_INTEGER(__int2float, int, float)
__OFFLOAD_FROM_INTEGER(__uint2float, unsigned, float)
__OFFLOAD_FROM_INTEGER(__ll2float, long long, float)
__OFFLOAD_FROM_INTEGER(__ull2float, unsigned long long, float)
__OFFLOAD_FROM_INTEGER(__ll2double, long long, double)
__OFFLOAD_FROM_INTEGER(__ull2double, unsigned long long, double)
__OFFLOAD_EACH_ROUNDING(__OFFLOAD_CONVERSION, __double2float, double, float, to_float)

#undef __OFFLOAD_FROM_INTEGER
#undef __OFFLOAD_TO_INTEGER
#undef __OFFLOAD_CONVERSION
