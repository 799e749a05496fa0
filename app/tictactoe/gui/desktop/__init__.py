"""What the window asks of the system around it."""
