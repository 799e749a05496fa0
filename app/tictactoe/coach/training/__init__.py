"""What to practise next: the beginners' path, the puzzle of the day, and what is due again."""
