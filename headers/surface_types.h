// Textures and surfaces come with the runtime API.
#pragma once

#include "cuda_runtime_api.h"
