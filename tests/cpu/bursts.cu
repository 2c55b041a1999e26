// The runtime takes short cuts during a burst of brief launches. None may lose any work.
#include <chrono>
#include <thread>

#include "check.h"

constexpr int kBlocks = 61;

__global__ void count(int* runs, int slow_block) {
  // Sleeping would mark the kernel as one that waits, which gets no short cuts.
  volatile int delay = blockIdx.x == slow_block ? 500000 : 0;
  while (delay > 0) delay = delay - 1;
  if (threadIdx.x == 0) ++runs[blockIdx.x];
}

__global__ void raise(volatile int* flag, int value) { *flag = value; }

// Makes no call that could prompt the runtime.
bool becomes(volatile int* flag, int value) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(20);
  while (*flag != value && std::chrono::steady_clock::now() < deadline) std::this_thread::yield();
  return *flag == value;
}

// Several threads compete for the same workers, with grids of two sizes.
void launch_from_threads() {
  constexpr int kLaunches = 3000;
  const auto work = [](int blocks) {
    int* runs;
    cudaMallocManaged(&runs, blocks * sizeof(int));
    cudaMemsetAsync(runs, 0, blocks * sizeof(int), cudaStreamPerThread);
    for (int launch = 1; launch <= kLaunches; ++launch) {
      count<<<blocks, 32, 0, cudaStreamPerThread>>>(runs, launch % 500 ? -1 : 1);
      cudaStreamSynchronize(cudaStreamPerThread);
      for (int block = 0; block < blocks; ++block) CHECK(runs[block] == launch);
    }
  };
  std::thread threads[] = {std::thread(work, 3), std::thread(work, kBlocks)};
  work(kBlocks);
  for (std::thread& thread : threads) thread.join();
}

int main() {
  launch_from_threads();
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
