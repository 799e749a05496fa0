"""The coach as the window uses it: one thread, and those who ask it questions."""
