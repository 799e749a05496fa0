"""What a move does on the board, in the words of each kind of game."""
