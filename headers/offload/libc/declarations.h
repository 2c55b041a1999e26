// Device overloads of the C library, declared ahead of the standard headers.
#pragma once
