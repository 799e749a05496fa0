"""A game as people hold it: its tree, its seats, and the referee that runs it."""
