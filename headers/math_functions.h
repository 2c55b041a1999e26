// A GPU source has the math functions already. Any other gets the C library's.
#pragma once

#include <math.h>
#include <stdlib.h>
