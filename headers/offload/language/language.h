// Indices, barriers, atomics and warp operations.
#pragma once
