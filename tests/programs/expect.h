// EXPECT(condition) works in kernels and on the host. End with `return report_expectations();`.
#pragma once

#include "check.h"

static __device__ int failed_on_device;
static int failed_on_host;

static __device__ void note_failure(int line) { atomicCAS(&failed_on_device, 0, line); }
static __host__ void note_failure(int line) { failed_on_host = failed_on_host ?: line; }

#define EXPECT(...) ((__VA_ARGS__) ? void() : note_failure(__LINE__))

static int report_expectations() {
  int line = 0;
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpyFromSymbol(&line, failed_on_device, sizeof line));
  line = line ?: failed_on_host;
  printf(line == 0 ? "ok\n" : "an expectation failed on line %d\n", line);
  return line != 0;
}
