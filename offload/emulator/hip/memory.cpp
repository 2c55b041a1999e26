// Entry points that allocate, copy and set memory.
#include <sys/mman.h>

#include <cstring>

#include "hip/stream.h"
#include "machine/memory_map.h"

namespace emulator::hip {
namespace {

using Kind = Region::Kind;

// Keeps allocations apart, so that an overrun does not land in the next one.
constexpr u64 gap = 64 << 10;

Region region_of(const void* pointer) { return memory_map::find(reinterpret_cast<u64>(pointer)); }

Error allocate(void** pointer, u64 size, Kind kind, unsigned flags) {
  if (!pointer) return result(Error::invalid_value);
  *pointer = nullptr;
  if (size == 0) return Error::success;
  if (size > memory_per_device) return result(Error::out_of_memory);
  u64* used = &device(current_ordinal()).allocated_bytes;
  const u64 charged = kind == Kind::device ? size : 0;
  void* memory = MAP_FAILED;
  if (__atomic_add_fetch(used, charged, __ATOMIC_RELAXED) <= memory_per_device) {
    memory = mmap(nullptr, size + gap, PROT_READ | PROT_WRITE,
                  MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  }
  if (memory == MAP_FAILED) {
    __atomic_sub_fetch(used, charged, __ATOMIC_RELAXED);
    return result(Error::out_of_memory);
  }
  memory_map::add({reinterpret_cast<u64>(memory), size, kind, current_ordinal(), flags});
  return answer(pointer, memory);
}

bool is_allocation(const Region& region) {
  return region.size && (region.kind == Kind::device || region.kind == Kind::pinned ||
                         region.kind == Kind::managed);
}

bool release(const Region& region) {
  if (!memory_map::remove(region.begin)) return false;
  if (region.kind == Kind::device)
    __atomic_sub_fetch(&device(region.device).allocated_bytes, region.size, __ATOMIC_RELAXED);
  if (is_allocation(region)) munmap(reinterpret_cast<void*>(region.begin), region.size + gap);
  return true;
}

// Kernels keep a cache of the memory map, so none may be running.
bool release_when_idle(const Region& region, const void* pointer) {
  if (region.begin != reinterpret_cast<u64>(pointer)) return false;
  synchronize_all_devices();
  return release(region);
}

// Mappings that touch make one range.
u64 end_of_range(Region region) {
  while (region.kind == Kind::mapped) {
    const Region next = memory_map::find(region.end());
    if (next.kind != Kind::mapped) break;
    region = next;
  }
  return region.end();
}

struct Rows {
  u8* first;
  u64 pitch;

  Rows(const void* pointer, u64 pitch)
      : first(static_cast<u8*>(const_cast<void*>(pointer))), pitch(pitch) {}
  bool is_known() const { return region_of(first).size != 0; }
  // Ordinary host memory is taken on trust.
  bool holds(u64 width, u64 height) const {
    const Region region = region_of(first);
    const unsigned __int128 extent = static_cast<unsigned __int128>(pitch) * (height - 1) + width;
    return first && (!region.size || extent <= end_of_range(region) - reinterpret_cast<u64>(first));
  }
};

template <typename Element>
Error set_rows(Rows rows, Element value, u64 count, u64 height, Stream* stream) {
  if (count == 0 || height == 0) return Error::success;
  if (count > memory_per_device || !rows.is_known() || !rows.holds(count * sizeof(Element), height))
    return result(Error::invalid_value);
  return enqueue(stream, [=] {
    for (u64 row = 0; row < height; ++row) {
      u8* start = rows.first + row * rows.pitch;
      for (u64 index = 0; index < count; ++index) write_as(start + index * sizeof value, value);
    }
  });
}

Error check_range(const void* pointer, u64 size) {
  const Rows range(pointer, 0);
  return result(size && range.is_known() && range.holds(size, 1) ? Error::success
                                                                 : Error::invalid_value);
}

}  // namespace

void free_allocations(int ordinal) {
  for (Region region = memory_map::at_or_before(~u64{0}); region.size;
       region = memory_map::at_or_before(region.begin - 1)) {
    if (region.device == ordinal && (is_allocation(region) || region.kind == Kind::registered))
      release(region);
  }
}

HIP_ENTRY Error hipMalloc(void** pointer, size_t size) {
  return allocate(pointer, size, Kind::device, 0);
}

HIP_ENTRY Error hipHostMalloc(void** pointer, size_t size, unsigned flags) {
  return allocate(pointer, size, Kind::pinned, flags);
}

HIP_ENTRY Error hipMallocManaged(void** pointer, size_t size, unsigned flags) {
  constexpr unsigned attach_global = 1;
  constexpr unsigned attach_host = 2;
  if (size == 0 || (flags != attach_global && flags != attach_host))
    return result(Error::invalid_value);
  return allocate(pointer, size, Kind::managed, flags);
}

HIP_ENTRY Error hipFree(void* pointer) {
  if (!pointer) return Error::success;
  const Region region = region_of(pointer);
  return result(is_allocation(region) && release_when_idle(region, pointer) ? Error::success
                                                                            : Error::invalid_value);
}

HIP_ENTRY Error hipHostFree(void* pointer) {
  return pointer && region_of(pointer).kind != Kind::pinned ? result(Error::invalid_value)
                                                            : hipFree(pointer);
}

HIP_ENTRY Error hipHostRegister(void* pointer, size_t size, unsigned flags) {
  if (!pointer || size == 0) return result(Error::invalid_value);
  const bool is_new = memory_map::add(
      {reinterpret_cast<u64>(pointer), size, Kind::registered, current_ordinal(), flags});
  return result(is_new ? Error::success : Error::already_registered);
}

HIP_ENTRY Error hipHostUnregister(void* pointer) {
  if (!pointer) return result(Error::invalid_value);
  const Region region = region_of(pointer);
  return result(region.kind == Kind::registered && release_when_idle(region, pointer)
                    ? Error::success
                    : Error::not_registered);
}

HIP_ENTRY Error hipHostGetDevicePointer(void** on_device, void* on_host, unsigned flags) {
  const Kind kind = region_of(on_host).kind;
  if (flags || (kind != Kind::pinned && kind != Kind::registered && kind != Kind::managed))
    return result(Error::invalid_value);
  return answer(on_device, on_host);
}

HIP_ENTRY Error hipMemGetInfo(size_t* available, size_t* total) {
  if (available)
    *available = memory_per_device -
                 __atomic_load_n(&device(current_ordinal()).allocated_bytes, __ATOMIC_RELAXED);
  if (total) *total = memory_per_device;
  return Error::success;
}

HIP_ENTRY Error hipMemGetAddressRange(void** base, size_t* size, void* pointer) {
  const Region region = region_of(pointer);
  if (!region.size) return result(Error::not_found);
  if (base) *base = reinterpret_cast<void*>(region.begin);
  if (size) *size = region.size;
  return Error::success;
}

HIP_ENTRY Error hipPointerGetAttributes(PointerAttributes* attributes, void* pointer) {
  constexpr int no_device = -2;
  if (!pointer) return result(Error::invalid_value);
  const Region region = region_of(pointer);
  if (!region.size)
    return answer(attributes, PointerAttributes{MemoryType::unregistered, no_device});
  const bool is_managed = region.kind == Kind::managed;
  const bool is_host = region.kind == Kind::pinned || region.kind == Kind::registered;
  const MemoryType type = is_managed ? MemoryType::managed
                          : is_host  ? MemoryType::host
                                     : MemoryType::device;
  return answer(attributes, PointerAttributes{type, region.device, pointer,
                                              is_managed || is_host ? pointer : nullptr, is_managed,
                                              region.flags});
}

HIP_ENTRY Error hipMemcpy2DAsync(void* destination, size_t destination_pitch, const void* source,
                                 size_t source_pitch, size_t width, size_t height,
                                 unsigned direction, Stream* stream) {
  constexpr unsigned inferred_direction = 4;
  if (direction > inferred_direction) return result(Error::invalid_direction);
  if (width == 0 || height == 0) return Error::success;
  if (width > destination_pitch || width > source_pitch) return result(Error::invalid_pitch);
  const Rows to(destination, destination_pitch);
  const Rows from(source, source_pitch);
  if (!to.holds(width, height) || !from.holds(width, height)) return result(Error::invalid_value);
  const auto copy = [=] {
    for (u64 row = 0; row < height; ++row)
      std::memmove(to.first + row * to.pitch, from.first + row * from.pitch, width);
  };
  // HIP finishes a copy to or from pageable memory before it returns.
  return to.is_known() && from.is_known() ? enqueue(stream, copy) : run_in_order(stream, copy);
}

HIP_ENTRY Error hipMemcpyAsync(void* destination, const void* source, size_t size,
                               unsigned direction, Stream* stream) {
  return hipMemcpy2DAsync(destination, size, source, size, size, 1, direction, stream);
}

HIP_ENTRY Error hipMemcpy(void* destination, const void* source, size_t size, unsigned direction) {
  const Error error = hipMemcpyAsync(destination, source, size, direction, nullptr);
  return error == Error::success ? run_in_order(nullptr, nullptr) : error;
}

HIP_ENTRY Error hipMemsetD8Async(void* pointer, u8 value, size_t count, Stream* stream) {
  return set_rows({pointer, 0}, value, count, 1, stream);
}

HIP_ENTRY Error hipMemsetD16Async(void* pointer, u16 value, size_t count, Stream* stream) {
  return set_rows({pointer, 0}, value, count, 1, stream);
}

HIP_ENTRY Error hipMemsetD32Async(void* pointer, u32 value, size_t count, Stream* stream) {
  return set_rows({pointer, 0}, value, count, 1, stream);
}

HIP_ENTRY Error hipMemset2DAsync(void* pointer, size_t pitch, int value, size_t width,
                                 size_t height, Stream* stream) {
  if (width > pitch) return result(Error::invalid_value);
  return set_rows<u8>({pointer, pitch}, value, width, height, stream);
}

// Managed memory has one copy, so there is nothing to move and no advice to take.
HIP_ENTRY Error hipMemPrefetchAsync(const void* pointer, size_t size, int ordinal, Stream* stream) {
  constexpr int host = -1;
  if (ordinal != host && !is_device(ordinal)) return result(Error::invalid_device);
  return device_of(stream) < 0 ? result(Error::invalid_handle) : check_range(pointer, size);
}

HIP_ENTRY Error hipMemAdvise(const void* pointer, size_t size, int, int) {
  return check_range(pointer, size);
}

}  // namespace emulator::hip
