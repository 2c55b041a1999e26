#include "semantics/table.h"

#include <cstdarg>
#include <cstdio>
#include <string>
#include <unordered_map>

namespace emulator {
namespace {

using Table = std::unordered_map<std::string, Semantics>;

// Never destroyed: kernels may run from global destructors.
Table& table() {
  static Table& instance = *new Table;
  return instance;
}

int nesting_change(char character) { return (character == '{') - (character == '}'); }

// Expands `rest` and defines each result with `name` before it.
void define_expansions(const std::string& name, const std::string& rest,
                       const Semantics& semantics) {
  const size_t open = rest.find('{');
  if (open == std::string::npos) {
    table()[name + rest] = semantics;
    return;
  }
  size_t close = open;
  for (int depth = 1; depth > 0;) depth += nesting_change(rest[++close]);
  size_t start = open + 1;
  int depth = 0;
  for (size_t end = start; end <= close; depth += nesting_change(rest[end++])) {
    if (depth > 0 || (rest[end] != ',' && end != close)) continue;
    define_expansions(name + rest.substr(0, open),
                      rest.substr(start, end - start) + rest.substr(close + 1), semantics);
    start = end + 1;
  }
}

bool define_all() {
  define_scalar_arithmetic();
  define_control();
  define_integer_arithmetic();
  define_bit_operations();
  define_float_arithmetic();
  define_conversions();
  define_comparisons();
  define_approximations();
  define_division_steps();
  define_cross_lane();
  define_dot_products();
  define_transfers();
  define_atomics();
  define_derived_forms();
  return true;
}

}  // namespace

Pattern::Pattern(const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  std::vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
}

void define(const char* pattern, const Semantics& semantics) {
  define_expansions("", pattern, semantics);
}

Semantics defined(const char* name) { return table().at(name); }

const Semantics* find_semantics(const char* name) {
  [[maybe_unused]] static const bool is_complete = define_all();
  std::string key = name;
  if (key.starts_with("v_dual_")) key.replace(0, sizeof "v_dual", "v_");
  const auto found = table().find(key);
  return found == table().end() ? nullptr : &found->second;
}

}  // namespace emulator
