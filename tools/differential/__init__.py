"""Differential testing: random, well-defined kernels must give the same bits on every target."""
