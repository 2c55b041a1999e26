"""Reads, checks, links and rewrites the LLVM IR of device code."""
