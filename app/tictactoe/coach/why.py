"""A reason, as data: which sentence is true of a move, and what it points at."""

from enum import IntEnum, auto
from typing import NamedTuple

from tictactoe.coach.motifs import Motif
from tictactoe.engine import MoveValue
from tictactoe.rules import Cell, Line, Position, Region


class Why(IntEnum):
    """Where several are true, a player would give the first."""

    WINS = auto()
    FORCES_FOUL = auto()
    OPEN_FOUR = auto()
    DOUBLE_FOUR = auto()
    FORKS = auto()
    SENDS_TO_LOSE = auto()
    BLOCKS = auto()
    BLOCKS_FOUR = auto()
    SAVES_GAME = auto()
    FOUR_THREE = auto()
    RUN_TO_FOUL = auto()
    RUN_OF_FOURS = auto()
    DOUBLE_THREE = auto()
    RUN_OF_THREATS = auto()
    STOPS_THREE = auto()
    TAKES_FORK_CELL = auto()
    SPOILS_FORK = auto()
    TAKES_RUN_CELL = auto()
    STOPS_RUN = auto()
    OPEN_THREE = auto()
    FOUR = auto()
    PREPARES_SHAPE = auto()
    PREPARES_RUN = auto()
    LINES_UP_REGIONS = auto()
    TAKES_NEEDED_REGION = auto()
    TAKES_REGION = auto()
    SENDS_TO_CONCEDE = auto()
    FORCES_WIN = auto()
    STOPS_FORK = auto()
    NO_TIME_TO_FORK = auto()
    ONLY_DRAW = auto()
    SAVES_REGION = auto()
    ONLY_DEFENCE = auto()
    AVOIDS_LINE = auto()
    THREATENS = auto()
    PREPARES_FORK = auto()
    JOINS = auto()
    TAKES_KEY_CELL = auto()
    THREATENS_LAST_REGION = auto()
    FORKS_REGION = auto()
    DENIES_GAME = auto()
    DENIES_REGION = auto()
    DENIES_CHOICE = auto()
    DENIES_FORK = auto()
    SAFE_THREAT = auto()
    THREATENS_AND_CUTS = auto()
    COSTLY_REGION = auto()
    COSTLY_BLOCK = auto()
    SQUEEZES = auto()
    THREATENS_REGION = auto()
    STOPS_REGION_FORK = auto()
    DENIES_BLOCK = auto()
    DENIES_THREAT = auto()
    SENDS_ASIDE = auto()
    SENDS_TO_FEWER_LINES = auto()
    TAKES_CENTRE = auto()
    TAKES_REGION_CENTRE = auto()
    CUTS_LINE = auto()
    SENDS_UNDER_CENTRE = auto()
    # No simple reason is true, so these say what the search found.
    HOLDS_DRAW = auto()
    HOLDS_OUT = auto()
    LOOKS_BEST = auto()


_WHYS = {
    Motif.WIN: (Why.WINS,),
    Motif.BLOCK: (Why.BLOCKS, Why.BLOCKS_FOUR, Why.SAVES_GAME),
    Motif.THREAT: (
        Why.THREATENS,
        Why.PREPARES_FORK,
        Why.PREPARES_SHAPE,
        Why.PREPARES_RUN,
        Why.THREATENS_REGION,
        Why.SAFE_THREAT,
        Why.THREATENS_AND_CUTS,
        Why.THREATENS_LAST_REGION,
    ),
    Motif.FORK: (Why.FORKS, Why.FORKS_REGION),
    Motif.STOP_FORK: (
        Why.STOPS_FORK,
        Why.NO_TIME_TO_FORK,
        Why.TAKES_FORK_CELL,
        Why.SPOILS_FORK,
        Why.STOPS_REGION_FORK,
    ),
    Motif.FORCED_WIN: (Why.FORCES_WIN,),
    Motif.ONLY_MOVE: (Why.ONLY_DRAW, Why.ONLY_DEFENCE),
    Motif.AVOID_LINE: (Why.AVOIDS_LINE,),
    Motif.JOIN: (Why.JOINS,),
    Motif.KEY_CELL: (Why.TAKES_KEY_CELL, Why.TAKES_RUN_CELL, Why.STOPS_RUN, Why.CUTS_LINE),
    Motif.CENTRE: (Why.TAKES_CENTRE, Why.TAKES_REGION_CENTRE),
    Motif.OPEN_THREE: (Why.OPEN_THREE,),
    Motif.STOP_THREE: (Why.STOPS_THREE,),
    Motif.FOUR: (Why.FOUR,),
    Motif.OPEN_FOUR: (Why.OPEN_FOUR,),
    Motif.FOUR_THREE: (Why.FOUR_THREE,),
    Motif.DOUBLE_THREE: (Why.DOUBLE_THREE,),
    Motif.DOUBLE_FOUR: (Why.DOUBLE_FOUR,),
    Motif.RUN_OF_FOURS: (Why.RUN_OF_FOURS,),
    Motif.RUN_OF_THREATS: (Why.RUN_OF_THREATS,),
    Motif.FOUL: (Why.FORCES_FOUL, Why.RUN_TO_FOUL),
    Motif.WIN_BOARD: (Why.LINES_UP_REGIONS, Why.TAKES_NEEDED_REGION, Why.TAKES_REGION),
    Motif.SAVE_BOARD: (Why.SAVES_REGION,),
    Motif.SEND: (
        Why.SENDS_TO_LOSE,
        Why.SENDS_TO_CONCEDE,
        Why.SENDS_ASIDE,
        Why.SENDS_TO_FEWER_LINES,
        Why.SQUEEZES,
        Why.COSTLY_REGION,
        Why.COSTLY_BLOCK,
        Why.DENIES_GAME,
        Why.DENIES_REGION,
        Why.DENIES_CHOICE,
        Why.DENIES_FORK,
        Why.SENDS_UNDER_CENTRE,
        Why.DENIES_BLOCK,
        Why.DENIES_THREAT,
    ),
    Motif.DRAW: (Why.HOLDS_DRAW,),
    Motif.HOLD_OUT: (Why.HOLDS_OUT,),
    Motif.ESTIMATE: (Why.LOOKS_BEST,),
}
_MOTIFS = {why: motif for motif, whys in _WHYS.items() for why in whys}


class Reason(NamedTuple):
    why: Why
    position: Position
    move: Cell
    value: MoveValue
    lines: tuple[Line, ...] = ()
    """The straight lines that the sentence speaks of."""
    point: Cell | None = None
    """The other cell that it names."""
    regions: tuple[Region, ...] = ()
    """The regions that it names, in order."""
    shape: Motif | None = None
    """What would be made at `point`, or else at the move's own cell."""
    line: Line = ()
    """The move, and the play that is expected to follow."""
    exact: bool = False
    """Whether the distance in `value` is exact, and not just an upper bound."""

    @property
    def motif(self) -> Motif:
        return _MOTIFS[self.why]

    @property
    def cells(self) -> Line:
        """Every cell that the reason points at."""
        named = (self.move,) if self.point is None else (self.move, self.point)
        groups = (named, *self.lines, *(region.cells for region in self.regions))
        return tuple(dict.fromkeys(cell for group in groups for cell in group))

    @property
    def forced_win(self) -> Line:
        """The `line` of a proven win that takes more than one move."""
        return self.line if self.value.outlook == 1 and len(self.line) > 1 else ()
