// What only the HIP dialect has: vector operators, more atomics, wide masks and scan identities.
#include <hip/hip_cooperative_groups.h>
#include <hip/hip_runtime.h>

#include <climits>
#include <cmath>
#include <sstream>

#include "language_checks.h"

namespace cg = cooperative_groups;

// A program's own operator wins over the built-in one.
__host__ __device__ float2 operator*(float2 left, float2 right) {
  return {left.x * right.x - left.y * right.y, left.x * right.y + left.y * right.x};
}

struct Colour : float3 {
  using float3::float3;
};

// Members named like a vector's don't make a type one.
struct Point {
  int x, y;
};
template <typename Value>
__host__ __device__ int operator+(const Point& point, Value scale) {
  return point.x * scale;
}

__host__ __device__ void check_vectors() {
  static_assert(int2(3) + int2(1, 2) == make_int2(4, 5), "the operators are constexpr");
  static_assert(std::is_same<HIP_vector_type<float, 4>, float4>::value, "HIP's name for the type");
  int4 whole{7, -7, 12, 1};
  EXPECT(whole % 5 == int4(2, -2, 2, 1) && (1 << int4(0, 1, 2, 3)) == int4(1, 2, 4, 8));
  EXPECT((~whole & 3) == int4(0, 2, 3, 2) && 10 - whole == int4(3, 17, -2, 9));
  EXPECT(whole++ == int4(7, -7, 12, 1) && --whole == int4(7, -7, 12, 1));
  EXPECT(whole[2] == 12 && &whole[3] == &whole.w);
  whole *= int4(2);
  whole >>= 1;
  EXPECT(whole == int4(7, -7, 12, 1) && whole != int4(7, -7, 12, 0));
  EXPECT(uchar2(200, 100) + uchar2(100, 100) == uchar2(44, 200));
  EXPECT(std::signbit((-double2(0.0)).y) && (1 / double3(2, 4, 8)).z == 0.125);
  EXPECT(float2(0, 1) * float2(0, 1) == float2(-1, 0));
  Colour colour{1, 2, 3};
  colour += colour * 0.5;
  EXPECT(colour == float3(1.5, 3, 4.5) && Point{2, 3} + 4 == 8);
}

__constant__ float3 corners[] = {{1, 2, 3}, float3(1) + float3(0.5f, 1, 2) * 2};

__global__ void vectors() {
  check_vectors();
  EXPECT(corners[1] - corners[0] == float3(1, 1, 2));
}

struct Cells {
  float least, sum;
  double greatest;
  unsigned long total;
};

__global__ void atomics(Cells* cells) {
  HIP_DYNAMIC_SHARED(float, shared)
  const int t = hipThreadIdx_x;
  if (t == 0) shared[0] = -1000;
  __syncthreads();
  atomicMin(&cells->least, t == 9 ? NAN : -0.5f * t);
  atomicMax_system(&cells->greatest, t % 50 - 0.25);
  atomicMax(shared, -1.0f - t);
  atomicSub(&cells->total, 1ul << 33);
  unsafeAtomicAdd(&cells->sum, 0.5f);
  __threadfence();
  __syncthreads();
  EXPECT(cells->least == -63.5f && cells->greatest == 48.75 && shared[0] == -1);
  EXPECT(cells->total == -(128ul << 33) && cells->sum == 64);
  __syncthreads();
  if (t == 0) EXPECT(atomicCAS(&cells->sum, 64.0f, 1.0f) == 64 && cells->sum == 1);
}

__global__ void masks() {
  const unsigned lane = __lane_id();
  const unsigned long long wave = ~0ull >> (64 - warpSize), odd = wave & 0xaaaaaaaaaaaaaaaa;
  EXPECT(__ballot_sync(wave, lane % 2) == odd);
  EXPECT(__match_any_sync(wave, lane % 2) == (lane % 2 ? odd : odd >> 1));
  EXPECT(__reduce_add_sync(wave, 1) == warpSize);
  EXPECT(__shfl_sync(wave, lane, -1) == warpSize - 1);
  EXPECT((__lanemask_lt() | __lanemask_eq() | __lanemask_gt()) == wave);
  EXPECT(__popcll(__lanemask_lt()) == lane && __popcll(__lanemask_gt()) == warpSize - 1 - lane);
  EXPECT(__mbcnt_hi(odd >> 32, __mbcnt_lo(odd, 7)) == 7 + lane / 2);
  EXPECT(__hip_ds_bpermutef(4 * (lane ^ 1), lane) == (lane ^ 1));
  EXPECT(__HIP_ARCH_HAS_WARP_SHUFFLE__ && !__HIP_ARCH_HAS_DYNAMIC_PARALLEL__);
  const long long start = wall_clock64();
  __nanosleep(3000);
  EXPECT(wall_clock64() > start);
}

