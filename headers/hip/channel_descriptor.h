// Textures and surfaces come with the runtime API.
#pragma once

#include "hip_runtime_api.h"
