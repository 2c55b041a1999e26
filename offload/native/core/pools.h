// Memory pools for stream-ordered allocation: the driver's on NVIDIA, the runtime's elsewhere.
#pragma once

#include "core/stream.h"

namespace offload {

class PoolSupport {
 public:
  virtual ~PoolSupport() = default;

  virtual cudaMemPool_t defaultPool() = 0;
  virtual cudaMemPool_t currentPool() = 0;
  virtual void setCurrentPool(cudaMemPool_t pool) = 0;
  virtual cudaMemPool_t create(const cudaMemPoolProps& properties) = 0;
  virtual void destroy(cudaMemPool_t pool) = 0;
  virtual void trim(cudaMemPool_t pool, size_t bytesToKeep) = 0;
  // The value is an int for the three reuse policies, and 64 bits otherwise.
  virtual void getAttribute(cudaMemPool_t pool, cudaMemPoolAttr attribute, void* value) = 0;
  virtual void setAttribute(cudaMemPool_t pool, cudaMemPoolAttr attribute, void* value) = 0;
  virtual cudaMemAccessFlags access(cudaMemPool_t pool, Context& from) = 0;
  virtual void setAccess(cudaMemPool_t pool, Context& from, cudaMemAccessFlags flags) = 0;

  virtual void* allocate(cudaMemPool_t pool, size_t bytes, const Queue& queue) = 0;
  virtual void release(void* pointer, const Queue& queue) = 0;
};

PoolSupport& poolsOf(Context& context);

// The rest concern only the runtime's own pools.

// After a wait: gives back what exceeds each pool's release threshold.
void releaseSparePoolMemory(Context& context);
// When memory has run out, and before a reset. True if there was any to give back.
bool releaseUnusedPoolMemory(Context& context);

}  // namespace offload
