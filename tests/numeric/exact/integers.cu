// The integer, bit, byte, SIMD-in-a-word and DPX intrinsics.
#include "digests.h"

#define RECORD_LANE_COUNTS(name, arguments) \
  RECORD_PASTED(name, 2, arguments);        \
  RECORD_PASTED(name, 4, arguments)
#define RECORD_SIGNS(name, arguments)     \
  RECORD_LANE_COUNTS(name##s, arguments); \
  RECORD_LANE_COUNTS(name##u, arguments)

__device__ void bits(unsigned a, unsigned b, unsigned c, u64 wide, Recorder& recorder) {
  RECORD(__popc(a));
  RECORD(__popcll(wide));
  RECORD(__clz(a));
  RECORD(__clzll(wide));
  RECORD(__ffs(a));
  RECORD(__ffsll(wide));
  RECORD(__brev(a));
  RECORD(__brevll(wide));
  RECORD(__fns(a, b % 32, int(c % 19) - 9));
  RECORD(__fns(a, b % 32, int(c % 63) - 31));
  RECORD(__byte_perm(a, b, c));
  RECORD(__byte_perm(a, b, 0x5140));
  RECORD(__funnelshift_l(a, b, c));
  RECORD(__funnelshift_r(a, b, c));
  RECORD(__funnelshift_lc(a, b, c));
  RECORD(__funnelshift_rc(a, b, c));
  RECORD(__funnelshift_lc(a, b, c % 40));
  RECORD(__funnelshift_rc(a, b, c % 40));
}

__device__ void products(unsigned a, unsigned b, unsigned c, u64 p, u64 q, Recorder& recorder) {
  const int i = a, j = b, k = c;
  RECORD(__mulhi(i, j));
  RECORD(__umulhi(a, b));
  RECORD(__mul64hi(p, q));
  RECORD(__umul64hi(p, q));
  RECORD(__mul24(i, j));
  RECORD(__umul24(a, b));
  RECORD(__hadd(i, j));
  RECORD(__rhadd(i, j));
  RECORD(__uhadd(a, b));
  RECORD(__urhadd(a, b));
  RECORD(__sad(i, j, c));
  RECORD(__usad(a, b, c));
  RECORD(__dp4a(i, j, k));
  RECORD(__dp4a(a, b, c));
  RECORD(__dp2a_lo(i, j, k));
  RECORD(__dp2a_lo(a, b, c));
  RECORD(__dp2a_hi(i, j, k));
  RECORD(__dp2a_hi(a, b, c));
  RECORD(__dp4a(make_char4(i, j, k, -7), make_char4(j, k, -9, i), k));
  RECORD(__dp2a_hi(make_ushort2(a, b), make_uchar4(1, 2, b, c), c));
}

__device__ void lanes(unsigned a, unsigned b, Recorder& recorder) {
  RECORD_LANE_COUNTS(__vabs, (a));
  RECORD_LANE_COUNTS(__vabsss, (a));
  RECORD_LANE_COUNTS(__vneg, (a));
  RECORD_LANE_COUNTS(__vnegss, (a));
  RECORD_LANE_COUNTS(__vadd, (a, b));
  RECORD_LANE_COUNTS(__vaddss, (a, b));
  RECORD_LANE_COUNTS(__vaddus, (a, b));
  RECORD_LANE_COUNTS(__vsub, (a, b));
  RECORD_LANE_COUNTS(__vsubss, (a, b));
  RECORD_LANE_COUNTS(__vsubus, (a, b));
  RECORD_LANE_COUNTS(__vhaddu, (a, b));
  RECORD_LANE_COUNTS(__vcmpeq, (a, b));
  RECORD_LANE_COUNTS(__vcmpne, (a, b));
  RECORD_LANE_COUNTS(__vseteq, (a, b));
  RECORD_LANE_COUNTS(__vsetne, (a, b));
  RECORD_SIGNS(__vmax, (a, b));
  RECORD_SIGNS(__vmin, (a, b));
  RECORD_SIGNS(__vavg, (a, b));
  RECORD_SIGNS(__vabsdiff, (a, b));
  RECORD_SIGNS(__vsad, (a, b));
  RECORD_SIGNS(__vcmpgt, (a, b));
  RECORD_SIGNS(__vcmpge, (a, b));
  RECORD_SIGNS(__vcmplt, (a, b));
  RECORD_SIGNS(__vcmple, (a, b));
  RECORD_SIGNS(__vsetgt, (a, b));
  RECORD_SIGNS(__vsetge, (a, b));
  RECORD_SIGNS(__vsetlt, (a, b));
  RECORD_SIGNS(__vsetle, (a, b));
}

#define RECORD_TYPES(name, arguments)     \
  RECORD_PASTED(name, _s32, arguments);   \
  RECORD_PASTED(name, _u32, arguments);   \
  RECORD_PASTED(name, _s16x2, arguments); \
  RECORD_PASTED(name, _u16x2, arguments)
#define RECORD_RELU(name, arguments)         \
  RECORD_PASTED(name, _s32_relu, arguments); \
  RECORD_PASTED(name, _s16x2_relu, arguments)

__device__ void dynamic_programming(unsigned a, unsigned b, unsigned c, Recorder& recorder) {
  RECORD_TYPES(__vimax3, (a, b, c));
  RECORD_TYPES(__viaddmax, (a, b, c));
  RECORD_RELU(__vimax, (a, b));
  RECORD_RELU(__vimax3, (a, b, c));
  RECORD_RELU(__viaddmax, (a, b, c));
  RECORD_TYPES(__vimin3, (a, b, c));
  RECORD_TYPES(__viaddmin, (a, b, c));
  RECORD_RELU(__vimin, (a, b));
  RECORD_RELU(__vimin3, (a, b, c));
  RECORD_RELU(__viaddmin, (a, b, c));

  bool high, low;
  RECORD(__vibmax_s32(a, b, &low));
  RECORD((__vibmax_s32(a, b, &low), low));
  RECORD(__vibmax_u32(a, b, &low));
  RECORD((__vibmax_u32(a, b, &low), low));
  RECORD(__vibmax_s16x2(a, b, &high, &low));
  RECORD((__vibmax_s16x2(a, b, &high, &low), 2 * high + low));
  RECORD(__vibmax_u16x2(a, b, &high, &low));
  RECORD((__vibmax_u16x2(a, b, &high, &low), 2 * high + low));
  RECORD(__vibmin_s32(a, b, &low));
  RECORD((__vibmin_s32(a, b, &low), low));
  RECORD(__vibmin_u32(a, b, &low));
  RECORD((__vibmin_u32(a, b, &low), low));
  RECORD(__vibmin_s16x2(a, b, &high, &low));
  RECORD((__vibmin_s16x2(a, b, &high, &low), 2 * high + low));
  RECORD(__vibmin_u16x2(a, b, &high, &low));
  RECORD((__vibmin_u16x2(a, b, &high, &low), 2 * high + low));
}

__device__ void evaluate(const Sample& sample, Recorder& recorder) {
  const unsigned a = sample.word[0], b = sample.word[1], c = sample.word[2];
  bits(a, b, c, sample.wide[0], recorder);
  products(a, b, c, sample.wide[0], sample.wide[1], recorder);
  lanes(a, b, recorder);
  dynamic_programming(a, b, c, recorder);
}
