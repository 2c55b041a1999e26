// The names by which <mma.h> and a target's tensor cores describe a matrix.
#pragma once

#include <cuda_bf16.h>
#include <cuda_fp16.h>

namespace nvcuda {
namespace wmma {

struct matrix_a;
struct matrix_b;
struct accumulator;
struct row_major;
struct col_major;
enum layout_t { mem_row_major, mem_col_major };

namespace precision {
struct tf32;
}

}  // namespace wmma
}  // namespace nvcuda

namespace __offload {

// One operand of a product of Rows by Depth with Depth by Columns.
template <typename Use, int Rows, int Columns, int Depth, typename Element>
struct Matrix {};

// Out = Factor * Factor + In.
template <int Rows, int Columns, int Depth, typename Factor, typename In, typename Out>
struct Product {};

}  // namespace __offload
