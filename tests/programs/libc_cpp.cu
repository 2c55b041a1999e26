// The C++ language and library in kernels. Builds as C++14 to C++23.
// devices: cpu gfx1100 gfx942 nvidia
#include <algorithm>
#include <array>
#include <cassert>
#include <complex>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <initializer_list>
#include <limits>
#include <memory>
#include <numeric>
#include <string>
#include <tuple>
#include <utility>
#include <vector>
#if __cplusplus >= 201703L
#include <optional>
#include <string_view>
#include <variant>
#endif
#if __cplusplus >= 202002L
#include <bit>
#include <compare>
#include <numbers>
#include <ranges>
#include <span>
#endif

#include "expect.h"

// Each takes `one`, so that the compiler can't work out the answers.
__device__ void strings(int one) {
  char text[16] = "abc", other[16];
  text[one] = 'x';
  EXPECT(strlen(text) == 3 && std::strlen(text + one) == 2 && strnlen(text, one) == 1);
  EXPECT(strcmp(text, "axc") == 0 && strcmp(text, "axd") < 0 && strcmp("\xff", text) > 0);
  EXPECT(strncmp(text, "axz", 1 + one) == 0 && memcmp(text, "axb", 2 + one) > 0);
  strncat(strcat(strcpy(other, text), "-a"), "xyz", one);
  EXPECT(strcmp(other, "axc-ax") == 0 && strstr(other, "-ax") == other + 3 && !strstr(other, "cx"));
  EXPECT(strchr(other, 'x') == other + 1 && strrchr(other, 'x') == other + 5);
  EXPECT(strchr(other, 0) == other + 6 && memchr(other, 'c', 1 + one) == nullptr);
  memmove(other + one, other, 6 + one);
  EXPECT(strcmp(other, "aaxc-ax") == 0);
  strncpy(other, text, 5 + one);
  EXPECT(other[2] == 'c' && other[5] == 0 && other[6] == 'x');
  std::memset(other, 'q', 2 * one);
  std::memcpy(other + 2, text, 3 + one);
  EXPECT(strcmp(other, "qqaxc") == 0);
}

template <class Real>
__device__ bool near(std::complex<Real> got, double real, double imaginary) {
  return std::abs(got - std::complex<Real>(real, imaginary)) < 1e-5;
}

template <class Real>
__device__ void complex_numbers(int one) {
  using Complex = std::complex<Real>;
  const Complex a(3 * one, 4), b(one, -2);
  EXPECT(a * b == Complex(11, -2) && near(a / b, -1, 2) && a + Real(1) - b == Complex(3, 6));
  EXPECT(std::abs(a) == 5 && std::norm(a) == 25 && std::conj(a).imag() == -4);
  EXPECT(near(std::sqrt(a), 2, 1) && near(std::exp(std::log(a)), 3, 4));
  EXPECT(near(std::pow(b, 2), -3, -4) && near(std::pow(b, Complex(2)), -3, -4));
  EXPECT(near(std::polar<Real>(5, std::arg(a)), 3, 4));
  EXPECT(near(std::sin(b) / std::cos(b) - std::tan(b), 0, 0) &&
         near(std::sin(std::asin(b)), 1, -2));
  const Real infinity = std::numeric_limits<Real>::infinity();
  EXPECT(std::isinf((Complex(infinity, infinity) * Complex(one, 0)).real()));
  EXPECT(std::isinf((a / Complex(one - 1)).real()) && a / Complex(infinity, infinity) == Real(0));
  const Real huge = std::numeric_limits<Real>::max() / 4 * one;
  EXPECT(near(Complex(huge, huge) / Complex(huge, -huge), 0, 1));
}

__device__ void utilities(int one) {
  std::array<int, 4> numbers = {{4, one, 3, 2}};
  EXPECT(std::get<1>(numbers) == 1 && numbers.size() == 4);
  EXPECT(std::min({3, one, 2}) == 1 && std::max(one, 7) == 7 && std::minmax(one, 0).first == 0);
  EXPECT(std::numeric_limits<float>::epsilon() * one == 1.0f / (1 << 23));
  decltype(std::declval<short>() + 1) left = one, right = 2;
  std::swap(left, right);
  EXPECT(left == 2 && right == 1);
  const auto pair = std::make_pair(one, 2.5f);
  EXPECT(std::get<float>(std::make_tuple(pair.first, pair.second)) == 2.5f);
  EXPECT(std::plus<>()(one, 2) == 3 && std::abs(-one) == 1 && std::labs(-one) == 1);
  auto counter = [count = one](auto step) mutable { return count += step; };
  counter(2);
  EXPECT(counter(3L) == 6);
#if __cplusplus >= 201703L
  EXPECT(std::clamp(one, 2, 5) == 2 && std::gcd(12 * one, 18) == 6 && numbers.at(one) == 1);
  EXPECT(*std::max_element(numbers.begin(), numbers.end()) == 4);
  const auto [first, second] = pair;
  EXPECT(first == 1 && second == 2.5f && std::apply(std::plus<>(), pair) == 3.5f);
  const std::optional<int> maybe = one ? std::optional<int>(7) : std::nullopt;
  EXPECT(maybe.value() == 7);
  const std::variant<int, float> either = 2.0f * one;
  EXPECT(std::get<float>(either) == 2 && std::visit([](auto x) { return int(x); }, either) == 2);
  const std::string_view words(&"device words"[one]);
  EXPECT(words.size() == 11 && words.find('w') == 6 && words.substr(6) == "words");
#endif
#if __cplusplus >= 202002L
  const std::span<int> view(numbers);
  EXPECT(view.subspan(one).front() == 1 && std::bit_cast<unsigned>(float(one)) == 0x3f800000);
  EXPECT(std::popcount(255u * one) == 8 && (one <=> 2) < 0 && std::numbers::pi * one > 3.14);
  int sum = 0;
  for (int square : std::views::iota(one, 4) | std::views::transform([](int x) { return x * x; }))
    sum += square;
  EXPECT(sum == 14);
#endif
}

