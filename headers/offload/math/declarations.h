// Device overloads of the math functions, declared ahead of the standard headers.
#pragma once
