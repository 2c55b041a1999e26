// Entry points that load code objects and launch their kernels.
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <memory>

#include "dispatch/grid.h"
#include "hip/stream.h"

namespace emulator::hip {
namespace {

u32 blocks_per_compute_unit(const Kernel& kernel, u64 threads, u64 dynamic_shared_bytes) {
  if (threads > max_threads_per_block) return 0;
  const u64 shared_bytes = kernel.descriptor.shared_bytes + dynamic_shared_bytes;
  const u64 by_threads =
      threads_per_compute_unit / round_up(threads, kernel.code_object->wave_size());
  return shared_bytes ? std::min(by_threads, chip().shared_bytes() / shared_bytes) : by_threads;
}

Error check(const Kernel& kernel, const Configuration& configuration) {
  const Size3& grid = configuration.grid;
  const Size3& block = configuration.block;
  if (std::min({grid.x, grid.y, grid.z, block.x, block.y, block.z}) == 0)
    return Error::invalid_value;
  if (std::max({block.x, block.y, block.z}) > max_threads_per_block ||
      block.count() > max_threads_per_block)
    return Error::invalid_value;
  if (block.count() > kernel.max_threads) return Error::launch_failure;
  // The dispatch packet counts the threads along each axis in 32 bits.
  if (std::max({u64{grid.x} * block.x, u64{grid.y} * block.y, u64{grid.z} * block.z}) >> 32)
    return Error::invalid_configuration;
  const u32 resident =
      blocks_per_compute_unit(kernel, block.count(), configuration.dynamic_shared_bytes);
  if (resident == 0) return Error::invalid_value;
  if (configuration.is_cooperative && grid.count() > resident * compute_units)
    return Error::cooperative_launch_too_large;
  return Error::success;
}

// The arguments come one pointer each, or packed: `extra` is {1, buffer, 2, &size, 3}.
Error copy_arguments(Launch& launch, void** pointers, void** extra) {
  const auto is_marker = [&](int index, u64 marker) {
    return reinterpret_cast<u64>(extra[index]) == marker;
  };
  if (extra && (pointers || !is_marker(0, 1) || !is_marker(2, 2) || !is_marker(4, 3)))
    return Error::invalid_value;
  for (const Argument& argument : launch.kernel.arguments) {
    if (argument.is_hidden() || argument.size == 0) {
      if (pointers && !argument.is_hidden()) ++pointers;
      continue;
    }
    const bool is_packed =
        extra && argument.offset + argument.size <= *static_cast<size_t*>(extra[3]);
    const void* value = is_packed  ? static_cast<u8*>(extra[1]) + argument.offset
                        : pointers ? *pointers++
                                   : nullptr;
    if (!value) return Error::invalid_value;
    std::memcpy(launch.arguments() + argument.offset, value, argument.size);
  }
  return Error::success;
}

Error launch_kernel(const Kernel* kernel, Configuration configuration, Stream* stream,
                    void** pointers, void** extra) {
  const int ordinal = device_of(stream);
  if (!kernel || ordinal < 0) return result(Error::invalid_handle);
  configuration.stack_limit = __atomic_load_n(&device(ordinal).stack_limit, __ATOMIC_RELAXED);
  if (const Error error = check(*kernel, configuration); error != Error::success)
    return result(error);
  if (const Error error = failure_of(ordinal); error != Error::success) return result(error);
  const auto launch = std::make_shared<Launch>(*kernel, configuration);
  if (const Error error = copy_arguments(*launch, pointers, extra); error != Error::success)
    return result(error);
  return enqueue(stream, [launch, ordinal] {
    if (failure_of(ordinal) != Error::success) return;
    const Outcome outcome = run_grid(*launch);
    if (outcome == Outcome::completed) return;
    Error failure =
        outcome == Outcome::bad_address ? Error::illegal_address : Error::launch_failure;
    __atomic_store(&device(ordinal).failure, &failure, __ATOMIC_RELAXED);
  });
}

}  // namespace

HIP_ENTRY Error hipModuleLoadData(CodeObject** module, const void* image) {
  if (!module || !image) return result(Error::invalid_value);
  if (device_count() == 0) return result(Error::no_device);
  try {
    return answer(module, new CodeObject(chip(), image, current_ordinal()));
  } catch (const BadImage& bad_image) {
    std::fprintf(stderr, "pyoffload: the %s emulator cannot load a code object: %s\n", chip().name,
                 bad_image.reason);
    return result(Error::invalid_image);
  }
}

HIP_ENTRY Error hipModuleUnload(CodeObject* module) {
  if (!module) return result(Error::invalid_handle);
  synchronize_all_devices();
  delete module;
  return Error::success;
}

HIP_ENTRY Error hipModuleGetFunction(const Kernel** function, const CodeObject* module,
                                     const char* name) {
  if (!module || !name) return result(Error::invalid_value);
  const Kernel* kernel = module->kernel(name);
  return kernel ? answer(function, kernel) : result(Error::not_found);
}

HIP_ENTRY Error hipModuleGetGlobal(void** address, size_t* size, const CodeObject* module,
                                   const char* name) {
  if (!module || !name) return result(Error::invalid_value);
  const Symbol* variable = module->variable(name);
  if (!variable) return result(Error::not_found);
  if (address) *address = reinterpret_cast<void*>(variable->address);
  if (size) *size = variable->size;
  return Error::success;
}

HIP_ENTRY Error hipFuncGetAttribute(int* value, unsigned attribute, const Kernel* kernel) {
  if (!kernel) return result(Error::invalid_handle);
  constexpr u32 constant_bytes = 0;
  const u32 attributes[] = {kernel->max_threads, kernel->descriptor.shared_bytes, constant_bytes,
                            kernel->descriptor.private_bytes, kernel->vector_registers};
  return attribute < std::size(attributes) ? answer(value, attributes[attribute])
                                           : result(Error::invalid_value);
}

HIP_ENTRY Error hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks,
                                                                   const Kernel* kernel,
                                                                   int threads,
                                                                   size_t dynamic_shared_bytes) {
  if (!kernel || threads <= 0) return result(Error::invalid_value);
  return answer(blocks, blocks_per_compute_unit(*kernel, threads, dynamic_shared_bytes));
}

HIP_ENTRY Error hipModuleLaunchKernel(const Kernel* kernel, u32 grid_x, u32 grid_y, u32 grid_z,
                                      u32 block_x, u32 block_y, u32 block_z, u32 shared_bytes,
                                      Stream* stream, void** pointers, void** extra) {
  const Configuration configuration = {
      {grid_x, grid_y, grid_z}, {block_x, block_y, block_z}, shared_bytes};
  return launch_kernel(kernel, configuration, stream, pointers, extra);
}

HIP_ENTRY Error hipModuleLaunchCooperativeKernel(const Kernel* kernel, u32 grid_x, u32 grid_y,
                                                 u32 grid_z, u32 block_x, u32 block_y, u32 block_z,
                                                 u32 shared_bytes, Stream* stream,
                                                 void** pointers) {
  Configuration configuration = {
      {grid_x, grid_y, grid_z}, {block_x, block_y, block_z}, shared_bytes};
  configuration.is_cooperative = true;
  return launch_kernel(kernel, configuration, stream, pointers, nullptr);
}

}  // namespace emulator::hip
