#include "pool.h"

#include <sched.h>
#include <signal.h>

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
  // Set before the thread reads the notice's grid, which therefore stays alive until it is cleared.
  std::atomic<bool> is_answering;
  std::atomic<uint64_t> last_answered;
};

struct alignas(64) Notice {
  std::atomic<uint64_t> number{0};
  std::atomic<Grid*> grid{nullptr};
  std::atomic<unsigned> wanted{0};  // The first so many threads.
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
  Notice notice;
  alignas(64) std::atomic<bool> notice_is_in_use{false};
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

unsigned index_of(const Mailbox& mailbox) { return unsigned(&mailbox - mailboxes); }

void answer_notice(Mailbox& mailbox) {
  const uint64_t number = pool.notice.number;
  if (index_of(mailbox) < pool.notice.wanted) {
    mailbox.is_answering = true;
    if (Grid* grid = pool.notice.grid) {
      Runner::of_this_thread().run_blocks(*grid, 1 + index_of(mailbox));
    }
  }
  mailbox.last_answered.store(number, std::memory_order_release);
  mailbox.is_answering = false;
  if (pool.sleeping_owners > 0) wake_all(pool.helper_left);
}

Grid& join_a_grid(Mailbox& mailbox) {
  // The threads that were started for waiting blocks should go back to sleep.
  const bool reads_notices = index_of(mailbox) + 1 < worker_count();
  const auto has_notice = [&] {
    return reads_notices && pool.notice.number != mailbox.last_answered;
  };
  const auto has_work = [&] { return mailbox.grid || pool.vacancies > 0 || has_notice(); };
  for (;;) {
    if (!spin_until(has_work)) {
      const Lock lock(pool.mutex);
      mailbox.is_asleep = true;
      while (!has_work()) pthread_cond_wait(&pool.work_added, &pool.mutex);
      mailbox.is_asleep = false;
    }
    Grid* grid = mailbox.grid.exchange(kTaken);
    if (!grid && pool.vacancies > 0) grid = fill_a_vacancy();
    if (grid) return *grid;
    if (has_notice()) answer_notice(mailbox);
    mailbox.grid = nullptr;
  }
}

void* help(void* own_mailbox) {
  pthread_setname_np(pthread_self(), "pyoffload-cpu");
  Mailbox& mailbox = *static_cast<Mailbox*>(own_mailbox);
  for (;;) {
    Grid& grid = join_a_grid(mailbox);
    Runner::of_this_thread().run_blocks(grid, 1 + index_of(mailbox));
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
  mailbox.is_asleep = mailbox.is_answering = false;
  mailbox.last_answered = pool.notice.number.load();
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

template <typename Condition>
bool holds_for_first(unsigned count, Condition condition) {
  for (unsigned index = 0; index < count; ++index) {
    if (!condition(mailboxes[index])) return false;
  }
  return true;
}

template <typename Condition>
void wait_for_helpers(Condition have_left) {
  if (spin_until(have_left)) return;
  const Lock lock(pool.mutex);
  ++pool.sleeping_owners;
  while (!have_left()) pthread_cond_wait(&pool.helper_left, &pool.mutex);
  --pool.sleeping_owners;
}

void withdraw_notice() {
  pool.notice.grid = nullptr;
  const auto is_away = [](const Mailbox& mailbox) { return !mailbox.is_answering; };
  // A thread that was late for an earlier notice may have come to this one unwanted.
  wait_for_helpers([&] { return holds_for_first(pool.threads, is_away); });
  pool.notice_is_in_use = false;
}

unsigned count_workers() {
  if (const unsigned count = read_setting("PYOFFLOAD_CPU_THREADS", kMaxThreads)) return count;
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

bool post_notice(Grid& grid, unsigned count) {
  const auto is_awake = [](const Mailbox& mailbox) { return !mailbox.is_asleep; };
  if (pool.threads < count || !holds_for_first(count, is_awake)) return false;
  if (pool.notice_is_in_use.exchange(true)) return false;
  grid.is_posted = true;
  pool.notice.wanted.store(count, std::memory_order_relaxed);
  pool.notice.grid.store(&grid, std::memory_order_release);
  pool.notice.number.store(pool.notice.number + 1, std::memory_order_release);
  return true;
}

bool is_answered_in_time(const Grid& grid) {
  const uint64_t number = pool.notice.number;
  for (;;) {
    // Without an early exit, the cache misses overlap.
    unsigned answers = 0;
    for (unsigned index = 0; index < pool.notice.wanted; ++index) {
      answers += mailboxes[index].last_answered == number;
    }
    if (answers == pool.notice.wanted) return true;
    if (!grid.is_about_to_end()) return false;
    __builtin_ia32_pause();
  }
}

void dismiss_helpers(Grid& grid) {
  if (grid.is_posted) return withdraw_notice();
  close_all_vacancies(grid);
  for (unsigned index = 0; index < pool.threads && grid.helpers > 0; ++index) {
    Grid* offered = &grid;
    std::atomic<Grid*>& mail = mailboxes[index].grid;
    if (mail == offered && mail.compare_exchange_strong(offered, nullptr)) --grid.helpers;
  }
  // A helper that adds vacancies closes them before it leaves.
  wait_for_helpers([&] { return grid.helpers == 0; });
}

}  // namespace offload::cpu
