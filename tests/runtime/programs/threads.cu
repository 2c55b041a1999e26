// Many host threads at once, each on its own default stream: build with per-thread streams.
#include <thread>
#include <vector>

#include "check.h"

__global__ void add(int* cell, int amount) { *cell += amount; }

constexpr int kThreads = 8, kRounds = 20;
cudaEvent_t sharedEvent;

void oneRound(int amount) {
  int *cell, *pooled, result = 0;
  cudaGraph_t graph;
  cudaGraphExec_t executable;
  CHECK(cudaMalloc(&cell, sizeof(int)));
  CHECK(cudaMallocAsync(&pooled, sizeof(int), 0));
  CHECK(cudaMemsetAsync(pooled, 0, sizeof(int)));
  add<<<1, 1>>>(pooled, amount);
  CHECK(cudaMemcpyAsync(cell, pooled, sizeof(int), cudaMemcpyDeviceToDevice));
  CHECK(cudaFreeAsync(pooled, 0));
  CHECK(cudaEventRecord(sharedEvent));
  CHECK(cudaStreamWaitEvent(0, sharedEvent));

  cudaStream_t shortLived;
  CHECK(cudaStreamCreate(&shortLived));
  CHECK(cudaStreamWaitEvent(shortLived, sharedEvent));
  CHECK(cudaStreamDestroy(shortLived));

  // Only a per-thread default stream can be captured.
  CHECK(cudaStreamBeginCapture(0, cudaStreamCaptureModeThreadLocal));
  add<<<1, 1>>>(cell, amount);
  CHECK(cudaStreamEndCapture(0, &graph));
  CHECK(cudaGraphInstantiate(&executable, graph, 0));
  CHECK(cudaGraphLaunch(executable, 0));
  CHECK(cudaLaunchHostFunc(0, [](void* value) { ++*static_cast<int*>(value); }, &result));
  CHECK(cudaStreamSynchronize(0));
  CHECK(result == 1);
  CHECK(cudaMemcpy(&result, cell, sizeof result, cudaMemcpyDeviceToHost));
  CHECK(result == 2 * amount);
  CHECK(cudaGraphExecDestroy(executable));
  CHECK(cudaGraphDestroy(graph));
  CHECK(cudaFree(cell));
}

int main() {
  CHECK(cudaEventCreate(&sharedEvent));
  std::vector<std::thread> threads;
  for (int index = 0; index < kThreads; ++index) {
    threads.emplace_back([index] {
      if (index == 0) CHECK(cudaSetDevice(99) == cudaErrorInvalidDevice);
      for (int round = 0; round < kRounds; ++round) oneRound(100 * index + round);
      CHECK(cudaGetLastError() == (index == 0 ? cudaErrorInvalidDevice : cudaSuccess));
    });
  }
  for (std::thread& thread : threads) thread.join();
  puts("ok");
}
