"""What a mode is, and the two that Play and Study share."""
