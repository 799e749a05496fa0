"""A game as text, SGF or psq, and the library of played games."""
