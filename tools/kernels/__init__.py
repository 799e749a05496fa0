"""Turns the kernels into machine code, when the package is built."""
