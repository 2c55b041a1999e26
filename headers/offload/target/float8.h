// Chooses the target's Float8. <offload/numeric/float8/portable.h> lists its members.
#pragma once

#if defined(__OFFLOAD_TARGET_NVPTX__) && __OFFLOAD_SM__ >= 89
#include <offload/target/nvptx/float8.h>
#else
#include <offload/numeric/float8/portable.h>

namespace __offload {
namespace target {

using Float8 = float8::Portable;

}  // namespace target
}  // namespace __offload
#endif
