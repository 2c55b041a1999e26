// On the host, physical memory is an anonymous file, and mapping it is mmap.
#include "core/virtual_memory.h"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>

#include "cpu/executor/executor.h"
#include "cpu/machine.h"

namespace offload {
namespace {

constexpr int kReservation = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;

class HostVirtualMemory : public VirtualMemory {
 public:
  explicit HostVirtualMemory(Device& device) : device_(device) {}

  size_t granularity() override { return 2 << 20; }

  void* reserve(size_t bytes, size_t alignment, void* wanted) override {
    alignment = std::max(alignment, granularity());
    void* exact = wanted ? mmap(wanted, bytes, PROT_NONE, kReservation, -1, 0) : MAP_FAILED;
    if (exact == wanted) return exact;
    if (exact != MAP_FAILED) munmap(exact, bytes);
    void* region = bytes + alignment < bytes
                       ? MAP_FAILED
                       : mmap(nullptr, bytes + alignment, PROT_NONE, kReservation, -1, 0);
    if (region == MAP_FAILED)
      fail(cudaErrorMemoryAllocation, "no range of %zu addresses is free", bytes);
    const size_t before = -uintptr_t(region) % alignment;
    char* start = static_cast<char*>(region) + before;
    if (before) munmap(region, before);
    munmap(start + bytes, alignment - before);
    return start;
  }

  void unreserve(Span range) override { munmap(range.address, range.size); }

  Handle create(size_t bytes) override {
    const int file =
        bytes <= device_.info().memoryBytes ? memfd_create("offload", MFD_CLOEXEC) : -1;
    if (file >= 0 && ftruncate(file, bytes) == 0) return file;
    if (file >= 0) close(file);
    fail(cudaErrorMemoryAllocation, "there is no room for %zu bytes", bytes);
  }

  void release(Handle memory) override { close(int(memory)); }

  void map(Span range, Handle memory) override {
    if (mmap(range.address, range.size, PROT_NONE, MAP_SHARED | MAP_FIXED, int(memory), 0) ==
        MAP_FAILED)
      fail(cudaErrorMemoryAllocation, "cannot map %zu bytes", range.size);
    cpu::register_host_memory(range.address, range.size);
  }

  void unmap(Span range) override {
    device_.synchronizeAll();
    cpu::unregister_host_memory(range.address);
    mmap(range.address, range.size, PROT_NONE, kReservation | MAP_FIXED, -1, 0);
  }

  void setAccess(Span range, Device&, cudaMemAccessFlags flags) override {
    static_assert(cudaMemAccessFlagsProtReadWrite == (PROT_READ | PROT_WRITE));
    require(mprotect(range.address, range.size, flags) == 0, "the access cannot be changed");
  }

 private:
  Device& device_;
};

}  // namespace

std::unique_ptr<VirtualMemory> makeHostVirtualMemory(Device& device) {
  return std::make_unique<HostVirtualMemory>(device);
}

}  // namespace offload
