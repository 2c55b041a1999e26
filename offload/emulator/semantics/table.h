// What instructions do, by name. Generations rename instructions far more often than they change
// them.
#pragma once

#include "isa/instruction.h"

namespace emulator {

// Null if the instruction is not implemented.
const Semantics* find_semantics(const char* name);

// Defines every name that the pattern expands to, as a shell would: "v_{add,add_nc}_u32".
void define(const char* pattern, const Semantics& semantics);

// A pattern put together as by printf.
struct Pattern {
  __attribute__((format(printf, 2, 3))) explicit Pattern(const char* format, ...);
  operator const char*() const { return text; }
  char text[160];
};

// An instruction that is defined already.
Semantics defined(const char* name);

inline Semantics in_form(Form form, Semantics semantics) {
  semantics.form = form;
  return semantics;
}

// A vector instruction as the scalar unit has it.
inline Semantics run_once(Semantics semantics) {
  semantics.uniform = true;
  return semantics;
}

// An instruction with a handler of its own.
inline Semantics special(Handler execute, Type result = Type::none, Type first = Type::none,
                         Type second = Type::none, Type third = Type::none) {
  Semantics semantics;
  semantics.execute = execute;
  semantics.result = result;
  semantics.sources[0] = first;
  semantics.sources[1] = second;
  semantics.sources[2] = third;
  return semantics;
}

// One for each file of this folder.
void define_scalar_arithmetic();
void define_control();
void define_integer_arithmetic();
void define_bit_operations();
void define_float_arithmetic();
void define_conversions();
void define_comparisons();
void define_approximations();
void define_division_steps();
void define_cross_lane();
void define_dot_products();
void define_transfers();
void define_atomics();
// Packed and scalar forms of the vector instructions above.
void define_derived_forms();

}  // namespace emulator
