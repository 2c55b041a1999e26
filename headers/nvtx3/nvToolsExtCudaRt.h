// Names for devices, streams and events.
#include "nvToolsExt.h"
