"""Minimax as students write it: reading the source, calling it, and finding it in an export."""
