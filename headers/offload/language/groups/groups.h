// Cooperative groups, for both dialects. A compiler without GPU support sees none of it.
#pragma once

#ifdef __OFFLOAD_LANGUAGE__

#include <offload/language/groups/collectives.h>
#include <offload/language/groups/copy.h>

namespace cooperative_groups {

class __OFFLOAD_UNSUPPORTED__("thread block clusters") cluster_group;
__OFFLOAD_UNSUPPORTED__("thread block clusters") __device__ cluster_group this_cluster();

class __OFFLOAD_UNSUPPORTED__("grids that span several devices") multi_grid_group;
__OFFLOAD_UNSUPPORTED__("grids that span several devices")
__device__ multi_grid_group this_multi_grid();

}  // namespace cooperative_groups

#endif
