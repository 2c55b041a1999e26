// Everything exact about one 16-bit format. The including file defines Number, Pair, OPERANDS (the
// member of Sample) and NAMED, which puts `half` or `bfloat16` in the middle of a name.
#pragma once

#include "digests.h"

__device__ inline u64 encode(Number x) { return __hisnan(x) ? 0xffff : NAMED(__, _as_ushort)(x); }
__device__ inline u64 encode(Pair p) { return encode(p.y) << 16 | encode(p.x); }
__device__ inline u64 encode(float2 p) { return encode(p.y) << 32 ^ encode(p.x); }

#define RECORD_NAMED_MODES(before, after, arguments) \
  RECORD(NAMED(before, after##_rn) arguments);       \
  RECORD(NAMED(before, after##_rz) arguments);       \
  RECORD(NAMED(before, after##_rd) arguments);       \
  RECORD(NAMED(before, after##_ru) arguments)

__device__ void narrowing(float x, float y, double d, unsigned word, u64 wide, Recorder& recorder) {
  RECORD(NAMED(__float2, )(x));
  RECORD(NAMED(__double2, )(d));
  RECORD(NAMED(__float2, 2_rn)(x));
  RECORD(NAMED(__floats2, 2_rn)(x, y));
  RECORD(NAMED(__float22, 2_rn)(make_float2(x, y)));
  RECORD_NAMED_MODES(__float2, , (x));
  RECORD_NAMED_MODES(__short2, , (word));
  RECORD_NAMED_MODES(__ushort2, , (word));
  RECORD_NAMED_MODES(__int2, , (word));
  RECORD_NAMED_MODES(__uint2, , (word));
  RECORD_NAMED_MODES(__ll2, , (wide));
  RECORD_NAMED_MODES(__ull2, , (wide));
  RECORD(Number(x));
  RECORD(Number(d));
  RECORD(Number(word));
  RECORD(Number(short(word)));
  RECORD(Number(long(wide)));
}

__device__ void widening(Number a, Recorder& recorder) {
  RECORD(NAMED(__, 2float)(a));
  RECORD(NAMED(__, 2char_rz)(a));
  RECORD(NAMED(__, 2uchar_rz)(a));
  RECORD_NAMED_MODES(__, 2short, (a));
  RECORD_NAMED_MODES(__, 2ushort, (a));
  RECORD_NAMED_MODES(__, 2int, (a));
  RECORD_NAMED_MODES(__, 2uint, (a));
  RECORD_NAMED_MODES(__, 2ll, (a));
  RECORD_NAMED_MODES(__, 2ull, (a));
  RECORD(double(a));
  RECORD(bool(a));
  RECORD(char(a));
  RECORD(int(a));
  RECORD(long(a));
  RECORD(u64(a));
  RECORD(float(__half(a)));
  RECORD(float(__nv_bfloat16(a)));
}

__device__ void moves(Pair p, Pair q, Recorder& recorder) {
  RECORD(NAMED(__low2, )(p));
  RECORD(NAMED(__high2, )(p));
  RECORD(NAMED(__low2, 2)(p));
  RECORD(NAMED(__high2, 2)(p));
  RECORD(NAMED(__lows2, 2)(p, q));
  RECORD(NAMED(__highs2, 2)(p, q));
  RECORD(NAMED(__halves2, 2)(p.x, q.y));
  RECORD(NAMED(__, 22float2)(p));
  RECORD(__lowhigh2highlow(p));
  RECORD(__shfl_sync(~0u, p.x, 5));
  RECORD(__shfl_up_sync(~0u, p, 3, 16));
  RECORD(__shfl_down_sync(~0u, p.y, 7));
  RECORD(__shfl_xor_sync(~0u, p, 9));
}

// An operation of the numbers a, b and c, and of the pairs p, q and r.
#define RECORD_UNARY(name, pair_name) \
  RECORD(name(a));                    \
  RECORD(pair_name(p))
#define RECORD_BINARY(name, suffix) \
  RECORD(name##suffix(a, b));       \
  RECORD(name##2##suffix(p, q))
#define RECORD_TERNARY(name, suffix) \
  RECORD(name##suffix(a, b, c));     \
  RECORD(name##2##suffix(p, q, r))

__device__ void arithmetic(Pair p, Pair q, Pair r, Recorder& recorder) {
  const Number a = p.x, b = q.x, c = r.x;
  RECORD_UNARY(__hneg, __hneg2);
  RECORD_UNARY(__habs, __habs2);
  RECORD_UNARY(__hisnan, __hisnan2);
  RECORD_UNARY(hceil, h2ceil);
  RECORD_UNARY(hfloor, h2floor);
  RECORD_UNARY(hrint, h2rint);
  RECORD_UNARY(htrunc, h2trunc);
  RECORD_UNARY(hrcp, h2rcp);
  RECORD_UNARY(hsqrt, h2sqrt);
  RECORD_BINARY(__hadd, );
  RECORD_BINARY(__hadd, _rn);
  RECORD_BINARY(__hadd, _sat);
  RECORD_BINARY(__hsub, );
  RECORD_BINARY(__hsub, _rn);
  RECORD_BINARY(__hsub, _sat);
  RECORD_BINARY(__hmul, );
  RECORD_BINARY(__hmul, _rn);
  RECORD_BINARY(__hmul, _sat);
  RECORD_BINARY(__hmax, );
  RECORD_BINARY(__hmax, _nan);
  RECORD_BINARY(__hmin, );
  RECORD_BINARY(__hmin, _nan);
  RECORD_TERNARY(__hfma, );
  RECORD_TERNARY(__hfma, _sat);
  RECORD_TERNARY(__hfma, _relu);
  RECORD(__hfma(a, b, __hneg(__hmul_rn(a, b))));
  RECORD(__hadd(__hmul_rn(a, c), b));
  RECORD(__hadd2_rn(__hmul2(q, r), p));
  RECORD(__hcmadd(p, q, r));
  RECORD(__hdiv(a, b));
  RECORD(__h2div(p, q));
  RECORD(__hisinf(a));
}

#define RECORD_RELATION(relation)      \
  RECORD(__h##relation(p.x, q.x));     \
  RECORD(__h##relation##2(p, q));      \
  RECORD(__hb##relation##2(p, q));     \
  RECORD(__h##relation##2_mask(p, q)); \
  RECORD(__h##relation##u(p.x, q.x));  \
  RECORD(__h##relation##u2(p, q));     \
  RECORD(__hb##relation##u2(p, q));    \
  RECORD(__h##relation##u2_mask(p, q))

__device__ void comparisons(Pair p, Pair q, Recorder& recorder) {
  RECORD_RELATION(eq);
  RECORD_RELATION(ne);
  RECORD_RELATION(lt);
  RECORD_RELATION(le);
  RECORD_RELATION(gt);
  RECORD_RELATION(ge);
}

#define RECORD_OPERATORS(a, b) \
  RECORD(-a);                  \
  RECORD(a + b);               \
  RECORD(a - b);               \
  RECORD(a* b);                \
  RECORD(a / b);               \
  RECORD(a == b);              \
  RECORD(a != b);              \
  RECORD(a < b);               \
  RECORD(a <= b);              \
  RECORD(a > b);               \
  RECORD(a >= b);              \
  RECORD(a++);                 \
  RECORD(--b);                 \
  RECORD(a -= b);              \
  RECORD(b *= a)

__device__ void operators(Pair p, Pair q, Recorder& recorder) {
  Number a = p.x, b = q.x;
  RECORD_OPERATORS(a, b);
  RECORD_OPERATORS(p, q);
}

__device__ void evaluate(const Sample& sample, Recorder& recorder) {
  Number n[6];
  for (int i = 0; i < 6; ++i) n[i] = NAMED(__ushort_as_, )(sample.OPERANDS[i]);
  const Pair p(n[0], n[1]), q(n[2], n[3]), r(n[4], n[5]);
  // Random numbers are seldom equal.
  const Pair similar(sample.word[0] % 3 ? q.x : p.x, sample.word[1] % 3 ? q.y : p.y);
  narrowing(sample.single[0], sample.single[1], sample.twice[0], sample.word[0], sample.wide[0],
            recorder);
  widening(p.x, recorder);
  moves(p, q, recorder);
  arithmetic(p, q, r, recorder);
  comparisons(p, similar, recorder);
  operators(p, similar, recorder);
}
