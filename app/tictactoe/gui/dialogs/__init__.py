"""The dialogs that belong to no one place."""
