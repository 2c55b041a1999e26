// The memory that the device library and the host's services share. A module that uses the console
// or the heap holds a variable of that name, which the host fills in after loading it.
#pragma once

namespace __offload {

using Word = unsigned long long;

// A ring of messages in host memory, so that the host can read them after the device has trapped.
// The device only loads and stores there: atomics across the bus aren't available on every machine.
struct ConsoleRing {
  Word consumed;  // Words that the host has read and zeroed since the start.
  Word latest;    // The end of a recently finished message: the host waits for those before it.
  Word overflowed;
  Word assertion_failed;
  // The ring's words follow.
};

// In device memory. Both count words since the start.
struct ConsoleCursors {
  Word promised;  // Also counts, for a moment, messages that turn out not to fit.
  Word written;
};

struct ConsoleLink {
  ConsoleRing* ring;  // Null where the vendor's driver prints.
  ConsoleCursors* cursors;
  Word capacity;  // In words.
  Word captured;  // Whether this module's messages are kept for Python rather than printed.
};

// Only failures may use the ring's last words, so that a flood of printf doesn't hide an assertion.
constexpr Word console_failure_reserve = 8192;

// A message is this header, stored last, then its arguments, then its format and the strings of
// its %s conversions, each with a terminator.
struct MessageHeader {
  Word words : 26;
  Word argument_count : 8;
  Word is_failure : 1;
  Word captured : 1;
  Word seal : 28;
};

constexpr Word longest_message = (1 << 26) - 1;

// Tells a header from the remains of a message that a trap cut short. Never zero.
constexpr Word seal_for(Word position) { return (position * 0x9e3779b97f4a7c15) >> 36 | 1; }

// In device memory: a bit for each granule, set while it is allocated.
struct HeapState {
  Word granules_in_use;
  Word was_used;
  // The bitmap follows.
};

struct HeapLink {
  HeapState* state;
  char* memory;
  Word granules;
};

constexpr Word heap_granule_bytes = 16;

}  // namespace __offload
