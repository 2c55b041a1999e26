// The C and C++ library in kernels.
#pragma once

#include <offload/libc/declarations.h>

// Programs rely on nvcc having included these.
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <new>
#include <type_traits>

#pragma clang attribute push(__attribute__((device)), apply_to = function)

inline void* __nv_aligned_device_malloc(size_t bytes, size_t alignment) {
  return aligned_alloc(alignment, bytes);
}

// Device code can't throw, so `new` gives null when the heap is exhausted.
inline void* operator new(size_t bytes) { return malloc(bytes); }
inline void* operator new[](size_t bytes) { return malloc(bytes); }
inline void* operator new(size_t bytes, const std::nothrow_t&) noexcept { return malloc(bytes); }
inline void* operator new[](size_t bytes, const std::nothrow_t&) noexcept { return malloc(bytes); }
inline void operator delete(void* memory) noexcept { free(memory); }
inline void operator delete[](void* memory) noexcept { free(memory); }
inline void operator delete(void* memory, size_t) noexcept { free(memory); }
inline void operator delete[](void* memory, size_t) noexcept { free(memory); }
inline void operator delete(void* memory, const std::nothrow_t&) noexcept { free(memory); }
inline void operator delete[](void* memory, const std::nothrow_t&) noexcept { free(memory); }

#ifdef __cpp_aligned_new
inline void* operator new(size_t bytes, std::align_val_t alignment) {
  return aligned_alloc(static_cast<size_t>(alignment), bytes);
}
inline void* operator new[](size_t bytes, std::align_val_t alignment) {
  return operator new(bytes, alignment);
}
inline void* operator new(size_t bytes, std::align_val_t alignment,
                          const std::nothrow_t&) noexcept {
  return operator new(bytes, alignment);
}
inline void* operator new[](size_t bytes, std::align_val_t alignment,
                            const std::nothrow_t&) noexcept {
  return operator new(bytes, alignment);
}
inline void operator delete(void* memory, std::align_val_t) noexcept { free(memory); }
inline void operator delete[](void* memory, std::align_val_t) noexcept { free(memory); }
inline void operator delete(void* memory, size_t, std::align_val_t) noexcept { free(memory); }
inline void operator delete[](void* memory, size_t, std::align_val_t) noexcept { free(memory); }
#endif

// From C++26 on, the library's own placement forms are constexpr, and so already usable.
#if __cpp_lib_constexpr_new < 202406L
inline void* operator new(size_t, void* place) noexcept { return place; }
inline void* operator new[](size_t, void* place) noexcept { return place; }
#endif
inline void operator delete(void*, void*) noexcept {}
inline void operator delete[](void*, void*) noexcept {}

// Clang calls these by name: the first two from virtual tables, the others for the builtins that
// char_traits and the algorithms use.
namespace __offload {

void pure_virtual() __asm__("__cxa_pure_virtual");
inline void pure_virtual() { fail_expectation("no pure virtual function is called"); }

void deleted_virtual() __asm__("__cxa_deleted_virtual");
inline void deleted_virtual() { fail_expectation("no deleted virtual function is called"); }

size_t builtin_strlen(const char*) __asm__("strlen");
inline size_t builtin_strlen(const char* text) { return strlen(text); }

int builtin_memcmp(const void*, const void*, size_t) __asm__("memcmp");
inline int builtin_memcmp(const void* left, const void* right, size_t bytes) {
  return memcmp(left, right, bytes);
}

void* builtin_memchr(const void*, int, size_t) __asm__("memchr");
inline void* builtin_memchr(const void* memory, int value, size_t bytes) {
  return memchr(memory, value, bytes);
}

}  // namespace __offload

namespace std {

// The library's own is defined only for the host.
#ifdef __OFFLOAD_DEVICE_PASS__
inline constexpr nothrow_t nothrow{};
#endif

// Clang checks the side of a call even where it is never made.
template <class Value>
add_rvalue_reference_t<Value> declval() noexcept;

// std::swap is constexpr, and so usable in kernels, only from C++20 on. Two type parameters make
// this the least specialised candidate, so that a program's own swap wins.
#if __cplusplus < 202002L
template <class Left, class Right>
enable_if_t<is_same<Left, Right>::value && is_move_constructible<Left>::value &&
            is_move_assignable<Left>::value>
swap(Left& left, Right& right) noexcept(is_nothrow_move_constructible<Left>::value &&
                                        is_nothrow_move_assignable<Left>::value) {
  Left held = static_cast<Left&&>(left);
  left = static_cast<Left&&>(right);
  right = static_cast<Left&&>(held);
}
#endif

}  // namespace std

#pragma clang attribute pop
