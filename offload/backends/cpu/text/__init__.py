"""LLVM IR as text that can be edited, which llvmlite's modules cannot."""
