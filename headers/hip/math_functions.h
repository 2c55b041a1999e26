// HIP's spelling of <math_functions.h>.
#pragma once

#include <math_functions.h>
