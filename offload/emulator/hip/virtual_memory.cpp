// Entry points that manage address ranges and physical memory apart. The memory is a memfd file.
#include <sys/mman.h>
#include <unistd.h>

#include "hip/stream.h"
#include "machine/memory_map.h"

namespace emulator::hip {
namespace {

constexpr u64 granularity = 4096;
constexpr int reserved_flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;

struct PhysicalMemory {
  int file;
  u64 size;
  int device;
};

bool is_granular(u64 size) { return size != 0 && size % granularity == 0; }

Error succeeds_if(bool condition) {
  return result(condition ? Error::success : Error::invalid_value);
}

// Calls `action` with each mapping of a range that consists of whole mappings.
template <typename Action>
Error for_each_mapping(void* pointer, u64 size, Action action) {
  const u64 begin = reinterpret_cast<u64>(pointer);
  u64 end = begin;
  while (end - begin < size) {
    const Region region = memory_map::find(end);
    if (region.kind != Region::Kind::mapped || region.begin != end) break;
    end = region.end();
  }
  if (size == 0 || end - begin != size) return result(Error::invalid_value);
  for (u64 address = begin; address < end;) {
    const Region region = memory_map::find(address);
    action(region);
    address = region.end();
  }
  return Error::success;
}

}  // namespace

HIP_ENTRY Error hipMemGetAllocationGranularity(size_t* size, const AllocationProperties*, int) {
  return answer(size, granularity);
}

HIP_ENTRY Error hipMemAddressReserve(void** pointer, size_t size, size_t alignment, void* wanted,
                                     u64 flags) {
  if (!pointer || flags || !is_granular(size) || (alignment & (alignment - 1)))
    return result(Error::invalid_value);
  const u64 slack = alignment > granularity ? alignment : 0;
  u8* start = static_cast<u8*>(mmap(wanted, size + slack, PROT_NONE, reserved_flags, -1, 0));
  if (start == MAP_FAILED) return result(Error::out_of_memory);
  const u64 skipped = slack ? -reinterpret_cast<u64>(start) % alignment : 0;
  if (skipped) munmap(start, skipped);
  if (slack) munmap(start + skipped + size, slack - skipped);
  return answer(pointer, start + skipped);
}

HIP_ENTRY Error hipMemAddressFree(void* pointer, size_t size) {
  const u64 begin = reinterpret_cast<u64>(pointer);
  const bool is_in_use = memory_map::at_or_before(begin + size - 1).end() > begin;
  return succeeds_if(pointer && is_granular(size) && !is_in_use && munmap(pointer, size) == 0);
}

HIP_ENTRY Error hipMemCreate(PhysicalMemory** handle, size_t size,
                             const AllocationProperties* properties, u64 flags) {
  if (!handle || !properties || flags || !is_granular(size)) return result(Error::invalid_value);
  if (!is_device(properties->location.device)) return result(Error::invalid_device);
  const int file = size <= memory_per_device ? memfd_create("pyoffload-emulator", MFD_CLOEXEC) : -1;
  if (file >= 0 && ftruncate(file, size) == 0)
    return answer(handle, new PhysicalMemory{file, size, properties->location.device});
  if (file >= 0) close(file);
  return result(Error::out_of_memory);
}

HIP_ENTRY Error hipMemRelease(PhysicalMemory* memory) {
  if (!memory) return result(Error::invalid_value);
  close(memory->file);
  delete memory;
  return Error::success;
}

HIP_ENTRY Error hipMemMap(void* pointer, size_t size, size_t offset, PhysicalMemory* memory,
                          u64 flags) {
  const u64 begin = reinterpret_cast<u64>(pointer);
  if (!memory || offset || flags || !is_granular(begin) || !is_granular(size) ||
      size > memory->size)
    return result(Error::invalid_value);
  if (!memory_map::add(
          {begin, size, Region::Kind::mapped, memory->device, 0, nullptr, Region::Access::none}))
    return result(Error::invalid_value);
  if (mmap(pointer, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, memory->file, 0) !=
      MAP_FAILED)
    return Error::success;
  memory_map::remove(begin);
  return result(Error::out_of_memory);
}

HIP_ENTRY Error hipMemUnmap(void* pointer, size_t size) {
  synchronize_all_devices();
  return for_each_mapping(pointer, size, [](const Region& region) {
    memory_map::remove(region.begin);
    mmap(reinterpret_cast<void*>(region.begin), region.size, PROT_NONE, reserved_flags | MAP_FIXED,
         -1, 0);
  });
}

// Devices are not told apart: all get the widest access that the call gives to any.
HIP_ENTRY Error hipMemSetAccess(void* pointer, size_t size, const AccessDescription* descriptions,
                                size_t count) {
  if (!descriptions || count == 0) return result(Error::invalid_value);
  unsigned widest = 0;
  for (size_t index = 0; index < count; ++index) widest |= descriptions[index].flags;
  return for_each_mapping(pointer, size, [&](const Region& region) {
    memory_map::set_access(region.begin, static_cast<Region::Access>(widest));
  });
}

}  // namespace emulator::hip
