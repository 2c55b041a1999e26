// Only device code includes this.
#pragma once

#define FACTOR 2
