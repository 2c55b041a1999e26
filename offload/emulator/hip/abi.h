// The values and layouts of HIP 6 that the stand-in library shares with its callers.
#pragma once

#include "types.h"

#define HIP_ENTRY extern "C" __attribute__((visibility("default")))

namespace emulator::hip {

enum class Error : int {
  success = 0,
  invalid_value = 1,
  out_of_memory = 2,
  invalid_configuration = 9,
  invalid_pitch = 12,
  invalid_direction = 21,
  no_device = 100,
  invalid_device = 101,
  invalid_image = 200,
  unsupported_limit = 215,
  invalid_handle = 400,
  not_found = 500,
  not_ready = 600,
  illegal_address = 700,
  peer_access_already_enabled = 704,
  peer_access_not_enabled = 705,
  already_registered = 712,
  not_registered = 713,
  launch_failure = 719,
  cooperative_launch_too_large = 720,
};

enum class MemoryType : int { unregistered, host, device, managed };

struct PointerAttributes {
  MemoryType type;
  int device;
  void* device_pointer;
  void* host_pointer;
  int is_managed;
  unsigned flags;
};

struct Location {
  int type;
  int device;
};

// The fields that the library reads; more follow.
struct AllocationProperties {
  int type;
  int handle_type;
  Location location;
};

struct AccessDescription {
  Location location;
  unsigned flags;
};

// hipDeviceProp_tR0600. The fields that stay zero are grouped into arrays.
struct DeviceProperties {
  char name[256];
  char uuid[16];
  int luid[3];
  size_t total_global_memory;
  size_t shared_memory_per_block;
  int registers_per_block;
  int warp_size;
  size_t memory_pitch;
  int max_threads_per_block;
  int max_block_size[3];
  int max_grid_size[3];
  int clock_rate;
  size_t total_constant_memory;
  int major;
  int minor;
  size_t texture_alignment;
  size_t texture_pitch_alignment;
  int device_overlap;
  int multiprocessor_count;
  int has_kernel_timeout;
  int is_integrated;
  int can_map_host_memory;
  int compute_mode;
  int image_limits[40];
  size_t surface_alignment;
  int concurrent_kernels;
  int has_ecc;
  int pci_bus;
  int pci_device;
  int pci_domain;
  int has_tcc_driver;
  int async_engine_count;
  int unified_addressing;
  int memory_clock_rate;
  int memory_bus_width;
  int l2_cache_size;
  int persisting_l2_cache_size;
  int max_threads_per_multiprocessor;
  int stream_priorities;
  int global_l1_cache;
  int local_l1_cache;
  size_t shared_memory_per_multiprocessor;
  int registers_per_multiprocessor;
  int managed_memory;
  int multi_gpu_board[2];
  int host_native_atomics;
  int single_to_double_ratio;
  int pageable_memory_access;
  int concurrent_managed_access;
  int compute_preemption;
  int can_use_host_pointer_for_registered_memory;
  int cooperative_launch;
  int cooperative_multi_device_launch;
  size_t shared_memory_per_block_opt_in;
  int uses_host_page_tables;
  int direct_managed_access_from_host;
  int max_blocks_per_multiprocessor;
  int access_policy_window_size;
  size_t reserved_shared_memory_per_block;
  int host_register_supported;
  int other_features[12];
  int reserved[95];
  char architecture[256];
  size_t max_shared_memory_per_multiprocessor;
  int clock_instruction_rate;
  unsigned feature_bits;
  void* flush_registers[2];
  int multi_device_features[4];
  int is_large_bar;
  int revision;
};
static_assert(sizeof(DeviceProperties) == 1472 && offsetof(DeviceProperties, architecture) == 1160);

}  // namespace emulator::hip
