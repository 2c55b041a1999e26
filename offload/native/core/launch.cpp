#include "core/launch.h"

#include <cxxabi.h>

#include <cstdlib>

#include "core/capture.h"

namespace offload {
namespace {

uint64_t volume(dim3 extent) { return uint64_t(extent.x) * extent.y * extent.z; }

bool fits(dim3 extent, dim3 limit) {
  return extent.x <= limit.x && extent.y <= limit.y && extent.z <= limit.z;
}

std::string describeExtent(dim3 extent) {
  if (extent.y == 1 && extent.z == 1) return format("%u", extent.x);
  return format("(%u, %u, %u)", extent.x, extent.y, extent.z);
}

[[noreturn]] void refuseLaunch(const Launch& launch, cudaError_t code, const std::string& why) {
  failAloud(code, "cannot launch %s<<<%s, %s>>>: %s", displayName(*launch.kernel).c_str(),
            describeExtent(launch.grid).c_str(), describeExtent(launch.block).c_str(), why.c_str());
}

void checkShape(const Launch& launch, const LaunchLimits& limits) {
  constexpr cudaError_t kCode = cudaErrorInvalidConfiguration;
  if (!launch.grid.x || !launch.grid.y || !launch.grid.z)
    refuseLaunch(launch, kCode, "the grid is empty. Skip the launch when there is no work");
  if (!launch.block.x || !launch.block.y || !launch.block.z)
    refuseLaunch(launch, kCode, "a block needs at least one thread");
  if (!fits(launch.grid, limits.grid)) {
    refuseLaunch(launch, kCode,
                 format("a grid is at most %s. Let each block do more, or move the long side to x",
                        describeExtent(limits.grid).c_str()));
  }
  if (!fits(launch.block, limits.block) || volume(launch.block) > limits.threadsPerBlock) {
    refuseLaunch(launch, kCode,
                 format("a block has at most %u threads, within %s. Use more, smaller blocks",
                        limits.threadsPerBlock, describeExtent(limits.block).c_str()));
  }
  const size_t bound = launch.kernel->layout.maxThreads;
  if (volume(launch.block) > bound) {
    refuseLaunch(
        launch, cudaErrorInvalidValue,
        format("its __launch_bounds__ allow %zu threads. Raise them, or use smaller blocks",
               bound));
  }
}

void checkSharedMemory(const Launch& launch, const LaunchLimits& limits) {
  const size_t allowed = launch.kernel->maxDynamicSharedBytes.load(std::memory_order_relaxed);
  if (launch.sharedBytes <= allowed) return;
  const size_t most = limits.optInSharedBytes - launch.kernel->layout.staticSharedBytes;
  const std::string why =
      format("it asks for %zu bytes of dynamic shared memory", launch.sharedBytes);
  refuseLaunch(launch, cudaErrorInvalidValue,
               launch.sharedBytes > most
                   ? why + format(", and this device has room for %zu. Use smaller tiles", most)
                   : why + format(", and may use %zu. Raise that first with cudaFuncSetAttribute("
                                  "kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, %zu)",
                                  allowed, launch.sharedBytes));
}

void checkArguments(const Launch& launch) {
  const std::vector<Parameter>& parameters = launch.kernel->layout.parameters;
  if (parameters.empty()) return;
  if (launch.packed) {
    const size_t needed = parameters.back().offset + parameters.back().size;
    if (launch.packedBytes >= needed) return;
    refuseLaunch(
        launch, cudaErrorInvalidValue,
        format("its arguments take %zu bytes, and %zu were given", needed, launch.packedBytes));
  }
  for (size_t index = 0; index < parameters.size(); ++index) {
    if (!launch.arguments || !launch.arguments[index])
      refuseLaunch(launch, cudaErrorInvalidValue, format("argument %zu is missing", index + 1));
  }
}

void checkResidency(const Launch& launch, Device& device) {
  if (!device.attribute(cudaDevAttrCooperativeLaunch))
    refuseLaunch(launch, cudaErrorNotSupported, "this device has no cooperative launch");
  const uint64_t resident =
      uint64_t(launch.kernel->residentBlocks(int(volume(launch.block)), launch.sharedBytes)) *
      device.attribute(cudaDevAttrMultiProcessorCount);
  if (volume(launch.grid) <= resident) return;
  refuseLaunch(launch, cudaErrorCooperativeLaunchTooLarge,
               format("a cooperative grid must fit the device at once, which holds %zu such "
                      "blocks. Size it with cudaOccupancyMaxActiveBlocksPerMultiprocessor",
                      size_t(resident)));
}

}  // namespace

void checkLaunch(const Launch& launch, Context& context) {
  if (&launch.kernel->module->device != &context.device)
    refuseLaunch(launch, cudaErrorInvalidResourceHandle, "its stream is on another device");
  checkShape(launch, context.limits);
  checkSharedMemory(launch, context.limits);
  checkArguments(launch);
  if (launch.cooperative) checkResidency(launch, context.device);
}

void launchKernel(const Launch& launch, const Queue& queue) {
  checkLaunch(launch, *queue.context);
  if (isCapturing(queue)) {
    capture(queue, Work(launch));
    return;
  }
  try {
    queue.device().launch(launch, queue.native);
  } catch (const Error& error) {
    if (isSticky(error.code)) throw queue.context->noteFault(error);
    if (error.code != cudaErrorLaunchOutOfResources)
      refuseLaunch(launch, error.code, error.explanation);
    const cudaFuncAttributes attributes = launch.kernel->attributes();
    refuseLaunch(launch, error.code,
                 format("with %d registers a thread, a block holds %d threads. Use smaller blocks, "
                        "or give it __launch_bounds__",
                        attributes.numRegs, attributes.maxThreadsPerBlock));
  }
}

// The other attributes only tune or relax the order, which an ordinary launch satisfies.
void applyLaunchAttribute(Launch& launch, cudaLaunchAttributeID attribute,
                          const cudaLaunchAttributeValue& value) {
  if (attribute == cudaLaunchAttributeCooperative) launch.cooperative = value.cooperative;
  const auto& cluster = value.clusterDim;
  if (attribute == cudaLaunchAttributeClusterDimension && cluster.x * cluster.y * cluster.z > 1)
    fail(cudaErrorNotSupported, "thread block clusters are not supported on any device");
}

void readExtraArguments(Launch& launch, void** extra) {
  if (!extra) return;
  require(!launch.arguments, "arguments were given both one by one and as a buffer");
  for (; uintptr_t(extra[0]) != kExtraEnd && uintptr_t(extra[0]) != kHipExtraEnd; extra += 2) {
    if (uintptr_t(extra[0]) == kExtraBuffer) {
      launch.packed = extra[1];
    } else {
      require(uintptr_t(extra[0]) == kExtraBufferSize,
              "the list of extra launch options has an unknown key");
      launch.packedBytes = required(static_cast<size_t*>(extra[1]));
    }
  }
}

std::string displayName(const Kernel& kernel) {
  const std::string& symbol = kernel.layout.symbol;
  if (symbol.compare(0, 2, "_Z") != 0) return symbol;
  char* demangled = abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr);
  if (!demangled) return symbol;
  std::string name = demangled;
  std::free(demangled);
  if (name.compare(0, 5, "void ") == 0) name.erase(0, 5);
  int depth = 0;
  for (size_t position = name.size(); position-- > 0;) {
    depth += (name[position] == ')') - (name[position] == '(');
    if (depth == 0 && name[position] == '(') return name.substr(0, position);
  }
  return name;
}

}  // namespace offload