template <template <typename> class Operation, typename Value, typename Group>
__device__ void check_identity(const Group& group, Value own, Value identity) {
  const Value prefix = cg::exclusive_scan(group, own, Operation<Value>());
  if (group.thread_rank() == 0) EXPECT(prefix == identity);
  if (group.thread_rank() == 1) EXPECT(prefix == own);
}

template <typename Group>
__device__ void check_scans(const Group& group) {
  check_identity<cg::plus>(group, 5, 0);
  check_identity<cg::less>(group, 5, INT_MAX);
  check_identity<cg::greater>(group, 5ll, LLONG_MIN);
  check_identity<cg::greater>(group, 5u, 0u);
  check_identity<cg::less>(group, 5.0f, INFINITY);
  check_identity<cg::greater>(group, 5.0, -HUGE_VAL);
  check_identity<cg::bit_and>(group, 5u, UINT_MAX);
  check_identity<cg::bit_or>(group, 5, 0);
  check_identity<cg::bit_xor>(group, 5, 0);
  check_identity<cg::less>(group, false, true);
  check_identity<cg::greater>(group, true, false);
  check_identity<cg::bit_and>(group, false, true);
  check_identity<cg::bit_or>(group, true, false);
  const auto keep_earlier = [](unsigned earlier, unsigned) { return earlier; };
  EXPECT(cg::inclusive_scan(group, group.thread_rank() + 7, keep_earlier) == 7);
}

// The part of cuda::atomic that the updating collectives use.
struct Counter {
  __device__ int fetch_add(int amount) { return atomicAdd(&value, amount); }
  int value;
};

__global__ void groups(Counter* counters) {
  const auto wave = cg::tiled_partition<warpSize>(cg::this_thread_block());
  const auto eight = cg::tiled_partition<8>(wave);
  const int rank = wave.thread_rank();
  check_scans(eight);
  check_scans(cg::binary_partition(wave, rank % 3 == 0));
  EXPECT(wave.ballot(rank == warpSize - 1) == 1ull << (warpSize - 1));

  Counter& counter = counters[threadIdx.x / 8];
  cg::reduce_update_async(eight, counter, 1, cg::plus<int>());
  eight.sync();
  EXPECT(cg::exclusive_scan_update(eight, counter, 2) == 8 + 2 * (rank % 8));
  EXPECT(cg::inclusive_scan_update(eight, counter, 1) == 25 + rank % 8);

  using Tile = std::remove_const_t<decltype(eight)>;
  EXPECT(cg::impl::isTiledGroup<Tile>::value && cg::impl::tiledGroupSize<Tile>::value == 8);
  EXPECT(cg::impl::isCoalescedGroup<cg::coalesced_group>::value);
  EXPECT(cg::impl::isArithmeticFunc<int, cg::less<int>>::value);
  EXPECT(!cg::impl::isBooleanFunc<int, cg::less<int>>::value);
  EXPECT(cg::impl::is_param_type_same<const int&, int>::value);
  EXPECT(cg::impl::groupMask(eight) == 0xffull << rank / 8 * 8);
  int own[2] = {rank, -rank}, theirs[2];
  wave.sync();
  cg::impl::bPermute<false, int, 2>(theirs, own, 5);
  EXPECT(theirs[0] == 5 && theirs[1] == -5);
}

int main() {
  check_vectors();
  std::ostringstream text;
  text << int2(4, 2).x;
  EXPECT(text.str() == "4");
  vectors<<<1, 1>>>();
  atomics<<<1, 128, sizeof(float)>>>(device_zeros<Cells>(1));
  masks<<<1, 128>>>();
  groups<<<1, 128>>>(device_zeros<Counter>(16));
  return finish();
}
