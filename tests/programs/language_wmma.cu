// devices: nvidia
// Tensor-core products of every type and shape equal a plain loop's, on small whole numbers.
#include <mma.h>

#include <type_traits>

#include "language_checks.h"

using namespace nvcuda::wmma;

template <typename Layout>
__device__ int index(int row, int column, int stride) {
  return std::is_same<Layout, row_major>::value ? row * stride + column : column * stride + row;
}

template <int M, int N, int K, typename Factor, typename Sum, typename LayoutA, typename LayoutB>
__global__ void multiply() {
  constexpr int stride = 32;
  fragment<matrix_a, M, N, K, Factor, LayoutA> a;
  fragment<matrix_b, M, N, K, Factor, LayoutB> b;
  fragment<accumulator, M, N, K, Sum> sum;
  using Stored = typename decltype(a)::storage_element_type;
  __shared__ __align__(32) Stored left[stride * stride], right[stride * stride];
  __shared__ __align__(32) Sum in[stride * stride], out[stride * stride];
  for (int i = threadIdx.x; i < stride * stride; i += warpSize) {
    left[i] = Stored(float(i % 7));
    right[i] = Stored(float(i % 5));
    in[i] = Sum(float(i % 11));
  }
  __syncwarp();
  load_matrix_sync(a, left, stride);
  load_matrix_sync(b, right, stride);
  load_matrix_sync(sum, in, stride, mem_col_major);
  mma_sync(sum, a, b, sum);
  for (int i = 0; i < sum.num_elements; ++i) sum.x[i] = Sum(float(sum.x[i]) + 1);
  fill_fragment(b, Stored(0.0f));
  mma_sync(sum, a, b, sum);
  store_matrix_sync(out, sum, stride, mem_row_major);
  __syncwarp();
  for (int i = threadIdx.x; i < M * N; i += warpSize) {
    const int row = i / N, column = i % N;
    int expected = 1 + index<col_major>(row, column, stride) % 11;
    for (int k = 0; k < K; ++k) {
      expected += index<LayoutA>(row, k, stride) % 7 * (index<LayoutB>(k, column, stride) % 5);
    }
    EXPECT(float(out[row * stride + column]) == expected);
  }
}

template <typename Factor, typename Sum>
void multiply_in_each_shape() {
  multiply<16, 16, 16, Factor, Sum, row_major, col_major><<<1, 32>>>();
  multiply<32, 8, 16, Factor, Sum, col_major, row_major><<<1, 32>>>();
  multiply<8, 32, 16, Factor, Sum, row_major, row_major><<<1, 32>>>();
}

__global__ void round_to_tf32() {
  EXPECT(__float_to_tf32(-1 - 0x1p-11f) == -1 - 0x1p-10f && __float_to_tf32(1 + 0x1p-12f) == 1);
}

int main() {
  multiply_in_each_shape<half, half>();
  multiply_in_each_shape<half, float>();
  multiply_in_each_shape<__nv_bfloat16, float>();
  multiply_in_each_shape<signed char, int>();
  multiply_in_each_shape<unsigned char, int>();
  multiply<16, 16, 8, precision::tf32, float, col_major, col_major><<<1, 32>>>();
  multiply<8, 8, 4, double, double, row_major, col_major><<<1, 32>>>();
  round_to_tf32<<<1, 1>>>();
  return finish();
}
