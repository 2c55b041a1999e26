#include "hooks.h"

#include <cstring>

#include "check/checker.h"
#include "runner.h"
#include "support.h"

namespace offload::cpu {
namespace {

using Operation = Fibers::Operation;

// Any kernel.

uint64_t read_clock(Runner*) { return nanoseconds(); }

int address_space(Runner* runner, const void* address) { return runner->address_space(address); }

unsigned* grid_barrier(Runner* runner) {
  return runner->grid().launch.cooperative ? &runner->grid().barrier : nullptr;
}

void trap(Runner* runner, int error) {
  runner->fail(error != 0 ? error : kErrorLaunchFailure,
               error == kErrorAssert ? "failed an assertion" : "trapped");
}

void stack_overflow(Runner* runner) {
  runner->fail(kErrorIllegalAddress,
               "overflowed its stack; if its recursion is meant to be this deep, raise the limit "
               "with cudaDeviceSetLimit(cudaLimitStackSize, bytes)");
}

// Fiber kernels.

void barrier(Runner* runner) { runner->fibers().barrier(false); }

int barrier_count(Runner* runner, int predicate) {
  return runner->fibers().barrier(predicate != 0);
}

void sync_lanes(Runner* runner, uint64_t lanes) {
  runner->fibers().exchange(Operation::kSync, lanes, 0, 0);
}

uint64_t ballot(Runner* runner, uint64_t lanes, uint32_t predicate) {
  return runner->fibers().exchange(Operation::kBallot, lanes, predicate, 0);
}

uint32_t shuffle(Runner* runner, uint64_t lanes, uint32_t value, uint32_t source_lane) {
  return uint32_t(runner->fibers().exchange(Operation::kShuffle, lanes, value, source_lane));
}

uint64_t converge(Runner* runner, uint32_t site, int patient) {
  return runner->fibers().converge(site, patient != 0);
}

void enter_call(Runner* runner, uint32_t site) { runner->fibers().enter_call(site); }

void leave_call(Runner* runner) { runner->fibers().leave_call(); }

void yield(Runner* runner) { runner->fibers().yield(); }

// Checked kernels.

uint64_t check_read(Runner* runner, const Site* site, const void* address, size_t bytes) {
  return runner->checker()->read(*site, address, bytes).word();
}

uint64_t check_word_read(Runner* runner, uint32_t site, uintptr_t address) {
  return runner->checker()->read_word(site, address).word();
}

void check_write(Runner* runner, const Site* site, void* address, size_t bytes, uint64_t value) {
  runner->checker()->write(*site, address, bytes, value);
}

void out_of_bounds(Runner* runner, const Site* site, uintptr_t address, size_t bytes,
                   uintptr_t object, size_t object_bytes) {
  runner->checker()->out_of_bounds(*site, {address, bytes}, {object, object_bytes});
}

void check_fence(Runner* runner) { runner->checker()->fence(); }

void check_barrier(Runner* runner, const Site* site) {
  runner->checker()->arrive_at_barrier(*site);
}

void check_exchange(Runner* runner, const Site* site, uint64_t sent) {
  runner->checker()->reach(*site, Origin::from_word(sent));
}

uint64_t check_shuffled(Runner* runner) { return runner->checker()->received().word(); }

void use_undefined(Runner* runner, const Site* site, uint64_t origin, uintptr_t address,
                   size_t bytes) {
  runner->checker()->use_undefined(*site, Origin::from_word(origin), {address, bytes});
}

void check_allocated(Runner*, uintptr_t block, size_t bytes) { note_heap_block({block, bytes}); }

void check_freed(Runner*, uintptr_t block) { note_freed_heap_block(block); }

void declare_shared(Runner* runner, const char* name, const void* address, size_t bytes) {
  runner->checker()->declare_shared(name, address, bytes);
}

struct Hook {
  template <typename Function>
  Hook(const char* name, Function* function)
      : name(name), function(reinterpret_cast<void*>(function)) {}

  const char* name;
  void* function;
};

}  // namespace

void* find_hook(const char* name) {
  const Hook hooks[] = {
      {"nanoseconds", read_clock},
      {"address_space", address_space},
      {"grid_barrier", grid_barrier},
      {"trap", trap},
      {"stack_overflow", stack_overflow},
      {"barrier", barrier},
      {"barrier_count", barrier_count},
      {"sync_lanes", sync_lanes},
      {"ballot", ballot},
      {"shuffle", shuffle},
      {"converge", converge},
      {"enter_call", enter_call},
      {"leave_call", leave_call},
      {"yield", yield},
      {"check_read", check_read},
      {"check_word_read", check_word_read},
      {"check_write", check_write},
      {"out_of_bounds", out_of_bounds},
      {"check_fence", check_fence},
      {"check_barrier", check_barrier},
      {"check_exchange", check_exchange},
      {"check_shuffled", check_shuffled},
      {"use_undefined", use_undefined},
      {"check_allocated", check_allocated},
      {"check_freed", check_freed},
      {"declare_shared", declare_shared},
  };
  for (const Hook& hook : hooks) {
    if (std::strcmp(hook.name, name) == 0) return hook.function;
  }
  return nullptr;
}

}  // namespace offload::cpu
