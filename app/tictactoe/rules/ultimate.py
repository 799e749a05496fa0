"""Ultimate: nine small boards, where each move picks the board for the reply."""

from dataclasses import dataclass
from functools import cached_property

from tictactoe.errors import IllegalPositionError, TicTacToeError
from tictactoe.rules.base import Ending, Mark, Outcome, Position, Region, Threat, Variant
from tictactoe.rules.grid import Cell, Grid, Line, cells_in, mask_of
from tictactoe.text import Text, excerpt

_GRID = Grid(9, 9)
SMALL_LINES = Grid(3, 3).lines(3)
BOARD_CELLS = tuple(
    tuple(_GRID.cell(board % 3 * 3 + spot % 3, board // 3 * 3 + spot // 3) for spot in range(9))
    for board in range(9)
)
PLACES = {cell: (board, spot) for board in range(9) for spot, cell in enumerate(BOARD_CELLS[board])}
"""Each cell's small board and its spot there, both in reading order."""

_BOARD_MASKS = tuple(map(mask_of, BOARD_CELLS))
_EVERY_BOARD = 0b111_111_111
_CENTRE = 4
_BOARD_NAMES = (
    Text("the top left board"),
    Text("the top middle board"),
    Text("the top right board"),
    Text("the middle left board"),
    Text("the centre board"),
    Text("the middle right board"),
    Text("the bottom left board"),
    Text("the bottom middle board"),
    Text("the bottom right board"),
)


class Ultimate(Variant):
    name = "ultimate"
    grid = _GRID
    length = 3
    title = Text("Ultimate")
    summary = Text("Win three small boards in a row. Your move picks the board for the reply.")
    instructions = (
        Text("Three in a row wins a small board. Three small boards in a row win the game."),
        Text(
            "The cell you play sends your opponent to the matching board: "
            "play a top left cell, and they must play in the top left board."
        ),
        Text("A won or full board is closed. Whoever is sent there may play in any open board."),
        Text("A drawn board counts for nobody. With no move left, the game is a draw."),
    )
    sample = "e5 d6 b8 e6 e8 f6 h8 g9 a9 c7 i1 g3 c9 i7 h2 a2"

    def start(self) -> Position:
        return UltimatePosition(self)

    def set_up(self, crosses: int, noughts: int, to_move: Mark, state: str = "") -> Position:
        """`state` is a cell of the board that must be played. With none, any open board may be."""
        won = self._boards_won(crosses), self._boards_won(noughts)
        if both := cells_in(won[0] & won[1]):
            raise IllegalPositionError(
                Text("Both sides have a line in {board}.", board=_BOARD_NAMES[both[0]])
            )
        full = mask_of(n for n, area in enumerate(_BOARD_MASKS) if not area & ~(crosses | noughts))
        closed, target = won[0] | won[1] | full, _board_named(state) if state else None
        if target is not None and closed >> target & 1:
            raise IllegalPositionError(
                Text("Nobody can be sent to {board}: it is closed.", board=_BOARD_NAMES[target])
            )
        marks = (crosses | noughts).bit_count()
        wins = [
            Outcome(mark, Ending.LINE_OF_REGIONS, lines)
            for mark, boards in zip(Mark, won, strict=True)
            if (lines := _lines_of_boards(boards))
        ]
        return UltimatePosition(
            self, crosses, noughts, to_move, marks, None, won, closed, target
        ).judged(wins)

    def _boards_won(self, marks: int) -> int:
        return mask_of(
            {PLACES[cells_in(line)[0]][0] for line in self.lines if marks & line == line}
        )

    @cached_property
    def lines(self) -> tuple[int, ...]:
        return tuple(
            mask_of(cells[spot] for spot in cells_in(line))
            for cells in BOARD_CELLS
            for line in SMALL_LINES
        )


def _board_named(cell: str) -> int:
    try:
        return PLACES[_GRID.parse(cell)][0]
    except TicTacToeError:
        raise IllegalPositionError(
            Text('"{text}" is not a cell of the board to play in.', text=excerpt(cell))
        ) from None


def _lines_of_boards(boards: int) -> tuple[Line, ...]:
    """Each line among the won `boards`, running through their centres."""
    return tuple(
        tuple(BOARD_CELLS[board][_CENTRE] for board in cells_in(line))
        for line in SMALL_LINES
        if boards & line == line
    )


@dataclass(frozen=True, slots=True, repr=False)
class UltimatePosition(Position):
    won: tuple[int, int] = (0, 0)
    """The small boards of X and of O, as masks."""
    closed: int = 0
    target: int | None = None
    """The board that must be played, or None for any open one."""

    def after(self, cell: Cell) -> Position:
        board, spot = PLACES[cell]
        side = self.to_move is Mark.O
        marks = self.with_mark(cell)
        won, closed, outcome = list(self.won), self.closed, None
        if self.variant.completed(marks[side], cell):
            won[side] |= 1 << board
            closed |= 1 << board
            if lines := _lines_of_boards(won[side]):
                outcome = Outcome(self.to_move, Ending.LINE_OF_REGIONS, lines)
        elif not _BOARD_MASKS[board] & ~(marks[0] | marks[1]):
            closed |= 1 << board
        if not outcome and closed == _EVERY_BOARD:
            outcome = Outcome(None, Ending.NO_MOVES)
        target = None if closed >> spot & 1 else spot
        return UltimatePosition(
            self.variant,
            *marks,
            self.to_move.other,
            self.ply + 1,
            outcome,
            (won[0], won[1]),
            closed,
            target,
        )

    def moves(self) -> Line:
        if self.outcome:
            return ()
        area = self.open_area() if self.target is None else _BOARD_MASKS[self.target]
        return cells_in(area & self.free())

    def refusal(self, cell: Cell) -> Text | None:
        board = PLACES[cell][0]
        if not self.outcome and self.target is not None and self.target != board:
            cells = BOARD_CELLS[self.target]
            return Text(
                "You must play in {board}, {first} to {last}.",
                board=_BOARD_NAMES[self.target],
                first=_GRID.name(cells[6]),
                last=_GRID.name(cells[2]),
            )
        if not self.outcome and self.closed >> board & 1:
            return Text("That board is closed. Play in any open board.")
        return Position.refusal(self, cell)

    def state(self) -> str:
        return "" if self.target is None else _GRID.name(BOARD_CELLS[self.target][_CENTRE])

    def open_area(self) -> int:
        return sum(_BOARD_MASKS[board] for board in cells_in(_EVERY_BOARD ^ self.closed))

    def regions(self) -> tuple[Region, ...]:
        return tuple(self._region(board) for board in range(9))

    def _region(self, board: int) -> Region:
        owner = next((m for m, won in zip(Mark, self.won, strict=True) if won >> board & 1), None)
        closed = bool(self.closed >> board & 1)
        playable = not self.outcome and not closed and self.target in (None, board)
        return Region(_BOARD_NAMES[board], BOARD_CELLS[board], owner, closed, playable)

    def open_lines(self, mark: Mark) -> list[int]:
        area = self.open_area()
        return [line for line in Position.open_lines(self, mark) if line & area]

    def threats(self, mark: Mark) -> tuple[Threat, ...]:
        won = self.won[mark is Mark.O]
        return tuple(
            Threat(cell, line, ends_game=bool(_lines_of_boards(won | 1 << PLACES[cell][0])))
            for cell, line, _ in self.gaps(mark)
        )

    def forks(self, mark: Mark) -> dict[Cell, tuple[Line, ...]]:
        """Two threats are no fork where the opponent picks the board."""
        return {}
