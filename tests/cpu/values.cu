// Kinds of values and calls that the random kernels lack. Prints a digest for each kernel.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <cstdio>

typedef float Float4 __attribute__((ext_vector_type(4)));
typedef unsigned char Byte4 __attribute__((ext_vector_type(4)));
using Word = unsigned long long;

struct Pair {
  double real;
  short tag;
};

struct Table {
  int entries[40];
};

struct Shape {
  __device__ virtual int sides() const { return 3 + threadIdx.x; }
};
struct Square : Shape {
  __device__ int sides() const override { return 4 * blockIdx.x; }
};

__device__ __noinline__ Pair make_pair(int i) { return {i * 0.5, short(i)}; }
__device__ __noinline__ int consume(Table table, int i) { return table.entries[i % 40] += i; }
__device__ __noinline__ Float4 reverse(Float4 value) { return value.wzyx; }
__device__ int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }

// The barrier makes sure of loops. Each third thread takes another branch.
template <typename Work>
__global__ void run(Word* out, const float* in, Table table, Work work) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  __syncthreads();
  if (i % 3 != 1) out[i] = work(i, in, table);
}

template <typename Work>
void report(const char* name, Work work) {
  constexpr int kBlocks = 3, kThreads = 45, kInputs = 4096;
  Word* out;
  float* in;
  Table table;
  cudaMallocManaged(&out, kBlocks * kThreads * sizeof *out);
  cudaMallocManaged(&in, kInputs * sizeof *in);
  for (int i = 0; i < kBlocks * kThreads; ++i) out[i] = 0;
  for (int i = 0; i < kInputs; ++i) in[i] = i * 7 % 101 - 20;
  for (int i = 0; i < 40; ++i) table.entries[i] = i * i;
  run<<<kBlocks, kThreads>>>(out, in, table, work);
  Word digest = cudaDeviceSynchronize();
  for (int i = 0; i < kBlocks * kThreads; ++i) digest = digest * 1000003 + out[i];
  std::printf("%s %llx\n", name, digest);
}

#define WORK [] __device__(int i, const float* in, const Table& table)->Word

int main() {
  report(
      "short_vectors", WORK {
        Float4 value = reinterpret_cast<const Float4*>(in)[i];
        if (i % 2) value = value.yxwz * reinterpret_cast<const Float4*>(in)[i * i % 100];
        value[i % 4] += 1;
        value.z = value.x > value.y ? value.w : 2;
        const Byte4 bytes = __builtin_convertvector(__builtin_elementwise_abs(value) / 64, Byte4);
        return __builtin_bit_cast(unsigned, bytes + Byte4(i)) + long(reverse(value)[i % 3]);
      });
  report(
      "halves", WORK {
        const __half2 sum = __hfma2(__floats2half2_rn(in[i], i), __float2half2_rn(0.5f),
                                    __floats2half2_rn(in[i + 1], 3));
        return __half_as_ushort(__hmax(sum.x, sum.y)) +
               __bfloat16_as_ushort(__float2bfloat16(in[i]));
      });
  report(
      "wide_integers", WORK {
        const unsigned __int128 product = (unsigned __int128)(~0ull - i) * (i + 12345ull << 40);
        return Word(product >> 70) + Word(product / (i + 3)) + (~0ull - i) / (i + 1) +
               -7L % (i + 1);
      });
  report(
      "overflow_and_bits", WORK {
        int product;
        const bool overflows = __builtin_mul_overflow(i, 30000000, &product);
        return overflows + product + __clz(i) + __brev(i) + __popcll(i) + __funnelshift_l(i, ~i, i);
      });
  report(
      "structs", WORK {
        const Pair pair = i % 2 ? make_pair(i) : make_pair(-i);
        return long(pair.real) + pair.tag + consume(table, i) + table.entries[i % 7];
      });
  report(
      "indirect_calls", WORK {
        Shape triangle;
        Square square;
        return (in[i] > 10 ? &triangle : &square)->sides() + fibonacci(i % 9);
      });
  report(
      "wrapping_indices", WORK {
        const unsigned before = i - 5u;
        const int near_limit = int(0x7ffffff0u + i);
        const signed char narrow = i + 100;
        const auto tiny = static_cast<_BitInt(4)>(threadIdx.x);
        return long(in[50 + int(tiny)]) + (before < 1000 ? long(in[before]) : 0) +
               Word(before) * 3 + long(near_limit) + long(in[200 + narrow]) + long(in[300 - i]);
      });
  report(
      "math", WORK {
        int exponent;
        const double fraction = frexp(double(in[i]), &exponent);
        return long(ldexp(fraction, 20)) + exponent + lrintf(in[i] / 4) +
               long(100 * sinf(i * 1e20f)) + long(fmodf(in[i], 7)) + isnan(sqrtf(in[i])) +
               long(roundf(in[i] / 2));
      });
  report(
      "local_structs", WORK {
        Pair pairs[5] = {};
        bool seen[9] = {};
        for (int k = 0; k < i % 7; ++k) {
          pairs[(i + k) % 5] = make_pair(k);
          seen[k * i % 9] = true;
        }
        asm volatile("" ::: "memory");
        return long(pairs[i % 5].real * 2) + pairs[2].tag + seen[i % 9];
      });
}
