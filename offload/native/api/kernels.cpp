// Launching kernels, their attributes, and occupancy.
#include <algorithm>
#include <utility>

#include "core/entry.h"
#include "core/launch.h"
#include "core/program.h"
#include "core/thread.h"

using namespace offload;

namespace {

using SharedBytesFor = size_t (*)(int threads, void* data);

Kernel& activeKernel(const void* handle) { return findKernel(activeContext(), handle); }

void launchByHandle(const void* handle, Launch launch, cudaStream_t stream) {
  const Queue queue = resolveStream(stream);
  launch.kernel = &activeKernel(handle);
  launchKernel(launch, queue);
}

cudaFuncAttributes attributesOf(Kernel& kernel) {
  cudaFuncAttributes attributes = kernel.attributes();
  attributes.maxThreadsPerBlock =
      std::min(attributes.maxThreadsPerBlock, int(kernel.layout.maxThreads));
  attributes.maxDynamicSharedSizeBytes = int(kernel.maxDynamicSharedBytes);
  attributes.preferredShmemCarveout = kernel.sharedCarveout;
  return attributes;
}

int residentBlocks(Kernel& kernel, int threads, size_t sharedBytes) {
  require(threads > 0, "a block needs at least one thread");
  if (size_t(threads) > kernel.layout.maxThreads || sharedBytes > kernel.maxDynamicSharedBytes)
    return 0;
  return kernel.residentBlocks(threads, sharedBytes);
}

}  // namespace

cudaError_t cudaLaunchKernel(const void* kernel, dim3 grid, dim3 block, void** arguments,
                             size_t sharedBytes, cudaStream_t stream) {
  return entry(
      [&] { launchByHandle(kernel, {nullptr, grid, block, sharedBytes, arguments}, stream); });
}

cudaError_t cudaLaunchCooperativeKernel(const void* kernel, dim3 grid, dim3 block, void** arguments,
                                        size_t sharedBytes, cudaStream_t stream) {
  return entry([&] {
    Launch launch = {nullptr, grid, block, sharedBytes, arguments};
    launch.cooperative = true;
    launchByHandle(kernel, launch, stream);
  });
}

cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t* configuration, const void* kernel,
                                void** arguments) {
  return entry([&] {
    const cudaLaunchConfig_t& wanted = required(configuration);
    Launch launch = {nullptr, wanted.gridDim, wanted.blockDim, wanted.dynamicSmemBytes, arguments};
    require(wanted.attrs || wanted.numAttrs == 0, "the attributes are null");
    for (unsigned index = 0; index < wanted.numAttrs; ++index)
      applyLaunchAttribute(launch, wanted.attrs[index].id, wanted.attrs[index].val);
    launchByHandle(kernel, launch, wanted.stream);
  });
}

OFFLOAD_EXPORT cudaError_t pyoffload_ModuleLaunchKernel(const void* function, unsigned gridX,
                                                        unsigned gridY, unsigned gridZ,
                                                        unsigned blockX, unsigned blockY,
                                                        unsigned blockZ, unsigned sharedBytes,
                                                        cudaStream_t stream, void** arguments,
                                                        void** extra) {
  return entry([&] {
    Launch launch = {
        nullptr, {gridX, gridY, gridZ}, {blockX, blockY, blockZ}, sharedBytes, arguments};
    readExtraArguments(launch, extra);
    launchByHandle(function, launch, stream);
  });
}

OFFLOAD_EXPORT cudaError_t pyoffload_ModuleLaunchCooperativeKernel(
    const void* function, unsigned gridX, unsigned gridY, unsigned gridZ, unsigned blockX,
    unsigned blockY, unsigned blockZ, unsigned sharedBytes, cudaStream_t stream, void** arguments) {
  return cudaLaunchCooperativeKernel(function, {gridX, gridY, gridZ}, {blockX, blockY, blockZ},
                                     arguments, sharedBytes, stream);
}

