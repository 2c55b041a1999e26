// The 16-bit types under a plain host compiler, against that compiler's own _Float16.
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <hip/hip_bf16.h>
#include <hip/hip_bfloat16.h>
#include <hip/hip_fp16.h>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstdio>
#include <cstring>

template <class Real>
bool same(half ours, Real exact) {
  const _Float16 theirs = _Float16(exact);
  return __hisnan(ours) ? theirs != theirs : std::memcmp(&ours, &theirs, sizeof ours) == 0;
}

int main() {
  for (unsigned bits = 0; bits < 1 << 16; ++bits) {
    const half a = __ushort_as_half(bits), b = __ushort_as_half(bits * 40503);
    const double x = a, y = b, tie = (x + double(__ushort_as_half(bits + 1))) / 2;
    assert(same(a, x) && same(a + b, x + y) && same(a * b, x * y) && same(a / b, x / y));
    assert(same(__hfma(a, b, a), x * y + x));
    for (double toward : {tie, 0.0, 2 * tie}) {
      const float single = std::nextafter(float(tie), float(toward));
      assert(same(single, single) &&
             same(std::nextafter(tie, toward), std::nextafter(tie, toward)));
    }
  }
  const __hip_bfloat16 rounded = nv_bfloat16(1 + 3 / 256.0f);
  assert(__bfloat16_as_ushort(rounded) == 0x3f82 && hip_bfloat16(rounded).data == 0x3f82);
  const float singles[] = {1, 2};
  half halves[2];
  std::transform(singles, singles + 2, halves, __float2half);
  assert(halves[0] + halves[0] == halves[1]);
  std::puts("ok");
}
