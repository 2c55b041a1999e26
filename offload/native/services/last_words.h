// AMD's runtime aborts the process when a kernel traps. The message that says why is still in the
// console, so it is printed on the way out.
#pragma once

namespace offload {

// Calls `speak(context)` if the process aborts, ahead of any handler that was installed earlier.
void speakOnAbort(void (*speak)(void*), void* context);

}  // namespace offload
