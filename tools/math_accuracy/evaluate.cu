// evaluate COUNT: reads that many calls from standard input, and writes a double for each.
#include <vector>

#include "dispatch.h"
#include "require.h"

struct Call {
  int function, precision;
  double x, y, z, w;
};

__global__ void evaluate(int count, const Call* calls, double* results) {
  int index = blockIdx.x * blockDim.x + threadIdx.x;
  if (index >= count) return;
  Call call = calls[index];
  results[index] = call.precision == 0 ? in_float(call.function, call.x, call.y, call.z, call.w)
                                       : in_double(call.function, call.x, call.y, call.z, call.w);
}

int main(int, char** argv) {
  const size_t count = std::atol(argv[1]);
  std::vector<Call> calls(count);
  std::vector<double> results(count);
  if (std::fread(calls.data(), sizeof(Call), count, stdin) != count) return 1;

  Call* device_calls;
  double* device_results;
  require(cudaMalloc(&device_calls, count * sizeof(Call)));
  require(cudaMalloc(&device_results, count * sizeof(double)));
  require(cudaMemcpy(device_calls, calls.data(), count * sizeof(Call), cudaMemcpyDefault));
  evaluate<<<(count + 127) / 128, 128>>>(count, device_calls, device_results);
  require(cudaGetLastError());
  require(cudaMemcpy(results.data(), device_results, count * sizeof(double), cudaMemcpyDefault));
  std::fwrite(results.data(), sizeof(double), count, stdout);
}
