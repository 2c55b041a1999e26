// devices: nvidia
// The most negative short stays negative when its sign is changed and the result is cut short.
#include "language_checks.h"

__global__ void change_signs(const short* in, long long* out) {
  out[0] = short(abs(in[0]));
  out[1] = short(-in[1]);
  out[2] = short(abs(in[2]));
}

int main() {
  const short values[] = {-32768, -32768, -5};
  short* in = device_zeros<short>(3);
  long long *out = device_zeros<long long>(3), found[3];
  EXPECT(cudaMemcpy(in, values, sizeof values, cudaMemcpyHostToDevice) == cudaSuccess);
  change_signs<<<1, 1>>>(in, out);
  EXPECT(cudaMemcpy(found, out, sizeof found, cudaMemcpyDeviceToHost) == cudaSuccess);
  EXPECT(found[0] == -32768);
  EXPECT(found[1] == -32768);
  EXPECT(found[2] == 5);
  return finish();
}
