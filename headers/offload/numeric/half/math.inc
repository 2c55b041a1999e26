// Math functions: hexp for a number, h2exp for a pair, and so on. See family.inc.

// `result` computes in float, from x.
#define __OFFLOAD_IN_FLOAT(name, result)                                  \
  __OFFLOAD_BUILTIN__ __OFFLOAD_SCALAR h##name(__OFFLOAD_SCALAR number) { \
    const float x = __OFFLOAD_NAMED(__, 2float)(number);                  \
    return __OFFLOAD_NAMED(__float2, )(result);                           \
  }                                                                       \
  __OFFLOAD_BUILTIN__ __OFFLOAD_PAIR h2##name(__OFFLOAD_PAIR pair) {      \
    return {h##name(pair.x), h##name(pair.y)};                            \
  }

__OFFLOAD_IN_FLOAT(ceil, __builtin_ceilf(x))
__OFFLOAD_IN_FLOAT(floor, __builtin_floorf(x))
__OFFLOAD_IN_FLOAT(rint, __builtin_rintf(x))
__OFFLOAD_IN_FLOAT(trunc, __builtin_truncf(x))
__OFFLOAD_IN_FLOAT(rcp, 1 / x)
__OFFLOAD_IN_FLOAT(rsqrt, ::rsqrtf(x))

// The fast approximations' errors are far below these formats' last place.
__OFFLOAD_IN_FLOAT(exp, __expf(x))
__OFFLOAD_IN_FLOAT(exp2, __exp2f(x))
__OFFLOAD_IN_FLOAT(exp10, __exp10f(x))
__OFFLOAD_IN_FLOAT(log, __logf(x))
__OFFLOAD_IN_FLOAT(log2, __log2f(x))
__OFFLOAD_IN_FLOAT(log10, __log10f(x))

__OFFLOAD_IN_FLOAT(sin, ::sinf(x))
__OFFLOAD_IN_FLOAT(cos, ::cosf(x))
__OFFLOAD_IN_FLOAT(tanh, ::tanhf(x))
__OFFLOAD_IN_FLOAT(tanh_approx, __tanhf(x))

#undef __OFFLOAD_IN_FLOAT

__OFFLOAD_BUILTIN__ __OFFLOAD_SCALAR hsqrt(__OFFLOAD_SCALAR x) {
  using namespace __offload::half_precision;
  return reinterpret<__OFFLOAD_SCALAR>(__OFFLOAD_FORMAT::square_root(bits(x)));
}
__OFFLOAD_BUILTIN__ __OFFLOAD_PAIR h2sqrt(__OFFLOAD_PAIR pair) {
  return {hsqrt(pair.x), hsqrt(pair.y)};
}
