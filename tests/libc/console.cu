// console SCENARIO: kernels that print or fail. The last line gives the status of the wait.
#include <array>
#include <cassert>
#include <cstdio>
#include <string>

// The host prints the same through its own C library, which makes it the reference.
__host__ __device__ void print_formats(const char* text, int width) {
  printf("plain, 100%% caf\xc3\xa9\n");
  printf("%d %i %u %o %x %#X %c\n", -12, 34, 4000000000u, 8, 0xbeef, 255, 'z');
  printf("%hd %hu %ld %llu %zu\n", short(-3), (unsigned short)65535, -(1L << 40), ~0ull,
         sizeof width);
  printf("%hhd %hhx %jd %td %F [%.*s] [%*.*f] 5%%\n", (signed char)-5, char(200), -(1L << 33), -7L,
         1.5, 3, text, -9, -1, 0.25);
  printf("[%5d] [%-5d] [%05d] [%+d] [% d] [%.3d]\n", 1, 2, 3, 4, 5, 6);
  printf("%f %.2e %g %G %a %10.3lf\n", 2.5f, 1234.5, 1e-5, 1e20, 0.75, -3.14159);
  printf("%f %f %d %f\n", __builtin_inf(), -0.0, true, 1e300 / 1e299);
  printf("[%s] [%8s] [%-8s] [%.2s] [%s]\n", "literal", text, text, text, "");
  printf("[%*d] [%.*f] %d %s %d %p\n", width, 7, width, 0.5, 1, text, 2, (void*)0x1234);
}

__global__ void formats() {
  char text[] = "stack";
  print_formats(text, 4);
}

__global__ void steps(int round) {
  const int id = blockIdx.x * blockDim.x + threadIdx.x;
  for (int step = 0; step < 2; ++step) printf("%d %d\n", id, 2 * round + step);
}

__global__ void fail(int limit) {
  if (blockIdx.y == 1 && threadIdx.x == 5) printf("last words\n");
  assert(blockIdx.y * 32 + threadIdx.x != limit);
}

__global__ void free_twice() {
  void* block = malloc(8);
  free(block);
  free(block);
}

__global__ void index_past_the_end(int index) {
  const std::array<int, 2> pair = {1, 2};
  printf("%d\n", pair.at(index));
}

__global__ void print_and_signal(volatile int* done) {
  printf("before the abort\n");
  __threadfence_system();
  *done = 1;
}

// As AMD's runtime does when a kernel traps.
static void abort_without_waiting() {
  int* done;
  cudaMallocHost(&done, sizeof *done);
  *done = 0;
  print_and_signal<<<1, 1>>>(done);
  while (__atomic_load_n(done, __ATOMIC_ACQUIRE) == 0) continue;
  abort();
}

int main(int, char** arguments) {
  const std::string scenario = arguments[1];
  if (scenario == "host_formats") print_formats("stack", 4);
  if (scenario == "formats") formats<<<1, 1>>>();
  if (scenario == "assertion") fail<<<dim3(1, 2), 32>>>(37);
  if (scenario == "free_twice") free_twice<<<1, 1>>>();
  if (scenario == "out_of_range") index_past_the_end<<<1, 1>>>(2);
  if (scenario == "abort") abort_without_waiting();
  if (scenario == "steps") {
    // Together the rounds pass through the buffer several times.
    cudaDeviceSetLimit(cudaLimitPrintfFifoSize, 1 << 16);
    for (int round = 0; round < 20; ++round) {
      steps<<<3, 70>>>(round);
      cudaDeviceSynchronize();
    }
  }
  if (scenario == "flood") {
    cudaDeviceSetLimit(cudaLimitPrintfFifoSize, 4096);
    steps<<<4, 64>>>(0);
    fail<<<dim3(1, 2), 32>>>(37);
  }
  if (scenario == "no_wait") {
    steps<<<1, 1>>>(0);
    return 0;
  }
  printf("status %d\n", cudaDeviceSynchronize());
}
