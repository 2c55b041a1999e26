// Each function is one situation for a test to watch from outside. argv[1] names it.
#include <sys/wait.h>
#include <unistd.h>

#include <cstring>

#include "check.h"

__global__ void store(int* cell, int value) { *cell = value; }
__global__ void greet() { printf("from the kernel\n"); }
__global__ void waitUntilSet(volatile int* flag) {
  while (!*flag) {
  }
}

int* pinnedCell() {
  int* cell;
  CHECK(cudaMallocHost(&cell, sizeof(int)));
  *cell = 0;
  return cell;
}

void work() {
  int* cell = pinnedCell();
  store<<<1, 1>>>(cell, 5);
  CHECK(cudaDeviceSynchronize());
  CHECK(*cell == 5);
}

void inChild(void (*body)()) {
  int status;
  if (fork() == 0) {
    body();
    exit(0);
  }
  CHECK(wait(&status) > 0 && status == 0);
}

void name() {
  cudaDeviceProp properties;
  int count;
  const cudaError_t status = cudaGetDeviceCount(&count);
  if (status == cudaSuccess) {
    CHECK(cudaGetDeviceProperties(&properties, 0));
    work();
  }
  printf("%d %s\n", count, status ? cudaGetErrorName(status) : properties.name);
}

void forkEarly() {
  inChild(work);
  work();
}

void forkLate() {
  work();
  inChild([] {
    store<<<1, 1>>>(nullptr, 0);
    CHECK(cudaDeviceSynchronize() == cudaErrorInitializationError);
  });
  work();
}

void ignoredLaunch() {
  for (int repeat = 0; repeat < 100; ++repeat) store<<<1, 2000>>>(nullptr, 0);
}

void ignoredFault() { store<<<1, 1>>>(nullptr, 0); }
void unawaitedOutput() { greet<<<1, 1>>>(); }
void endlessKernel() { waitUntilSet<<<1, 1>>>(pinnedCell()); }

void faultSticks() {
  void* memory;
  ignoredFault();
  CHECK(cudaDeviceSynchronize() == cudaErrorIllegalAddress);
  CHECK(cudaGetLastError() == cudaErrorIllegalAddress && cudaGetLastError() == cudaSuccess);
  CHECK(cudaMalloc(&memory, 4) == cudaErrorIllegalAddress);
}

void resetClearsFault() {
  faultSticks();
  CHECK(cudaDeviceReset());
  work();
}

// The first kernel ends only if the second one runs beside it, after the host has moved on.
void streamsOverlap() {
  cudaStream_t first, second;
  cudaEvent_t done;
  int* flag = pinnedCell();
  work();
  CHECK(cudaStreamCreate(&first));
  CHECK(cudaStreamCreate(&second));
  CHECK(cudaEventCreate(&done));
  waitUntilSet<<<1, 1, 0, first>>>(flag);
  CHECK(cudaEventRecord(done, first));
  CHECK(cudaStreamQuery(first) == cudaErrorNotReady && cudaEventQuery(done) == cudaErrorNotReady);
  CHECK(cudaGetLastError());
  store<<<1, 1, 0, second>>>(flag, 1);
  CHECK(cudaEventSynchronize(done));
}

void callbackWaits() {
  static cudaError_t status;
  CHECK(cudaLaunchHostFunc(0, [](void*) { status = cudaDeviceSynchronize(); }, nullptr));
  CHECK(cudaDeviceSynchronize());
  CHECK(status == cudaErrorNotPermitted);
}

