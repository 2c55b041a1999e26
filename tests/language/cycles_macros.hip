// The macros of compat/cycles.h that the path tracer has no use for, in either dialect.
#include <compat/cycles.h>

// Standard headers must survive the macros that rename cosf and its kin.
#include <complex>
#include <random>

#include "language_checks.h"

#if !defined(__KERNEL_GPU__) || !defined(__KERNEL_HIP__)
#error "the header announces a HIP GPU"
#endif

struct ccl_align(32) ccl_may_alias Aligned {
  int value;
};
static_assert(alignof(Aligned) == 32, "ccl_align sets the alignment");

ccl_inline_constant int primes[3] = {2, 3, 5};

ccl_device_extern int twice(int value) { return 2 * value; }

ccl_device_noinline_cpu int steps_down_from(int level) {
  Aligned steps ccl_optional_struct_init;
  steps.value = 0;
  switch (level) {
    case 2:
      steps.value++;
      ATTR_FALLTHROUGH;
    case 1:
      steps.value++;
  }
  return steps.value;
}

__global__ void check_macros(float one) {
  kernel_assert(false);
  EXPECT(twice(primes[ccl_gpu_block_idx_x]) == (ccl_gpu_block_idx_x == 0 ? 4 : 6));
  EXPECT(steps_down_from(2) == 2);
  EXPECT(ccl_gpu_block_dim_x == 128 && ccl_gpu_grid_dim_x == 2 && ccl_gpu_global_size_x() == 256);
  EXPECT(ccl_gpu_global_id_x() == 128 * blockIdx.x + threadIdx.x);

  // How Cycles compacts a queue: a thread's slot is the number of voters below it.
  const int lane = ccl_gpu_thread_idx_x % ccl_gpu_warp_size;
  const uint64_t voters = ccl_gpu_ballot(lane % 3 == 0);
  EXPECT(__popcll(voters & ccl_gpu_thread_mask(lane)) == (lane + 2) / 3);
  EXPECT(ccl_gpu_ballot(true) == ccl_gpu_thread_mask(ccl_gpu_warp_size));
  EXPECT(ccl_gpu_thread_mask(1 | 2) == 7);

  const float x = one + lane;
  EXPECT(cosf(double(x)) == __cosf(x) && sinf(x) == __sinf(x) && tanf(x) == __tanf(x));
  EXPECT(logf(x) == __logf(x) && expf(x) == __expf(x) && powf(x, 3) == __powf(x, 3));
}

int main(int count, char**) {
  check_macros<<<2, 128>>>(1);
  EXPECT(expf(count - 1) == 1 && powf(count + 1, 3) == 8);
  return finish();
}
