// The workloads with barriers, on the first OpenCL device. BARRIERS is the path of barriers.h.
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>

#include <fstream>
#include <iterator>
#include <string>

#include "launches.h"

static void check(cl_int status) {
  if (status == CL_SUCCESS) return;
  std::fprintf(stderr, "OpenCL error %d\n", status);
  std::exit(1);
}

int main(int argc, char** argv) {
  cl_platform_id platform;
  cl_device_id device;
  check(clGetPlatformIDs(1, &platform, nullptr));
  check(clGetDeviceIDs(platform, CL_DEVICE_TYPE_CPU, 1, &device, nullptr));
  cl_context context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, nullptr);
  cl_command_queue queue = clCreateCommandQueueWithProperties(context, device, nullptr, nullptr);

  std::ifstream file(BARRIERS);
  const std::string source(std::istreambuf_iterator<char>(file), {});
  const char* text = source.c_str();
  cl_program program = clCreateProgramWithSource(context, 1, &text, nullptr, nullptr);
  check(clBuildProgram(program, 1, &device, "", nullptr, nullptr));

  float* buffers[3];
  for (float*& buffer : buffers) {
    buffer = static_cast<float*>(clSVMAlloc(
        context, CL_MEM_READ_WRITE | CL_MEM_SVM_FINE_GRAIN_BUFFER, kElements * sizeof(float), 0));
  }
  fill(buffers[0], 1);
  fill(buffers[1], 2);
  const Harness harness(argc, argv, buffers[2]);
  for (const BarrierLaunch& launch : kBarrierLaunches) {
    cl_kernel kernel = clCreateKernel(program, launch.name, nullptr);
    for (int index = 0; index < 3; ++index) {
      check(clSetKernelArgSVMPointer(kernel, index, buffers[index]));
    }
    check(clSetKernelArg(kernel, 3, sizeof launch.n, &launch.n));
    harness.time(launch.name, launch.outputs, [&] {
      check(clEnqueueNDRangeKernel(queue, kernel, 2, nullptr, launch.threads, launch.block, 0,
                                   nullptr, nullptr));
      check(clFinish(queue));
    });
  }
}
