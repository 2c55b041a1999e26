// The name of this header before CUDA 12.9.
#include "nvtx3/nvToolsExt.h"
