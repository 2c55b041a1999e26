#include "services/last_words.h"

#include <signal.h>

#include <atomic>
#include <mutex>

#include "core/process.h"

namespace offload {

// A list that only grows, so that the signal handler can walk it without a lock.
struct LastWords {
  struct Speaker {
    void (*speak)(void*);
    void* context;
    Speaker* next;
  };

  std::mutex mutex;
  std::atomic<Speaker*> speakers{nullptr};
  struct sigaction earlierHandler = {};
};

namespace {

void onAbort(int signalNumber) {
  LastWords& words = shared<LastWords>();
  sigaction(signalNumber, &words.earlierHandler, nullptr);
  for (auto* speaker = words.speakers.load(); speaker; speaker = speaker->next)
    speaker->speak(speaker->context);
  raise(signalNumber);
}

}  // namespace

void speakOnAbort(void (*speak)(void*), void* context) {
  LastWords& words = shared<LastWords>();
  const std::lock_guard lock(words.mutex);
  LastWords::Speaker* earlier = words.speakers;
  words.speakers = new LastWords::Speaker{speak, context, earlier};
  if (earlier) return;
  struct sigaction handler = {};
  handler.sa_handler = onAbort;
  sigaction(SIGABRT, &handler, &words.earlierHandler);
}

}  // namespace offload
