"""My minimax. The rules are written, and the search is left to you.

A board is three rows, each a list of "X", "O" or None.
A move is (row, column), from 0 at the top left.
"""

ROWS = [[(row, column) for column in range(3)] for row in range(3)]
COLUMNS = [[(row, column) for row in range(3)] for column in range(3)]
DIAGONALS = [[(0, 0), (1, 1), (2, 2)], [(0, 2), (1, 1), (2, 0)]]


def actions(board):
    """The moves that can be played."""
    return [(r, c) for row in ROWS for r, c in row if not board[r][c]]


def player(board):
    """Whose turn it is."""
    return "X" if len(actions(board)) % 2 else "O"


def result(board, move):
    """A new board, with the move played."""
    after = [list(row) for row in board]
    after[move[0]][move[1]] = player(board)
    return after


def winner(board):
    """Who has three in a line, or None."""
    for (a, b), (c, d), (e, f) in ROWS + COLUMNS + DIAGONALS:
        if board[a][b] and board[a][b] == board[c][d] == board[e][f]:
            return board[a][b]
    return None


def value(board):
    """With best play: +1 if X wins, -1 if O wins, and 0 for a draw."""
    return 0  # Steps 1 and 2 of the lesson go here.


def minimax(board):
    """The move to play."""
    best = max if player(board) == "X" else min
    return best(actions(board), key=lambda move: value(result(board, move)))