void twoDevices() {
  int *first, *second, value = 0, can;
  cudaPointerAttributes attributes;
  cudaStream_t stream;
  CHECK(cudaMalloc(&first, sizeof(int)));
  CHECK(cudaSetDevice(1));
  CHECK(cudaMalloc(&second, sizeof(int)));
  CHECK(cudaStreamCreate(&stream));
  CHECK(cudaPointerGetAttributes(&attributes, second));
  CHECK(attributes.device == 1);
  store<<<1, 1, 0, stream>>>(second, 11);
  CHECK(cudaMemcpyPeer(first, 0, second, 1, sizeof(int)));
  CHECK(cudaSetDevice(0));
  CHECK(cudaMemcpy(&value, first, sizeof value, cudaMemcpyDeviceToHost));
  CHECK(value == 11);
  store<<<1, 1, 0, stream>>>(first, 0);
  CHECK(cudaGetLastError() == cudaErrorInvalidResourceHandle);

  CHECK(cudaDeviceCanAccessPeer(&can, 0, 1));
  CHECK(can);
  CHECK(cudaDeviceEnablePeerAccess(1, 0));
  CHECK(cudaDeviceEnablePeerAccess(1, 0) == cudaErrorPeerAccessAlreadyEnabled);
  store<<<1, 1>>>(second, 12);
  CHECK(cudaMemcpy(&value, second, sizeof value, cudaMemcpyDeviceToHost));
  CHECK(value == 12);
  CHECK(cudaDeviceDisablePeerAccess(1));
}

void faultElsewhere() {
  cudaStream_t stream;
  CHECK(cudaSetDevice(1));
  CHECK(cudaStreamCreate(&stream));
  store<<<1, 1, 0, stream>>>(nullptr, 1);
  CHECK(cudaSetDevice(0));
  CHECK(cudaStreamSynchronize(stream) == cudaErrorIllegalAddress);
  CHECK(cudaStreamQuery(stream) == cudaErrorIllegalAddress);
  CHECK(cudaGetLastError() == cudaErrorIllegalAddress);
  work();
}

long residentKibibytes() {
  long pages;
  FILE* file = fopen("/proc/self/statm", "r");
  CHECK(fscanf(file, "%*d %ld", &pages) == 1);
  fclose(file);
  return pages * sysconf(_SC_PAGESIZE) / 1024;
}

void cycle(int times) {
  for (int round = 0; round < times; ++round) {
    int* cell;
    CHECK(cudaMalloc(&cell, 4 + round % 1000));
    store<<<1, 1>>>(cell, round);
    CHECK(cudaFree(cell));
    if (round % 10) continue;
    cudaStream_t stream;
    cudaEvent_t event;
    CHECK(cudaStreamCreate(&stream));
    CHECK(cudaEventCreate(&event));
    CHECK(cudaMallocAsync(&cell, 4 + round % 1000, stream));
    CHECK(cudaFreeAsync(cell, stream));
    CHECK(cudaEventRecord(event, stream));
    CHECK(cudaEventDestroy(event));
    CHECK(cudaStreamDestroy(stream));
  }
}

void growth() {
  // Keeps a GPU's driver from mapping and unmapping a page in every cycle, which is slow.
  void* standing;
  CHECK(cudaMalloc(&standing, 4));
  cycle(5000);
  const long before = residentKibibytes();
  cycle(100000);
  printf("%ld\n", residentKibibytes() - before);
}

int main(int, char** arguments) {
  const struct {
    const char* name;
    void (*run)();
  } situations[] = {{"name", name},
                    {"fork-early", forkEarly},
                    {"fork-late", forkLate},
                    {"ignored-launch", ignoredLaunch},
                    {"ignored-fault", ignoredFault},
                    {"unawaited-output", unawaitedOutput},
                    {"endless-kernel", endlessKernel},
                    {"fault-sticks", faultSticks},
                    {"reset-clears-fault", resetClearsFault},
                    {"streams-overlap", streamsOverlap},
                    {"callback-waits", callbackWaits},
                    {"two-devices", twoDevices},
                    {"fault-elsewhere", faultElsewhere},
                    {"growth", growth}};
  for (const auto& situation : situations)
    if (strcmp(situation.name, arguments[1]) == 0) return situation.run(), 0;
  return 2;
}
