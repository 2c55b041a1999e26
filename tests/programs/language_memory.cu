// Indices as values, cache hints, address spaces, ordered atomics, clocks and background copies.
#include <cuda_pipeline.h>
#include <device_launch_parameters.h>

#include <algorithm>
#include <cstring>
#include <ctime>

#include "language_checks.h"

__device__ unsigned volume(dim3 extent) { return extent.x * extent.y * extent.z; }

__global__ void indices(unsigned* visits) {
  const uint3 thread = threadIdx;
  const dim3 block(blockDim), grid = gridDim;
  const auto position = blockIdx;
  EXPECT(block.x == 4 && block.y == 3 && block.z == 2 && volume(blockDim) == 24);
  EXPECT(grid.x == 2 && grid.y == 3 && grid.z == 4);
  const unsigned in_block = thread.x + 4 * (thread.y + 3 * thread.z);
  const unsigned in_grid = position.x + 2 * (position.y + 3 * position.z);
  EXPECT(atomicAdd(&visits[24 * in_grid + in_block], 1) == 0);
}

template <typename Value>
__device__ bool same_bytes(const Value& left, const Value& right) {
  bool same = true;
  for (size_t i = 0; i < sizeof(Value); ++i) {
    same &= reinterpret_cast<const char*>(&left)[i] == reinterpret_cast<const char*>(&right)[i];
  }
  return same;
}

// Each hint reads or writes its own element, so one of the wrong width shows in the next.
template <typename Value>
__global__ void hints(const Value* __restrict__ in, Value* out) {
  __stwt(out + 5, __ldcv(in + 5));
  __stwb(out + 4, __ldlu(in + 4));
  __stwt(out + 3, __ldcs(in + 3));
  __stcs(out + 2, __ldcg(in + 2));
  __stcg(out + 1, __ldca(in + 1));
  __stwb(out, __ldg(in));
}

template <typename Value>
void check_hints() {
  constexpr size_t used = 6 * sizeof(Value), bytes = used + 16;
  unsigned char pattern[bytes], found[bytes];
  for (size_t i = 0; i < bytes; ++i) pattern[i] = 0x81 + 7 * i;
  Value *in = device_zeros<Value>(bytes), *out = device_zeros<Value>(bytes);
  EXPECT(cudaMemcpy(in, pattern, bytes, cudaMemcpyHostToDevice) == cudaSuccess);
  hints<<<1, 1>>>(in, out);
  EXPECT(cudaMemcpy(found, out, bytes, cudaMemcpyDeviceToHost) == cudaSuccess);
  std::fill(pattern + used, pattern + bytes, 0);
  EXPECT(std::memcmp(found, pattern, bytes) == 0);
}

__global__ void spaces(int* global, int index) {
  __shared__ int shared[8];
  int local[8] = {};
  EXPECT(__isGlobal(global) && !__isShared(global) && !__isLocal(global) && !__isConstant(global));
  EXPECT(__isShared(shared + index) && !__isGlobal(shared + index) && !__isLocal(shared + index));
  EXPECT(__isLocal(local + index) && !__isGlobal(local + index) && !__isShared(local + index));
  const unsigned offset = __cvta_generic_to_shared(shared + index);
  EXPECT(__cvta_shared_to_generic(offset + sizeof(int)) == shared + index + 1);
  EXPECT(__cvta_global_to_generic(__cvta_generic_to_global(global)) == global);
}

// The first warp waits for a message from the last.
__global__ void message(int* flag, double* payload) {
  if (threadIdx.x == blockDim.x - 1) {
    *payload = 2.5;
    __nv_atomic_store_n(flag, 1, __NV_ATOMIC_RELEASE, __NV_THREAD_SCOPE_BLOCK);
  } else if (threadIdx.x == 0) {
    while (__nv_atomic_load_n(flag, __NV_ATOMIC_ACQUIRE, __NV_THREAD_SCOPE_DEVICE) == 0) continue;
    EXPECT(*payload == 2.5);
  }
}

