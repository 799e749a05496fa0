"""Completes a line if it can, blocks one if it must, and otherwise plays at random."""

import random


def choose_move(position):
    legal = position.legal_moves
    blocks = []
    for line in position.lines:
        marks = [position.at(cell) for cell in line]
        if marks.count(None) == 1 and len(set(marks)) == 2:
            gap = line[marks.index(None)]
            if gap in legal and position.to_move in marks:
                return gap
            if gap in legal:
                blocks.append(gap)
    return random.choice(blocks or legal)
