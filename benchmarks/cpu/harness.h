// Sizes, inputs and timing, the same for every contender. See ../measure.py for the output.
#pragma once

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <vector>

constexpr int kElements = 1 << 24;  // Of each input and of the output.
constexpr int kThreads = 256;
constexpr int kSide = 2048;       // Of images.
constexpr int kMatrixSide = 512;  // Of products.
constexpr int kBodies = 4096;
constexpr int kOptions = 1 << 20;
constexpr int kRows = 1 << 18;
constexpr int kCached = 1 << 16;

inline void fill(float* values, unsigned seed) {
  for (int i = 0; i < kElements; ++i) {
    seed = seed * 1664525 + 1013904223;
    values[i] = float(seed >> 8) / (1 << 24);
  }
}

// On a busy machine, one thread's CPU time is steadier than the wall clock.
inline double now() {
  static const bool cpu_time = std::getenv("BENCHMARK_CPU_TIME") != nullptr;
  timespec time;
  clock_gettime(cpu_time ? CLOCK_PROCESS_CPUTIME_ID : CLOCK_MONOTONIC, &time);
  return time.tv_sec + time.tv_nsec * 1e-9;
}

// The program's arguments name the workloads to run. Without any, all run.
class Harness {
 public:
  Harness(int argc, char** argv, float* output) : names_(argv + 1, argv + argc), output_(output) {}

  // `work` writes `count` outputs, and returns when it has finished.
  template <typename Work>
  void time(const char* name, int count, Work work) const {
    const auto is_name = [&](const char* other) { return std::strcmp(name, other) == 0; };
    if (!names_.empty() && std::none_of(names_.begin(), names_.end(), is_name)) return;
    std::fill_n(output_, count, 0.0f);
    work();
    double checksum = 0;
    for (int i = 0; i < count; ++i) checksum += output_[i] * double(1 + i % 7);

    constexpr double kBudget = 0.06;
    std::vector<double> seconds;
    for (const double end = now() + kBudget; seconds.empty() || now() < end;) {
      const double start = now();
      work();
      seconds.push_back(now() - start);
    }
    std::sort(seconds.begin(), seconds.end());
    std::printf("%s %.9f %.9g\n", name, seconds[seconds.size() / 2], checksum);
  }

 private:
  std::vector<const char*> names_;
  float* output_;
};
