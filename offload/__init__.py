"""Build and run single-source CUDA and HIP C++ on AMD, NVIDIA and the CPU."""

from offload.errors import CompileError, OffloadError
from offload.version import VERSION as __version__

__all__ = ["CompileError", "OffloadError", "__version__"]
