"""Commands that make what the app ships."""
