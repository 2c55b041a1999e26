#include <cuda_bf16.h>
#include <cuda_fp16.h>

using Number = __nv_bfloat16;
using Pair = __nv_bfloat162;
#define OPERANDS brain16
#define NAMED(before, after) before##bfloat16##after

#include "halves.h"
