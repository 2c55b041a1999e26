// The C and C++ library in kernels.
#pragma once
