"""Scores each open line by the square of its marks, so two in one line beat one in each of two."""

DEPTH = 2


def evaluate(position):
    score = 0
    for line in position.lines:
        marks = [position.at(cell) for cell in line]
        mine = marks.count(position.to_move)
        theirs = len(line) - mine - marks.count(None)
        if not theirs:
            score += mine**2
        if not mine:
            score -= theirs**2
    return score
