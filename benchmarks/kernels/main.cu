// Runs the benchmarks named on the command line, or all of them, and reports as measure.py expects.
#include <map>
#include <string>

#include "harness.h"

static std::map<std::string, double (*)()>& benchmarks() {
  static std::map<std::string, double (*)()> all;
  return all;
}

Benchmark::Benchmark(const char* name, double (*run)()) { benchmarks()[name] = run; }

double time_launches(const std::function<void()>& launch) {
  constexpr int batches = 7, launches = 5;
  cudaEvent_t start, stop;
  check(cudaEventCreate(&start));
  check(cudaEventCreate(&stop));
  std::vector<float> times(batches);
  for (float& time : times) {
    launch();  // The device is busy when the timed ones are queued.
    check(cudaEventRecord(start));
    for (int i = 0; i < launches; ++i) launch();
    check(cudaEventRecord(stop));
    check(cudaEventSynchronize(stop));
    check(cudaEventElapsedTime(&time, start, stop));
  }
  check(cudaGetLastError());
  check(cudaEventDestroy(start));
  check(cudaEventDestroy(stop));
  std::sort(times.begin(), times.end());
  return times[batches / 2] / launches / 1000;
}

int main(int count, char** names) {
  for (const auto& [name, run] : benchmarks()) {
    if (count == 1 || std::find(names + 1, names + count, name) != names + count) {
      checksum = 0;
      const double seconds = run();
      std::printf("%s %.9f %.9g\n", name.c_str(), seconds, checksum);
    }
  }
}
