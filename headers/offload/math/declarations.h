// Device overloads of the math functions, declared ahead of the standard headers.
#pragma once

#include <offload/math/extensions.h>
#include <offload/math/standard.h>
