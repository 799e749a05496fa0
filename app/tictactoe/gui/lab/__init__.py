"""The Lab: a search to step through, the bots, and the lesson. `page.py` is the way in."""
