"""Generates every constant and coefficient of the device math library."""
