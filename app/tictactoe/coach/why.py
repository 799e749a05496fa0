"""Every reason that the coach can give for a move, one row each. `tactics` tests for them."""

from enum import Enum
from typing import NamedTuple

from tictactoe.coach.motifs import Motif
from tictactoe.engine import MoveValue
from tictactoe.rules import Cell, Line, Position, Region
from tictactoe.text import Text


class Why(Enum):
    """A kind of reason: its motif, its sentence, and its idea, which gives no cell away.

    Where several are true, a player would give the first. Each sentence begins with `{cell}`, so
    that a review can say whose move that is.
    """

    def __init__(self, motif: Motif, sentence: Text, idea: Text) -> None:
        self.motif, self.sentence, self.idea = motif, sentence, idea
        self.rank = len(type(self).__members__)

    WINS = (Motif.WIN, Text("{cell} wins the game."), Text("{me} can win with this move."))
    CANNOT_BLOCK = (
        Motif.HOLD_OUT,
        Text(
            "{cell} cannot help. {them} has a four, and the block at {point} is forbidden, so "
            "{them} wins next move."
        ),
        Text("{them} has a four, and the block is forbidden. {them} wins next move."),
    )
    FORCES_FOUL = (
        Motif.FOUL,
        Text("{cell} makes a four that {them} may not block: {point} is forbidden."),
        Text("{them} has a forbidden cell. Aim at it."),
    )
    OPEN_FOUR = (
        Motif.OPEN_FOUR,
        Text("{cell} makes an open four, and {them} can block only one end."),
        Text("{me} can make an open four."),
    )
    DOUBLE_FOUR = (
        Motif.DOUBLE_FOUR,
        Text("{cell} makes two fours at once, and {them} can block only one."),
        Text("{me} can make two fours at once."),
    )
    FORKS = (
        Motif.FORK,
        Text("{cell} makes two threats at once, and {them} can block only one."),
        Text("{me} can make two threats at once."),
    )
    SENDS_TO_LOSE = (
        Motif.SEND,
        Text("{cell} sends {them} to {board}, where every move lets {me} win the game."),
        Text("Send {them} to a board where every move is bad."),
    )
    BLOCKS = (
        Motif.BLOCK,
        Text("{cell} blocks a line that {them} is about to finish."),
        Text("{them} is about to finish a line."),
    )
    BLOCKS_FOUR = (Motif.BLOCK, Text("{cell} blocks {them}'s four."), Text("{them} has a four."))
    SAVES_GAME = (
        Motif.BLOCK,
        Text("{cell} blocks the line that would win {board} for {them}, and with it the game."),
        Text("{them} is one mark away from winning the game."),
    )
    FOUR_THREE = (
        Motif.FOUR_THREE,
        Text(
            "{cell} makes a four-three: while {them} blocks the four, the open three still stands."
        ),
        Text("{me} can make a four and an open three at once."),
    )
    RUN_TO_FOUL = (
        Motif.FOUL,
        Text(
            "{cell} starts a run of fours. {them} may not block the last one, since {point} is "
            "then forbidden."
        ),
        Text("A run of fours can drive {them} onto a forbidden cell."),
    )
    RUN_OF_FOURS = (
        Motif.RUN_OF_FOURS,
        Text("{cell} starts a run of fours, each of which {them} must block."),
        Text("{me} can win with one four after another."),
    )
    DOUBLE_THREE = (
        Motif.DOUBLE_THREE,
        Text("{cell} makes two open threes at once."),
        Text("{me} can make two open threes at once."),
    )
    RUN_OF_THREATS = (
        Motif.RUN_OF_THREATS,
        Text("{cell} starts a run of threes and fours that leaves {them} no free move."),
        Text("{me} can win with one threat after another."),
    )
    STOPS_THREE = (
        Motif.STOP_THREE,
        Text("{cell} stops {them}'s open three before it becomes an open four."),
        Text("{them} has an open three."),
    )
    TAKES_FORK_CELL = (
        Motif.STOP_FORK,
        Text("{cell} takes the cell where {them} would make {shape}."),
        Text("{them} is about to make {shape}."),
    )
    SPOILS_FORK = (
        Motif.STOP_FORK,
        Text("{cell} keeps {them} from making {shape} at {point}."),
        Text("{them} is about to make {shape}."),
    )
    TAKES_RUN_CELL = (
        Motif.KEY_CELL,
        Text("{cell} takes the cell where {them} would start a winning run of fours."),
        Text("{them} threatens to win with a run of fours."),
    )
    STOPS_RUN = (
        Motif.KEY_CELL,
        Text("{cell} breaks up the winning run of fours that {them} would start at {point}."),
        Text("{them} threatens to win with a run of fours."),
    )
    OPEN_THREE = (
        Motif.OPEN_THREE,
        Text("{cell} makes an open three, which {them} must answer."),
        Text("{me} can make an open three."),
    )
    FOUR = (
        Motif.FOUR,
        Text("{cell} makes a four, which {them} must block."),
        Text("{me} can make a four."),
    )
    PREPARES_SHAPE = (
        Motif.THREAT,
        Text("{cell} threatens {shape} at {point}."),
        Text("{me} can prepare {shape}."),
    )
    PREPARES_RUN = (
        Motif.THREAT,
        Text("{cell} threatens a winning run of fours, from {point}."),
        Text("{me} can prepare a run of fours."),
    )
    LINES_UP_REGIONS = (
        Motif.WIN_BOARD,
        Text("{cell} wins {board}. Now {other} would make three boards in a row."),
        Text("{me} can win a board."),
    )
    TAKES_NEEDED_REGION = (
        Motif.WIN_BOARD,
        Text("{cell} wins {board}, which {them} needed for three boards in a row."),
        Text("{me} can win a board."),
    )
    TAKES_REGION = (Motif.WIN_BOARD, Text("{cell} wins {board}."), Text("{me} can win a board."))
    SENDS_TO_CONCEDE = (
        Motif.SEND,
        Text(
            "{cell} sends {them} to {board}, where every move gives {me} a board or a free choice."
        ),
        Text("Send {them} to a board where every move is bad."),
    )
    FORCES_WIN = (
        Motif.FORCED_WIN,
        Text("{cell} forces a win in at most {moves} moves."),
        Text("{me} can force a win."),
    )
    STOPS_FORK = (
        Motif.STOP_FORK,
        Text("{cell} stops a fork: {them} was about to make two threats at once."),
        Text("{them} is about to make two threats at once."),
    )
    NO_TIME_TO_FORK = (
        Motif.STOP_FORK,
        Text("{cell} makes a threat, so {them} must block instead of forking."),
        Text("{them} is about to make two threats at once."),
    )
    ONLY_DRAW = (
        Motif.ONLY_MOVE,
        Text("{cell} is the only move that holds the draw."),
        Text("Every move but one loses by force."),
    )
    SAVES_REGION = (
        Motif.SAVE_BOARD,
        Text("{cell} blocks {them}'s line in {board}."),
        Text("{them} is one mark away from winning a board."),
    )
    ONLY_DEFENCE = (
        Motif.ONLY_MOVE,
        Text("{cell} is the only move that may hold: all the others lose by force."),
        Text("All moves but one are proven to lose."),
    )
    AVOIDS_LINE = (
        Motif.AVOID_LINE,
        Text("{cell} stays clear of the lines that would lose."),
        Text("Some moves would finish a line, and lose."),
    )
    THREATENS = (
        Motif.THREAT,
        Text("{cell} threatens to finish a line."),
        Text("{me} can threaten to finish a line."),
    )
    PREPARES_FORK = (
        Motif.THREAT,
        Text("{cell} prepares a fork: two threats at once, at {point}."),
        Text("{me} can prepare a fork."),
    )
    JOINS = (
        Motif.JOIN,
        Text("{cell} joins two of {me}'s lines, and each can still grow to five."),
        Text("Look for a cell where two of {me}'s lines cross."),
    )
    TAKES_KEY_CELL = (
        Motif.KEY_CELL,
        Text("{cell} takes the cell where {them} would make {shape}."),
        Text("{them} would like to make {shape}. Get there first."),
    )
    THREATENS_LAST_REGION = (
        Motif.THREAT,
        Text("{cell} threatens to win {board}, and with it the game."),
        Text("{me} can threaten to win the game."),
    )
    FORKS_REGION = (
        Motif.FORK,
        Text("{cell} makes two threats at once in {board}."),
        Text("{me} can make two threats at once."),
    )
    DENIES_GAME = (
        Motif.SEND,
        Text(
            "{cell} sends {them} to {board}. Most moves give more away: {point} would let {them} "
            "win the game in {other}."
        ),
        Text("Most moves here give something away. Mind where you send {them}."),
    )
    DENIES_REGION = (
        Motif.SEND,
        Text(
            "{cell} sends {them} to {board}. Most moves give more away: {point} would let {them} "
            "win {other}."
        ),
        Text("Most moves here give something away. Mind where you send {them}."),
    )
    DENIES_CHOICE = (
        Motif.SEND,
        Text(
            "{cell} sends {them} to {board}. Most moves give more away: {point} would let {them} "
            "choose any board."
        ),
        Text("Most moves here give something away. Mind where you send {them}."),
    )
    DENIES_FORK = (
        Motif.SEND,
        Text(
            "{cell} sends {them} to {board}. Most moves give more away: {point} would let {them} "
            "make two threats at once in {other}."
        ),
        Text("Most moves here give something away. Mind where you send {them}."),
    )
    SAFE_THREAT = (
        Motif.THREAT,
        Text(
            "{cell} threatens to win {board}. {point} makes a threat too, but would give {them} a"
            " board or a free choice."
        ),
        Text("{me} can threaten to win a board."),
    )
    THREATENS_AND_CUTS = (
        Motif.THREAT,
        Text("{cell} threatens to win {board}, and cuts {them}'s line there."),
        Text("{me} can threaten to win a board."),
    )
    COSTLY_REGION = (
        Motif.SEND,
        Text(
            "{cell} sends {them} to {board}. Winning it at {point} would give {me} a board or a "
            "free choice."
        ),
        Text("Send {them} to a board where the natural move has a price."),
    )
    COSTLY_BLOCK = (
        Motif.SEND,
        Text(
            "{cell} sends {them} to {board}. Blocking there at {point} would give {me} a board or"
            " a free choice."
        ),
        Text("Send {them} to a board where the natural move has a price."),
    )
    SQUEEZES = (
        Motif.SEND,
        Text(
            "{cell} sends {them} to {board}, where most moves give {me} a board or a free choice."
        ),
        Text("Send {them} to a board where the natural move has a price."),
    )
    THREATENS_REGION = (
        Motif.THREAT,
        Text("{cell} makes two in a row, and threatens to win {board}."),
        Text("{me} can threaten to win a board."),
    )
    STOPS_REGION_FORK = (
        Motif.STOP_FORK,
        Text("{cell} takes the cell where {them} would make two threats in {board}."),
        Text("{them} has begun a line in {board}."),
    )
    DENIES_BLOCK = (
        Motif.SEND,
        Text(
            "{cell} sends {them} to {board}. Most moves give more away: {point} would let {them} "
            "block {me}'s line in {other}."
        ),
        Text("Most moves here give something away. Mind where you send {them}."),
    )
    DENIES_THREAT = (
        Motif.SEND,
        Text(
            "{cell} sends {them} to {board}. Most moves give more away: {point} would let {them} "
            "make two in a row in {other}."
        ),
        Text("Most moves here give something away. Mind where you send {them}."),
    )
    SENDS_ASIDE = (
        Motif.SEND,
        Text(
            "{cell} sends {them} to {board}, which can no longer be part of a line of boards for "
            "{them}."
        ),
        Text("Send {them} to a board that is of no use to them."),
    )
    SENDS_TO_FEWER_LINES = (
        Motif.SEND,
        Text(
            "{cell} sends {them} to {board}, which is on fewer lines of boards than most other "
            "choices."
        ),
        Text("Send {them} to a board that matters less."),
    )
    TAKES_CENTRE = (
        Motif.CENTRE,
        Text("{cell} takes the centre, where lines have the most room."),
        Text("Begin where lines have the most room."),
    )
    TAKES_REGION_CENTRE = (
        Motif.CENTRE,
        Text("{cell} takes the centre of {board}, where four lines cross."),
        Text("Take the cell that lies on the most lines."),
    )
    CUTS_LINE = (
        Motif.KEY_CELL,
        Text("{cell} cuts the line that {them} has begun in {board}."),
        Text("{them} has begun a line in {board}."),
    )
    SENDS_UNDER_CENTRE = (
        Motif.SEND,
        Text("{cell} sends {them} to {board}, where {me} already holds the centre."),
        Text("Send {them} to a board where {me} has a head start."),
    )
    # No simple reason is true, so these say what the search found.
    HOLDS_DRAW = (
        Motif.DRAW,
        Text("{cell} leads to a draw if both sides play their best."),
        Text("{me} can hold the draw."),
    )
    HOLDS_OUT = (
        Motif.HOLD_OUT,
        Text("{cell} is worth a try, but {them} can force a win against any move."),
        Text("{them} can force a win. Make it hard to find."),
    )
    LOOKS_BEST = (
        Motif.ESTIMATE,
        Text("{cell} is the coach's choice."),
        Text("The coach has no tactic to name here, only a move that it likes."),
    )


class Reason(NamedTuple):
    """A `Why` that is true of one move, with all that its sentence names."""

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
        return self.why.motif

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
