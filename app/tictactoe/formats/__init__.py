"""A game as text, SGF or psq."""
