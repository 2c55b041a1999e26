// nvcuda::wmma: a warp's matrix products on tensor cores. On a target without them, declaring a
// fragment is an error.
#pragma once

#ifdef __OFFLOAD_LANGUAGE__

#include <offload/target/mma.h>

#include <type_traits>

namespace __offload {

template <typename Element>
using InMemory =
    std::conditional_t<std::is_same<Element, nvcuda::wmma::precision::tf32>::value, float, Element>;

// A lane holds an equal share of the matrix, except that factors in half always have 16 elements.
template <typename Use, int Rows, int Columns, int Depth, typename Element>
constexpr int elements_in_lane =
    std::is_same<Use, nvcuda::wmma::accumulator>::value ? Rows * Columns / 32
    : std::is_same<Element, __half>::value              ? 16
    : std::is_same<Use, nvcuda::wmma::matrix_a>::value  ? Rows * Depth / 32
                                                        : Depth * Columns / 32;

template <typename Use, int Rows, int Columns, int Depth, typename Element, typename Layout>
struct alignas(8) Fragment {
  using element_type = Element;
  using storage_element_type = InMemory<Element>;
  static constexpr int num_elements = elements_in_lane<Use, Rows, Columns, Depth, Element>;
  static constexpr int num_storage_elements = num_elements;

  storage_element_type x[num_elements];
};

template <int Rows, int Columns, int Depth, typename Element>
using Accumulator = Fragment<nvcuda::wmma::accumulator, Rows, Columns, Depth, Element, void>;

}  // namespace __offload

namespace nvcuda {
namespace wmma {

template <typename Use, int Rows, int Columns, int Depth, typename Element, typename Layout = void>
class __OFFLOAD_NEEDS_TENSOR_CORES__ fragment
    : public __offload::Fragment<Use, Rows, Columns, Depth, Element, Layout> {};

template <typename Fragment>
__OFFLOAD_INLINE__ void fill_fragment(Fragment& matrix,
                                      const typename Fragment::storage_element_type& value) {
#pragma unroll
  for (int i = 0; i < Fragment::num_elements; ++i) matrix.x[i] = value;
}

template <typename Use, int Rows, int Columns, int Depth, typename Element, typename Layout>
__OFFLOAD_INLINE__ void load_matrix_sync(
    __offload::Fragment<Use, Rows, Columns, Depth, Element, Layout>& factor,
    const __offload::InMemory<Element>* from, unsigned stride) {
  static_assert(!std::is_void<Layout>::value, "loading an accumulator takes its layout in memory");
  __offload::target::load_matrix<std::is_same<Layout, col_major>::value>(
      __offload::Matrix<Use, Rows, Columns, Depth, Element>(), factor.x, from, stride);
}

template <int Rows, int Columns, int Depth, typename Element>
__OFFLOAD_INLINE__ void load_matrix_sync(__offload::Accumulator<Rows, Columns, Depth, Element>& sum,
                                         const Element* from, unsigned stride, layout_t layout) {
  const __offload::Matrix<accumulator, Rows, Columns, Depth, Element> kind;
  if (layout == mem_col_major) {
    __offload::target::load_matrix<true>(kind, sum.x, from, stride);
  } else {
    __offload::target::load_matrix<false>(kind, sum.x, from, stride);
  }
}

template <int Rows, int Columns, int Depth, typename Element>
__OFFLOAD_INLINE__ void store_matrix_sync(
    Element* to, const __offload::Accumulator<Rows, Columns, Depth, Element>& sum, unsigned stride,
    layout_t layout) {
  const __offload::Matrix<accumulator, Rows, Columns, Depth, Element> kind;
  if (layout == mem_col_major) {
    __offload::target::store_matrix<true>(kind, to, sum.x, stride);
  } else {
    __offload::target::store_matrix<false>(kind, to, sum.x, stride);
  }
}

// out = a * b + in. Only integers saturate.
template <int Rows, int Columns, int Depth, typename Factor, typename LayoutA, typename LayoutB,
          typename In, typename Out>
__OFFLOAD_INLINE__ void mma_sync(
    __offload::Accumulator<Rows, Columns, Depth, Out>& out,
    const __offload::Fragment<matrix_a, Rows, Columns, Depth, Factor, LayoutA>& a,
    const __offload::Fragment<matrix_b, Rows, Columns, Depth, Factor, LayoutB>& b,
    const __offload::Accumulator<Rows, Columns, Depth, In>& in, bool saturate = false) {
  constexpr int layout =
      2 * std::is_same<LayoutA, col_major>::value + std::is_same<LayoutB, col_major>::value;
  const __offload::Product<Rows, Columns, Depth, Factor, In, Out> kind;
  if (saturate) {
    __offload::target::multiply_matrices<layout, true>(kind, out.x, a.x, b.x, in.x);
  } else {
    __offload::target::multiply_matrices<layout, false>(kind, out.x, a.x, b.x, in.x);
  }
}

// Rounds to 10 bits of fraction, with ties away from zero.
__OFFLOAD_INLINE__ float __float_to_tf32(float value) {
  constexpr unsigned dropped = (1u << 13) - 1;
  if (__builtin_isnan(value)) return value;
  const unsigned bits = __builtin_bit_cast(unsigned, value);
  return __builtin_bit_cast(float, (bits + (dropped + 1) / 2) & ~dropped);
}

}  // namespace wmma
}  // namespace nvcuda

#endif
