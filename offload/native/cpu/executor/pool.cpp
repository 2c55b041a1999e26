#include "pool.h"

#include <sched.h>
#include <signal.h>

#include <cstdlib>

#include "faults.h"
#include "runner.h"
#include "support.h"

namespace offload::cpu {
namespace {

// Launches tend to come in bursts, and waking a sleeping thread costs more than a small grid.
constexpr uint64_t kSpinTime = 100 * kMicrosecond;

// It is never destroyed, and its threads are detached, so a process may exit with work in flight.
struct Pool {
  pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
  pthread_cond_t work_added = PTHREAD_COND_INITIALIZER;
  pthread_cond_t helper_left = PTHREAD_COND_INITIALIZER;
  Grid* open_grids = nullptr;  // Those with vacancies, newest first.
  unsigned threads = 0, busy = 0, asleep = 0;
  std::atomic<unsigned> vacancies{0};
};

Pool pool;

template <typename Condition>
void spin_until(Condition condition) {
  const uint64_t deadline = nanoseconds() + kSpinTime;
  while (!condition() && nanoseconds() < deadline) __builtin_ia32_pause();
}

void close_vacancies(Grid& grid, unsigned count) {
  if (count == 0) return;
  grid.vacancies -= count;
  pool.vacancies -= count;
  if (grid.vacancies > 0) return;
  Grid** link = &pool.open_grids;
  while (*link != &grid) link = &(*link)->next_open;
  *link = grid.next_open;
}

Grid& join_a_grid() {
  spin_until([] { return pool.vacancies.load(std::memory_order_relaxed) > 0; });
  Lock lock(pool.mutex);
  while (!pool.open_grids) {
    ++pool.asleep;
    pthread_cond_wait(&pool.work_added, &pool.mutex);
    --pool.asleep;
  }
  Grid& grid = *pool.open_grids;
  close_vacancies(grid, 1);
  ++grid.helpers;
  ++pool.busy;
  return grid;
}

void* help(void*) {
  pthread_setname_np(pthread_self(), "pyoffload-cpu");
  for (;;) {
    Grid& grid = join_a_grid();
    Runner::of_this_thread().run_blocks(grid);
    Lock lock(pool.mutex);
    --pool.busy;
    close_vacancies(grid, grid.vacancies);
    if (--grid.helpers == 0) pthread_cond_broadcast(&pool.helper_left);
  }
}

bool start_thread() {
  // The child of a fork has none of the threads, and none of the grids' owners.
  [[maybe_unused]] static const int registered =
      pthread_atfork(nullptr, nullptr, [] { new (&pool) Pool; });

  // Signals meant for the program must reach the program's own threads.
  sigset_t blocked, previous;
  sigfillset(&blocked);
  for (int signal : kFaultSignals) sigdelset(&blocked, signal);
  sigdelset(&blocked, SIGPROF);
  pthread_sigmask(SIG_SETMASK, &blocked, &previous);
  pthread_t thread;
  const bool started = pthread_create(&thread, nullptr, help, nullptr) == 0;
  pthread_sigmask(SIG_SETMASK, &previous, nullptr);
  if (started) pthread_detach(thread);
  return started;
}

unsigned count_workers() {
  const char* setting = std::getenv("PYOFFLOAD_CPU_THREADS");
  if (setting && std::atoi(setting) > 0) return unsigned(std::atoi(setting));
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? unsigned(CPU_COUNT(&cores)) : 1;
}

}  // namespace

unsigned worker_count() {
  static const unsigned count = count_workers();
  return count;
}

void add_helpers(Grid& grid, unsigned count, Urgency urgency) {
  unsigned sleepers_needed = 0;
  {
    Lock lock(pool.mutex);
    if (grid.vacancies == 0) {
      grid.next_open = pool.open_grids;
      pool.open_grids = &grid;
    }
    grid.vacancies += count;
    pool.vacancies += count;

    unsigned wanted = pool.busy + pool.vacancies;
    if (urgency == Urgency::kWhenFree && wanted >= worker_count()) wanted = worker_count() - 1;
    while (pool.threads < wanted && start_thread()) ++pool.threads;

    const unsigned spinning = pool.threads - pool.busy - pool.asleep;
    if (pool.vacancies > spinning) sleepers_needed = pool.vacancies - spinning;
    if (sleepers_needed >= pool.asleep) sleepers_needed = ~0u;
  }
  if (sleepers_needed == ~0u) {
    pthread_cond_broadcast(&pool.work_added);
  } else {
    while (sleepers_needed-- > 0) pthread_cond_signal(&pool.work_added);
  }
}

void dismiss_helpers(Grid& grid) {
  {
    Lock lock(pool.mutex);
    close_vacancies(grid, grid.vacancies);
    if (grid.helpers == 0) return;
  }
  spin_until([&] { return grid.helpers == 0; });
  if (grid.helpers == 0) return;
  Lock lock(pool.mutex);
  while (grid.helpers > 0) pthread_cond_wait(&pool.helper_left, &pool.mutex);
}

}  // namespace offload::cpu
