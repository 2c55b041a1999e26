// The memory of allocation nodes. It is set aside when the node is made, so that its address never
// changes, and is kept while a node names it or the program has yet to free it.
#pragma once

#include <memory>

#include "core/context.h"

namespace offload {

class GraphMemory;

// What a node holds. Memory that only an allocation node's copies hold goes with the last of them.
class GraphMemoryClaim {
 public:
  static std::shared_ptr<GraphMemoryClaim> allocate(Context& context, size_t bytes);
  // Throws unless an allocation node gave this address.
  static std::shared_ptr<GraphMemoryClaim> find(void* address);

  explicit GraphMemoryClaim(std::shared_ptr<GraphMemory> memory);
  ~GraphMemoryClaim();

  Span span() const;
  // Between the launch of the allocation node and the memory's free.
  bool isLive() const;
  void setLive(bool live);

 private:
  const std::shared_ptr<GraphMemory> memory_;
};

size_t graphMemoryAttribute(Context& context, cudaGraphMemAttributeType attribute);
void resetGraphMemoryPeak(Context& context, cudaGraphMemAttributeType attribute);

}  // namespace offload
