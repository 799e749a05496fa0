"""The game in the terminal."""

import sys
from collections.abc import Callable, Iterable

from tictactoe import engine
from tictactoe.cli import console, prompt
from tictactoe.cli.drawing import draw
from tictactoe.cli.hint import print_hint
from tictactoe.coach.advice import begins_with_the_idea, hint
from tictactoe.coach.why import Reason
from tictactoe.errors import TicTacToeError
from tictactoe.library.autosave import Autosave
from tictactoe.phrases import coaching, say, tr
from tictactoe.phrases import game as phrases
from tictactoe.play.referee import Referee
from tictactoe.play.seats import Seat
from tictactoe.players import Forfeit
from tictactoe.players.lineup import Lineup
from tictactoe.rules import Mark
from tictactoe.text import Text


def _show_print(seat: Seat, line: str) -> None:
    print(f"{phrases.bot_name(seat.bot)}: {line}", file=sys.stderr, flush=True)


class Terminal:
    def __init__(self, referee: Referee, autosave: Autosave) -> None:
        self._referee, self._autosave = referee, autosave
        self._lineup = Lineup(_show_print, wait_for_compile=referee.seeded)
        self._idea: Reason | None = None
        self._commands: dict[str, Callable[[], None]] = {
            "undo": self._undo,
            "redo": self._redo,
            "new": self._new,
            "resign": self._resign,
            "go": self._go,
            "hint": self._hint,
            "help": self._help,
        }
        self._commands |= {"u": self._undo, "h": self._help, "?": self._help}

    def run(self, notes: Iterable[Text]) -> None:
        for note in notes:
            console.warn(say(note))
        record = self._referee.record
        print(
            tr(
                "{game}: {x} (X) against {o} (O).",
                game=record.variant.title,
                x=phrases.player_name(record.seats, Mark.X, record.variant),
                o=phrases.player_name(record.seats, Mark.O, record.variant),
            )
        )
        print(tr("Type a cell (b2), a row and a column (0 2), help or quit."))
        try:
            self._advance()
            while (line := prompt.ask()) is not None:
                self._obey(line)
        except KeyboardInterrupt:
            print()
        finally:
            self._lineup.close()

    def _obey(self, line: str) -> None:
        try:
            if line in self._commands:
                self._commands[line]()
            elif line:
                self._referee.play(prompt.read_cell(self._referee.record.variant.grid, line))
                self._advance()
        except TicTacToeError as error:
            print(say(error.text))

    def _advance(self) -> None:
        """Let the computer move while it is its turn, and show where that leaves the game."""
        referee = self._referee
        if referee.wants_opening:
            variant, limit = referee.record.variant, console.limit(None)
            referee.play_opening(engine.balanced_opening(variant, referee.rng, limit))
        while referee.computer_to_move:
            if not referee.record.seats.people:
                self._draw()
            print(phrases.status(referee.record), flush=True)
            if referee.has_stand_in and not engine.is_ready(referee.record.variant):
                console.warn(tr("A simpler opponent plays until the full engine is ready."))
            limit = console.limit(referee.settings.seconds)
            try:
                referee.play_computer(self._lineup.choose_move(referee.session, limit, referee.rng))
            except Forfeit as failure:
                referee.forfeit()
                print(say(failure.text))
        for notice in self._autosave.take_notices():
            console.warn(say(notice))
        self._draw()
        record = referee.record
        if record.computer_to_move:
            print(tr("The game is paused. Type go to let it go on."))
            return
        print(phrases.status(record))
        if record.outcome:
            print(phrases.score(referee.session))
            print(tr("Type new to play again, undo or quit."))

    def _draw(self) -> None:
        cursor = self._referee.study.cursor
        print(f"\n{draw(cursor.position, cursor.last_move, console.uses_colour())}\n")

    def _go(self) -> None:
        self._referee.paused = False
        self._advance()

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
        if referee.record.outcome:
            print(tr("No game is under way."))
            return
        position = referee.record.position
        if self._idea and self._idea.position == position:
            print_hint(self._idea)
            return
        found = hint(position, console.limit(referee.settings.seconds))
        referee.note_help()
        if begins_with_the_idea(position):
            self._idea = found
            print(phrases.sentences(coaching.idea(found), tr("Type hint again for the move.")))
        else:
            print_hint(found)

    def _help(self) -> None:
        print(*map(say, self._referee.record.variant.instructions), "", sep="\n")
        rows = {
            "b2": tr("Play the cell in column b, row 2."),
            "0 2": tr("Play by row and column, counted from 0 at the top left."),
            "hint": tr("Show a good move, and why it is good."),
            "undo, redo": tr("Take a move back, or play it again."),
            "go": tr("Let a paused game go on."),
            "new": tr("Start a new game."),
            "resign": tr("Give up this game."),
            "quit": tr("Leave. The game waits for next time."),
        }
        for words, meaning in rows.items():
            print(f"  {words:<12}{meaning}")
