// Device overloads of the C library, declared ahead of the standard headers.
// Most are defined in the device library, which is linked only into modules that call them.
#pragma once

#include <__llvm_offload.h>

extern "C" __device__ int __offload_libc_print(const char* format, unsigned long long* arguments,
                                               int count);

// The labels keep clang from treating these as its builtins, and a program that defines its own
// strlen for the device, as CUDA programs must, replaces ours.
__device__ __attribute__((noreturn, cold)) void __assert_fail(
    const char* condition, const char* file, unsigned line,
    const char* function) __asm__("__offload_libc_assert_fail");
__device__ __attribute__((noreturn, cold)) void abort() __asm__("__offload_libc_abort");

__device__ void* malloc(size_t bytes) __asm__("__offload_libc_malloc");
__device__ void* calloc(size_t count, size_t bytes) __asm__("__offload_libc_calloc");
__device__ void* aligned_alloc(size_t alignment, size_t bytes) __asm__("__offload_libc_aligned");
__device__ void free(void* memory) __asm__("__offload_libc_free");

__device__ int memcmp(const void*, const void*, size_t) __asm__("__offload_libc_memcmp");
__device__ void* memchr(const void*, int, size_t) __asm__("__offload_libc_memchr");
__device__ size_t strlen(const char*) __asm__("__offload_libc_strlen");
__device__ size_t strnlen(const char*, size_t) __asm__("__offload_libc_strnlen");
__device__ int strcmp(const char*, const char*) __asm__("__offload_libc_strcmp");
__device__ int strncmp(const char*, const char*, size_t) __asm__("__offload_libc_strncmp");
__device__ char* strcpy(char*, const char*) __asm__("__offload_libc_strcpy");
__device__ char* strncpy(char*, const char*, size_t) __asm__("__offload_libc_strncpy");
__device__ char* strcat(char*, const char*) __asm__("__offload_libc_strcat");
__device__ char* strncat(char*, const char*, size_t) __asm__("__offload_libc_strncat");
__device__ char* strchr(const char*, int) __asm__("__offload_libc_strchr");
__device__ char* strrchr(const char*, int) __asm__("__offload_libc_strrchr");
__device__ char* strstr(const char*, const char*) __asm__("__offload_libc_strstr");

__device__ __attribute__((always_inline)) inline void* memcpy(void* to, const void* from,
                                                              size_t bytes) {
  return __builtin_memcpy(to, from, bytes);
}

__device__ __attribute__((always_inline)) inline void* memmove(void* to, const void* from,
                                                               size_t bytes) {
  return __builtin_memmove(to, from, bytes);
}

__device__ __attribute__((always_inline)) inline void* memset(void* to, int value, size_t bytes) {
  return __builtin_memset(to, value, bytes);
}

namespace __offload {

// Stops the kernel as an assertion of `expectation` would.
__device__ __attribute__((noreturn)) inline void fail_expectation(
    const char* expectation, const char* function = __builtin_FUNCTION(),
    const char* file = __builtin_FILE_NAME(), unsigned line = __builtin_LINE()) {
  __assert_fail(expectation, file, line, function);
}

// Every printf argument travels as one 64-bit word, promoted as C's varargs would be.
template <class Value>
__device__ unsigned long long print_word(Value value) {
  unsigned long long word = 0;
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wc++17-extensions"
  if constexpr (__is_floating_point(Value)) {
    word = __builtin_bit_cast(unsigned long long, static_cast<double>(value));
  } else if constexpr (__is_integral(Value) || __is_enum(Value)) {
    word = static_cast<unsigned long long>(value);
  } else if constexpr (__is_pointer(Value)) {
    word = reinterpret_cast<unsigned long long>(value);
  } else if constexpr (!__is_same(Value, decltype(nullptr))) {
    // CUDA passes a struct's bytes; the format check has already warned.
    __builtin_memcpy(&word, &value, sizeof value < sizeof word ? sizeof value : sizeof word);
  }
#pragma clang diagnostic pop
  return word;
}

}  // namespace __offload

// A template, because the targets disagree on how C's varargs are passed.
// Returns the number of arguments that the format takes, as CUDA does.
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wgcc-compat"
template <class... Values>
__device__ __attribute__((format(printf, 1, 2))) int printf(const char* format, Values... values) {
  static_assert(sizeof...(Values) <= 255, "printf in device code takes at most 255 arguments");
  unsigned long long words[] = {__offload::print_word(values)..., 0};
  return __offload_libc_print(format, words, sizeof...(Values));
}
#pragma clang diagnostic pop

// Programs may declare C's printf for the device themselves. Without arguments that one would win
// over the template, but not over this.
__device__ inline int printf(const char* format) __attribute__((enable_if(true, ""))) {
  return __offload_libc_print(format, nullptr, 0);
}

#include <offload/libc/library_errors.h>
