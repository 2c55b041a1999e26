// Half precision on the CPU and in host code.
#pragma once

#include <offload/numeric/half/portable.h>

namespace __offload {
namespace target {

using Float16 = half_precision::Portable<half_precision::Binary16>;
using Bfloat16 = half_precision::Portable<half_precision::Brain16>;

}  // namespace target
}  // namespace __offload
