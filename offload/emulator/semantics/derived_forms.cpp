// Instructions that run another's function: twice when packed, once on the scalar unit.
#include "semantics/table.h"

namespace emulator {
namespace {

constexpr const char* packed[] = {
    "add_i16",      "add_u16",     "sub_i16",     "sub_u16",     "mad_i16",     "mad_u16",
    "mul_lo_u16",   "min_i16",     "min_u16",     "max_i16",     "max_u16",     "lshlrev_b16",
    "lshrrev_b16",  "ashrrev_i16", "add_f16",     "mul_f16",     "fma_f16",     "min_f16",
    "max_f16",      "min_num_f16", "max_num_f16", "minimum_f16", "maximum_f16", "minimum3_f16",
    "maximum3_f16", "add_f32",     "mul_f32",     "fma_f32"};

constexpr const char* scalar_in_both_sizes[] = {
    "add",     "sub",     "mul",     "fmac",    "fmaak", "fmamk", "min",   "max",
    "min_num", "max_num", "minimum", "maximum", "ceil",  "floor", "trunc", "rndne"};

constexpr const char* scalar_conversions[] = {"f32_i32", "f32_u32", "i32_f32",       "u32_f32",
                                              "f16_f32", "f32_f16", "pk_rtz_f16_f32"};

constexpr const char* scalar_approximations[] = {"exp", "log", "rcp", "rsq", "sqrt"};

void define_scalar(const char* prefix, const char* operation) {
  define(Pattern("%s_%s", prefix, operation), run_once(defined(Pattern("v_%s", operation))));
}

void define_scalar_in_both_sizes(const char* prefix, const char* operation) {
  define_scalar(prefix, Pattern("%s_f16", operation));
  define_scalar(prefix, Pattern("%s_f32", operation));
}

}  // namespace

void define_derived_forms() {
  for (const char* name : packed) {
    define(Pattern("v_pk_%s", name), in_form(Form::packed, defined(Pattern("v_%s", name))));
  }
  define("v_pk_fmac_f16", in_form(Form::packed_accumulate, defined("v_fma_f16")));
  define("v_pk_mov_b32", in_form(Form::packed_move, defined("v_mov_b32")));
  for (const char* name : scalar_in_both_sizes) define_scalar_in_both_sizes("s", name);
  for (const char* name : scalar_approximations) define_scalar_in_both_sizes("v_s", name);
  for (const char* name : scalar_conversions) define_scalar("s", Pattern("cvt_%s", name));
}

}  // namespace emulator
