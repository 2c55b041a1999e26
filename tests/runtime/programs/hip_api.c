/* HIP's spellings from C: the module named by argv[1], launched through a captured graph. */
#include <hip/hip_runtime_api.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REQUIRE(condition) \
  if (!(condition)) return printf("line %d: %s\n", __LINE__, #condition), 1
#define SUCCEEDS(call) REQUIRE((call) == hipSuccess)

int main(int count, char** words) {
  hipDeviceProp_t properties;
  hipModule_t module;
  hipFunction_t kernel;
  hipStream_t stream;
  hipGraph_t graph;
  hipGraphExec_t executable;
  char shift = 1;
  short length = 1;
  int* data;
  void* arguments[] = {&shift, &data, &length};

  REQUIRE(count == 2);
  SUCCEEDS(hipInit(0));
  SUCCEEDS(hipGetDeviceProperties(&properties, 0));
  REQUIRE(hipModuleLoad(&module, "no such file") == hipErrorFileNotFound);
  REQUIRE(hipGetLastError() == hipErrorFileNotFound);
  REQUIRE(strcmp(hipGetErrorName(hipErrorMemoryAllocation), "hipErrorOutOfMemory") == 0);
  SUCCEEDS(hipModuleLoad(&module, words[1]));
  SUCCEEDS(hipModuleGetFunction(&kernel, module, "scaleAndShift"));
  SUCCEEDS(hipHostMalloc((void**)&data, sizeof *data, hipHostMallocCoherent));
  *data = 10;
  SUCCEEDS(hipStreamCreate(&stream));
  SUCCEEDS(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  SUCCEEDS(hipModuleLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, stream, arguments, NULL));
  SUCCEEDS(hipStreamEndCapture(stream, &graph));
  SUCCEEDS(hipGraphInstantiate(&executable, graph, NULL, NULL, 0));
  SUCCEEDS(hipGraphLaunch(executable, stream));
  SUCCEEDS(hipGraphLaunch(executable, stream));
  SUCCEEDS(hipStreamSynchronize(stream));
  printf("%s %d\n", properties.gcnArchName, *data);
  return 0;
}
