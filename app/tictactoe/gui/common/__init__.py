"""What every place shares: colours, forms, small widgets, and the desktop around the window."""
