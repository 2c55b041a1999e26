#include "faults.h"

#include <pthread.h>
#include <ucontext.h>
#include <unistd.h>

#include <cstdint>

namespace offload::cpu {
namespace {

struct sigaction previous_actions[NSIG];
// A key, because reading a thread_local may allocate, which a signal handler must not.
pthread_key_t scope_key;

// Does what would have happened without our handler.
void pass_on(int signal, siginfo_t* info, void* context) {
  const struct sigaction previous = previous_actions[signal];
  const bool was_sent = info->si_code <= 0;
  if (previous.sa_handler == SIG_IGN && was_sent) return;
  if (previous.sa_handler == SIG_DFL || previous.sa_handler == SIG_IGN) {
    ::signal(signal, SIG_DFL);
    // A real fault repeats when the handler returns.
    if (was_sent) raise(signal);
    return;
  }
  if (previous.sa_flags & SA_RESETHAND) previous_actions[signal].sa_handler = SIG_DFL;
  if (previous.sa_flags & SA_SIGINFO) {
    previous.sa_sigaction(signal, info, context);
  } else {
    previous.sa_handler(signal);
  }
}

bool install(void (*handler)(int, siginfo_t*, void*)) {
  pthread_key_create(&scope_key, nullptr);
  for (int signal : kFaultSignals) {
    sigaction(signal, nullptr, &previous_actions[signal]);
    struct sigaction action = previous_actions[signal];
    action.sa_sigaction = handler;
    action.sa_flags = (action.sa_flags & (SA_ONSTACK | SA_NODEFER | SA_RESTART)) | SA_SIGINFO;
    sigaction(signal, &action, nullptr);
  }
  return true;
}

}  // namespace

FaultScope::FaultScope(Fault& record, void (*landing)(void*), void* argument)
    : record_(record), landing_(landing), argument_(argument) {
  [[maybe_unused]] static const bool installed = install(handle);
  pthread_setspecific(scope_key, this);
}

FaultScope::~FaultScope() { pthread_setspecific(scope_key, nullptr); }

void FaultScope::handle(int signal, siginfo_t* info, void* context) {
  auto* scope = static_cast<FaultScope*>(pthread_getspecific(scope_key));
  if (!scope || info->si_code <= 0) return pass_on(signal, info, context);
  scope->record_ = {signal, info->si_code, info->si_addr};

  // Returning, rather than jumping out, lets the kernel restore the signal mask.
  greg_t* registers = static_cast<ucontext_t*>(context)->uc_mcontext.gregs;
  constexpr greg_t kStackAlignment = 16, kReturnAddress = 8;
  registers[REG_RSP] = (registers[REG_RSP] & -kStackAlignment) - kReturnAddress;
  registers[REG_RDI] = reinterpret_cast<greg_t>(scope->argument_);
  registers[REG_RIP] = reinterpret_cast<greg_t>(scope->landing_);
}

}  // namespace offload::cpu
