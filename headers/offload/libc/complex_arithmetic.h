// The helpers that clang calls for the product and quotient of complex numbers. As in C's Annex G,
// a number with one infinite part is infinite even if the other is NaN.
#pragma once

#include <__llvm_offload.h>

#pragma clang attribute push(__attribute__((device)), apply_to = function)

namespace __offload {

template <class Real>
struct ComplexParts {
  Real real, imaginary;

  bool is_infinite() const { return __builtin_isinf(real) || __builtin_isinf(imaginary); }
  bool is_finite() const { return __builtin_isfinite(real) && __builtin_isfinite(imaginary); }
  bool is_lost() const { return __builtin_isnan(real) && __builtin_isnan(imaginary); }

  ComplexParts times(ComplexParts other) const {
    return {real * other.real - imaginary * other.imaginary,
            real * other.imaginary + imaginary * other.real};
  }
  ComplexParts scaled(Real factor) const { return {real * factor, imaginary * factor}; }
  ComplexParts conjugate() const { return {real, -imaginary}; }

  // A finite stand-in that points the same way: infinite parts become 1, NaNs 0.
  ComplexParts direction() const { return {direction_of(real), direction_of(imaginary)}; }

 private:
  Real direction_of(Real part) const {
    if (!is_infinite() && !__builtin_isnan(part)) return part;
    return __builtin_elementwise_copysign(Real(__builtin_isinf(part) ? 1 : 0), part);
  }
};

template <class Real>
ComplexParts<Real> complex_product(ComplexParts<Real> left, ComplexParts<Real> right) {
  ComplexParts<Real> product = left.times(right);
  if (!product.is_lost()) return product;
  ComplexParts<Real> direction = left.direction().times(right.direction());
  bool infinite = left.is_infinite() || right.is_infinite() || direction.is_infinite();
  return infinite ? direction.scaled(__builtin_inff()) : product;
}

// Smith's method, which divides by the divisor's larger part first and so avoids its square.
template <class Real>
ComplexParts<Real> complex_quotient(ComplexParts<Real> top, ComplexParts<Real> bottom) {
  bool wide = __builtin_elementwise_abs(bottom.real) >= __builtin_elementwise_abs(bottom.imaginary);
  Real larger = wide ? bottom.real : bottom.imaginary;
  Real smaller = wide ? bottom.imaginary : bottom.real;
  Real ratio = smaller / larger;
  Real divisor = larger + smaller * ratio;
  Real real = wide ? top.real + top.imaginary * ratio : top.real * ratio + top.imaginary;
  Real imaginary = wide ? top.imaginary - top.real * ratio : top.imaginary * ratio - top.real;
  ComplexParts<Real> quotient = {real / divisor, imaginary / divisor};
  if (!quotient.is_lost()) return quotient;

  const Real infinity = __builtin_inff();
  if (bottom.real == 0 && bottom.imaginary == 0)
    return top.scaled(__builtin_elementwise_copysign(infinity, bottom.real));
  ComplexParts<Real> direction = top.direction().times(bottom.direction().conjugate());
  if (top.is_infinite() && bottom.is_finite()) return direction.scaled(infinity);
  if (top.is_finite() && bottom.is_infinite()) return direction.scaled(0);
  return quotient;
}

}  // namespace __offload

extern "C" {

inline _Complex float __mulsc3(float a, float b, float c, float d) {
  auto result = __offload::complex_product<float>({a, b}, {c, d});
  return __builtin_complex(result.real, result.imaginary);
}

inline _Complex double __muldc3(double a, double b, double c, double d) {
  auto result = __offload::complex_product<double>({a, b}, {c, d});
  return __builtin_complex(result.real, result.imaginary);
}

inline _Complex float __divsc3(float a, float b, float c, float d) {
  auto result = __offload::complex_quotient<float>({a, b}, {c, d});
  return __builtin_complex(result.real, result.imaginary);
}

inline _Complex double __divdc3(double a, double b, double c, double d) {
  auto result = __offload::complex_quotient<double>({a, b}, {c, d});
  return __builtin_complex(result.real, result.imaginary);
}
}

#pragma clang attribute pop
