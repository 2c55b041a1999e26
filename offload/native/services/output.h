// Where kernels' text goes: to the standard streams, or into a store that Python empties.
#pragma once

#include <cstddef>
#include <string>

#include "core/public_api.h"

// Modules that are loaded while this is on keep their text for pyoffload_TakeKernelOutput.
OFFLOAD_EXPORT void pyoffload_CaptureKernelOutput(int enabled);

// Moves up to `capacity` bytes of captured text into `buffer`, and returns their number. `stream`
// is 1 for printf's text and 2 for failed assertions. Text arrives at each synchronisation.
OFFLOAD_EXPORT size_t pyoffload_TakeKernelOutput(int stream, char* buffer, size_t capacity);

namespace offload {

enum class OutputStream { output = 1, error = 2 };

bool isCapturingOutput();
void deliverOutput(const std::string& text, OutputStream stream, bool captured);

}  // namespace offload
