// Why a kernel stopped. Instructions throw a Fault, and the dispatcher adds where it happened.
#pragma once

namespace emulator {

struct Fault {
  enum class Kind { bad_address, trap, bad_instruction };
  Kind kind;
  char reason[256];
};

[[noreturn]] __attribute__((format(printf, 2, 3))) void stop(Fault::Kind kind, const char* format,
                                                             ...);

}  // namespace emulator
