// CUDA keeps this part of cooperative groups in a header of its own.
#pragma once

#include <offload/language/groups/groups.h>
