"""Puzzles in the window: solving one, the bar above it, and analysing it afterwards."""
