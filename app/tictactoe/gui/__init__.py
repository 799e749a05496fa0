"""The window. Start at `game_model.py`, which maps the way from a click to the search and back."""
