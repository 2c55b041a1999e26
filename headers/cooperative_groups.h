// CUDA's spelling of cooperative groups.
#pragma once

#include <offload/language/groups/groups.h>
