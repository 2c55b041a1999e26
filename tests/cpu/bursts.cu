// The runtime takes short cuts during a burst of brief launches. None may lose any work.
#include <chrono>
#include <thread>

#include "check.h"

constexpr int kBlocks = 61;

__global__ void count(int* runs, int slow_block) {
  if (blockIdx.x == slow_block) __nanosleep(200000);
  if (threadIdx.x == 0) ++runs[blockIdx.x];
}

__global__ void raise(volatile int* flag, int value) { *flag = value; }

// Makes no call that could prompt the runtime.
bool becomes(volatile int* flag, int value) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(20);
  while (*flag != value && std::chrono::steady_clock::now() < deadline) std::this_thread::yield();
  return *flag == value;
}

int main() {
  int *runs, *flag;
  cudaMallocManaged(&runs, kBlocks * sizeof(int));
  cudaMemset(runs, 0, kBlocks * sizeof(int));
  cudaMallocHost(&flag, sizeof(int));
  *flag = 0;

  int launches = 0;
  for (int round = 1; round <= 20; ++round) {
    for (int launch = 0; launch < 50; ++launch, ++launches) {
      count<<<kBlocks, 32>>>(runs, launch == 40 ? round : -1);
      cudaDeviceSynchronize();
    }
    // The pauses span the time for which the runtime expects more launches.
    std::this_thread::sleep_for(std::chrono::milliseconds(round - 1));
    raise<<<1, 1>>>(flag, round);
    CHECK(becomes(flag, round));
  }
  for (int block = 0; block < kBlocks; ++block) CHECK(runs[block] == launches);
  puts("ok");
}
