// A program's own declarations and definitions of library functions live with ours.
// devices: cpu gfx1100 nvidia
#include <alloca.h>

#include "expect.h"

extern "C" __device__ int printf(const char*, ...);

__device__ int strcmp(const char*, const char*) { return 42; }

static int host_allocations;
void* operator new(size_t bytes) { return ++host_allocations, malloc(bytes); }
void operator delete(void* memory) noexcept { free(memory); }

__global__ void use_them(int count) {
  EXPECT(printf("plain\n") == 0 && printf("%d\n", count) == 1);
  EXPECT(strcmp("a", "a") == 42 && strncmp("a", "b", count) < 0);
  int* volatile number = new int(count);
  int* on_stack = static_cast<int*>(alloca(count * sizeof(int)));
  on_stack[count - 1] = *number;
  EXPECT(on_stack[1] == 2);
  delete number;
}

int main() {
  use_them<<<1, 1>>>(2);
  int* volatile number = new int;
  EXPECT(host_allocations > 0);
  delete number;
  return report_expectations();
}
