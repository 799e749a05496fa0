"""The window: model, search worker, board, dialogs and panels."""