__global__ void ordered_updates(int* cell, float* real) {
  EXPECT(__nv_atomic_fetch_add(cell, 7, __NV_ATOMIC_SEQ_CST, __NV_THREAD_SCOPE_SYSTEM) == 0);
  EXPECT(__nv_atomic_fetch_sub(cell, 9, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE) == 7);
  EXPECT(__nv_atomic_fetch_max(cell, 12, __NV_ATOMIC_ACQ_REL, __NV_THREAD_SCOPE_BLOCK) == -2);
  __nv_atomic_xor(cell, 5, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
  int expected = 0;
  for (const bool should_succeed : {false, true}) {
    EXPECT(__nv_atomic_compare_exchange_n(cell, &expected, 20, false, __NV_ATOMIC_ACQUIRE,
                                          __NV_ATOMIC_RELAXED,
                                          __NV_THREAD_SCOPE_DEVICE) == should_succeed);
    EXPECT(expected == 9);
  }
  __nv_atomic_thread_fence(__NV_ATOMIC_SEQ_CST, __NV_THREAD_SCOPE_DEVICE);
  EXPECT(__nv_atomic_exchange_n(cell, 1, __NV_ATOMIC_RELEASE, __NV_THREAD_SCOPE_DEVICE) == 20);
  float found = 0;
  __nv_atomic_add(real, 1.5f, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
  __nv_atomic_load(real, &found, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
  EXPECT(found == 1.5f);
}

// CUDA has no atomicMax on float, so programs bring one.
__device__ float atomicMax(float* address, float value) {
  return __int_as_float(atomicMax(reinterpret_cast<int*>(address), __float_as_int(value)));
}

__global__ void own_overload(float* greatest) {
  atomicMax(greatest, float(threadIdx.x));
  __syncthreads();
  EXPECT(*greatest == 63);
}

__global__ void clocks() {
  const long long start = clock64();
  const clock_t short_start = clock();
  __nanosleep(5000);
  EXPECT(clock64() > start && clock() != short_start);
}

__global__ void pipeline(int4* global) {
  __shared__ int4 staged[3][32];
  const int t = threadIdx.x;
  global[t] = make_int4(t, t + 1, t + 2, t + 3);
  for (int stage = 0; stage < 3; ++stage) staged[stage][t] = make_int4(-1, -1, -1, -1);
  __threadfence();
  __pipeline_memcpy_async(&staged[0][t], global + t, 16);
  __pipeline_commit();
  __pipeline_memcpy_async(&staged[1][t], global + t, 8);
  __pipeline_memcpy_async(&staged[2][t], global + t, 16, 12);
  __pipeline_commit();
  __pipeline_wait_prior(1);
  EXPECT(same_bytes(staged[0][t], global[t]));
  __pipeline_wait_prior(0);
  EXPECT(same_bytes(staged[1][t], make_int4(t, t + 1, -1, -1)));
  EXPECT(same_bytes(staged[2][t], make_int4(t, 0, 0, 0)));
}

int main() {
  // Host code may hide the built-in names.
  const dim3 blockDim(4, 3, 2), gridDim(2, 3, 4);
  indices<<<gridDim, blockDim>>>(device_zeros<unsigned>(24 * 24));
  check_hints<char>();
  check_hints<unsigned short>();
  check_hints<float>();
  check_hints<long>();
  check_hints<char2>();
  check_hints<uchar4>();
  check_hints<short4>();
  check_hints<float4>();
  check_hints<double2>();
#ifdef __PYOFFLOAD__  // nvcc has no hints for these.
  check_hints<float3>();
  check_hints<double4>();
#endif
  spaces<<<1, 1>>>(device_zeros<int>(1), 3);
  message<<<1, 128>>>(device_zeros<int>(1), device_zeros<double>(1));
  ordered_updates<<<1, 1>>>(device_zeros<int>(1), device_zeros<float>(1));
  own_overload<<<1, 64>>>(device_zeros<float>(1));
  clocks<<<1, 1>>>();
  pipeline<<<1, 32>>>(device_zeros<int4>(32));
  EXPECT(std::clock() >= 0);
  return finish();
}
