// Queues of work, each with a host thread of its own.
#pragma once

#include <functional>

#include "hip/system.h"

namespace emulator::hip {

struct Stream;
using Work = std::function<void()>;

// A null stream is the current device's default one, which takes turns with its blocking streams.
Error enqueue(Stream* stream, Work work);
// Returns when the stream has done the work, with the failure of its device if there is one.
Error run_in_order(Stream* stream, Work work);
// The ordinal of the stream's device, or -1 if the handle is not a stream's.
int device_of(Stream* stream);

void synchronize_device(int ordinal);
void synchronize_all_devices();

}  // namespace emulator::hip
