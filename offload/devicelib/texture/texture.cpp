// Texture sampling and surface access, by the hardware or in software as the target allows.
#include <offload/target/texture.h>
