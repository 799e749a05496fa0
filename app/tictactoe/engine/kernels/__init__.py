"""The compiled searches for the big games. Only this package imports NumPy and llvmlite."""
