// The pipeline primitives, under the name that most programs use.
#pragma once

#include <cuda_pipeline_primitives.h>
