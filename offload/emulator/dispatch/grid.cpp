// A worker runs one block at a time. When its blocks stop finishing, they may be waiting for one
// that has not started, so it starts more, up to what the whole device could hold.
#include "dispatch/grid.h"

#include <cxxabi.h>
#include <pthread.h>
#include <sched.h>

#include <cfenv>
#include <cstdio>
#include <cstdlib>

#include "dispatch/block.h"
#include "machine/clock.h"

namespace emulator {
namespace {

constexpr u32 instructions_per_turn = 20'000;
// A launch that ends sooner than this is not worth starting threads for.
constexpr u64 solo_nanoseconds = 2'000'000;
// After this many rounds of nothing but waiting, other threads need the processor more.
constexpr u32 patient_rounds = 64;

std::string demangled(std::string_view symbol) {
  std::string name(symbol);
  if (!symbol.starts_with("_Z")) return name;
  if (char* readable = abi::__cxa_demangle(name.c_str(), nullptr, nullptr, nullptr)) {
    name = readable;
    std::free(readable);
  }
  return name;
}

void report(const Kernel& kernel, const Failure& failure) {
  const Instruction& instruction = *failure.instruction;
  const Symbol* function = kernel.code_object->function_at(instruction.address);
  const Size3& block = failure.block;
  const Size3& thread = failure.thread;
  std::fprintf(stderr,
               "pyoffload: the %s emulator stopped %s at %s: %s\n"
               "  in block (%u, %u, %u), thread (%u, %u, %u), at %s+%#lx\n",
               kernel.code_object->chip().name, demangled(kernel.name).c_str(), instruction.name,
               failure.fault.reason, block.x, block.y, block.z, thread.x, thread.y, thread.z,
               function ? demangled(function->name).c_str() : "0",
               instruction.address - (function ? function->address : 0));
}

u64 available_processors() {
  cpu_set_t processors;
  return sched_getaffinity(0, sizeof processors, &processors) == 0 ? CPU_COUNT(&processors) : 1;
}

class Grid {
 public:
  explicit Grid(const Launch& launch)
      : launch_(launch), block_count_(launch.configuration.grid.count()) {}

  Outcome run() {
    work(true);
    for (pthread_t helper : helpers_) pthread_join(helper, nullptr);
    return outcome_;
  }

 private:
  // What one host thread holds. The first `resident` blocks are under way.
  struct Worker {
    RegionCache regions;
    std::vector<Block*> blocks;
    u64 resident = 0;

    ~Worker() {
      for (Block* block : blocks) delete block;
    }
  };

  void admit(Worker& worker, u64 wanted) {
    while (worker.resident < wanted) {
      const u64 number = __atomic_fetch_add(&next_block_, 1, __ATOMIC_RELAXED);
      if (number >= block_count_) return;
      if (worker.resident == worker.blocks.size())
        worker.blocks.push_back(new Block(launch_, worker.regions));
      worker.blocks[worker.resident++]->start(number);
    }
  }

  // Gives each resident block a turn, and returns the best progress that any made.
  static Block::Progress run_round(Worker& worker) {
    Block::Progress best = Block::Progress::waiting;
    for (u64 index = 0; index < worker.resident;) {
      const Block::Progress progress = worker.blocks[index]->run(instructions_per_turn);
      best = std::max(best, progress);
      if (progress == Block::Progress::finished) {
        std::swap(worker.blocks[index], worker.blocks[--worker.resident]);
      } else {
        ++index;
      }
    }
    return best;
  }

  void work(bool may_recruit) {
    std::fesetenv(FE_DFL_ENV);
    const u64 threads =
        round_up(launch_.configuration.block.count(), launch_.kernel.code_object->wave_size());
    const u64 most_resident = compute_units * (threads_per_compute_unit / threads);
    const u64 recruit_at = nanoseconds() + solo_nanoseconds;
    Worker worker;
    u32 idle_rounds = 0;
    try {
      for (admit(worker, 1); worker.resident && !has_stopped();) {
        const Block::Progress progress = run_round(worker);
        if (may_recruit && nanoseconds() > recruit_at) {
          recruit();
          may_recruit = false;
        }
        admit(worker, progress == Block::Progress::finished
                          ? 1
                          : std::min(worker.resident + 1, most_resident));
        idle_rounds = progress == Block::Progress::waiting ? idle_rounds + 1 : 0;
        if (idle_rounds > most_resident + patient_rounds) sched_yield();
      }
    } catch (const Failure& failure) {
      if (__atomic_exchange_n(&has_stopped_, true, __ATOMIC_RELAXED)) return;
      report(launch_.kernel, failure);
      outcome_ =
          failure.fault.kind == Fault::Kind::bad_address ? Outcome::bad_address : Outcome::failed;
    }
  }

  void recruit() {
    // The blocks of a cooperative launch wait for each other, which is cheapest within one thread.
    if (launch_.configuration.is_cooperative) return;
    const u64 started = std::min(__atomic_load_n(&next_block_, __ATOMIC_RELAXED), block_count_);
    const auto help = [](void* grid) -> void* {
      static_cast<Grid*>(grid)->work(false);
      return nullptr;
    };
    for (u64 count = std::min(available_processors() - 1, block_count_ - started); count > 0;
         --count) {
      pthread_t helper;
      if (pthread_create(&helper, nullptr, help, this) == 0) helpers_.push_back(helper);
    }
  }

  bool has_stopped() const { return __atomic_load_n(&has_stopped_, __ATOMIC_RELAXED); }

  const Launch& launch_;
  const u64 block_count_;
  u64 next_block_ = 0;
  bool has_stopped_ = false;
  Outcome outcome_ = Outcome::completed;
  std::vector<pthread_t> helpers_;
};

}  // namespace

Outcome run_grid(const Launch& launch) { return Grid(launch).run(); }

}  // namespace emulator
