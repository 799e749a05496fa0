"""The kernel for Ultimate."""