// Device code can call what is constexpr, and the algorithms are from C++20 on.
__device__ void algorithms(int one) {
#if __cplusplus >= 202002L
  int numbers[40], copied[40];
  std::iota(numbers, numbers + 40, one);
  std::reverse(numbers, numbers + 40);
  std::rotate(numbers, numbers + 7 * one, numbers + 40);
  std::copy(numbers, numbers + 39 + one, copied);
  EXPECT(numbers[0] == 33 && std::equal(numbers, numbers + 39 + one, copied));
  std::sort(numbers, numbers + 39 + one);
  EXPECT(std::is_sorted(numbers, numbers + 40) && std::accumulate(numbers, numbers + 40, 0) == 820);
  EXPECT(std::lower_bound(numbers, numbers + 40, 10 * one) == numbers + 9);
  EXPECT(std::count_if(numbers, numbers + 40, [=](int x) { return x % 4 == one; }) == 10);
  std::nth_element(copied, copied + 5 * one, copied + 40, std::greater<int>());
  EXPECT(copied[5] == 35 && std::find(copied, copied + 40, 41) == copied + 40);
  std::array<char, 3> letters, others = {{'b', 'b', 'b'}};
  letters.fill('a' + one);
  EXPECT(letters == others);
#endif
}

struct Base {
  __device__ virtual ~Base() {}
  __device__ virtual int value() const { return 1; }
  int shared = 10;
};
struct Left : virtual Base {
  __device__ int value() const override { return shared + 2; }
};
struct Right : virtual Base {
  __device__ int member(int x) const { return x + shared; }
};
struct Diamond : Left, Right {};
struct alignas(256) Aligned {
  char bytes[3];
};

__device__ bool is_odd(int n);
__device__ bool is_even(int n) { return n == 0 || is_odd(n - 1); }
__device__ bool is_odd(int n) { return n != 0 && is_even(n - 1); }
__device__ bool (*predicates[])(int) = {is_even, is_odd};

__device__ void objects(int one) {
  Base* base = one ? static_cast<Right*>(new Diamond) : new Base;
  EXPECT(base->value() == 12);
  delete base;
  int (Base::*method)() const = one ? &Base::value : nullptr;
  EXPECT((Left().*method)() == 12 && predicates[one](5) && !predicates[one - 1](5));
  alignas(Right) char storage[sizeof(Right)];
  EXPECT((new (storage) Right)->member(one) == 11);
  Left* several = new Left[2 + one];
  EXPECT(several[2].value() == 12);
  delete[] several;
#ifdef __cpp_aligned_new
  Aligned* volatile aligned = new Aligned;
  EXPECT(reinterpret_cast<std::uintptr_t>(aligned) % 256 == 0);
  delete aligned;
#endif
}

__global__ void check_strings(int one) { strings(one); }
__global__ void check_complex(int one) {
  complex_numbers<float>(one), complex_numbers<double>(one);
}
__global__ void check_library(int one) { utilities(one), algorithms(one); }
__global__ void check_objects(int one) { objects(one); }

// The device's overloads must not get in the way of the host's functions.
static bool host_library_works() {
  std::unique_ptr<void, decltype(&free)> owned(malloc(4), &free);
  std::shared_ptr<void> shared(std::malloc(4), std::free);
  const auto compare = strcmp;
  const std::function<size_t(const char*)> length = strlen;
  std::vector<std::string> words = {"b", "a"};
  std::sort(words.begin(), words.end());
  std::swap(words[0], words[1]);
  bool threw = false;
  try {
    std::array<int, 1>().at(words.size());
  } catch (const std::out_of_range&) {
    threw = true;
  }
  return threw && compare(words[0].c_str(), "b") == 0 && length("four") == 4;
}

int main() {
  check_strings<<<1, 2>>>(1);
  check_complex<<<1, 2>>>(1);
  check_library<<<1, 2>>>(1);
  check_objects<<<1, 2>>>(1);
  return host_library_works() ? report_expectations() : 1;
}
