// Integer intrinsics, conversions and directed rounding.
#pragma once
