// The host's time for the runtime's commonest calls. Each line is a name, the seconds that 1,000
// calls take, and a checksum.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <vector>

__global__ void count(int* total, int amount, float, const void*) {
  if (threadIdx.x == 0) *total += amount;
}

// Short enough not to fill the GPU's queue, which would time the GPU instead of the call.
constexpr int kBatch = 250, kBatches = 200;
int* total;

template <typename Call>
void report(const char* name, Call call) {
  cudaMemset(total, 0, sizeof *total);
  std::vector<double> seconds;
  for (int batch = 0; batch < kBatches; ++batch) {
    cudaDeviceSynchronize();
    const auto start = std::chrono::steady_clock::now();
    for (int index = 0; index < kBatch; ++index) call();
    seconds.push_back(
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  }
  int checksum;
  cudaMemcpy(&checksum, total, sizeof checksum, cudaMemcpyDeviceToHost);
  if (cudaGetLastError() != cudaSuccess) std::exit(1);
  std::sort(seconds.begin(), seconds.end());
  std::printf("%s %.9f %d\n", name, seconds[kBatches / 2] * 1000 / kBatch, checksum);
}

int main() {
  cudaStream_t stream;
  cudaEvent_t event;
  cudaMalloc(&total, sizeof *total);
  report("launch", [] { count<<<1, 32>>>(total, 1, 0.0f, nullptr); });
  report("launch_and_wait", [] {
    count<<<1, 32>>>(total, 1, 0.0f, nullptr);
    cudaDeviceSynchronize();
  });
  cudaStreamCreate(&stream);
  cudaEventCreateWithFlags(&event, cudaEventDisableTiming);
  report("launch_in_stream", [&] { count<<<1, 32, 0, stream>>>(total, 1, 0.0f, nullptr); });
  report("record_event", [&] { cudaEventRecord(event, stream); });
  report("copy_4_bytes", [] {
    const int value = 7;
    cudaMemcpy(total, &value, sizeof value, cudaMemcpyHostToDevice);
  });
}
