// Opens two plugins, which work on this program's memory, stream and last error.
#include <dlfcn.h>

#include "check.h"

__global__ void start(int* cell) { *cell = 7; }

template <typename Function>
Function* find(void* library, const char* name) {
  CHECK(library);
  return reinterpret_cast<Function*>(dlsym(library, name));
}

int main(int, char** paths) {
  int *cell, result;
  cudaStream_t stream;
  CHECK(cudaMalloc(&cell, sizeof(int)));
  CHECK(cudaStreamCreate(&stream));
  start<<<1, 1, 0, stream>>>(cell);
  for (const char* path : {paths[1], paths[2], paths[1]}) {
    void* plugin = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    find<void(int*, cudaStream_t)>(plugin, "appendDigit")(cell, stream);
    CHECK(dlclose(plugin) == 0);
  }
  CHECK(cudaMemcpy(&result, cell, sizeof result, cudaMemcpyDeviceToHost));
  CHECK(result == 7121);

  CHECK(find<int(void*)>(dlopen(paths[1], RTLD_NOW), "release")(cell) == cudaSuccess);
  CHECK(find<int(void*)>(dlopen(paths[2], RTLD_NOW), "release")(cell) == cudaErrorInvalidValue);
  CHECK(cudaGetLastError() == cudaErrorInvalidValue);
  puts("ok");
}
