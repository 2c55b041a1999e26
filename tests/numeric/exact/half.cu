#include <cuda_bf16.h>
#include <cuda_fp16.h>

using Number = __half;
using Pair = __half2;
#define OPERANDS binary16
#define NAMED(before, after) before##half##after

#include "halves.h"
