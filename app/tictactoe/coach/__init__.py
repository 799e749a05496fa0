"""The coach: hints, analysis, reviews and puzzles, as data. `phrases` puts them in words."""