cudaError_t cudaConfigureCall(dim3 grid, dim3 block, size_t sharedBytes, cudaStream_t stream) {
  if (!stream && thisThread().perThreadDefault) stream = cudaStreamPerThread;
  return entry([&] { pushCallConfiguration({grid, block, sharedBytes, stream}); });
}

cudaError_t cudaSetupArgument(const void* argument, size_t bytes, size_t offset) {
  return entry([&] {
    constexpr size_t kMostBytes = 32 * 1024;
    require(argument && bytes <= kMostBytes && offset <= kMostBytes - bytes,
            "the argument is null, or beyond 32 KiB");
    std::vector<char>& buffer = thisThread().setUpArguments;
    buffer.resize(std::max(buffer.size(), offset + bytes));
    std::copy_n(static_cast<const char*>(argument), bytes, buffer.begin() + offset);
  });
}

cudaError_t cudaLaunchByPtr(const void* kernel) {
  return entry([&] {
    const std::vector<char> buffer = std::exchange(thisThread().setUpArguments, {});
    const CallConfiguration call = popCallConfiguration();
    launchByHandle(
        kernel,
        {nullptr, call.grid, call.block, call.sharedBytes, nullptr, buffer.data(), buffer.size()},
        call.stream);
  });
}

cudaError_t cudaGetFuncBySymbol(cudaFunction_t* function, const void* kernel) {
  return entry(
      [&] { required(function) = reinterpret_cast<cudaFunction_t>(&activeKernel(kernel)); });
}

cudaError_t cudaFuncGetName(const char** name, const void* kernel) {
  return entry([&] { required(name) = activeKernel(kernel).layout.symbol.c_str(); });
}

cudaError_t cudaFuncGetAttributes(cudaFuncAttributes* attributes, const void* kernel) {
  return entry([&] {
    cudaFuncAttributes& result = required(attributes);
    result = attributesOf(activeKernel(kernel));
  });
}

// In the order of CUfunction_attribute and hipFunction_attribute.
OFFLOAD_EXPORT cudaError_t pyoffload_FuncGetAttribute(int* value, unsigned attribute,
                                                      const void* kernel) {
  return entry([&] {
    const cudaFuncAttributes all = attributesOf(activeKernel(kernel));
    const int values[] = {all.maxThreadsPerBlock,
                          int(all.sharedSizeBytes),
                          int(all.constSizeBytes),
                          int(all.localSizeBytes),
                          all.numRegs,
                          all.ptxVersion,
                          all.binaryVersion,
                          all.cacheModeCA,
                          all.maxDynamicSharedSizeBytes,
                          all.preferredShmemCarveout};
    require(attribute < std::size(values), "kernels have no such attribute");
    required(value) = values[attribute];
  });
}

cudaError_t cudaFuncSetAttribute(const void* handle, cudaFuncAttribute attribute, int value) {
  return entry([&] {
    Context& context = activeContext();
    Kernel& kernel = findKernel(context, handle);
    if (attribute == cudaFuncAttributeMaxDynamicSharedMemorySize) {
      const size_t most = context.limits.optInSharedBytes - kernel.layout.staticSharedBytes;
      if (size_t(value) > most)
        fail(cudaErrorInvalidValue,
             "%s can have %zu bytes of dynamic shared memory on this device, not %d",
             displayName(kernel).c_str(), most, value);
      kernel.setAttribute(attribute, value);
      kernel.maxDynamicSharedBytes = value;
    } else if (attribute == cudaFuncAttributePreferredSharedMemoryCarveout) {
      require(value >= cudaSharedmemCarveoutDefault && value <= cudaSharedmemCarveoutMaxShared,
              "the carveout is a percentage, or -1");
      kernel.setAttribute(attribute, value);
      kernel.sharedCarveout = value;
    } else {
      require(attribute >= cudaFuncAttributeClusterDimMustBeSet && attribute < cudaFuncAttributeMax,
              "kernels have no such attribute");
      fail(cudaErrorNotSupported, "thread block clusters are not supported on any device");
    }
  });
}

