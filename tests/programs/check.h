// For test programs: CHECK(condition) or CHECK(a runtime call), then puts("ok").
#pragma once

#include <stdio.h>
#include <stdlib.h>

inline bool check_passed(bool condition) { return condition; }

template <typename Value>
bool check_passed(Value value) {
  return __is_enum(Value) ? value == Value() : value != Value();
}

// A status passes when it is success; anything else, when it is true.
#define CHECK(...)                                                     \
  do {                                                                 \
    if (!check_passed(__VA_ARGS__)) {                                  \
      printf("%s:%d: failed: %s\n", __FILE__, __LINE__, #__VA_ARGS__); \
      exit(1);                                                         \
    }                                                                  \
  } while (0)
