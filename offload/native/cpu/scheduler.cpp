#include "cpu/scheduler.h"

#include <algorithm>
#include <chrono>
#include <thread>

namespace offload {
namespace {

// A worker only leads a task; kernels spread over the executor's own threads.
constexpr size_t kMaxWorkers = 32;
// Like a GPU's, a full queue makes the caller wait.
constexpr size_t kMaxQueuedTasks = 4096;
// A program often waits for a task at once, and then runs it itself. Waking a worker for it would
// cost more than a small kernel, so while tasks keep coming, one worker looks in at this interval.
constexpr std::chrono::microseconds kWatchInterval{200};
constexpr int kQuietIntervals = 25;

thread_local bool insideCallback = false;

bool reached(const Scheduler::Ticket& ticket) {
  return !ticket.stream || ticket.stream->completed >= ticket.count;
}

bool canRun(const Scheduler::Stream& stream) {
  if (stream.running || stream.tasks.empty()) return false;
  const auto& after = stream.tasks.front().after;
  return std::all_of(after.begin(), after.end(), reached);
}

bool callerCanRun(const Scheduler::Stream& stream) {
  return canRun(stream) && stream.tasks.front().kind != Scheduler::TaskKind::callback;
}

}  // namespace

// The legacy stream and the blocking streams wait for each other's earlier work.
std::vector<Scheduler::Ticket> Scheduler::implicitDependencies(const StreamPointer& stream) const {
  std::vector<Ticket> tickets;
  if (!stream->blocking) return tickets;
  for (const StreamPointer& other : busy_) {
    if (other != stream && other->blocking && (stream == legacy || other == legacy))
      tickets.push_back({other, other->submitted});
  }
  return tickets;
}

Scheduler::Ticket Scheduler::submit(const StreamPointer& stream, Task task, bool preferNow) {
  Lock lock(mutex_);
  if (stream->tasks.size() >= kMaxQueuedTasks && !insideCallback)
    await({stream, stream->completed + kMaxQueuedTasks / 2}, lock);
  for (Ticket& ticket : implicitDependencies(stream)) task.after.push_back(std::move(ticket));
  const bool wasIdle = stream->completed == stream->submitted;
  if (wasIdle) busy_.push_back(stream);
  stream->tasks.push_back(std::move(task));
  const Ticket ticket = {stream, ++stream->submitted};
  quietIntervals_ = 0;
  if (preferNow && wasIdle && callerCanRun(*stream)) runNext(stream, lock);
  if (!isWatched_) wakeWorkers();
  return ticket;
}

void Scheduler::runNext(StreamPointer stream, Lock& lock) {
  Task task = std::move(stream->tasks.front());
  stream->tasks.pop_front();
  stream->running = true;
  const bool skipped = task.kind == TaskKind::work && isSticky(failure_.code);
  wakeWorkers();

  lock.unlock();
  Error error = {cudaSuccess, ""};
  const bool wasInsideCallback = insideCallback;
  insideCallback |= task.kind == TaskKind::callback;
  try {
    if (task.run && !skipped) task.run();
  } catch (const Error& thrown) {
    error = thrown;
  }
  insideCallback = wasInsideCallback;
  task.run = nullptr;
  lock.lock();

  if (error.code != cudaSuccess && !isSticky(failure_.code)) failure_ = error;
  stream->running = false;
  if (++stream->completed == stream->submitted)
    busy_.erase(std::find(busy_.begin(), busy_.end(), stream));
  if (stream->completed >= stream->wakeAt) {
    stream->wakeAt = UINT64_MAX;
    progress_.notify_all();
  }
}

void Scheduler::wakeWorkers() {
  const size_t runnable =
      std::count_if(busy_.begin(), busy_.end(), [](const auto& stream) { return canRun(*stream); });
  for (size_t woken = 0; woken < std::min(runnable, idleWorkers_); ++woken)
    workAvailable_.notify_one();
  if (runnable <= idleWorkers_ || workers_ == kMaxWorkers) return;
  std::thread([this] { work(); }).detach();
  ++workers_;
  ++idleWorkers_;
}

void Scheduler::work() {
  pthread_setname_np(pthread_self(), "offload-stream");
  Lock lock(mutex_);
  for (;;) {
    StreamPointer next;
    for (const StreamPointer& stream : busy_)
      if (canRun(*stream) && (!next || stream->priority < next->priority)) next = stream;
    if (!next) {
      rest(lock);
      continue;
    }
    --idleWorkers_;
    runNext(std::move(next), lock);
    ++idleWorkers_;
  }
}

void Scheduler::rest(Lock& lock) {
  if (isWatched_ || quietIntervals_ == kQuietIntervals) return workAvailable_.wait(lock);
  ++quietIntervals_;
  isWatched_ = true;
  workAvailable_.wait_for(lock, kWatchInterval);
  isWatched_ = false;
}

// Doing the work is quicker than waking a worker and being woken by it.
void Scheduler::await(const Ticket& ticket, Lock& lock) {
  if (insideCallback && !reached(ticket))
    failAloud(cudaErrorNotPermitted, "a stream's host function must not wait for the device");
  while (!reached(ticket)) {
    if (callerCanRun(*ticket.stream)) {
      runNext(ticket.stream, lock);
      continue;
    }
    wakeWorkers();
    ticket.stream->wakeAt = std::min(ticket.stream->wakeAt, ticket.count);
    progress_.wait(lock);
  }
  wakeWorkers();
}

void Scheduler::awaitAll(Lock& lock) {
  std::vector<Ticket> tickets;
  for (const StreamPointer& stream : busy_) tickets.push_back({stream, stream->submitted});
  for (const Ticket& ticket : tickets) await(ticket, lock);
}

void Scheduler::throwFailure() {
  if (failure_.code == cudaSuccess) return;
  const Error error = failure_;
  if (!isSticky(error.code)) failure_ = {cudaSuccess, ""};
  throw error;
}

void Scheduler::waitFor(const Ticket& ticket) {
  Lock lock(mutex_);
  await(ticket, lock);
  throwFailure();
}

void Scheduler::waitFor(const StreamPointer& stream) {
  Lock lock(mutex_);
  const Ticket own = {stream, stream->submitted};
  if (stream == legacy)
    for (const Ticket& ticket : implicitDependencies(stream)) await(ticket, lock);
  await(own, lock);
  throwFailure();
}

void Scheduler::waitForAll() {
  Lock lock(mutex_);
  awaitAll(lock);
  throwFailure();
}

bool Scheduler::isReached(const Ticket& ticket) {
  const Lock lock(mutex_);
  throwFailure();
  wakeWorkers();
  return reached(ticket);
}

bool Scheduler::isIdle(const StreamPointer& stream) {
  const Lock lock(mutex_);
  throwFailure();
  wakeWorkers();
  if (stream == legacy && !implicitDependencies(stream).empty()) return false;
  return stream->completed == stream->submitted;
}

cudaError_t Scheduler::failure() {
  const Lock lock(mutex_);
  return isSticky(failure_.code) ? failure_.code : cudaSuccess;
}

void Scheduler::clearFailure() {
  Lock lock(mutex_);
  if (failure_.code == cudaSuccess) return;
  awaitAll(lock);
  failure_ = {cudaSuccess, ""};
}

}  // namespace offload
