// Streams and events, and their entry points. One lock guards them all.
#include <pthread.h>

#include <condition_variable>
#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "hip/stream.h"
#include "machine/clock.h"

namespace emulator::hip {
namespace {

constexpr unsigned non_blocking = 1;
constexpr unsigned disable_timing = 2;

// A place in a stream, and when the stream got there. It outlives its stream and its event.
struct Milestone {
  int device;
  bool is_reached = false;
  u64 nanoseconds = 0;
};
using Milestones = std::vector<std::shared_ptr<Milestone>>;

struct Task {
  Milestones prerequisites;
  Work work;
  std::shared_ptr<Milestone> end;
};

}  // namespace

struct Stream {
  int device;
  unsigned flags = 0;
  int priority = 0;
  bool is_destroyed = false;
  bool has_thread = false;
  // The front task stays until it is done.
  std::deque<Task> tasks;
  std::condition_variable has_news;
};

struct Event {
  unsigned flags;
  std::shared_ptr<Milestone> recorded;
};

namespace {

using Lock = std::unique_lock<std::mutex>;

struct State {
  std::mutex mutex;
  std::condition_variable milestone_reached;
  std::map<Stream*, std::unique_ptr<Stream>> streams;
  std::map<Event*, std::unique_ptr<Event>> events;
  Stream* default_streams[max_devices] = {};
};

// Never destroyed: the streams' threads outlive main.
State& state() {
  static State& instance = *new State;
  return instance;
}

Stream* create_stream(unsigned flags, int priority) {
  auto* stream = new Stream{current_ordinal(), flags, priority};
  state().streams[stream].reset(stream);
  return stream;
}

Stream* find_stream(Stream* handle) {
  if (handle) return state().streams.contains(handle) && !handle->is_destroyed ? handle : nullptr;
  Stream*& stream = state().default_streams[current_ordinal()];
  if (!stream) stream = create_stream(0, 0);
  return stream;
}

void wait_for(Lock& lock, const Milestones& milestones) {
  for (const auto& milestone : milestones) {
    state().milestone_reached.wait(lock, [&] { return milestone->is_reached; });
  }
}

void* serve(void* handle) {
  Stream& stream = *static_cast<Stream*>(handle);
  Lock lock(state().mutex);
  while (true) {
    stream.has_news.wait(lock, [&] { return stream.is_destroyed || !stream.tasks.empty(); });
    if (stream.tasks.empty()) break;
    Task& task = stream.tasks.front();
    wait_for(lock, task.prerequisites);
    lock.unlock();
    if (task.work) task.work();
    task.work = nullptr;
    lock.lock();
    task.end->is_reached = true;
    task.end->nanoseconds = nanoseconds();
    stream.tasks.pop_front();
    state().milestone_reached.notify_all();
  }
  state().streams.erase(&stream);
  return nullptr;
}

template <typename Predicate>
Milestones ends_of_streams(Predicate is_wanted) {
  Milestones ends;
  for (const auto& [stream, owner] : state().streams) {
    if (!stream->tasks.empty() && is_wanted(*stream)) ends.push_back(stream->tasks.back().end);
  }
  return ends;
}

// All that new work in this stream has to wait for.
Milestones work_before(const Stream& stream) {
  const Stream* default_stream = state().default_streams[stream.device];
  return ends_of_streams([&](const Stream& other) {
    if (other.device != stream.device || (other.flags | stream.flags) & non_blocking)
      return &other == &stream;
    return &other == &stream || &other == default_stream || &stream == default_stream;
  });
}

// Null if no thread can be started for the stream.
std::shared_ptr<Milestone> append(Stream& stream, Work work,
                                  std::shared_ptr<Milestone> after = nullptr) {
  if (!stream.has_thread) {
    pthread_t thread;
    if (pthread_create(&thread, nullptr, serve, &stream) != 0) return nullptr;
    pthread_detach(thread);
    stream.has_thread = true;
  }
  Task task = {work_before(stream), std::move(work),
               std::make_shared<Milestone>(Milestone{stream.device})};
  if (after) task.prerequisites.push_back(std::move(after));
  stream.tasks.push_back(std::move(task));
  stream.has_news.notify_one();
  return stream.tasks.back().end;
}

Error started(const std::shared_ptr<Milestone>& end) {
  return end ? Error::success : Error::out_of_memory;
}

// Calls `action` under the lock, with the stream behind a handle.
template <typename Action>
Error with_stream(Stream* handle, Action action) {
  Lock lock(state().mutex);
  Stream* stream = find_stream(handle);
  return result(stream ? action(*stream, lock) : Error::invalid_handle);
}

template <typename Action>
Error with_event(Event* event, Action action) {
  Lock lock(state().mutex);
  return result(state().events.contains(event) ? action(lock) : Error::invalid_handle);
}

Error wait_for_device(Lock& lock, const Milestones& milestones, int ordinal) {
  wait_for(lock, milestones);
  return failure_of(ordinal);
}

}  // namespace

Error enqueue(Stream* handle, Work work) {
  return with_stream(
      handle, [&](Stream& stream, Lock&) { return started(append(stream, std::move(work))); });
}

Error run_in_order(Stream* handle, Work work) {
  return with_stream(handle, [&](Stream& stream, Lock& lock) {
    const auto end = append(stream, std::move(work));
    return end ? wait_for_device(lock, {end}, stream.device) : Error::out_of_memory;
  });
}

int device_of(Stream* handle) {
  const Lock lock(state().mutex);
  const Stream* stream = find_stream(handle);
  return stream ? stream->device : -1;
}

void synchronize_device(int ordinal) {
  Lock lock(state().mutex);
  wait_for(lock, ends_of_streams([&](const Stream& stream) { return stream.device == ordinal; }));
}

void synchronize_all_devices() {
  for (int ordinal = 0; ordinal < device_count(); ++ordinal) synchronize_device(ordinal);
}

// Priorities are remembered and change nothing, as every stream has its own thread.
HIP_ENTRY Error hipDeviceGetStreamPriorityRange(int* least, int* greatest) {
  if (least) *least = 1;
  if (greatest) *greatest = -1;
  return Error::success;
}

HIP_ENTRY Error hipStreamCreateWithPriority(Stream** stream, unsigned flags, int priority) {
  if (!stream || flags > non_blocking) return result(Error::invalid_value);
  const Lock lock(state().mutex);
  return answer(stream, create_stream(flags, (priority > 0) - (priority < 0)));
}

HIP_ENTRY Error hipStreamCreateWithFlags(Stream** stream, unsigned flags) {
  return hipStreamCreateWithPriority(stream, flags, 0);
}

HIP_ENTRY Error hipStreamDestroy(Stream* handle) {
  if (!handle) return result(Error::invalid_handle);
  return with_stream(handle, [](Stream& stream, Lock&) {
    stream.is_destroyed = true;
    stream.has_news.notify_one();
    if (!stream.has_thread) state().streams.erase(&stream);
    return Error::success;
  });
}

HIP_ENTRY Error hipStreamGetFlags(Stream* handle, unsigned* flags) {
  return with_stream(handle, [&](Stream& stream, Lock&) { return answer(flags, stream.flags); });
}

HIP_ENTRY Error hipStreamGetPriority(Stream* handle, int* priority) {
  return with_stream(handle,
                     [&](Stream& stream, Lock&) { return answer(priority, stream.priority); });
}

HIP_ENTRY Error hipStreamQuery(Stream* handle) {
  return with_stream(handle, [&](Stream& stream, Lock&) {
    const bool is_idle = handle ? stream.tasks.empty() : work_before(stream).empty();
    return is_idle ? failure_of(stream.device) : Error::not_ready;
  });
}

HIP_ENTRY Error hipStreamSynchronize(Stream* handle) {
  return with_stream(handle, [&](Stream& stream, Lock& lock) {
    const auto is_this = [&](const Stream& other) { return &other == &stream; };
    return wait_for_device(lock, handle ? ends_of_streams(is_this) : work_before(stream),
                           stream.device);
  });
}

HIP_ENTRY Error hipStreamWaitEvent(Stream* handle, Event* event, unsigned flags) {
  if (flags) return result(Error::invalid_value);
  return with_stream(handle, [&](Stream& stream, Lock&) {
    if (!state().events.contains(event)) return Error::invalid_handle;
    return started(append(stream, nullptr, event->recorded));
  });
}

HIP_ENTRY Error hipStreamAddCallback(Stream* handle, void (*callback)(Stream*, Error, void*),
                                     void* data, unsigned flags) {
  if (!callback || flags) return result(Error::invalid_value);
  const int ordinal = device_of(handle);
  return enqueue(handle, [=] { callback(handle, failure_of(ordinal), data); });
}

HIP_ENTRY Error hipLaunchHostFunc(Stream* handle, void (*function)(void*), void* data) {
  return function ? enqueue(handle, [=] { function(data); }) : result(Error::invalid_value);
}

HIP_ENTRY Error hipEventCreateWithFlags(Event** place, unsigned flags) {
  // Blocking, untimed and interprocess; then the three choices of fence.
  constexpr unsigned known_flags = 0x7 | 0xe0000000;
  if (!place || flags & ~known_flags) return result(Error::invalid_value);
  const Lock lock(state().mutex);
  auto* event = new Event{flags};
  state().events[event].reset(event);
  return answer(place, event);
}

HIP_ENTRY Error hipEventDestroy(Event* event) {
  return with_event(event, [&](Lock&) {
    state().events.erase(event);
    return Error::success;
  });
}

HIP_ENTRY Error hipEventRecord(Event* event, Stream* handle) {
  return with_stream(handle, [&](Stream& stream, Lock&) {
    if (!state().events.contains(event)) return Error::invalid_handle;
    event->recorded = append(stream, nullptr);
    return started(event->recorded);
  });
}

HIP_ENTRY Error hipEventQuery(Event* event) {
  return with_event(event, [&](Lock&) {
    if (!event->recorded) return Error::success;
    return event->recorded->is_reached ? failure_of(event->recorded->device) : Error::not_ready;
  });
}

HIP_ENTRY Error hipEventSynchronize(Event* event) {
  return with_event(event, [&](Lock& lock) {
    if (!event->recorded) return Error::success;
    return wait_for_device(lock, {event->recorded}, event->recorded->device);
  });
}

HIP_ENTRY Error hipEventElapsedTime(float* milliseconds, Event* start, Event* end) {
  return with_event(start, [&](Lock&) {
    if (!state().events.contains(end)) return Error::invalid_handle;
    if (!start->recorded || !end->recorded || (start->flags | end->flags) & disable_timing)
      return Error::invalid_handle;
    if (!start->recorded->is_reached || !end->recorded->is_reached) return Error::not_ready;
    const i64 elapsed = end->recorded->nanoseconds - start->recorded->nanoseconds;
    return answer(milliseconds, elapsed * 1e-6f);
  });
}

}  // namespace emulator::hip
