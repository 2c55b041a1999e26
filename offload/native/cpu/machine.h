// The host, described as a device.
#pragma once

#include "core/device.h"

namespace offload {

constexpr size_t kCpuDefaultSharedBytes = 48 * 1024;
constexpr int kCpuThreadsPerCore = 2048;

DeviceInfo describeHost();
int hostAttribute(cudaDeviceAttr attribute);
size_t availableHostMemory();

std::unique_ptr<Module> loadCpuModule(Device& device, const Image& image);
// Returns when the kernel has finished, and throws its fault.
void runCpuKernel(const Launch& launch, const std::vector<char>& arguments);

std::unique_ptr<VirtualMemory> makeHostVirtualMemory(Device& device);

}  // namespace offload
