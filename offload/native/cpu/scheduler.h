// Runs the CPU's streams: each in order, and different ones side by side.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

#include "core/error.h"

namespace offload {

class Scheduler {
 public:
  struct Stream;

  // Reached once the stream has finished this many tasks.
  struct Ticket {
    std::shared_ptr<Stream> stream;
    uint64_t count = 0;
  };

  enum class TaskKind {
    work,      // Skipped after a fault. A waiting thread may run it.
    mark,      // Always runs, on any thread.
    callback,  // Always runs, and never on a thread of the program.
  };

  struct Task {
    TaskKind kind;
    std::function<void()> run;
    std::vector<Ticket> after = {};
  };

  struct Stream {
    bool blocking = true;
    int priority = 0;
    std::deque<Task> tasks;
    uint64_t submitted = 0, completed = 0;
    uint64_t wakeAt = UINT64_MAX;  // The earliest count that a thread sleeps for.
    bool running = false;
  };

  using StreamPointer = std::shared_ptr<Stream>;

  // With `preferNow`, the caller runs the task itself unless it would have to wait for another.
  Ticket submit(const StreamPointer& stream, Task task, bool preferNow = false);

  // These throw the error of any task that has failed.
  void waitFor(const Ticket& ticket);
  void waitFor(const StreamPointer& stream);
  void waitForAll();
  bool isReached(const Ticket& ticket);
  bool isIdle(const StreamPointer& stream);

  cudaError_t failure();
  void clearFailure();

  const StreamPointer legacy = std::make_shared<Stream>();

 private:
  using Lock = std::unique_lock<std::mutex>;

  std::vector<Ticket> implicitDependencies(const StreamPointer& stream) const;
  void runNext(StreamPointer stream, Lock& lock);
  void await(const Ticket& ticket, Lock& lock);
  void awaitAll(Lock& lock);
  void wakeWorkers();
  void work();
  void rest(Lock& lock);
  void throwFailure();

  std::mutex mutex_;
  std::condition_variable workAvailable_, progress_;
  std::vector<StreamPointer> busy_;
  size_t workers_ = 0, idleWorkers_ = 0;
  bool isWatched_ = false;  // Whether an idle worker will soon look for tasks unasked.
  int quietIntervals_ = 0;
  Error failure_ = {cudaSuccess, ""};
};

}  // namespace offload
