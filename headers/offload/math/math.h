// Math in kernels.
#pragma once
