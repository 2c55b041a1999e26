// A program, its plugins and Python each link their own copy of the runtime. All state lives
// here, where the copies meet, and is never destroyed, so global destructors can still use it.
#pragma once

#include <typeinfo>

namespace offload {

void* findOrCreateShared(const char* name, void* (*create)());

// The process's one instance of State, whose name must be unique in the runtime.
template <typename State>
State& shared() {
  static State* const state = static_cast<State*>(
      findOrCreateShared(typeid(State).name(), []() -> void* { return new State(); }));
  return *state;
}

// Keeps the library that holds `address` loaded, because the shared state points into it.
void keepLoaded(const void* address);

// From now on, the child of a fork cannot use the runtime: it lacks the threads behind a device.
void markInUse();
bool forkedAfterUse();

}  // namespace offload
