// One vendor's 8-bit floats. Included once for each, after its enumerations, with these macros set:
//
//   __OFFLOAD_VENDOR_NAMED(name)  the name with the vendor's prefix
//   __OFFLOAD_RULES               its conversions, from vendors.h
//   __OFFLOAD_EXPLICIT            `explicit`, or nothing where conversions are implicit
// and these where they apply:
//   __OFFLOAD_NO_CONVERSIONS, __OFFLOAD_NO_CONVERSION_OPERATORS

#include <offload/numeric/float8/vendors.h>

#include <offload/numeric/float8/conversions.inc>
#include <offload/numeric/float8/types.inc>

#undef __OFFLOAD_VENDOR_NAMED
#undef __OFFLOAD_RULES
#undef __OFFLOAD_EXPLICIT
#undef __OFFLOAD_NO_CONVERSIONS
#undef __OFFLOAD_NO_CONVERSION_OPERATORS
