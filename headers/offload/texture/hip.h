// Arrays, textures and surfaces.
#pragma once
