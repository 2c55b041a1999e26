// Tasks without dependences.
#include <cstddef>
#include <cstdlib>
#include <utility>

#include "openmp/gomp.h"

namespace {

// The start of the block that clang fills in. The task's private variables follow.
struct Task {
  void* shared;
  int32_t (*body)(int32_t thread, Task* task);
  int32_t part;
  int32_t (*destroyPrivates)(int32_t thread, Task* task);
};

constexpr size_t kAlignment = 64;
// Clang's flag and libgomp's have the same value.
constexpr unsigned kFinal = 2;

// What we keep in front of each task.
struct alignas(kAlignment) Progress {
  unsigned flags;
  bool hasStarted;
  // An untied task queues itself and returns wherever it could change threads. Ours never do.
  bool hasNextPart;
};

Progress& progressOf(Task* task) { return reinterpret_cast<Progress*>(task)[-1]; }

void finish(Task* task) {
  while (std::exchange(progressOf(task).hasNextPart, false)) task->body(omp_get_thread_num(), task);
  if (task->destroyPrivates) task->destroyPrivates(omp_get_thread_num(), task);
  std::free(&progressOf(task));
}

void runTask(void* pointer) {
  Task* task = *static_cast<Task**>(pointer);
  task->body(omp_get_thread_num(), task);
  finish(task);
}

size_t padded(size_t bytes) { return (bytes + kAlignment - 1) / kAlignment * kAlignment; }

}  // namespace

extern "C" {

void GOMP_task(void (*body)(void*), void* data, void (*copy)(void*, void*), long size,
               long alignment, bool mayDefer, unsigned flags, void** dependences, int priority,
               void* detach);
void GOMP_taskwait();
void GOMP_taskgroup_start();
void GOMP_taskgroup_end();

Task* __kmpc_omp_task_alloc(Place, int32_t, int32_t flags, size_t taskBytes, size_t sharedBytes,
                            int32_t (*body)(int32_t, Task*)) {
  const size_t bytes = sizeof(Progress) + padded(taskBytes) + padded(sharedBytes);
  Progress* progress = static_cast<Progress*>(std::aligned_alloc(kAlignment, bytes));
  *progress = {flags & kFinal, false, false};
  Task* task = reinterpret_cast<Task*>(progress + 1);
  *task = {reinterpret_cast<char*>(task) + padded(taskBytes), body, 0, nullptr};
  return task;
}

int32_t __kmpc_omp_task(Place, int32_t, Task* task) {
  Progress& progress = progressOf(task);
  if (std::exchange(progress.hasStarted, true)) {
    progress.hasNextPart = true;
  } else {
    GOMP_task(runTask, &task, nullptr, sizeof task, alignof(Task*), true, progress.flags, nullptr,
              0, nullptr);
  }
  return 0;
}

// The caller runs a task whose `if` clause is false.
void __kmpc_omp_task_begin_if0(Place, int32_t, Task* task) { progressOf(task).hasStarted = true; }
void __kmpc_omp_task_complete_if0(Place, int32_t, Task* task) { finish(task); }

int32_t __kmpc_omp_taskwait(Place, int32_t) {
  GOMP_taskwait();
  return 0;
}

void __kmpc_taskgroup(Place, int32_t) { GOMP_taskgroup_start(); }
void __kmpc_end_taskgroup(Place, int32_t) { GOMP_taskgroup_end(); }

}  // extern "C"
