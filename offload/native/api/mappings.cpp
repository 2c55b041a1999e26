// Memory that is mapped rather than allocated: virtual memory, and another process's memory.
#include <cuda.h>

#include <map>

#include "api/dialects.h"
#include "core/allocations.h"
#include "core/entry.h"
#include "core/event.h"
#include "core/process.h"
#include "core/virtual_memory.h"

using namespace offload;

namespace {

struct PhysicalMemory {
  Context* context;
  size_t size;
};

struct AddressSpace {
  bool isReserved(const char* address, size_t bytes) const {
    auto found = reservations.upper_bound(address);
    if (found == reservations.begin()) return false;
    // A mapping may span reservations that touch.
    const char* end = (--found)->first;
    for (; found != reservations.end() && found->first == end; ++found) end += found->second;
    return address < end && bytes <= size_t(end - address);
  }

  std::mutex mutex;
  std::map<const char*, size_t> reservations;
  std::map<VirtualMemory::Handle, PhysicalMemory> physical;
};

template <typename Body>
cudaError_t addressSpaceEntry(Body body) {
  return entry([&] {
    AddressSpace& space = shared<AddressSpace>();
    const std::lock_guard lock(space.mutex);
    body(space);
  });
}

Context& deviceOfLocation(CUmemLocation location) {
  return deviceAt({cudaMemLocationType(location.type), location.id});
}

void requireWholePages(VirtualMemory& memory, size_t bytes) {
  require(bytes && bytes % memory.granularity() == 0,
          "the size is not a multiple of the granularity");
}

std::vector<Allocation> mappingsIn(char* address, size_t bytes) {
  std::vector<Allocation> mappings;
  for (size_t covered = 0; covered < bytes; covered += mappings.back().size) {
    const auto mapping = findAllocation(address + covered);
    require(mapping && mapping->origin == Origin::mapping &&
                mapping->address == address + covered && mapping->size <= bytes - covered,
            "the range is not made of whole mappings");
    mappings.push_back(*mapping);
  }
  require(!mappings.empty(), "the range is empty");
  return mappings;
}

}  // namespace

OFFLOAD_EXPORT cudaError_t
pyoffload_MemGetAllocationGranularity(size_t* bytes, const CUmemAllocationProp* properties, int) {
  return entry([&] {
    required(bytes) =
        deviceOfLocation(required(properties).location).use().virtualMemory().granularity();
  });
}

OFFLOAD_EXPORT cudaError_t pyoffload_MemAddressReserve(void** address, size_t bytes,
                                                       size_t alignment, void* wanted,
                                                       unsigned long long flags) {
  return addressSpaceEntry([&](AddressSpace& space) {
    require(address && flags == 0 && !(alignment & (alignment - 1)),
            "the flags must be 0, and the alignment a power of two");
    VirtualMemory& memory = activeContext().device.virtualMemory();
    requireWholePages(memory, bytes);
    *address = memory.reserve(bytes, alignment, wanted);
    space.reservations[static_cast<char*>(*address)] = bytes;
  });
}

OFFLOAD_EXPORT cudaError_t pyoffload_MemAddressFree(char* address, size_t bytes) {
  return addressSpaceEntry([&](AddressSpace& space) {
    const auto found = space.reservations.find(address);
    require(found != space.reservations.end() && found->second == bytes,
            "the range is not a reservation");
    require(!findAllocation(address, bytes), "a part of the range is still mapped");
    activeContext().device.virtualMemory().unreserve({address, bytes});
    space.reservations.erase(found);
  });
}

