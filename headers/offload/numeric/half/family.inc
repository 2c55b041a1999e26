// The types and functions of one 16-bit format. Included once for each, with these macros set:
//
//   __OFFLOAD_SCALAR, __OFFLOAD_PAIR          the types to define
//   __OFFLOAD_SCALAR_RAW, __OFFLOAD_PAIR_RAW  plain structs of their bits, already defined
//   __OFFLOAD_FORMAT                          the target's primitives for the format
//   __OFFLOAD_NAMED(before, after)            a name with `half` or `bfloat16` in its middle
//   __OFFLOAD_NUMBER_TO_PAIR                  the one name that has it twice
// and these where they apply:
//   __OFFLOAD_PAIR_TO_FLOAT2                  a pair converts to float2
//   __OFFLOAD_NATIVE, __OFFLOAD_NATIVE_PAIR   the compiler's own types, to and from which they
//   convert
//   __OFFLOAD_NO_CONVERSIONS, __OFFLOAD_NO_OPERATORS, __OFFLOAD_NO_PAIR_OPERATORS

// clang-format off
#include <offload/numeric/half/types.inc>
#include <offload/numeric/half/conversions.inc>
#include <offload/numeric/half/arithmetic.inc>
#include <offload/numeric/half/comparisons.inc>
#include <offload/numeric/half/operators.inc>
// clang-format on

#ifdef __OFFLOAD_LANGUAGE__
#include <offload/numeric/half/math.inc>
#include <offload/numeric/half/memory.inc>
#endif

#undef __OFFLOAD_SCALAR
#undef __OFFLOAD_PAIR
#undef __OFFLOAD_SCALAR_RAW
#undef __OFFLOAD_PAIR_RAW
#undef __OFFLOAD_FORMAT
#undef __OFFLOAD_NAMED
#undef __OFFLOAD_NUMBER_TO_PAIR
#undef __OFFLOAD_PAIR_TO_FLOAT2
#undef __OFFLOAD_NATIVE
#undef __OFFLOAD_NATIVE_PAIR
#undef __OFFLOAD_NO_CONVERSIONS
#undef __OFFLOAD_NO_OPERATORS
#undef __OFFLOAD_NO_PAIR_OPERATORS
