"""The painted board."""
