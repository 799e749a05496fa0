"""How the computer chooses under an opening rule.

What it sets out, the opponent may take, so it looks for a level position. What it is offered, it
judges by its search.
"""

import math
from dataclasses import replace
from functools import cache
from random import Random

from tictactoe import engine, paths
from tictactoe.engine import Goal, Limit, Query
from tictactoe.engine.levels import BIG_BOARD
from tictactoe.engine.methods import Method
from tictactoe.engine.openings import LEVEL, most_balanced, scattered
from tictactoe.game.opening_rules import ADD, COLOURS, Need, OpeningState
from tictactoe.game.record import GameRecord
from tictactoe.level import Level
from tictactoe.rules import Cell, Grid, Line, Mark, Position
from tictactoe.rules.symmetry import distinct, images

_EVEN = 0.03
"""An estimate so small that neither colour is worth taking."""
_PREPARED_FOR = Grid(15, 15)
_STONES_BEFORE_OFFERS = 4
_NAMED_OPENINGS_TO_TRY = 3
_SECONDS_WITHOUT_A_LIMIT = 2.0


def choose(opening: OpeningState, level: Level, limit: Limit, rng: Random) -> tuple[str, ...]:
    """The choices for the opening's next step, and for those like it that follow."""
    variant, step = opening.position.variant, opening.step
    assert step
    method = engine.method_for(variant)
    # On a clock these searches are many and short, so each choice gets a usual move's time.
    seconds = _SECONDS_WITHOUT_A_LIMIT if limit.seconds is None else limit.seconds
    limit = replace(limit, seconds=min(seconds, limit.usual_seconds), usual_seconds=math.inf)
    if level in BIG_BOARD:
        limit = replace(limit, depth=max(1, BIG_BOARD[level].depth))
    chooser = _Chooser(opening, method, rng)
    return {
        Need.STONE: chooser.stones,
        Need.COLOUR: chooser.colour,
        Need.NUMBER: chooser.number,
        Need.OFFER: chooser.offers,
        Need.KEEP: chooser.keep,
    }[step.need](limit)


@cache
def _prepared() -> list[str]:
    """`tools/make_swap2_openings.py` writes them."""
    return paths.bundled("resources", "swap2-openings.txt").read_text("ascii").splitlines()


class _Chooser:
    def __init__(self, opening: OpeningState, method: Method, rng: Random) -> None:
        assert opening.step
        self._opening, self._step, self._method, self._rng = opening, opening.step, method, rng
        self._position, self._grid = opening.position, opening.position.variant.grid

    def stones(self, limit: Limit) -> tuple[str, ...]:
        if not self._opening.rule.most_offers:
            return self._grid.names(most_balanced(self._candidate, self._method, limit, _EVEN))
        if len(self._opening.moves) + 1 == _STONES_BEFORE_OFFERS:
            # A strong move: the number that White names next is what makes the position level.
            return self._grid.names(list(self._ranked(self._position, limit))[:1])
        tried = []
        for _ in range(_NAMED_OPENINGS_TO_TRY):
            opening = self._opening
            while (step := opening.step) and step.need is Need.STONE:
                opening = opening.after(self._rng.choice(step.allowed))
            # Fewer offers make up for a weak Black, but nothing does for too strong a one.
            lead = self._blacks_lead(opening, limit.scaled(1 / _NAMED_OPENINGS_TO_TRY))
            tried.append((lead, opening.choices[len(self._opening.choices) :]))
            if lead <= LEVEL:
                break
        return min(tried)[1]

    def colour(self, limit: Limit) -> tuple[str, ...]:
        lead = self._blacks_lead(self._opening, limit)
        if ADD in self._step.allowed and abs(lead) < _EVEN / 2:
            return (ADD,)
        return (COLOURS[Mark.X if lead > 0 else Mark.O],)

    def number(self, limit: Limit) -> tuple[str, ...]:
        """The one whose last offer is nearest to level, since the opponent may still swap."""
        leads = list(self._ranked(self._position, limit, len(self._step.allowed)).values())
        return (self._step.allowed[leads.index(min(leads, key=abs))],)

    def offers(self, limit: Limit) -> tuple[str, ...]:
        best = self._grid.names(self._ranked(self._position, limit, self._opening.number))
        return tuple(name for name in best if name in self._step.allowed)[: self._step.left]

    def keep(self, limit: Limit) -> tuple[str, ...]:
        offers = self._opening.offers
        share = limit.scaled(1 / len(offers))
        worst = max(offers, key=lambda cell: self._outlook(self._position.after(cell), share))
        return (self._grid.name(worst),)

    def _candidate(self) -> tuple[Position, Line]:
        """Stones to set out. For the usual empty board, some that proved level at leisure."""
        if self._opening.moves or self._grid != _PREPARED_FOR:
            return scattered(self._position, self._rng, self._step.left)
        image = self._rng.choice(images(self._grid))
        names = self._rng.choice(_prepared()).split()
        moves = tuple(image[self._grid.parse(name)] for name in names)
        return GameRecord.replay(self._position, moves).position, moves

    def _blacks_lead(self, opening: OpeningState, limit: Limit) -> float:
        """Where fifth moves are to be offered, White will keep the worst of them."""
        position, offers = opening.position, opening.number or opening.rule.most_offers
        if not offers:
            return self._outlook(position, limit) * (1 if position.to_move is Mark.X else -1)
        if len(opening.moves) < _STONES_BEFORE_OFFERS:
            limit = limit.scaled(0.5)
            position = position.after(next(iter(self._ranked(position, limit))))
        return min(self._ranked(position, limit, offers).values())

    def _outlook(self, position: Position, limit: Limit) -> float:
        return max(self._ranked(position, limit).values())

    def _ranked(self, position: Position, limit: Limit, count: int = 1) -> dict[Cell, float]:
        """The best moves that are no mirror images of each other, with the mover's outlook."""
        query = Query(Goal.MOVE) if count == 1 else Query(careful_moves=count)
        found = self._method.search(position, limit, query).moves
        outlooks = {self._grid.parse(name): value.outlook for name, value in found.items()}
        return {cell: outlooks[cell] for cell in distinct(position, list(outlooks))[:count]}
