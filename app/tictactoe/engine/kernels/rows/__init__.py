"""The kernel for K in a row."""
