"""The game in the terminal."""

import re
import sys
import unicodedata
from collections.abc import Callable, Iterable

from tictactoe import engine
from tictactoe.cli import console
from tictactoe.cli.drawing import draw
from tictactoe.coach.reasons import hint
from tictactoe.errors import MalformedMoveError, TicTacToeError
from tictactoe.phrases import coaching, say, tr
from tictactoe.phrases import game as phrases
from tictactoe.records.game_text import cell_names
from tictactoe.referee import Referee
from tictactoe.rules import Cell, Mark
from tictactoe.text import Text, excerpt

_ROW_AND_COLUMN = re.compile(r"\(?(-?[0-9]{1,4})[\s,;、]+(-?[0-9]{1,4})\)?")
_QUIT = ("quit", "q", "exit")


class Terminal:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._commands: dict[str, Callable[[], None]] = {
            "undo": self._undo,
            "redo": self._redo,
            "new": self._new,
            "resign": self._resign,
            "hint": self._hint,
            "help": self._help,
        }
        self._commands |= {"u": self._undo, "h": self._help, "?": self._help}

    def run(self, notes: Iterable[Text]) -> None:
        for note in notes:
            console.warn(say(note))
        match = self._referee.match
        print(
            tr(
                "{game}: {x} (X) against {o} (O).",
                game=match.game.title,
                x=phrases.player_name(match, Mark.X),
                o=phrases.player_name(match, Mark.O),
            )
        )
        print(tr("Type a cell (b2), a row and a column (0 2), help or quit."))
        try:
            self._advance()
            while (line := self._ask()) is not None and line not in _QUIT:
                self._obey(line)
        except KeyboardInterrupt:
            print()

    def _ask(self) -> str | None:
        print("> ", end="", flush=True)
        line = console.read_line()
        if line is None or not console.is_terminal(sys.stdin):
            print()
        return line and unicodedata.normalize("NFKC", line).lower()

    def _obey(self, line: str) -> None:
        try:
            if line in self._commands:
                self._commands[line]()
            elif line:
                self._referee.play(self._read_cell(line))
                self._advance()
        except TicTacToeError as error:
            print(say(error.text))

    def _read_cell(self, line: str) -> Cell:
        grid = self._referee.match.game.grid
        if numbers := _ROW_AND_COLUMN.fullmatch(line):
            row, column = int(numbers[1]), int(numbers[2])
            if not grid.contains(column, row):
                raise MalformedMoveError(
                    Text(
                        "{text} is off the board. "
                        "Rows run from 0 to {rows}, and columns from 0 to {columns}.",
                        text=excerpt(line),
                        rows=grid.height - 1,
                        columns=grid.width - 1,
                    )
                )
            return grid.cell(column, row)
        names = cell_names(line)
        if len(names) > 1:
            raise MalformedMoveError(Text("Type one move at a time."))
        return grid.parse(names[0] if names else line)

    def _advance(self) -> None:
        """Let the computer move if it is its turn, and show where that leaves the game."""
        referee = self._referee
        if referee.computer_to_move:
            print(phrases.status(referee.match, referee.ply), flush=True)
            budget = console.budget(referee.settings.seconds)
            move = engine.choose_move(referee.position, referee.match.level, budget, referee.rng)
            referee.play_computer(move)
        for notice in referee.take_notices():
            console.warn(say(notice))
        match = referee.match
        last_move = match.moves[-1] if match.moves else None
        print(f"\n{draw(match.position, last_move, console.uses_colour())}\n")
        print(phrases.status(match, referee.ply))
        if match.outcome:
            print(phrases.score(referee))
            print(tr("Type new to play again, undo or quit."))

    def _undo(self) -> None:
        self._do(self._referee.undo, self._referee.can_undo, tr("There is nothing to undo."))

    def _redo(self) -> None:
        self._do(self._referee.redo, self._referee.can_redo, tr("There is nothing to redo."))

    def _resign(self) -> None:
        self._do(self._referee.resign, self._referee.can_resign, tr("No game is under way."))

    def _new(self) -> None:
        self._referee.play_again()
        self._advance()

    def _do(self, action: Callable[[], None], possible: bool, otherwise: str) -> None:
        if possible:
            action()
            self._advance()
        else:
            print(otherwise)

    def _hint(self) -> None:
        referee = self._referee
        if referee.match.outcome:
            print(tr("No game is under way."))
            return
        print(coaching.reason(hint(referee.position, console.budget(referee.settings.seconds))))
        referee.note_help()

    def _help(self) -> None:
        print(*map(say, self._referee.match.game.instructions), "", sep="\n")
        rows = {
            "b2": tr("Play the cell in column b, row 2."),
            "0 2": tr("Play by row and column, counted from 0 at the top left."),
            "hint": tr("Show a good move, and why it is good."),
            "undo, redo": tr("Take a move back, or play it again."),
            "new": tr("Start a new game."),
            "resign": tr("Give up this game."),
            "quit": tr("Leave. The game waits for next time."),
        }
        for words, meaning in rows.items():
            print(f"  {words:<12}{meaning}")
