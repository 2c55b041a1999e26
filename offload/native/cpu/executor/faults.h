// Turns a kernel's hardware fault into a failed launch, and passes every other one on.
#pragma once

#include <signal.h>

namespace offload::cpu {

constexpr int kFaultSignals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE};

struct Fault {
  int signal = 0;
  int code = 0;
  const void* address = nullptr;
};

// While one exists, a fault on its thread is recorded, and the thread goes on in `landing`.
class FaultScope {
 public:
  FaultScope(Fault& record, void (*landing)(void*), void* argument);
  ~FaultScope();
  FaultScope(const FaultScope&) = delete;

 private:
  static void handle(int signal, siginfo_t* info, void* context);

  Fault& record_;
  void (*landing_)(void*);
  void* argument_;
};

}  // namespace offload::cpu
