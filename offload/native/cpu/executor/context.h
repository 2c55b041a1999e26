// Stacks, and switching between them within one OS thread.
#pragma once

#include <cstddef>

#if defined(__SANITIZE_ADDRESS__)
#include <sanitizer/common_interface_defs.h>
#endif

// For functions whose frames are dropped rather than returned from. A sanitizer's bookkeeping for
// such a frame would never be undone.
#define OFFLOAD_DROPPED_FRAME __attribute__((no_sanitize("address", "thread")))

extern "C" __attribute__((visibility("hidden"))) void offload_cpu_switch(void** save, void* resume);

namespace offload::cpu {

// Address space for stacks. Pages are committed when they are first touched.
class StackMemory {
 public:
  StackMemory() = default;
  StackMemory(const StackMemory&) = delete;
  ~StackMemory();

  // Grows to at least `bytes`, losing the contents. Returns false if there is no room.
  bool reserve(size_t bytes);
  // Call this after frames were dropped in the middle of their work.
  void forget_frames();

  char* begin() const { return begin_; }
  size_t size() const { return size_; }
  bool contains(const void* address) const { return address >= begin_ && address < begin_ + size_; }

 private:
  void unmap();

  char* begin_ = nullptr;
  size_t size_ = 0;
};

// A suspended computation. A default one stands for the OS thread's own stack.
class Context {
 public:
  // The next switch to this context calls `entry`, which must call arrive() first and end with
  // leave_for().
  void prepare(char* stack, size_t bytes, void (*entry)(void*), void* argument);

  // Stands for the computation that is already running on this stack.
  void adopt(char* stack, size_t bytes) {
    stack_ = stack;
    bytes_ = bytes;
  }

  char* stack() const { return stack_; }

  OFFLOAD_DROPPED_FRAME void switch_to(Context& next) {
    void* fake_stack = nullptr;
    depart(&fake_stack, next);
    offload_cpu_switch(&stack_pointer_, next.stack_pointer_);
    arrive(fake_stack);
  }

  [[noreturn]] OFFLOAD_DROPPED_FRAME static void leave_for(Context& next) {
    void* unused;
    depart(nullptr, next);
    offload_cpu_switch(&unused, next.stack_pointer_);
    __builtin_unreachable();
  }

  // If given, `origin` learns the bounds of the stack that was left.
  OFFLOAD_DROPPED_FRAME static void arrive([[maybe_unused]] void* fake_stack = nullptr,
                                           [[maybe_unused]] Context* origin = nullptr) {
#if defined(__SANITIZE_ADDRESS__)
    const void* stack;
    size_t bytes;
    __sanitizer_finish_switch_fiber(fake_stack, &stack, &bytes);
    if (origin == nullptr) return;
    origin->stack_ = static_cast<char*>(const_cast<void*>(stack));
    origin->bytes_ = bytes;
#endif
  }

 private:
  OFFLOAD_DROPPED_FRAME static void depart([[maybe_unused]] void** fake_stack,
                                           [[maybe_unused]] const Context& next) {
#if defined(__SANITIZE_ADDRESS__)
    __sanitizer_start_switch_fiber(fake_stack, next.stack_, next.bytes_);
#endif
  }

  void* stack_pointer_ = nullptr;
  char* stack_ = nullptr;
  size_t bytes_ = 0;
};

}  // namespace offload::cpu
