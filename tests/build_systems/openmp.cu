// OpenMP beside a kernel. Run with four threads.
#include <omp.h>

#include <atomic>
#include <vector>

#include "../programs/check.h"

__global__ void count(int* total) { atomicAdd(total, 1); }

// Each thread waits for the others, which a serial run could never do.
static void check_that_threads_run_at_once() {
  int* launches;
  CHECK(cudaMallocManaged(&launches, sizeof(int)));
  *launches = 0;
  std::atomic<int> arrived(0);
#pragma omp parallel
  {
    CHECK(omp_get_num_threads() == 4);
    for (++arrived; arrived < 4;) {
    }
    count<<<1, 1>>>(launches);
  }
  CHECK(cudaDeviceSynchronize());
  CHECK(*launches == 4);
}

static void check_schedules(int n) {
  std::vector<int> visits(n);
  long sum = 0;
  int last = -1;
#pragma omp parallel
  {
#pragma omp for reduction(+ : sum) lastprivate(last)
    for (int i = 0; i < n; ++i) sum += last = i;
#pragma omp for schedule(static, 3)
    for (size_t i = 0; i < visits.size(); ++i) ++visits[i];
#pragma omp for schedule(dynamic, 2)
    for (int i = n - 1; i >= 0; --i) ++visits[i];
#pragma omp for schedule(guided)
    for (long i = 0; i < n; ++i) ++visits[i];
#pragma omp for schedule(runtime)
    for (unsigned i = 0; i < unsigned(n); ++i) ++visits[i];
  }
  CHECK(sum == long(n) * (n - 1) / 2 && last == n - 1);
  CHECK(visits == std::vector<int>(n, 4));
}

static void check_ordering() {
  std::vector<int> order;
  int singles = 0, criticals = 0;
#pragma omp parallel num_threads(3)
  {
#pragma omp for ordered schedule(dynamic)
    for (int i = 0; i < 50; ++i) {
#pragma omp ordered
      order.push_back(i);
    }
#pragma omp single
    ++singles;
#pragma omp critical
    ++criticals;
#pragma omp parallel if (false)
    CHECK(omp_get_num_threads() == 1 && omp_get_thread_num() == 0);
  }
  for (int i = 0; i < 50; ++i) CHECK(order.at(i) == i);
  CHECK(singles == 1 && criticals == 3);
}

static int fibonacci(int n) {
  if (n < 2) return n;
  int first, second;
#pragma omp task shared(first)
  first = fibonacci(n - 1);
#pragma omp task shared(second) if (n > 5)
  second = fibonacci(n - 2);
#pragma omp taskwait
  return first + second;
}

// Clang has an untied task queue itself again wherever it could move to another thread.
static void check_untied_and_final_tasks(bool deferred) {
  int steps = 0, included = 0;
#pragma omp task untied shared(steps) if (deferred)
  {
    std::vector<int> own(3, 1);
#pragma omp task shared(steps)
    steps += 1;
#pragma omp taskwait
    steps = steps * 10 + own.size();
  }
#pragma omp task final(true) shared(included)
  {
#pragma omp task shared(included)
    included = 1;
    included *= 2;
  }
#pragma omp taskwait
  CHECK(steps == 13 && included == 2);
}

int main() {
  check_that_threads_run_at_once();
  for (int n : {1, 3, 1001}) check_schedules(n);
  check_ordering();
#pragma omp parallel
#pragma omp single
  {
    CHECK(fibonacci(12) == 144);
    for (int round = 0; round < 100; ++round) check_untied_and_final_tasks(round % 2);
  }
  puts("ok");
}
