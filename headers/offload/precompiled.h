// The main file of the precompiled prelude, which as a main file could not be a system header.
#include <offload/prelude.h>
