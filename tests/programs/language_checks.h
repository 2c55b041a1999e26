// EXPECT for kernels and host code, in both dialects. It also compiles under nvcc.
#pragma once

#include <cstdio>

#ifdef __HIP__
#include <hip/hip_runtime.h>
#define RUNTIME(name) hip##name
#else
#define RUNTIME(name) cuda##name
#endif

__device__ int device_failures, last_failing_line;
static int host_failures;

__host__ __device__ inline void expect(bool passed, int line) {
  if (passed) return;
#if defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__)
  atomicAdd(&device_failures, 1);
  atomicExch(&last_failing_line, line);
#else
  std::printf("line %d failed\n", line);
  ++host_failures;
#endif
}

#define EXPECT(...) expect((__VA_ARGS__), __LINE__)

template <typename Element>
Element* device_zeros(size_t count) {
  Element* elements = nullptr;
  EXPECT(RUNTIME(Malloc)(&elements, count * sizeof(Element)) == 0);
  EXPECT(RUNTIME(Memset)(elements, 0, count * sizeof(Element)) == 0);
  return elements;
}

// Returns the program's exit status.
inline int finish() {
  int failures = 0, line = 0;
  EXPECT(RUNTIME(GetLastError)() == 0);
  EXPECT(RUNTIME(MemcpyFromSymbol)(&failures, device_failures, sizeof failures) == 0);
  EXPECT(RUNTIME(MemcpyFromSymbol)(&line, last_failing_line, sizeof line) == 0);
  if (failures != 0) std::printf("%d checks failed in kernels, one on line %d\n", failures, line);
  if (failures + host_failures != 0) return 1;
  std::puts("ok");
  return 0;
}
