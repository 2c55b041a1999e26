// Checking and queueing copies and fills.
#pragma once

#include "core/stream.h"

namespace offload {

// Where the caller says that one end of a copy is.
enum class Side { host, device, either };
enum class Blocking { no, yes };

Side destinationSide(cudaMemcpyKind kind);
Side sourceSide(cudaMemcpyKind kind);

// The position's x and the extent's width are in bytes. Checks the pitch and the bounds.
CopyEnd pitchedEnd(cudaPitchedPtr memory, cudaPos position, cudaExtent extent, Side side);

Copy checkedCopy(void* to, const void* from, size_t bytes, cudaMemcpyKind kind);
Copy checkedCopy(const cudaMemcpy3DParms& parameters);
Copy checkedCopyToVariable(const void* symbol, const void* from, size_t bytes, size_t offset,
                           cudaMemcpyKind kind);
Copy checkedCopyFromVariable(void* to, const void* symbol, size_t bytes, size_t offset,
                             cudaMemcpyKind kind);
void checkFill(const Fill& fill);

void submitCopy(const Copy& copy, cudaStream_t stream, Blocking blocking);
// Checks the fill too. A blocking one waits only if the host can see the memory.
void submitFill(const Fill& fill, cudaStream_t stream, Blocking blocking);

}  // namespace offload
