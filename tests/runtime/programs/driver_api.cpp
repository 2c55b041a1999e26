// The driver API from plain C++: contexts, the module named by argv[1], and virtual memory.
#include <cuda.h>
#include <cuda_runtime.h>

#include <cstring>
#include <initializer_list>

#include "check.h"

CUfunction kernel;

void launchAndExpect(CUdeviceptr data, bool packed, int wanted) {
  struct {
    char shift;
    CUdeviceptr data;
    short count;
  } buffer = {1, data, 4};
  size_t size = sizeof buffer;
  void* arguments[] = {&buffer.shift, &buffer.data, &buffer.count};
  void* extra[] = {CU_LAUNCH_PARAM_BUFFER_POINTER, &buffer, CU_LAUNCH_PARAM_BUFFER_SIZE, &size,
                   CU_LAUNCH_PARAM_END};
  CHECK(cuMemsetD32(data, 10, 5));
  CHECK(cuLaunchKernel(kernel, 1, 1, 1, 32, 1, 1, 0, nullptr, packed ? nullptr : arguments,
                       packed ? extra : nullptr));
  int got[5];
  CHECK(cuMemcpyDtoH(got, data, sizeof got));
  CHECK(got[0] == wanted && got[3] == wanted && got[4] == 10);
}

void contextsStack(CUcontext outer, CUdevice device) {
  CUcontext inner, seen;
  CHECK(cuCtxCreate(&inner, nullptr, 0, device));
  CHECK(cuCtxPopCurrent(&seen));
  CHECK(seen == inner);
  CHECK(cuCtxGetCurrent(&seen));
  CHECK(seen == outer);
  CHECK(cuCtxDestroy(inner));
  CHECK(cuCtxPushCurrent(inner) == CUDA_ERROR_INVALID_CONTEXT);
}

void rectanglesCopy(CUdeviceptr data) {
  const int rows[2][3] = {{1, 2, 3}, {4, 5, 6}};
  CUDA_MEMCPY2D copy = {};
  copy.srcMemoryType = CU_MEMORYTYPE_HOST;
  copy.srcHost = rows;
  copy.srcXInBytes = sizeof(int);
  copy.srcPitch = sizeof rows[0];
  copy.dstMemoryType = CU_MEMORYTYPE_DEVICE;
  copy.dstDevice = data;
  copy.dstPitch = copy.WidthInBytes = 2 * sizeof(int);
  copy.Height = 2;
  CHECK(cuMemcpy2D(&copy));
  int got[4];
  CHECK(cuMemcpyDtoH(got, data, sizeof got));
  CHECK(got[0] == 2 && got[1] == 3 && got[2] == 5 && got[3] == 6);
}

// Two pieces of physical memory, back to back.
void mappingsJoin(CUdevice device) {
  int supported;
  CHECK(cuDeviceGetAttribute(&supported, CU_DEVICE_ATTRIBUTE_VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED,
                             device));
  CUmemAllocationProp properties = {};
  properties.type = CU_MEM_ALLOCATION_TYPE_PINNED;
  properties.location = {CU_MEM_LOCATION_TYPE_DEVICE, device};
  size_t page;
  const CUresult status =
      cuMemGetAllocationGranularity(&page, &properties, CU_MEM_ALLOC_GRANULARITY_MINIMUM);
  CHECK(status == (supported ? CUDA_SUCCESS : CUDA_ERROR_NOT_SUPPORTED));
  if (!supported) return;
  CUdeviceptr range;
  CHECK(cuMemAddressReserve(&range, 2 * page, 0, 0, 0));
  for (size_t offset : {size_t(0), page}) {
    CUmemGenericAllocationHandle memory;
    CHECK(cuMemCreate(&memory, page, &properties, 0));
    CHECK(cuMemMap(range + offset, page, 0, memory, 0));
    CHECK(cuMemRelease(memory));
  }
  const CUmemAccessDesc access = {properties.location, CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
  CHECK(cuMemSetAccess(range, 2 * page, &access, 1));
  launchAndExpect(range + page - 2 * sizeof(int), false, 31);
  CHECK(cuMemsetD8(range + page, 0, page + 1) == CUDA_ERROR_INVALID_VALUE);
  CHECK(cuMemAddressFree(range, 2 * page) == CUDA_ERROR_INVALID_VALUE);
  CHECK(cuMemUnmap(range, 2 * page));
  CHECK(cuMemAddressFree(range, 2 * page));
}

int main(int, char** arguments) {
  CUdevice device;
  CUcontext context;
  CUmodule module, none;
  CUdeviceptr data, scale, launches;
  CHECK(cuInit(0));
  CHECK(cuDeviceGet(&device, 0));
  CHECK(cuCtxCreate(&context, 0, device));
  contextsStack(context, device);

  CHECK(cuModuleLoad(&none, "no such file") == CUDA_ERROR_FILE_NOT_FOUND);
  CHECK(cuModuleLoadData(&none, "no code") == CUDA_ERROR_INVALID_IMAGE);
  CHECK(cuModuleLoad(&module, arguments[1]));
  CHECK(cuModuleGetFunction(&kernel, module, "missing") == CUDA_ERROR_NOT_FOUND);
  CHECK(cuModuleGetFunction(&kernel, module, "scaleAndShift"));
  CHECK(cuMemAlloc(&data, 5 * sizeof(int)));
  launchAndExpect(data, false, 21);

  size_t size;
  int value = 3;
  CHECK(cuModuleGetGlobal(&scale, &size, module, "scale"));
  CHECK(cuMemcpyHtoD(scale, &value, size));
  launchAndExpect(data, true, 31);
  CHECK(cuModuleGetGlobal(&launches, &size, module, "launches"));
  CHECK(size == sizeof(int) && *reinterpret_cast<int*>(launches) == 42);

  rectanglesCopy(data);
  mappingsJoin(device);
  const char* name;
  CHECK(cuGetErrorName(CUDA_ERROR_INVALID_IMAGE, &name));
  CHECK(strcmp(name, "CUDA_ERROR_INVALID_IMAGE") == 0);
  CHECK(cudaGetLastError());  // The driver API's failures are not the runtime's.

  CHECK(cuModuleUnload(module));
  CHECK(cuModuleUnload(module) == CUDA_ERROR_INVALID_HANDLE);
  CHECK(cuLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, nullptr, nullptr, nullptr) ==
        CUDA_ERROR_INVALID_HANDLE);
  CHECK(cuMemFree(data));
  CHECK(cuCtxDestroy(context));
  puts("ok");
}
