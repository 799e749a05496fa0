"""My bot. It already plays: change it, save it, and the next game uses the new version.

position.legal_moves   the cells that may be played, such as ("a1", "b2")
position.to_move       "x" or "o"
position.at("b2")      "x", "o" or None
position.lines         every line that counts, each a tuple of cells
position.play("b2")    the position after that move
position.result        None, or "x", "o" or "draw" once the game is over

To see where it goes wrong, press Check in the Lab, or run: tictactoe check my_bot.py
To see how good it is, run: tictactoe match my_bot.py easy
"""

import random


def choose_move(position):
    """Return the name of a cell. Use print() to see what is going on."""
    for move in position.legal_moves:
        if position.play(move).result == position.to_move:
            return move  # This one wins.
    return random.choice(position.legal_moves)


# Or delete choose_move. Alpha-beta then looks DEPTH moves ahead, and asks evaluate about
# each position where it stops.
DEPTH = 2


def evaluate(position):
    """Return a number: the higher, the better for the side to move."""
    score = 0
    for line in position.lines:
        marks = {position.at(cell) for cell in line} - {None}
        if len(marks) == 1:  # Only one side has marks here, so the line is still open to it.
            score += 1 if position.to_move in marks else -1
    return score
