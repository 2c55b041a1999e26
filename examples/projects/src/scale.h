#pragma once

// Multiplies a value on the device.
int scale(int value);
