// CUDA's newer name for host_defines.h.
#pragma once

#include <host_defines.h>
