"""Kernels from Python. The package `offload` exports what is here."""
