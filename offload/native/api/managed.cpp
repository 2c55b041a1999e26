// Prefetching and advice for managed memory.
#include <algorithm>

#include "api/dialects.h"
#include "core/allocations.h"
#include "core/entry.h"
#include "core/stream.h"

namespace offload {

// What has been said about the ranges of one allocation, oldest first.
struct ManagedHints {
  struct Hint {
    const char *begin, *end;
    cudaMemRangeAttribute attribute;
    int device;  // Whom "accessed by" is about, and otherwise zero.
    int value;
  };

  void add(const Hint& hint) {
    const std::lock_guard lock(mutex);
    const auto isReplaced = [&](const Hint& old) {
      return old.attribute == hint.attribute && old.device == hint.device &&
             old.begin >= hint.begin && old.end <= hint.end;
    };
    hints.erase(std::remove_if(hints.begin(), hints.end(), isReplaced), hints.end());
    hints.push_back(hint);
  }

  // The value that holds for the whole range, or else `query.value`.
  int find(const Hint& query) {
    const std::lock_guard lock(mutex);
    std::optional<int> common;
    for (const char* position = query.begin; position < query.end;) {
      int value = query.value;
      const char* next = query.end;
      for (const Hint& hint : hints) {
        if (hint.attribute != query.attribute || hint.device != query.device ||
            hint.end <= position)
          continue;
        if (hint.begin <= position) value = hint.value;
        next = std::min(next, hint.begin <= position ? hint.end : hint.begin);
      }
      if (common && *common != value) return query.value;
      common = value;
      position = next;
    }
    return *common;
  }

  std::mutex mutex;
  std::vector<Hint> hints;
};

Context* contextAt(cudaMemLocation location) {
  if (location.type == cudaMemLocationTypeDevice) return &visibleContext(location.id);
  require(location.type >= cudaMemLocationTypeHost &&
              location.type <= cudaMemLocationTypeHostNumaCurrent,
          "the location's type is not valid");
  return nullptr;
}

}  // namespace offload

using namespace offload;

namespace {

struct ManagedRange {
  ManagedRange(const void* pointer, size_t bytes) : span{const_cast<void*>(pointer), bytes} {
    require(pointer && bytes, "the range is empty");
    const auto allocation = findAllocation(pointer);
    const bool isManaged =
        allocation ? allocation->kind == MemoryKind::managed
                   : activeContext().device.foreignMemoryType(pointer) == cudaMemoryTypeManaged;
    require(isManaged, "this is not managed memory");
    if (allocation) requireInside(*allocation, pointer, bytes);
    hints = hintsOf(allocation ? allocation->address : nullptr,
                    [] { return std::make_shared<ManagedHints>(); });
  }

  ManagedHints::Hint hint(cudaMemRangeAttribute attribute, int value, int device = 0) const {
    const char* begin = static_cast<const char*>(span.address);
    return {begin, begin + span.size, attribute, device, value};
  }

  Span span;
  std::shared_ptr<ManagedHints> hints;
};

cudaMemLocation locationOfDevice(int device) {
  return {device == cudaCpuDeviceId ? cudaMemLocationTypeHost : cudaMemLocationTypeDevice, device};
}

int numberOf(const Context* context) { return context ? deviceNumber(*context) : cudaCpuDeviceId; }

}  // namespace

cudaError_t cudaMemPrefetchAsync_v2(const void* pointer, size_t bytes, cudaMemLocation location,
                                    unsigned flags, cudaStream_t stream) {
  return entry([&] {
    require(flags == 0, "the flags must be 0");
    Context* target = contextAt(location);
    const ManagedRange range(pointer, bytes);
    const Queue queue = resolveStream(stream);
    queue.device().prefetch(range.span, target ? &target->use() : nullptr, queue.native);
    range.hints->add(range.hint(cudaMemRangeAttributeLastPrefetchLocation, numberOf(target)));
  });
}

cudaError_t cudaMemPrefetchAsync(const void* pointer, size_t bytes, int device,
                                 cudaStream_t stream) {
  return cudaMemPrefetchAsync_v2(pointer, bytes, locationOfDevice(device), 0, stream);
}

