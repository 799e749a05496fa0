"""Why: reasons and reviews, as data."""
