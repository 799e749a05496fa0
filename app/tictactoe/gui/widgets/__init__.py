"""The small parts of the window."""
