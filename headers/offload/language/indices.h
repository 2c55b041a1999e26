// threadIdx, blockIdx, blockDim and gridDim.
#pragma once

#include <offload/target.h>
#include <vector_types.h>

namespace __offload {

enum class Coordinate { thread_id, block_id, block_dim, grid_dim };

// Programs name their own variables blockDim and gridDim, so these cannot be macros. They are
// empty objects whose members are properties: reading x calls a function.
template <Coordinate coordinate>
struct Coordinates {
  __declspec(property(get = read_x)) unsigned x;
  __declspec(property(get = read_y)) unsigned y;
  __declspec(property(get = read_z)) unsigned z;

  static __OFFLOAD_INLINE__ unsigned read(int axis) {
    if constexpr (coordinate == Coordinate::thread_id) return target::thread_id(axis);
    if constexpr (coordinate == Coordinate::block_id) return target::block_id(axis);
    if constexpr (coordinate == Coordinate::block_dim) return target::block_dim(axis);
    if constexpr (coordinate == Coordinate::grid_dim) return target::grid_dim(axis);
  }
  static __OFFLOAD_INLINE__ unsigned read_x() { return read(0); }
  static __OFFLOAD_INLINE__ unsigned read_y() { return read(1); }
  static __OFFLOAD_INLINE__ unsigned read_z() { return read(2); }

  __OFFLOAD_INLINE__ operator uint3() const { return uint3{read(0), read(1), read(2)}; }
  __OFFLOAD_INLINE__ operator dim3() const { return dim3(read(0), read(1), read(2)); }
};

}  // namespace __offload

constexpr __offload::Coordinates<__offload::Coordinate::thread_id> threadIdx{};
constexpr __offload::Coordinates<__offload::Coordinate::block_id> blockIdx{};
constexpr __offload::Coordinates<__offload::Coordinate::block_dim> blockDim{};
constexpr __offload::Coordinates<__offload::Coordinate::grid_dim> gridDim{};

#ifdef __OFFLOAD_DIALECT_HIP__
#define hipThreadIdx_x (::threadIdx.x)
#define hipThreadIdx_y (::threadIdx.y)
#define hipThreadIdx_z (::threadIdx.z)
#define hipBlockIdx_x (::blockIdx.x)
#define hipBlockIdx_y (::blockIdx.y)
#define hipBlockIdx_z (::blockIdx.z)
#define hipBlockDim_x (::blockDim.x)
#define hipBlockDim_y (::blockDim.y)
#define hipBlockDim_z (::blockDim.z)
#define hipGridDim_x (::gridDim.x)
#define hipGridDim_y (::gridDim.y)
#define hipGridDim_z (::gridDim.z)

#define HIP_DYNAMIC_SHARED(Element, name) extern __shared__ Element name[];
#define HIP_DYNAMIC_SHARED_ATTRIBUTE
#endif
