// The SIMD-in-a-word family. A name ends in its number of lanes, after s or u where sign matters.
#pragma once

#include <offload/numeric/lanes.h>

#define __OFFLOAD_LANEWISE(name, Lane, operation)             \
  __OFFLOAD_BUILTIN__ unsigned name(unsigned a, unsigned b) { \
    return __offload::numeric::Lanes<Lane>::operation(a, b);  \
  }

// __vcmp* fill the lanes where the relation holds with ones; __vset* put 1 there.
#define __OFFLOAD_RELATION(relation, Lane, mask)                               \
  __OFFLOAD_BUILTIN__ unsigned __vcmp##relation(unsigned a, unsigned b) {      \
    using Lanes = __offload::numeric::Lanes<Lane>;                             \
    return mask;                                                               \
  }                                                                            \
  __OFFLOAD_BUILTIN__ unsigned __vset##relation(unsigned a, unsigned b) {      \
    return __vcmp##relation(a, b) & __offload::numeric::Lanes<Lane>::low_bits; \
  }

// `lanes` is s2, u2, s4 or u4, and `saturated` is ss2, us2, ss4 or us4.
#define __OFFLOAD_SIMD_BY_SIGN(lanes, saturated, Lane)            \
  __OFFLOAD_LANEWISE(__vmax##lanes, Lane, max)                    \
  __OFFLOAD_LANEWISE(__vmin##lanes, Lane, min)                    \
  __OFFLOAD_LANEWISE(__vavg##lanes, Lane, average)                \
  __OFFLOAD_LANEWISE(__vabsdiff##lanes, Lane, distance)           \
  __OFFLOAD_LANEWISE(__vsad##lanes, Lane, total_distance)         \
  __OFFLOAD_LANEWISE(__vadd##saturated, Lane, add_saturated)      \
  __OFFLOAD_LANEWISE(__vsub##saturated, Lane, subtract_saturated) \
  __OFFLOAD_RELATION(gt##lanes, Lane, Lanes::greater(a, b))       \
  __OFFLOAD_RELATION(lt##lanes, Lane, Lanes::greater(b, a))       \
  __OFFLOAD_RELATION(ge##lanes, Lane, ~Lanes::greater(b, a))      \
  __OFFLOAD_RELATION(le##lanes, Lane, ~Lanes::greater(a, b))

__OFFLOAD_SIMD_BY_SIGN(s2, ss2, short)
__OFFLOAD_SIMD_BY_SIGN(u2, us2, unsigned short)
__OFFLOAD_SIMD_BY_SIGN(s4, ss4, signed char)
__OFFLOAD_SIMD_BY_SIGN(u4, us4, unsigned char)

#define __OFFLOAD_SIMD_BY_COUNT(count, Lane)                                                  \
  __OFFLOAD_LANEWISE(__vadd##count, Lane, add)                                                \
  __OFFLOAD_LANEWISE(__vsub##count, Lane, subtract)                                           \
  __OFFLOAD_LANEWISE(__vhaddu##count, Lane, average_down)                                     \
  __OFFLOAD_RELATION(ne##count, Lane, Lanes::differ(a, b))                                    \
  __OFFLOAD_RELATION(eq##count, Lane, ~Lanes::differ(a, b))                                   \
  __OFFLOAD_BUILTIN__ unsigned __vneg##count(unsigned a) { return __vsub##count(0, a); }      \
  __OFFLOAD_BUILTIN__ unsigned __vnegss##count(unsigned a) { return __vsubss##count(0, a); }  \
  __OFFLOAD_BUILTIN__ unsigned __vabs##count(unsigned a) { return __vabsdiffs##count(a, 0); } \
  __OFFLOAD_BUILTIN__ unsigned __vabsss##count(unsigned a) {                                  \
    return __vmaxs##count(a, __vnegss##count(a));                                             \
  }

__OFFLOAD_SIMD_BY_COUNT(2, unsigned short)
__OFFLOAD_SIMD_BY_COUNT(4, unsigned char)

#undef __OFFLOAD_SIMD_BY_COUNT
#undef __OFFLOAD_SIMD_BY_SIGN
#undef __OFFLOAD_RELATION
#undef __OFFLOAD_LANEWISE
