// Runs generated kernels on fixed inputs, and prints a digest of what each one wrote.
#pragma once

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "operations.h"

const int input_count = 256;
const int max_threads = 1024;
const int counter_count = 64;

struct Memory {
  u64 integers[input_count];
  f64 doubles[input_count];
  f32 floats[input_count];
  u64 results[max_threads];
  u64 counters[counter_count];
  // Each thread has 16 bytes of its own.
  uint4 cells[max_threads];
};

static void require(cudaError_t status, const char* what) {
  if (status == cudaSuccess) return;
  printf("%s: %s\n", what, cudaGetErrorString(status));
  exit(1);
}

static u64 next_random() {
  static u64 state = 0x2545f4914f6cdd1dull;
  state ^= state << 13;
  state ^= state >> 7;
  state ^= state << 17;
  return state;
}

// Arbitrary bits, small numbers, and the neighbours of powers of two.
static u64 interesting_integer() {
  const u64 bits = next_random();
  const u64 kind = next_random() % 4;
  if (kind == 0) return bits % 33 - 16;
  return kind == 1 ? (u64(1) << bits % 64) + bits / 64 % 3 - 1 : bits;
}

// Mostly moderate numbers; also ties, and any number at all.
template <typename Float>
static Float interesting_float() {
  const u64 bits = interesting_integer();
  const u64 kind = next_random() % 4;
  if (kind == 0) return Float(i8(next_random())) / 2;
  Float any;
  memcpy(&any, &bits, sizeof any);
  return kind == 1 && any == any ? any : Float(i64(next_random())) / Float(u64(1) << 54);
}

class Harness {
 public:
  Harness() {
    memset(&initial_, 0, sizeof initial_);
    for (u64& value : initial_.integers) value = interesting_integer();
    for (f64& value : initial_.doubles) value = interesting_float<f64>();
    for (f32& value : initial_.floats) value = interesting_float<f32>();
    require(cudaMalloc(&device_, sizeof(Memory)), "allocation");
  }

  Memory* fresh_memory() {
    require(cudaMemcpy(device_, &initial_, sizeof initial_, cudaMemcpyHostToDevice), "copy");
    return device_;
  }

  void report(const char* kernel) {
    require(cudaGetLastError(), kernel);
    require(cudaMemcpy(&final_, device_, sizeof final_, cudaMemcpyDeviceToHost), kernel);
    u64 digest = 0;
    const u8* bytes = reinterpret_cast<const u8*>(&final_);
    for (size_t index = 0; index < sizeof final_; ++index)
      digest = (digest ^ digest >> 32 ^ bytes[index]) * 0x100000001b3ull;
    printf("%s %016llx\n", kernel, digest);
    fflush(stdout);
  }

 private:
  Memory initial_;
  Memory final_;
  Memory* device_;
};
