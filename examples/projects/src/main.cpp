#include <cstdio>

#include "scale.h"

int main() { std::printf("21 scaled is %d\n", scale(21)); }
