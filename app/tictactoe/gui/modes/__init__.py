"""What the board is being used for. The stage holds the mode that is in charge."""
