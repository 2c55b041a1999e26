// OpenMP in host code. Clang calls LLVM's runtime, which pip cannot supply, so its entry points
// are served here by g++'s libgomp. That way both compilers' objects share one team of threads.
#pragma once

#include <cstdint>

extern "C" {
void GOMP_parallel(void (*body)(void*), void* data, unsigned threads, unsigned flags);
void GOMP_barrier();
void GOMP_critical_name_start(void** lock);
void GOMP_critical_name_end(void** lock);
bool GOMP_single_start();
void GOMP_ordered_start();
void GOMP_ordered_end();
void GOMP_loop_end_nowait();
bool GOMP_loop_ull_runtime_next(unsigned long long* begin, unsigned long long* end);
bool GOMP_loop_ull_runtime_start(bool upward, unsigned long long first, unsigned long long limit,
                                 unsigned long long step, unsigned long long* begin,
                                 unsigned long long* end);
using GompChunkedStart = bool(bool upward, unsigned long long first, unsigned long long limit,
                              unsigned long long step, unsigned long long chunk,
                              unsigned long long* begin, unsigned long long* end);
GompChunkedStart GOMP_loop_ull_dynamic_start, GOMP_loop_ull_guided_start,
    GOMP_loop_ull_ordered_dynamic_start, GOMP_loop_ull_ordered_static_start;
bool GOMP_loop_ull_ordered_runtime_next(unsigned long long* begin, unsigned long long* end);
int omp_get_thread_num();
int omp_get_num_threads();
}

// Every entry point's first parameter describes the directive's place, which nothing here needs.
using Place = const void*;
