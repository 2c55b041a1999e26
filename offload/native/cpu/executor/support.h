// Small tools for the executor. They stand on pthreads, as <mutex> and <chrono> are slow to parse.
#pragma once

#include <pthread.h>

#include <cstdint>
#include <string>

#include "executor.h"

namespace offload::cpu {

// The cudaError_t values that the executor reports.
constexpr int kErrorOutOfMemory = 2;
constexpr int kErrorInvalidImage = 200;
constexpr int kErrorIllegalAddress = 700;
constexpr int kErrorAssert = 710;
constexpr int kErrorIllegalInstruction = 715;
constexpr int kErrorMisalignedAddress = 716;
constexpr int kErrorLaunchFailure = 719;
constexpr int kErrorCooperativeLaunchTooLarge = 720;

constexpr size_t kPageBytes = 4096;

constexpr uint64_t kMicrosecond = 1000;
constexpr uint64_t kMillisecond = 1000 * kMicrosecond;
constexpr uint64_t kSecond = 1000 * kMillisecond;

uint64_t nanoseconds();

// An environment variable's number. Zero if it is unset, or, with a warning, not from 1 to `most`.
unsigned read_setting(const char* variable, unsigned most);

__attribute__((format(printf, 1, 2))) std::string format(const char* pattern, ...);
std::string demangle(const char* symbol);
std::string describe(Extent position);

constexpr size_t round_up(size_t value, size_t multiple) {
  return (value + multiple - 1) / multiple * multiple;
}

constexpr uint64_t volume(Extent extent) { return uint64_t{extent.x} * extent.y * extent.z; }

constexpr Extent position_of(uint64_t index, Extent extent) {
  return {unsigned(index % extent.x), unsigned(index / extent.x % extent.y),
          unsigned(index / extent.x / extent.y)};
}

constexpr uint64_t index_in(Extent position, Extent extent) {
  return position.x + uint64_t{extent.x} * (position.y + uint64_t{extent.y} * position.z);
}

inline void advance(Extent& position, Extent extent) {
  if (++position.x < extent.x) return;
  position.x = 0;
  if (++position.y < extent.y) return;
  position.y = 0;
  ++position.z;
}

constexpr uint64_t lowest_bits(unsigned count) {
  return count >= 64 ? ~uint64_t{0} : (uint64_t{1} << count) - 1;
}

// Calls `visit` with the index of each set bit, lowest first.
template <typename Visit>
void for_each_bit(uint64_t bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1) visit(unsigned(__builtin_ctzll(bits)));
}

class Lock {
 public:
  explicit Lock(pthread_mutex_t& mutex) : mutex_(mutex) { pthread_mutex_lock(&mutex_); }
  ~Lock() { pthread_mutex_unlock(&mutex_); }
  Lock(const Lock&) = delete;
  Lock& operator=(const Lock&) = delete;

 private:
  pthread_mutex_t& mutex_;
};

}  // namespace offload::cpu
