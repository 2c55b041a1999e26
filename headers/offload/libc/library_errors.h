// Where libstdc++ would throw or abort, device code fails as an assertion does. The library's
// constexpr functions (array::at, optional::value, get) find these overloads on the device.
#pragma once

#pragma clang attribute push(__attribute__((device)), apply_to = function)

namespace std {

[[gnu::noreturn]] inline void __throw_out_of_range(const char* what) {
  __offload::fail_expectation(what);
}
[[gnu::noreturn]] inline void __throw_length_error(const char* what) {
  __offload::fail_expectation(what);
}
[[gnu::noreturn]] inline void __throw_logic_error(const char* what) {
  __offload::fail_expectation(what);
}
[[gnu::noreturn]] inline void __throw_invalid_argument(const char* what) {
  __offload::fail_expectation(what);
}
[[gnu::noreturn]] inline void __throw_overflow_error(const char* what) {
  __offload::fail_expectation(what);
}
[[gnu::noreturn]] inline void __throw_bad_variant_access(const char* what) {
  __offload::fail_expectation(what);
}
[[gnu::noreturn]] inline void __throw_bad_variant_access(bool) {
  __offload::fail_expectation("the variant holds this alternative");
}
[[gnu::noreturn]] inline void __throw_bad_optional_access() {
  __offload::fail_expectation("the optional has a value");
}
[[gnu::noreturn]] inline void __throw_bad_alloc() {
  __offload::fail_expectation("the allocation is possible");
}
[[gnu::noreturn]] inline void __throw_bad_array_new_length() {
  __offload::fail_expectation("the array's length is valid");
}
[[gnu::noreturn]] inline void terminate() noexcept {
  __offload::fail_expectation("std::terminate is not called");
}

template <class... Values>
[[gnu::noreturn]] void __throw_out_of_range_fmt(const char*, Values...) {
  __offload::fail_expectation("the index is in range");
}

[[gnu::noreturn]] inline void __glibcxx_assert_fail(const char* file, int line,
                                                    const char* function,
                                                    const char* condition) noexcept {
  __assert_fail(condition, file, line, function);
}

// In libstdc++ 14 this only stops constant evaluation, by not being constexpr.
inline void __glibcxx_assert_fail() {}

}  // namespace std

#pragma clang attribute pop
