#pragma once

// For an entry point that no public header declares.
#define OFFLOAD_EXPORT extern "C" __attribute__((visibility("protected")))
