"""Short ways to read a game and to look at it."""

from random import Random

from tictactoe.errors import TicTacToeError
from tictactoe.formats import saving
from tictactoe.formats.files import Collection, read_game
from tictactoe.rules import find_variant


def read(text, game=None):
    return Collection.of_text(text).read(game and find_variant(game))


def read_file(path, game=None):
    return Collection.of_file(str(path)).read(game and find_variant(game))


def save(path, *records):
    return saving.save(path, records)


def moves(match):
    return " ".join(match.variant.grid.names(match.moves))


def outline(match, node=None):
    """The tree, with the children of each move in a bracket: `b2(a1{why} c3)`."""
    return " ".join(
        match.variant.grid.name(child.move)
        + (f"{{{child.comment}}}" if child.comment else "")
        + (f"({outline(match, child)})" if child.children else "")
        for child in (node or match.tree).children
    )


def others(notes):
    """The notes, less the one that says which rule was taken for a file that names none."""
    return tuple(note for note in notes if "names no game" not in str(note))


def says(notes, *phrases):
    """Whether there is one note for each phrase, in order."""
    return len(notes) == len(phrases) and all(
        phrase in str(note) for phrase, note in zip(phrases, notes, strict=True)
    )


def long_game(plies):
    """Moves of the vanishing game that never end it."""
    position, rng, moves = find_variant("vanishing").start(), Random(1), []
    while len(moves) < plies:
        safe = [move for move in position.legal_moves if not position.play(move).result]
        if not safe:
            raise AssertionError("choose another seed")
        moves.append(rng.choice(safe))
        position = position.play(moves[-1])
    return moves


def read_all(collection):
    found = []
    for number, game in enumerate(collection.games, start=1):
        try:
            found.append(read_game(game, None, number))
        except TicTacToeError as error:
            found.append(error)
    return found
