"""Every game played, in one SQLite file."""
