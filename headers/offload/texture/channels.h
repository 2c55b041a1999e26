// The channel format of a C++ type, as either dialect's descriptor.
#pragma once

#include <type_traits>

namespace __offload {

template <class Scalar, class = void>
struct FirstChannel {
  using type = Scalar;
};
template <class Vector>
struct FirstChannel<Vector, decltype(void(sizeof(Vector::x)))> {
  using type = decltype(Vector::x);
};

// The type of a texel's channels: float for both float and float4.
template <class Texel>
using ChannelOf = typename FirstChannel<Texel>::type;

template <class Texel>
constexpr bool is_texel() {
  using Channel = ChannelOf<Texel>;
  constexpr auto count = sizeof(Texel) / sizeof(Channel);
  return std::is_arithmetic<Channel>::value && sizeof(Channel) <= 4 && count != 3 && count <= 4;
}

template <class Format>
Format format_from(int kind, int bits, int channels) {
  const int second = channels >= 2 ? bits : 0, others = channels == 4 ? bits : 0;
  return {bits, second, others, others, static_cast<decltype(Format::f)>(kind)};
}

template <class Format, class Texel>
Format format_of() {
  using Channel = ChannelOf<Texel>;
  enum Kind { signed_, unsigned_, real, none };
  if (!is_texel<Texel>()) return format_from<Format>(none, 0, 0);
  const Kind integer = std::is_signed<Channel>::value ? signed_ : unsigned_;
  const Kind kind = std::is_floating_point<Channel>::value ? real : integer;
  return format_from<Format>(kind, 8 * sizeof(Channel), sizeof(Texel) / sizeof(Channel));
}

}  // namespace __offload
