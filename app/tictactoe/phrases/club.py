"""The steps of an opening rule, clocks, and what is drawn on a study's board."""

import math

from tictactoe.game.opening_rules import ADD, COLOURS, Need, OpeningState
from tictactoe.game.tree import Shape
from tictactoe.phrases.language import say, tr
from tictactoe.phrases.sides import side
from tictactoe.rules import Mark, Variant
from tictactoe.rules.renju_openings import opening_name

_CENTRAL_SQUARES = {8: "3×3", 23: "5×5"}
"""By how many of their cells are free when a stone must go there."""


def opening_so_far(opening: OpeningState) -> str:
    """What the last choice has brought about, where the board does not show it."""
    variant, step = opening.position.variant, opening.step
    if name := opening_name(variant, opening.moves):
        return tr("The opening is {name}.", name=say(name))
    if opening.offers and not step:
        return tr("White kept {cell}.", cell=variant.grid.name(opening.moves[-1]))
    if opening.number and step and step.need is Need.COLOUR:
        return tr("Fifth moves that Black must offer: {count}.", count=opening.number)
    if len(opening.moves) > 3 and step and step.need is Need.COLOUR:
        return tr("Two stones were added.")
    return ""


def wanted(opening: OpeningState) -> str:
    """What a person is to do at the next step."""
    assert opening.step
    (need, _, allowed, left), position = opening.step, opening.position
    mover = side(position.to_move, opening.position.variant)
    if need is Need.STONE:
        if len(allowed) == 1:
            return tr("Place the first stone on {cell}.", cell=allowed[0])
        if square := _CENTRAL_SQUARES.get(len(allowed) if opening.rule.most_offers else 0):
            return tr("Place a stone for {mark} in the central {size}.", mark=mover, size=square)
        if opening.rule.most_offers:
            return tr("You are {mark} for now. Play move 4 anywhere.", mark=mover)
        return tr(
            "Place a stone for {mark}. Stones to go: {count}. Your opponent then picks a colour.",
            mark=mover,
            count=left,
        )
    if need is Need.COLOUR:
        if ADD in allowed:
            return tr("Take a colour, or add two stones. {mark} moves next.", mark=mover)
        return tr("Take a colour. {mark} moves next.", mark=mover)
    if need is Need.NUMBER:
        return tr("How many fifth moves must Black offer? Your opponent may then swap.")
    if need is Need.OFFER:
        return tr(
            "You are Black. Offer fifth move {number} of {count}.",
            number=len(opening.offers) + 1,
            count=opening.number,
        )
    cells = tr(", ").join(allowed)
    return tr("You are White. Keep one of these as Black's fifth move: {cells}.", cells=cells)


def choice(word: str, variant: Variant) -> str:
    """The label of a choice that is not a cell."""
    labels = {COLOURS[mark]: side(mark, variant) for mark in Mark}
    return tr("Add two") if word == ADD else labels.get(word, word)


def shape_name(shape: Shape) -> str:
    return {
        Shape.LABEL: tr("Label"),
        Shape.TRIANGLE: tr("Triangle"),
        Shape.CIRCLE: tr("Circle"),
        Shape.SQUARE: tr("Square"),
        Shape.CROSS: tr("Cross"),
    }[shape]


def time_left(seconds: float) -> str:
    """As a clock shows it, with tenths near the end."""
    if seconds < 10:
        return f"0:{math.floor(10 * seconds) / 10:04.1f}"
    minutes, rest = divmod(math.ceil(seconds), 60)
    return f"{minutes}:{rest:02}"