cudaError_t cudaMemAdvise_v2(const void* pointer, size_t bytes, cudaMemoryAdvise advice,
                             cudaMemLocation location) {
  return entry([&] {
    const ManagedRange range(pointer, bytes);
    // HIP's coarse grain gives up coherence for speed, and coherent memory satisfies it.
    constexpr int kSetCoarseGrain = 100, kUnsetCoarseGrain = 101;
    if (int(advice) == kSetCoarseGrain || int(advice) == kUnsetCoarseGrain) return;
    require(advice >= cudaMemAdviseSetReadMostly && advice <= cudaMemAdviseUnsetAccessedBy,
            "the advice is not valid");
    const bool namesLocation =
        advice == cudaMemAdviseSetPreferredLocation || advice >= cudaMemAdviseSetAccessedBy;
    Context* target = namesLocation ? contextAt(location) : nullptr;
    activeContext().device.advise(range.span, advice, target ? &target->use() : nullptr);
    if (advice <= cudaMemAdviseUnsetReadMostly) {
      range.hints->add(
          range.hint(cudaMemRangeAttributeReadMostly, advice == cudaMemAdviseSetReadMostly));
    } else if (advice <= cudaMemAdviseUnsetPreferredLocation) {
      range.hints->add(range.hint(cudaMemRangeAttributePreferredLocation,
                                  namesLocation ? numberOf(target) : cudaInvalidDeviceId));
    } else {
      range.hints->add(range.hint(cudaMemRangeAttributeAccessedBy,
                                  advice == cudaMemAdviseSetAccessedBy, numberOf(target)));
    }
  });
}

cudaError_t cudaMemAdvise(const void* pointer, size_t bytes, cudaMemoryAdvise advice, int device) {
  return cudaMemAdvise_v2(pointer, bytes, advice, locationOfDevice(device));
}

cudaError_t cudaMemRangeGetAttribute(void* value, size_t valueBytes,
                                     cudaMemRangeAttribute attribute, const void* pointer,
                                     size_t bytes) {
  return entry([&] {
    const ManagedRange range(pointer, bytes);
    int* values = &required(static_cast<int*>(value));
    require(attribute >= cudaMemRangeAttributeReadMostly &&
                attribute <= cudaMemRangeAttributeLastPrefetchLocation,
            "ranges have no such attribute");
    if (attribute != cudaMemRangeAttributeAccessedBy) {
      require(valueBytes == sizeof(int), "the value has 4 bytes");
      *values = range.hints->find(range.hint(
          attribute, attribute == cudaMemRangeAttributeReadMostly ? 0 : cudaInvalidDeviceId));
      return;
    }
    require(valueBytes && valueBytes % sizeof(int) == 0, "the value is a list of 4-byte numbers");
    int* const end = values + valueBytes / sizeof(int);
    for (int device = cudaCpuDeviceId; device < int(visibleContexts().size()) && values < end;
         ++device)
      if (range.hints->find(range.hint(attribute, 0, device))) *values++ = device;
    std::fill(values, end, cudaInvalidDeviceId);
  });
}

cudaError_t cudaMemRangeGetAttributes(void** values, size_t* valueBytes,
                                      cudaMemRangeAttribute* attributes, size_t count,
                                      const void* pointer, size_t bytes) {
  cudaError_t status =
      entry([&] { require(values && valueBytes && attributes, "a list is null"); });
  for (size_t index = 0; index < count && status == cudaSuccess; ++index)
    status = cudaMemRangeGetAttribute(values[index], valueBytes[index], attributes[index], pointer,
                                      bytes);
  return status;
}

// Attaching only narrows who may touch the memory, and every supported device lets all do so.
cudaError_t cudaStreamAttachMemAsync(cudaStream_t stream, void* pointer, size_t bytes,
                                     unsigned flags) {
  return entry([&] {
    const Queue queue = resolveStream(stream);
    const ManagedRange range(pointer, std::max<size_t>(bytes, 1));
    require(flags == cudaMemAttachGlobal || flags == cudaMemAttachHost ||
                (flags == cudaMemAttachSingle && queue.native),
            "the flags are not valid for this stream");
  });
}
