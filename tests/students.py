"""Bots as students write them: one minimax, and the edits that make each well-known slip."""

from tests.isolation import ROOT

MINIMAX = """
import random

LINES = [
    (0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6),
]
known = {}

def winner(cells):
    for a, b, c in LINES:
        if cells[a] and cells[a] == cells[b] == cells[c]:
            return cells[a]

def player(cells):
    return "X" if cells.count("X") == cells.count("O") else "O"

def actions(cells):
    return [cell for cell in range(9) if not cells[cell]]

def result(cells, cell):
    return (*cells[:cell], player(cells), *cells[cell + 1 :])

def value(cells, plies=1):
    if winner(cells) or all(cells):
        return {"X": 1, "O": -1, None: 0}[winner(cells)]
    if (cells, plies) not in known:
        values = [value(result(cells, cell), plies + 1) for cell in actions(cells)]
        known[cells, plies] = max(values) if player(cells) == "X" else min(values)
    return known[cells, plies]

def minimax(board):
    cells = tuple(mark for row in board for mark in row)
    sign = 1 if player(cells) == "X" else -1
    values = {cell: sign * value(result(cells, cell)) for cell in actions(cells)}
    best = [cell for cell in values if values[cell] == max(values.values())]
    return divmod(best[0], 3)
"""

ALPHA_BETA = (
    MINIMAX.partition("def value")[0]
    + """
def value(cells, alpha, beta):
    if winner(cells) or all(cells):
        return -1 if winner(cells) else 0
    best = -2
    for cell in actions(cells):
        best = max(best, -value(result(cells, cell), -beta, -alpha))
        alpha = max(alpha, best)
        if alpha >= beta:
            break
    return best

def minimax(board):
    cells = tuple(mark for row in board for mark in row)
    alpha = -2
    for cell in actions(cells):
        found = -value(result(cells, cell), -2, -alpha)
        if found > alpha:
            alpha, move = found, cell
    return divmod(move, 3)
"""
)


def edited(source, *pairs):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in source
        source = source.replace(old, new)
    return source


def with_ties(source, way):
    if "best[0]" in source:
        return edited(source, "best[0]", TIES[way])
    order = {
        "first": "{}",
        "last": "{}[::-1]",
        "random": "sorted({}, key=lambda _: random.random())",
    }
    return edited(source, "in actions(cells)", "in " + order[way].format("actions(cells)"))


TIES = {"first": "best[0]", "last": "best[-1]", "random": "random.choice(best)"}
_OVER, _TAKE = "if winner(cells) or all(cells):", "if found > alpha:"
RIGHT = {
    "minimax": MINIMAX,
    "alpha-beta": ALPHA_BETA,
    "hurries": edited(MINIMAX, '"X": 1, "O": -1', '"X": 10 - plies, "O": plies - 10'),
}
SLIPS = {
    "utility upside down": ("sign", edited(MINIMAX, '"X": 1, "O": -1', '"X": -1, "O": 1')),
    "O maximises at the root": ("sign", edited(MINIMAX, '== "X" else -1', '== "X" else 1')),
    "both maximise": ("sign", edited(MINIMAX, "else min(values)", "else max(values)")),
    "reply not negated": ("sign", edited(ALPHA_BETA, "max(best, -value", "max(best, value")),
    "winner is the mover": ("sign", edited(ALPHA_BETA, "return -1 if", "return 1 if")),
    "plays on after a win": ("finished", edited(MINIMAX, _OVER, "if all(cells):")),
    "no test for a draw": (
        "finished",
        edited(ALPHA_BETA, _OVER, "if winner(cells):", "alpha = -2", "alpha = -3"),
    ),
    "one diagonal": ("line", edited(MINIMAX, " (2, 4, 6),", "")),
    "no columns": ("line", edited(ALPHA_BETA, " (0, 3, 6), (1, 4, 7), (2, 5, 8),", "")),
    "ties at the root": ("bound", edited(ALPHA_BETA, _TAKE, "if found >= alpha:")),
    "fail-hard ties": (
        "bound",
        edited(
            ALPHA_BETA,
            _TAKE,
            "if found >= alpha:",
            "best = -2",
            "best = alpha",
            "return best",
            "return min(best, beta)",
        ),
    ),
    "starts at 0": ("start", edited(MINIMAX, "max(values) if", "max(0, *values) if")),
    "returns in the loop": ("one move", edited(MINIMAX, "else min(values)", "else values[0]")),
    "1 less the depth": (
        "depth",
        edited(MINIMAX, '"X": 1, "O": -1', '"X": 2 - plies, "O": plies - 2'),
    ),
    "moves twice": (
        "turn",
        edited(
            MINIMAX,
            "def result(cells, cell):",
            "def result(cells, cell, mark=None):",
            "(*cells[:cell], player(cells),",
            "(*cells[:cell], mark or player(cells),",
            "def value(cells, plies=1):",
            "def value(cells, plies):",
            "value(result(cells, cell), plies + 1)",
            'value(result(cells, cell, plies), "XO"[plies == "X"])',
            'max(values) if player(cells) == "X"',
            'max(values) if plies == "X"',
            "value(result(cells, cell))",
            "value(result(cells, cell), player(cells))",
        ).replace("plies", "mover"),
    ),
    "two plies": (
        "horizon",
        edited(MINIMAX, _OVER, "if winner(cells) or all(cells) or plies == 2:"),
    ),
    "four plies": (
        "horizon",
        edited(MINIMAX, _OVER, "if winner(cells) or all(cells) or plies == 4:"),
    ),
}

SKELETON = (ROOT / "resources/bots/skeleton.py").read_text(encoding="utf-8")
_TO_DO = "    return 0  # Steps 1 and 2 of the lesson go here.\n"
_FINISHED = """\
    if winner(board) or not actions(board):
        return {"X": 1, "O": -1, None: 0}[winner(board)]
"""
_REPLIES = """\
    best = max if player(board) == "X" else min
    return best(value(result(board, move)) for move in actions(board))
"""
_PRUNING = f"""
def value(board, alpha=-2, beta=2):
{_FINISHED}
    is_max = player(board) == "X"
    best = -2 if is_max else 2
    for move in actions(board):
        best = (max if is_max else min)(best, value(result(board, move), alpha, beta))
        alpha, beta = (max(alpha, best), beta) if is_max else (alpha, min(beta, best))
        if alpha >= beta:
            break
    return best
"""
_ROOT = """
def minimax(board):
    alpha, beta = -2, 2
    for move in actions(board):
        found = value(result(board, move), alpha, beta)
        if player(board) == "X" and found > alpha:
            alpha, chosen = found, move
        if player(board) == "O" and found < beta:
            beta, chosen = found, move
    return chosen
"""
LESSON = (
    SKELETON,
    edited(SKELETON, _TO_DO, _FINISHED + "    return 0\n"),
    edited(SKELETON, _TO_DO, _FINISHED + _REPLIES),
    SKELETON + _PRUNING,
    SKELETON + _PRUNING + edited(_ROOT, "found >", "found >=", "found <", "found <="),
    SKELETON + _PRUNING + _ROOT,
)
"""A student's file at each check of docs/minimax.md."""