cudaError_t cudaFuncSetCacheConfig(const void* kernel, cudaFuncCache preference) {
  return entry([&] {
    require(unsigned(preference) <= cudaFuncCachePreferEqual, "the cache preference is not valid");
    activeKernel(kernel).preferCache(preference);
  });
}

cudaError_t cudaFuncSetSharedMemConfig(const void* kernel, cudaSharedMemConfig banks) {
  const cudaError_t status = entry([&] { activeKernel(kernel); });
  return status == cudaSuccess ? cudaDeviceSetSharedMemConfig(banks) : status;
}

cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* blocks, const void* kernel,
                                                                   int threads, size_t sharedBytes,
                                                                   unsigned flags) {
  return entry([&] {
    require(flags <= cudaOccupancyDisableCachingOverride, "the flags are not valid");
    required(blocks) = residentBlocks(activeKernel(kernel), threads, sharedBytes);
  });
}

cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, const void* kernel,
                                                          int threads, size_t sharedBytes) {
  return cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(blocks, kernel, threads,
                                                                sharedBytes, cudaOccupancyDefault);
}

cudaError_t cudaOccupancyAvailableDynamicSMemPerBlock(size_t* sharedBytes, const void* handle,
                                                      int blocks, int threads) {
  return entry([&] {
    Kernel& kernel = activeKernel(handle);
    require(blocks > 0 && residentBlocks(kernel, threads, 0) >= blocks, "so many blocks never fit");
    size_t fits = 0, tooMuch = kernel.maxDynamicSharedBytes + 1;
    while (tooMuch - fits > 1) {
      const size_t middle = (fits + tooMuch) / 2;
      (residentBlocks(kernel, threads, middle) >= blocks ? fits : tooMuch) = middle;
    }
    required(sharedBytes) = fits;
  });
}

// The largest block among those that keep the most threads resident.
cudaError_t cudaOffloadBestBlockSize(int* minBlocks, int* threads, const void* handle,
                                     SharedBytesFor sharedBytesFor, void* data, size_t sharedBytes,
                                     int threadLimit) {
  return entry([&] {
    Kernel& kernel = activeKernel(handle);
    Device& device = kernel.module->device;
    const int wave = device.info().waveSize;
    int size = attributesOf(kernel).maxThreadsPerBlock;
    if (threadLimit > 0) size = std::min(size, threadLimit);
    int bestSize = 0, bestBlocks = 0;
    for (; size > 0; size = (size - 1) / wave * wave) {
      const int blocks =
          residentBlocks(kernel, size, sharedBytesFor ? sharedBytesFor(size, data) : sharedBytes);
      if (blocks * size <= bestBlocks * bestSize) continue;
      bestSize = size;
      bestBlocks = blocks;
    }
    required(threads) = bestSize;
    required(minBlocks) = bestBlocks * device.attribute(cudaDevAttrMultiProcessorCount);
  });
}

OFFLOAD_EXPORT cudaError_t pyoffload_OccupancyMaxPotentialBlockSize(int* minBlocks, int* threads,
                                                                    const void* kernel,
                                                                    size_t (*sharedBytesFor)(int),
                                                                    size_t sharedBytes,
                                                                    int threadLimit) {
  const SharedBytesFor adapter = [](int size, void* function) {
    return reinterpret_cast<size_t (*)(int)>(function)(size);
  };
  return cudaOffloadBestBlockSize(minBlocks, threads, kernel, sharedBytesFor ? adapter : nullptr,
                                  reinterpret_cast<void*>(sharedBytesFor), sharedBytes,
                                  threadLimit);
}

OFFLOAD_EXPORT cudaError_t pyoffload_ModuleOccupancyMaxPotentialBlockSize(
    int* minBlocks, int* threads, const void* kernel, size_t sharedBytes, int threadLimit) {
  return cudaOffloadBestBlockSize(minBlocks, threads, kernel, nullptr, nullptr, sharedBytes,
                                  threadLimit);
}
