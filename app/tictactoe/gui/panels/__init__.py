"""The side panel: Moves, Coach and Search."""
