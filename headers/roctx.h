// The name of this header before ROCm 6.
#include "roctracer/roctx.h"
