// The device language that every source gets without asking.
#pragma once

#include <__llvm_offload.h>

#ifdef __OFFLOAD_LANGUAGE__

// Clang treats the standard library's constexpr functions as host-device, and `using ::name` sees
// only earlier declarations, so device overloads are declared before any standard header.
#include <offload/libc/declarations.h>
#include <offload/math/declarations.h>

#include <offload/language/language.h>
#include <offload/libc/libc.h>
#include <offload/math/math.h>
#include <offload/numeric/numeric.h>
#include <offload/texture/sampling.h>
#include <offload/texture/surfaces.h>

#endif
