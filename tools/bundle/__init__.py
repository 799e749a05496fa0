"""Builds the app that needs no Python. See docs/bundles.md."""
