"""Play: the game, its players, and why it ended as it did."""
