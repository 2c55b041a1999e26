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
constexpr uint64_t kSpinTime = kMillisecond;
// After this long, a spinning thread offers its core to others.
constexpr uint64_t kSelfishTime = 30 * kMicrosecond;
constexpr unsigned kMaxThreads = 4096;

// A grid reaches an idle thread without a lock, which all of them would otherwise queue for.
struct alignas(64) Mailbox {
  // Null while the thread is idle, then the grid on offer, then kTaken.
  std::atomic<Grid*> grid;
  std::atomic<bool> is_asleep;
};

Grid* const kTaken = reinterpret_cast<Grid*>(alignof(Grid));
Mailbox mailboxes[kMaxThreads];

// It is never destroyed, and its threads are detached, so a process may exit with work in flight.
struct Pool {
  pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
  pthread_cond_t work_added = PTHREAD_COND_INITIALIZER;
  pthread_cond_t helper_left = PTHREAD_COND_INITIALIZER;
  // Those that found too few idle threads, newest first.
  Grid* open_grids = nullptr;
  std::atomic<unsigned> threads{0}, vacancies{0}, sleeping_owners{0};
};

Pool pool;

template <typename Condition>
bool spin_until(Condition condition) {
  const uint64_t start = nanoseconds();
  for (uint64_t waited = 0; !condition(); waited = nanoseconds() - start) {
    if (waited > kSpinTime) return false;
    waited > kSelfishTime ? void(sched_yield()) : __builtin_ia32_pause();
  }
  return true;
}

void wake_all(pthread_cond_t& sleepers) {
  const Lock lock(pool.mutex);
  pthread_cond_broadcast(&sleepers);
}

// The caller holds the mutex.
void close_vacancies(Grid& grid, unsigned count) {
  if (count == 0) return;
  if (count == grid.vacancies) {
    Grid** link = &pool.open_grids;
    while (*link != &grid) link = &(*link)->next_open;
    *link = grid.next_open;
  }
  pool.vacancies -= count;
  grid.vacancies -= count;
}

void close_all_vacancies(Grid& grid) {
  if (grid.vacancies == 0) return;
  const Lock lock(pool.mutex);
  close_vacancies(grid, grid.vacancies);
}

Grid* fill_a_vacancy() {
  const Lock lock(pool.mutex);
  Grid* grid = pool.open_grids;
  if (!grid) return nullptr;
  ++grid->helpers;
  close_vacancies(*grid, 1);
  return grid;
}

Grid& join_a_grid(Mailbox& mailbox) {
  const auto has_work = [&] { return mailbox.grid != nullptr || pool.vacancies > 0; };
  for (;;) {
    if (!spin_until(has_work)) {
      const Lock lock(pool.mutex);
      mailbox.is_asleep = true;
      while (!has_work()) pthread_cond_wait(&pool.work_added, &pool.mutex);
      mailbox.is_asleep = false;
    }
    Grid* grid = mailbox.grid.exchange(kTaken);
    if (!grid) grid = fill_a_vacancy();
    if (grid) return *grid;
    mailbox.grid = nullptr;
  }
}

void* help(void* own_mailbox) {
  pthread_setname_np(pthread_self(), "pyoffload-cpu");
  Mailbox& mailbox = *static_cast<Mailbox*>(own_mailbox);
  for (;;) {
    Grid& grid = join_a_grid(mailbox);
    Runner::of_this_thread().run_blocks(grid, 1 + unsigned(&mailbox - mailboxes));
    close_all_vacancies(grid);
    mailbox.grid = nullptr;
    if (--grid.helpers == 0 && pool.sleeping_owners > 0) wake_all(pool.helper_left);
  }
}

// The caller holds the mutex. The new thread begins with `grid`.
bool start_thread(Grid& grid) {
  if (pool.threads == kMaxThreads) return false;
  // The child of a fork has none of the threads, and none of the grids' owners.
  [[maybe_unused]] static const int registered =
      pthread_atfork(nullptr, nullptr, [] { new (&pool) Pool; });

  // Signals meant for the program must reach the program's own threads.
  sigset_t blocked, previous;
  sigfillset(&blocked);
  for (int signal : kFaultSignals) sigdelset(&blocked, signal);
  sigdelset(&blocked, SIGPROF);
  pthread_sigmask(SIG_SETMASK, &blocked, &previous);
  Mailbox& mailbox = mailboxes[pool.threads];
  mailbox.grid = &grid;
  mailbox.is_asleep = false;
  ++grid.helpers;
  pthread_t thread;
  const bool started = pthread_create(&thread, nullptr, help, &mailbox) == 0;
  pthread_sigmask(SIG_SETMASK, &previous, nullptr);
  if (!started) {
    --grid.helpers;
    return false;
  }
  pthread_detach(thread);
  ++pool.threads;
  return true;
}

// Returns how many are still wanted.
unsigned offer_to_idle_threads(Grid& grid, unsigned wanted) {
  bool wakes = false;
  grid.helpers += wanted;
  for (unsigned index = 0; index < pool.threads && wanted > 0; ++index) {
    Grid* nothing = nullptr;
    if (!mailboxes[index].grid.compare_exchange_strong(nothing, &grid)) continue;
    wakes |= mailboxes[index].is_asleep;
    --wanted;
  }
  if (wanted > 0) grid.helpers -= wanted;
  if (wakes) wake_all(pool.work_added);
  return wanted;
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
  count = offer_to_idle_threads(grid, count);
  if (count == 0) return;
  const Lock lock(pool.mutex);
  const auto may_grow = [&] {
    return urgency == Urgency::kNow || pool.threads + 1 < worker_count();
  };
  while (count > 0 && may_grow() && start_thread(grid)) --count;
  if (count == 0) return;
  if (grid.vacancies == 0) {
    grid.next_open = pool.open_grids;
    pool.open_grids = &grid;
  }
  grid.vacancies += count;
  pool.vacancies += count;
  pthread_cond_broadcast(&pool.work_added);
}

void dismiss_helpers(Grid& grid) {
  close_all_vacancies(grid);
  for (unsigned index = 0; index < pool.threads && grid.helpers > 0; ++index) {
    Grid* offered = &grid;
    std::atomic<Grid*>& mail = mailboxes[index].grid;
    if (mail == offered && mail.compare_exchange_strong(offered, nullptr)) --grid.helpers;
  }
  // A helper that adds vacancies closes them before it leaves.
  const auto is_deserted = [&] { return grid.helpers == 0; };
  if (spin_until(is_deserted)) return;
  const Lock lock(pool.mutex);
  ++pool.sleeping_owners;
  while (!is_deserted()) pthread_cond_wait(&pool.helper_left, &pool.mutex);
  --pool.sleeping_owners;
}

}  // namespace offload::cpu
