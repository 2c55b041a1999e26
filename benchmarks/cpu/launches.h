// How the kernels of barriers.h are launched.
#pragma once

#include "harness.h"

struct BarrierLaunch {
  const char* name;
  int n, outputs;
  // All threads, and those of a block.
  size_t threads[2], block[2];
};

constexpr int kFew = 1 << 20;
constexpr BarrierLaunch kBarrierLaunches[] = {
    {"tiled_product", kMatrixSide, kMatrixSide * kMatrixSide, {kMatrixSide, kMatrixSide}, {16, 16}},
    {"reduction", 4 * kFew, 4 * kFew / kThreads, {4 * kFew, 1}, {kThreads, 1}},
    {"scan", kFew, kFew, {kFew, 1}, {kThreads, 1}},
    {"transpose", kSide, kSide * kSide, {kSide, kSide}, {16, 16}},
    {"convolution", kFew, kFew, {kFew, 1}, {kThreads, 1}},
    {"tiled_bodies", kBodies, kBodies, {kBodies, 1}, {kThreads, 1}},
    {"bitonic_sort", kFew / 4, kFew / 4, {kFew / 4, 1}, {kThreads, 1}},
};
