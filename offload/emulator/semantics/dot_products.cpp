// Dot products of the small numbers packed into a register.
#include "semantics/integers.h"
#include "semantics/lanewise.h"

namespace emulator {
namespace {

// Bits 0 and 1 of `signs` say whether the elements of `a` and of `b` are signed.
i64 integer_dot(u32 a, u32 b, u32 size, u32 signs) {
  i64 sum = 0;
  for (u32 offset = 0; offset < 32; offset += size) {
    const auto element = [&](u32 packed, bool is_signed) -> i64 {
      return is_signed ? sign_extend(packed >> offset, size) : extract_field(packed, offset, size);
    };
    sum += element(a, bit(signs, 0)) * element(b, bit(signs, 1));
  }
  return sum;
}

void define_integer_dots(u32 size) {
  const u32 count = 32 / size;
  const Semantics with_signs =
      lanewise([](u32 a, u32 b, i32 c,
                  Lane lane) { return Exact<i32>{integer_dot(a, b, lane.variant, 0b11) + c}; },
               size);
  const Semantics without_signs =
      lanewise([](u32 a, u32 b, u32 c,
                  Lane lane) { return Exact<u32>{integer_dot(a, b, lane.variant, 0) + c}; },
               size);
  define(Pattern("v_dot%u_i32_i%u", count, size), in_form(Form::dot, with_signs));
  define(Pattern("v_dot%uc_i32_i%u", count, size), in_form(Form::accumulate, with_signs));
  define(Pattern("v_dot%u_u32_u%u", count, size), in_form(Form::dot, without_signs));
}

template <u32 size>
void define_mixed_sign_dot() {
  const auto dot = [](u32 a, u32 b, i32 c, u32 signs) {
    return Exact<i32>{integer_dot(a, b, size, signs) + c};
  };
  define(Pattern("v_dot%u_i32_iu%u", 32 / size, size),
         in_form(Form::dot_mixed_sign, lanewise(dot)));
}

double half_dot(u32 a, u32 b) {
  return decode<Half>(a) * decode<Half>(b) + decode<Half>(a >> 16) * decode<Half>(b >> 16);
}

double bfloat_dot(u32 a, u32 b) {
  return double{widen_bfloat(a)} * widen_bfloat(b) +
         double{widen_bfloat(a >> 16)} * widen_bfloat(b >> 16);
}

template <double (*dot)(u32, u32)>
void define_float_dot(const char* element) {
  const Semantics semantics =
      lanewise([](u32 a, u32 b, float c) -> float { return dot(a, b) + c; });
  define(Pattern("v_dot2_f32_%s", element), in_form(Form::dot, semantics));
  define(Pattern("v_dot2{c,acc}_f32_%s", element), in_form(Form::accumulate, semantics));
}

}  // namespace

void define_dot_products() {
  define_integer_dots(4);
  define_integer_dots(8);
  define_integer_dots(16);
  define_mixed_sign_dot<4>();
  define_mixed_sign_dot<8>();
  define_float_dot<half_dot>("f16");
  define_float_dot<bfloat_dot>("bf16");
  define("v_dot2_f16_f16",
         lanewise([](u32 a, u32 b, Half c) -> Half { return half_dot(a, b) + c; }));
  define("v_dot2_bf16_bf16", lanewise([](u32 a, u32 b, u16 c) {
           return round_to_bfloat(bfloat_dot(a, b) + widen_bfloat(c));
         }));
}

}  // namespace emulator
