"""Learn: one person's page of puzzles and progress, and solving a puzzle."""
