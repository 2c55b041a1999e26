// The kernels of the Python tests, in one file so that each device compiles once.
#include <assert.h>
#include <cooperative_groups.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <stdint.h>
#include <stdio.h>

__global__ void saxpy(int n, float a, const float* x, float* y) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] += a * x[i];
}

__global__ void nothing() {}

__global__ void geometry(unsigned* out) {
  unsigned sizes[] = {gridDim.x, gridDim.y, gridDim.z, blockDim.x, blockDim.y, blockDim.z};
  for (int i = 0; i < 6; ++i) out[i] = sizes[i];
}

__global__ void integers(int64_t* out, bool b, signed char c, unsigned short s, int i, unsigned u,
                         int64_t l, size_t z) {
  int64_t values[] = {b, c, s, i, u, l, int64_t(z)};
  for (int k = 0; k < 7; ++k) out[k] = values[k];
}

__global__ void reals(double* out, __half h, __nv_bfloat16 b, float f, double d) {
  out[0] = __half2float(h);
  out[1] = __bfloat162float(b);
  out[2] = f;
  out[3] = d;
}

__global__ void vectors(double* out, char pad, float4 v, int3 i, double2 z) {
  double values[] = {double(pad), v.x, v.y, v.z, v.w, double(i.x), double(i.z), z.x, z.y};
  for (int k = 0; k < 9; ++k) out[k] = values[k];
}

enum class Mode : short { add = 1, subtract = -2 };

struct Particle {
  char tag;
  double mass;
  float2 position;
  int counts[2];
};

struct Flags {
  unsigned low : 3;
  int signed_part : 5;
  Mode mode;
  union {
    float real;
    int whole;
  };
};

struct Span {
  float* data;
  int size;
};

__global__ void store_particle(Particle* out, Particle particle) { *out = particle; }

__global__ void read_flags(int* out, Flags flags, Mode mode) {
  int values[] = {int(flags.low), flags.signed_part, int(flags.mode), flags.whole, int(mode)};
  for (int k = 0; k < 5; ++k) out[k] = values[k];
}

__global__ void fill_span(Span span, float value) {
  for (int i = 0; i < span.size; ++i) span.data[i] = value;
}

__global__ void is_null(int* out, const void* pointer) { *out = pointer == nullptr; }
__global__ void sum4(float* out, const float4* in) { *out = in->x + in->y + in->z + in->w; }

__global__ void widen(float* out, const __half* h, const __nv_bfloat16* b) {
  *out = (h ? __half2float(*h) : 0) + (b ? __bfloat162float(*b) : 0);
}

__global__ void which(int* out, int) { *out = 1; }
__global__ void which(int* out, float) { *out = 2; }
__global__ void which(int* out, double) { *out = 3; }
__global__ void which(int* out, const float*) { *out = 4; }
__global__ void which(int* out, const unsigned*) { *out = 5; }

namespace outer {
__device__ int level = 7;
__global__ void twin(int* out) { *out = 1; }
namespace inner {
__global__ void twin(int* out) { *out = 2; }
__global__ void unique(int* out) { *out = level; }
}  // namespace inner
}  // namespace outer

namespace {
__global__ void hidden(int* out) { *out = 9; }
}  // namespace
void* keep_hidden = (void*)hidden;

__constant__ float coefficients[3] = {1, 2, 3};
__device__ Particle prototype;
__device__ float* target;
__managed__ int total = 5;

__global__ void polynomial(float x) {
  *target = coefficients[0] + x * (coefficients[1] + x * coefficients[2]);
  total += 1;
}

__global__ void __launch_bounds__(96) reverse(int* values) {
  __shared__ int tile[96];
  tile[threadIdx.x] = values[threadIdx.x];
  __syncthreads();
  values[threadIdx.x] = tile[blockDim.x - 1 - threadIdx.x];
}

__global__ void use_shared(int* out, int last) {
  extern __shared__ int dynamic[];
  if (threadIdx.x == 0) dynamic[last] = last;
  __syncthreads();
  if (threadIdx.x == 1) *out = dynamic[last];
}

__global__ void count_blocks(int* counts) {
  if (threadIdx.x == 0) atomicAdd(counts, 1);
  cooperative_groups::this_grid().sync();
  if (threadIdx.x == 0) counts[1 + blockIdx.x] = atomicAdd(counts, 0);
}

// Takes a while, and then copies.
__global__ void slow_copy(long steps, const float* in, float* out, int n) {
  unsigned noise = 1;  // Never zero, which the compiler cannot tell.
  for (long step = 0; step < steps; ++step) noise = (noise ^ noise >> 7) * 2654435761u;
  for (int i = 0; noise != 0 && i < n; ++i) out[i] = in[i];
}

__global__ void wait_for_flag(const volatile int* flag, const float* in, float* out) {
  while (*flag == 0) continue;
  *out = *in;
}

__global__ void greet(int number) { printf("grüße %d from %u\n", number, threadIdx.x); }
__global__ void require_positive(int value) { assert(value > 0); }
__global__ void write_to(int* address) { *address = 1; }
