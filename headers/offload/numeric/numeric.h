// Integer intrinsics, conversions and directed rounding.
#pragma once

#include <offload/numeric/bits.h>
#include <offload/numeric/conversions.h>
#include <offload/numeric/directed.h>
#include <offload/numeric/dpx.h>
#include <offload/numeric/integer.h>
#include <offload/numeric/simd.h>
