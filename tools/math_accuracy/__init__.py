"""Measures the errors of the device math functions, and holds them against their bounds."""
