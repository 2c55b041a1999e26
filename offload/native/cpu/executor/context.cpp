#include "context.h"

#include <sys/mman.h>

#if defined(__SANITIZE_ADDRESS__)
#include <sanitizer/asan_interface.h>
#endif

// Only the callee-saved registers are kept: all contexts of a thread share one floating-point mode
// and one signal mask. The undefined return address ends a debugger's backtrace.
asm(R"(
  .pushsection .text
  .globl offload_cpu_switch
  .hidden offload_cpu_switch
  .type offload_cpu_switch, @function
  .p2align 4
offload_cpu_switch:
  pushq %rbp
  pushq %rbx
  pushq %r12
  pushq %r13
  pushq %r14
  pushq %r15
  movq %rsp, (%rdi)
  movq %rsi, %rsp
  popq %r15
  popq %r14
  popq %r13
  popq %r12
  popq %rbx
  popq %rbp
  ret
  .size offload_cpu_switch, . - offload_cpu_switch

  .globl offload_cpu_start
  .hidden offload_cpu_start
  .type offload_cpu_start, @function
offload_cpu_start:
  .cfi_startproc
  .cfi_undefined rip
  movq %r12, %rdi
  callq *%rbx
  ud2
  .cfi_endproc
  .size offload_cpu_start, . - offload_cpu_start
  .popsection
)");

extern "C" __attribute__((visibility("hidden"))) void offload_cpu_start();

namespace offload::cpu {
namespace {

constexpr size_t kGuardBytes = 64 * 1024;

// What offload_cpu_switch pops.
struct FirstFrame {
  void *r15, *r14, *r13;
  void* argument;
  void (*entry)(void*);
  void* frame_pointer;
  void (*return_address)();
};

}  // namespace

StackMemory::~StackMemory() { unmap(); }

void StackMemory::unmap() {
  if (begin_ != nullptr) munmap(begin_ - kGuardBytes, size_ + 2 * kGuardBytes);
  begin_ = nullptr;
  size_ = 0;
}

// Guards surround the whole, not each stack: a guard for each of 1,024 fibers on each of many cores
// would pass the kernel's limit on mappings. Recursive functions check their own depth instead.
bool StackMemory::reserve(size_t bytes) {
  if (bytes <= size_) return true;
  unmap();
  void* mapping = mmap(nullptr, bytes + 2 * kGuardBytes, PROT_NONE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (mapping == MAP_FAILED) return false;
  begin_ = static_cast<char*>(mapping) + kGuardBytes;
  size_ = bytes;
  if (mprotect(begin_, size_, PROT_READ | PROT_WRITE) != 0) {
    unmap();
    return false;
  }
  madvise(begin_, size_, MADV_NOHUGEPAGE);
  return true;
}

void StackMemory::forget_frames() {
#if defined(__SANITIZE_ADDRESS__)
  __asan_unpoison_memory_region(begin_, size_);
#endif
}

void Context::prepare(char* stack, size_t bytes, void (*entry)(void*), void* argument) {
  adopt(stack, bytes);
  FirstFrame* frame = reinterpret_cast<FirstFrame*>(stack + bytes) - 1;
  *frame = {nullptr, nullptr, nullptr, argument, entry, nullptr, offload_cpu_start};
  stack_pointer_ = frame;
}

}  // namespace offload::cpu
