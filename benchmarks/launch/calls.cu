// The host's time for the runtime's commonest calls, as a library for run.py.
#include <chrono>
#include <cstdlib>

static __global__ void count(int* total, int amount, float, const void*) {
  if (threadIdx.x == 0) *total += amount;
}

// Few enough not to fill the GPU's queue, which would time the GPU instead of the call.
constexpr int kCalls = 250;

static int* total;
static cudaStream_t stream;
static cudaEvent_t event;

// `wanted` is what the calls must leave in `total`.
template <typename Call>
static double secondsEach(int wanted, Call call) {
  if (!total) {
    cudaMalloc(&total, sizeof *total);
    cudaStreamCreate(&stream);
    cudaEventCreateWithFlags(&event, cudaEventDisableTiming);
  }
  cudaMemset(total, 0, sizeof *total);
  cudaDeviceSynchronize();
  const auto start = std::chrono::steady_clock::now();
  for (int index = 0; index < kCalls; ++index) call();
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  int got;
  cudaMemcpy(&got, total, sizeof got, cudaMemcpyDeviceToHost);
  if (cudaGetLastError() != cudaSuccess || got != wanted) std::abort();
  return elapsed.count() / kCalls;
}

extern "C" double launch() {
  return secondsEach(kCalls, [] { count<<<1, 32>>>(total, 1, 0.0f, nullptr); });
}

extern "C" double launch_in_stream() {
  return secondsEach(kCalls, [] { count<<<1, 32, 0, stream>>>(total, 1, 0.0f, nullptr); });
}

extern "C" double launch_and_wait() {
  return secondsEach(kCalls, [] {
    count<<<1, 32>>>(total, 1, 0.0f, nullptr);
    cudaDeviceSynchronize();
  });
}

extern "C" double record_event() {
  return secondsEach(0, [] { cudaEventRecord(event, stream); });
}

extern "C" double copy_4_bytes() {
  static const int value = 7;
  return secondsEach(value,
                     [] { cudaMemcpy(total, &value, sizeof value, cudaMemcpyHostToDevice); });
}
