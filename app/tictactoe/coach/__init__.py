"""Why: reasons, reviews and search trees, as data."""