OFFLOAD_EXPORT cudaError_t pyoffload_MemCreate(VirtualMemory::Handle* handle, size_t bytes,
                                               const CUmemAllocationProp* properties,
                                               unsigned long long flags) {
  return addressSpaceEntry([&](AddressSpace& space) {
    require(handle && flags == 0 && required(properties).type == CU_MEM_ALLOCATION_TYPE_PINNED,
            "the flags must be 0, and the type pinned");
    if (properties->requestedHandleTypes != CU_MEM_HANDLE_TYPE_NONE)
      fail(cudaErrorNotSupported, "physical memory cannot be shared with another process");
    Context& context = deviceOfLocation(properties->location);
    requireWholePages(context.use().virtualMemory(), bytes);
    *handle = context.device.virtualMemory().create(bytes);
    space.physical[*handle] = {&context, bytes};
  });
}

OFFLOAD_EXPORT cudaError_t pyoffload_MemRelease(VirtualMemory::Handle handle) {
  return addressSpaceEntry([&](AddressSpace& space) {
    const auto released = space.physical.extract(handle);
    require(!released.empty(), "the handle is no physical memory");
    released.mapped().context->device.virtualMemory().release(handle);
  });
}

OFFLOAD_EXPORT cudaError_t pyoffload_MemMap(char* address, size_t bytes, size_t offset,
                                            VirtualMemory::Handle handle,
                                            unsigned long long flags) {
  return addressSpaceEntry([&](AddressSpace& space) {
    const auto found = space.physical.find(handle);
    require(found != space.physical.end(), "the handle is no physical memory");
    require(offset == 0 && flags == 0 && bytes <= found->second.size,
            "the offset and flags must be 0, and the size within the memory");
    require(space.isReserved(address, bytes) && !findAllocation(address, bytes),
            "the range is not reserved, or is mapped already");
    Context& context = *found->second.context;
    requireWholePages(context.use().virtualMemory(), bytes);
    context.device.virtualMemory().map({address, bytes}, handle);
    rememberAllocation({address, bytes, MemoryKind::device, &context, Origin::mapping});
  });
}

OFFLOAD_EXPORT cudaError_t pyoffload_MemUnmap(char* address, size_t bytes) {
  return addressSpaceEntry([&](AddressSpace&) {
    for (const Allocation& mapping : mappingsIn(address, bytes)) {
      mapping.context->use().virtualMemory().unmap({mapping.address, mapping.size});
      forgetAllocation(mapping.address);
    }
  });
}

OFFLOAD_EXPORT cudaError_t pyoffload_MemSetAccess(char* address, size_t bytes,
                                                  const CUmemAccessDesc* accesses, size_t count) {
  return addressSpaceEntry([&](AddressSpace&) {
    require(accesses && count, "no access is given");
    for (const Allocation& mapping : mappingsIn(address, bytes)) {
      for (const CUmemAccessDesc* access = accesses; access < accesses + count; ++access) {
        mapping.context->use().virtualMemory().setAccess({mapping.address, mapping.size},
                                                         deviceOfLocation(access->location).use(),
                                                         cudaMemAccessFlags(access->flags));
      }
    }
  });
}

cudaError_t cudaIpcGetMemHandle(cudaIpcMemHandle_t* handle, void* pointer) {
  return entry([&] { required(handle) = activeContext().device.interprocess().share(pointer); });
}

cudaError_t cudaIpcOpenMemHandle(void** pointer, cudaIpcMemHandle_t handle, unsigned flags) {
  return entry([&] {
    void*& result = required(pointer);
    result = activeContext().device.interprocess().open(handle, flags);
  });
}

cudaError_t cudaIpcCloseMemHandle(void* pointer) {
  return entry([&] { activeContext().device.interprocess().close(pointer); });
}

cudaError_t cudaIpcGetEventHandle(cudaIpcEventHandle_t* handle, cudaEvent_t event) {
  return entry(
      [&] { required(handle) = describeEvent(event).context->use().interprocess().share(event); });
}

cudaError_t cudaIpcOpenEventHandle(cudaEvent_t* event, cudaIpcEventHandle_t handle) {
  return entry([&] {
    cudaEvent_t& result = required(event);
    result = activeContext().device.interprocess().open(handle);
  });
}
