// The public declarations, as the runtime sees them: defining cudaMalloc defines pyoffload_Malloc,
// and protected visibility keeps each copy of the runtime calling its own.
#pragma once

#include <stddef.h>
#include <stdint.h>

#pragma GCC visibility push(protected)
#include <cuda_runtime_api.h>
#pragma GCC visibility pop

#include "core/export.h"
