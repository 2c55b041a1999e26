// Clang's vector types and 16-bit floats reach the packed, sub-register and indexed instructions,
// which scalar code rarely does. The host computes the same functions for comparison.
#include <string.h>

#include <initializer_list>

#include "check.h"

template <typename Element, int count>
using Vector = Element __attribute__((ext_vector_type(count)));

constexpr int threads = 512;
constexpr int results_per_thread = 16;

struct Integers {
  template <typename V>
  __host__ __device__ static void compute(V a, V b, V c, unsigned index, V* out) {
    constexpr int width = 8 * sizeof(a[0]);
    constexpr int count = __builtin_vectorelements(V);
    const V divisor = (b & 63) + 1;
    *out++ = (a >> 2) + (b >> 2) - (c >> 2).y;
    *out++ = (a & 7) * (b & 7) + (c >> 1);
    *out++ = a >> (b & (width - 1));
    *out++ = (a & 3) << (b & 3);
    *out++ = __builtin_elementwise_add_sat(a, b);
    *out++ = __builtin_elementwise_sub_sat(a, c);
    *out++ = __builtin_elementwise_min(__builtin_elementwise_max(a, b), c);
    *out++ = __builtin_elementwise_popcount(a) ^ __builtin_elementwise_bitreverse(b);
    *out++ = a / divisor;
    *out++ = c % divisor;
    *out++ = a < b ? c : ~a;
    V mixed = a;
    mixed.xy = b.yx;
    *out++ = mixed ^ c;
    mixed[index % count] = c[index / count % count];
    *out++ = mixed;
    *out++ = __builtin_convertvector(
        __builtin_convertvector(a >> 8 * (width > 16), Vector<float, count>) * 0.25f, V);
  }
};

struct Floats {
  template <typename V>
  __host__ __device__ static void compute(V a, V b, V c, unsigned index, V* out) {
    constexpr int count = __builtin_vectorelements(V);
    using Wide = Vector<float, count>;
    V swapped = b;
    swapped.xy = b.yx;
    *out++ = a + swapped;
    *out++ = -a * swapped.x;
    *out++ = a - __builtin_elementwise_abs(c);
    *out++ = a / b;
    *out++ = __builtin_elementwise_min(a, -b);
    *out++ = __builtin_elementwise_min(__builtin_elementwise_max(a, V(0)), V(1));
    *out++ = __builtin_elementwise_maximum(a, c);
    *out++ = __builtin_elementwise_floor(a);
    *out++ = __builtin_elementwise_copysign(a, swapped);
    *out++ = __builtin_elementwise_sqrt(__builtin_elementwise_abs(b));
    *out++ = a < b ? c : swapped;
    const Wide fused = __builtin_elementwise_fma(__builtin_convertvector(a, Wide),
                                                 __builtin_convertvector(swapped, Wide),
                                                 -__builtin_convertvector(c, Wide));
    *out++ = __builtin_convertvector(fused, V);
    *out++ = __builtin_convertvector(__builtin_convertvector(a, Vector<short, count>), V);
    swapped[index % count] = c[index / count % count];
    *out++ = swapped;
  }
};

template <typename V>
struct Sample {
  V a, b, c;
  unsigned index;
  V results[results_per_thread];
};

template <typename Operations, typename V>
__global__ void compute_all(Sample<V>* samples) {
  Sample<V>& sample = samples[threadIdx.x];
  Operations::compute(sample.a, sample.b, sample.c, sample.index, sample.results);
}

template <typename Element>
Element random_element() {
  const long bits = mrand48() * 0x100000001ul;
  return Element(0.5) == 0 ? Element(bits) : Element((drand48() - 0.5) * (2 << (bits & 7)));
}

template <typename Operations, typename Element, int count>
void compare() {
  using V = Vector<Element, count>;
  Sample<V>* samples;
  CHECK(hipMallocManaged(&samples, threads * sizeof *samples));
  memset(samples, 0, threads * sizeof *samples);
  for (int thread = 0; thread < threads; ++thread) {
    for (V* source : {&samples[thread].a, &samples[thread].b, &samples[thread].c}) {
      for (int element = 0; element < count; ++element)
        (*source)[element] = random_element<Element>();
    }
    samples[thread].index = lrand48();
  }
  compute_all<Operations><<<1, threads>>>(samples);
  CHECK(hipDeviceSynchronize());
  for (int thread = 0; thread < threads; ++thread) {
    Sample<V> expected = samples[thread];
    Operations::compute(expected.a, expected.b, expected.c, expected.index, expected.results);
    for (int result = 0; result < results_per_thread; ++result) {
      if (memcmp(&expected.results[result], &samples[thread].results[result],
                 count * sizeof(Element)) == 0)
        continue;
      printf("%s: result %d of thread %d differs\n", __PRETTY_FUNCTION__, result, thread);
      exit(1);
    }
  }
  CHECK(hipFree(samples));
}

int main() {
  compare<Integers, signed char, 4>();
  compare<Integers, unsigned char, 3>();
  compare<Integers, short, 2>();
  compare<Integers, unsigned short, 4>();
  compare<Integers, int, 16>();
  compare<Integers, unsigned long, 2>();
  compare<Floats, _Float16, 2>();
  compare<Floats, _Float16, 3>();
  compare<Floats, float, 2>();
  compare<Floats, double, 8>();
  puts("ok");
}
