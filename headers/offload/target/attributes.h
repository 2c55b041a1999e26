// The kernel attributes whose spelling depends on the target. host_defines.h includes this.
#pragma once

#if defined(__OFFLOAD_TARGET_AMDGCN__)

namespace __offload {

// Functions, because the preprocessor would split an argument at a template's commas.
constexpr unsigned bound_on_threads(unsigned threads, unsigned = 0, unsigned = 0) {
  return threads == 0 || threads > 1024 ? 1024 : threads;
}

// The second bound means waves per execution unit in HIP. In CUDA it counts blocks on an NVIDIA
// multiprocessor, which says nothing about an AMD one. Zero leaves the choice to the compiler.
constexpr unsigned bound_on_waves(unsigned, unsigned waves = 0, unsigned = 0) {
#ifdef __OFFLOAD_DIALECT_HIP__
  return waves;
#else
  return 0;
#endif
}

}  // namespace __offload

#define __launch_bounds__(...)                                                               \
  __attribute__((amdgpu_flat_work_group_size(1, ::__offload::bound_on_threads(__VA_ARGS__)), \
                 amdgpu_waves_per_eu(::__offload::bound_on_waves(__VA_ARGS__))))

#else
#define __launch_bounds__(...) __attribute__((launch_bounds(__VA_ARGS__)))
#endif

namespace __offload {

template <long long registers>
struct RegisterLimit {
  static_assert(registers > 0, "__maxnreg__ takes a positive number of registers");
  // No NVIDIA GPU gives a thread more.
  static constexpr int value = registers < 255 ? registers : 255;
};

}  // namespace __offload

// Only NVIDIA's backend reads this: the number says nothing about another target's registers.
#define __maxnreg__(...) \
  __attribute__((        \
      annotate("__offload_max_registers", ::__offload::RegisterLimit<(__VA_ARGS__)>::value)))

// Elsewhere the parameter is an ordinary constant copy, which reads the same.
#if defined(__OFFLOAD_TARGET_NVPTX__) && __OFFLOAD_SM__ >= 70
#define __grid_constant__ __attribute__((grid_constant))
#else
#define __grid_constant__
#endif
