"""Counts the open lines, and a line for more with each mark in it."""

DEPTH = 4


def evaluate(position):
    score = 0
    for line in position.lines:
        marks = [position.at(cell) for cell in line]
        mine = marks.count(position.to_move)
        theirs = len(line) - mine - marks.count(None)
        if not theirs:
            score += 4**mine
        if not mine:
            score -= 4**theirs
    return score
