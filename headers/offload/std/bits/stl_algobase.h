// In libstdc++ 12.3 to 14, std::copy is constexpr but calls a member function that is not. Marking
// this header's members host-device lets kernels use the algorithms that copy.
#pragma once

#include <bits/c++config.h>

#if defined(__OFFLOAD_LANGUAGE__) && __cplusplus >= 202002L && _GLIBCXX_RELEASE < 15

// What the header includes comes first, so that only its own members are marked.
#include <bits/predefined_ops.h>
#include <bits/stl_iterator_base_types.h>
#include <bits/stl_pair.h>
#include <ext/numeric_traits.h>
// This needs the iterator's base types.
#include <bits/stl_iterator.h>

#pragma clang attribute push(__attribute__((host, device)), apply_to = function(is_member))
#include_next <bits/stl_algobase.h>
#pragma clang attribute pop

#else
#include_next <bits/stl_algobase.h>
#endif
