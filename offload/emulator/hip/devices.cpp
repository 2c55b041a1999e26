// Entry points for devices and errors.
#include <cstdio>
#include <cstdlib>

#include "dispatch/launch.h"
#include "hip/stream.h"
#include "machine/clock.h"

namespace emulator::hip {
namespace {

struct Machine {
  const Chip* chip = nullptr;
  int device_count = 0;
};

Machine read_environment() {
  const char* name = std::getenv("PYOFFLOAD_EMULATED_ARCH");
  const Chip* chip = name ? find_chip(name) : nullptr;
  if (!chip) {
    std::fprintf(
        stderr,
        "pyoffload: cannot emulate '%s' (PYOFFLOAD_EMULATED_ARCH)\n  the emulator knows %s\n",
        name ? name : "", known_chips());
    return {};
  }
  const char* count_text = std::getenv("PYOFFLOAD_EMULATED_DEVICES");
  if (!count_text) return {chip, 1};
  char* end;
  const long count = std::strtol(count_text, &end, 10);
  if (end != count_text && *end == '\0' && count >= 0 && count <= max_devices)
    return {chip, static_cast<int>(count)};
  std::fprintf(stderr, "pyoffload: PYOFFLOAD_EMULATED_DEVICES is '%s', not a number from 0 to %d\n",
               count_text, max_devices);
  return {};
}

const Machine& machine() {
  static const Machine instance = read_environment();
  return instance;
}

thread_local Error last_error = Error::success;

void describe_limits(DeviceProperties& properties) {
  constexpr int largest_int = 0x7fffffff;
  properties.warp_size = chip().wave_size();
  properties.multiprocessor_count = compute_units;
  properties.max_threads_per_block = max_threads_per_block;
  for (int& size : properties.max_block_size) size = max_threads_per_block;
  for (int& size : properties.max_grid_size) size = 65536;
  properties.max_grid_size[0] = largest_int;
  properties.max_threads_per_multiprocessor = threads_per_compute_unit;
  properties.max_blocks_per_multiprocessor = threads_per_compute_unit / chip().wave_size();
  properties.registers_per_block = properties.registers_per_multiprocessor = 65536;
  properties.shared_memory_per_block = properties.shared_memory_per_block_opt_in =
      chip().shared_bytes();
  properties.shared_memory_per_multiprocessor = properties.max_shared_memory_per_multiprocessor =
      chip().shared_bytes();
  properties.total_global_memory = memory_per_device;
  properties.total_constant_memory = properties.memory_pitch = largest_int;
  properties.texture_alignment = properties.texture_pitch_alignment = properties.surface_alignment =
      256;
}

void describe_features(DeviceProperties& properties) {
  properties.clock_rate = properties.clock_instruction_rate = properties.memory_clock_rate =
      shader_clock_khz;
  properties.memory_bus_width = 64;
  properties.l2_cache_size = 4 << 20;
  properties.async_engine_count = 2;
  properties.device_overlap = properties.concurrent_kernels = properties.stream_priorities = true;
  properties.can_map_host_memory = properties.unified_addressing =
      properties.host_register_supported = true;
  properties.can_use_host_pointer_for_registered_memory = properties.host_native_atomics = true;
  properties.managed_memory = properties.concurrent_managed_access = true;
  properties.global_l1_cache = properties.local_l1_cache = properties.cooperative_launch = true;
  // The atomics, doubles, votes, ballots and shuffles; then system fences and 3-D grids.
  properties.feature_bits = low_bits(11) | 1 << 12 | 1 << 15;
}

Error change_peer_access(int peer, bool enable) {
  if (!is_device(peer) || peer == current_ordinal()) return result(Error::invalid_device);
  u32* peers = &device(current_ordinal()).enabled_peers;
  const u32 before = enable ? __atomic_fetch_or(peers, 1u << peer, __ATOMIC_RELAXED)
                            : __atomic_fetch_and(peers, ~(1u << peer), __ATOMIC_RELAXED);
  if (bit(before, peer) != enable) return Error::success;
  return result(enable ? Error::peer_access_already_enabled : Error::peer_access_not_enabled);
}

constexpr int stack_size_limit = 0;

}  // namespace

int device_count() { return machine().device_count; }
const Chip& chip() { return *machine().chip; }

Device& device(int ordinal) {
  static Device devices[max_devices];
  return devices[ordinal];
}

int& current_ordinal() {
  static thread_local int ordinal = 0;
  return ordinal;
}

Error result(Error error) {
  if (error != Error::success && error != Error::not_ready) last_error = error;
  return error;
}

HIP_ENTRY Error hipInit(unsigned) {
  return result(device_count() ? Error::success : Error::no_device);
}

HIP_ENTRY Error hipRuntimeGetVersion(int* version) { return answer(version, 60300000); }
HIP_ENTRY Error hipDriverGetVersion(int* version) { return hipRuntimeGetVersion(version); }

HIP_ENTRY Error hipGetDeviceCount(int* count) {
  const Error error = answer(count, device_count());
  return error == Error::success ? hipInit(0) : error;
}

HIP_ENTRY Error hipGetDevice(int* ordinal) { return answer(ordinal, current_ordinal()); }

HIP_ENTRY Error hipSetDevice(int ordinal) {
  if (!is_device(ordinal)) return result(Error::invalid_device);
  current_ordinal() = ordinal;
  return Error::success;
}

// The flags choose how the host waits, and it always sleeps.
HIP_ENTRY Error hipSetDeviceFlags(unsigned flags) {
  return result(flags < 32 ? Error::success : Error::invalid_value);
}

HIP_ENTRY Error hipGetDevicePropertiesR0600(DeviceProperties* place, int ordinal) {
  if (!is_device(ordinal)) return result(Error::invalid_device);
  DeviceProperties properties = {};
  std::snprintf(properties.name, sizeof properties.name, "Emulated AMD %s", chip().name);
  std::snprintf(properties.uuid, sizeof properties.uuid, "emulated%07d", ordinal);
  std::snprintf(properties.architecture, sizeof properties.architecture, "%s",
                std::getenv("PYOFFLOAD_EMULATED_ARCH"));
  properties.major = chip().generation();
  properties.minor = chip().minor_version();
  properties.pci_bus = ordinal + 1;
  describe_limits(properties);
  describe_features(properties);
  return answer(place, properties);
}

HIP_ENTRY Error hipDeviceGetAttribute(int* value, int attribute, int ordinal) {
  constexpr int wall_clock_rate = 10017;
  if (!is_device(ordinal)) return result(Error::invalid_device);
  return attribute == wall_clock_rate ? answer(value, wall_clock_khz)
                                      : result(Error::invalid_value);
}

HIP_ENTRY Error hipDeviceGetLimit(size_t* value, int limit) {
  if (limit != stack_size_limit) return result(Error::unsupported_limit);
  return answer(value, __atomic_load_n(&device(current_ordinal()).stack_limit, __ATOMIC_RELAXED));
}

HIP_ENTRY Error hipDeviceSetLimit(int limit, size_t value) {
  constexpr size_t largest_stack = 128 << 10;
  if (limit != stack_size_limit) return result(Error::unsupported_limit);
  if (value >= largest_stack) return result(Error::invalid_value);
  __atomic_store_n(&device(current_ordinal()).stack_limit, value, __ATOMIC_RELAXED);
  return Error::success;
}

HIP_ENTRY Error hipDeviceSynchronize() {
  synchronize_device(current_ordinal());
  return result(failure_of(current_ordinal()));
}

HIP_ENTRY Error hipDeviceReset() {
  synchronize_all_devices();
  free_allocations(current_ordinal());
  device(current_ordinal()) = {};
  return Error::success;
}

HIP_ENTRY Error hipDeviceCanAccessPeer(int* can_access, int ordinal, int peer) {
  if (!is_device(ordinal) || !is_device(peer)) return result(Error::invalid_device);
  return answer(can_access, ordinal != peer);
}

HIP_ENTRY Error hipDeviceEnablePeerAccess(int peer, unsigned flags) {
  return flags ? result(Error::invalid_value) : change_peer_access(peer, true);
}

HIP_ENTRY Error hipDeviceDisablePeerAccess(int peer) { return change_peer_access(peer, false); }

HIP_ENTRY Error hipPeekAtLastError() { return last_error; }

HIP_ENTRY Error hipGetLastError() {
  const Error error = last_error;
  last_error = Error::success;
  return error;
}

HIP_ENTRY const char* hipGetErrorString(Error error) {
  switch (error) {
    case Error::success:
      return "no error";
    case Error::invalid_value:
      return "invalid argument";
    case Error::out_of_memory:
      return "out of memory";
    case Error::invalid_configuration:
      return "invalid configuration argument";
    case Error::invalid_pitch:
      return "invalid pitch argument";
    case Error::invalid_direction:
      return "invalid copy direction";
    case Error::no_device:
      return "no device is emulated";
    case Error::invalid_device:
      return "invalid device ordinal";
    case Error::invalid_image:
      return "device kernel image is invalid";
    case Error::unsupported_limit:
      return "the limit is not supported";
    case Error::invalid_handle:
      return "invalid resource handle";
    case Error::not_found:
      return "named symbol not found";
    case Error::not_ready:
      return "device not ready";
    case Error::illegal_address:
      return "an illegal memory access was encountered";
    case Error::peer_access_already_enabled:
      return "peer access is already enabled";
    case Error::peer_access_not_enabled:
      return "peer access has not been enabled";
    case Error::already_registered:
      return "the memory is already registered";
    case Error::not_registered:
      return "the memory is not registered";
    case Error::launch_failure:
      return "unspecified launch failure";
    case Error::cooperative_launch_too_large:
      return "too many blocks in cooperative launch";
  }
  return "unknown error";
}

}  // namespace emulator::hip
