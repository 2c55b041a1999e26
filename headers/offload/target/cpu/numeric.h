// Numeric primitives of the CPU and of host code: plain C++, which vectorises across threads.
#pragma once

#include <offload/numeric/portable_arithmetic.h>
#include <offload/numeric/portable_conversions.h>
#include <offload/numeric/portable_integer.h>

namespace __offload {
namespace target {

// Whether to use clang's saturating sum and difference of two 16-bit lanes.
constexpr bool has_saturating_halves = true;

using portable::add_byte_distances;
using portable::add_distance;
using portable::dot_bytes;
using portable::dot_halves_and_bytes;
using portable::permute_bytes;

using portable::from_integer;
using portable::to_float;
using portable::to_integer;

using portable::rounded_add;
using portable::rounded_divide;
using portable::rounded_fma;
using portable::rounded_multiply;
using portable::rounded_reciprocal;
using portable::rounded_sqrt;

}  // namespace target
}  // namespace __offload
