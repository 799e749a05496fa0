"""The game in the terminal."""

import sys
from collections.abc import Callable, Iterable

from tictactoe.cli import console, prompt
from tictactoe.cli.prompt import draw
from tictactoe.cli.reports import print_hint
from tictactoe.coach.advice import hint
from tictactoe.coach.why import Reason
from tictactoe.engine import Limit
from tictactoe.errors import TicTacToeError
from tictactoe.game.game import Choices, Forfeited
from tictactoe.game.opening_rules import CELL_NEEDS
from tictactoe.game.seats import Seat
from tictactoe.game.study import Cursor
from tictactoe.phrases import club, coaching, say, tr
from tictactoe.phrases import game as phrases
from tictactoe.players.seating import Lineup
from tictactoe.referee import Referee
from tictactoe.rules import Mark
from tictactoe.text import Text

_MOST_CELLS_FOR_ONE_STEP = 36
"""On a bigger board, `hint` gives the idea first."""


def _show_print(seat: Seat, line: str) -> None:
    print(f"{phrases.bot_name(seat.bot)}: {line}", file=sys.stderr, flush=True)


class Terminal:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._lineup = Lineup(_show_print)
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
        self._introduce()
        print(tr("Type a cell (b2), a row and a column (0 2), help or quit."))
        try:
            self._advance()
            self._referee.start_clock()
            prompt.converse(self._obey)
        except KeyboardInterrupt:
            print()
        finally:
            self._referee.stop_clock()
            self._lineup.close()

    def _obey(self, line: str) -> None:
        try:
            if self._has_just_lost_on_time():
                self._advance()
            elif line in self._commands:
                self._commands[line]()
            elif line:
                self._play(line)
                self._advance()
        finally:
            self._referee.start_clock()

    def _has_just_lost_on_time(self) -> bool:
        was_on = self._referee.game.turn
        self._referee.stop_clock()
        return bool(was_on and not self._referee.game.turn)

    def _play(self, line: str) -> None:
        game, answer = self._referee.game, Choices((line,))
        step = game.opening and game.opening.step
        is_word = step and step.need not in CELL_NEEDS
        cell = None if is_word else prompt.read_cell(game.record.variant.grid, line)
        if game.computer_to_move:
            raise TicTacToeError(Text("The game is paused. Type go to let it go on."))
        self._referee.answer(answer if cell is None else cell)

    def _introduce(self) -> None:
        seats, variant = self._referee.game.seats, self._referee.game.record.variant
        x, o = (phrases.player_name(seats, mark, variant) for mark in Mark)
        print(tr("{game}: {x} (X) against {o} (O).", game=variant.title, x=x, o=o))
        print(say(variant.summary))

    def _advance(self) -> None:
        """Let the computer answer while it is its turn, and show where that leaves the game."""
        referee = self._referee
        while referee.computer_to_move:
            game = referee.game
            if not game.seats.humans:
                self._draw()
            print(phrases.status(game), flush=True)
            referee.start_clock()
            answer = self._lineup.answer(game, Limit(referee.thinking_time), referee.rng)
            referee.answer(answer)
            if isinstance(answer, Forfeited):
                print(say(answer.cause))
        for notice in referee.autosave.take_notices():
            console.warn(say(notice))
        self._draw()
        if referee.game.computer_to_move:
            print(tr("The game is paused. Type go to let it go on."))
            return
        print(phrases.status(referee.game))
        self._print_club_play()
        if not referee.game.turn:
            print(phrases.score(referee.game, referee.score))
            print(tr("Type new to play again, undo or quit."))

    def _print_club_play(self) -> None:
        game = self._referee.game
        step = game.turn and game.opening and game.opening.step
        if step and step.need not in CELL_NEEDS:
            print(tr("Type one of these: {choices}.", choices=phrases.listed(step.allowed)))
        if game.options.clock:
            x, o = (club.time_left(game.time_left(mark)) for mark in Mark)
            print(tr("Time left: X {x}, O {o}.", x=x, o=o))
            if self._referee.paused:
                print(tr("The clock is stopped until you move, or type go."))

    def _draw(self) -> None:
        cursor = Cursor.at_end_of(self._referee.game.record)
        print(f"\n{draw(cursor.position, cursor.last_move, console.uses_colour())}\n")

    def _go(self) -> None:
        self._referee.paused = False
        self._advance()

    def _undo(self) -> None:
        self._do(self._referee.undo, self._referee.can_undo, tr("There is nothing to undo."))

    def _redo(self) -> None:
        self._do(self._referee.redo, self._referee.can_redo, tr("There is nothing to redo."))

    def _resign(self) -> None:
        self._do(self._referee.resign, self._referee.game.can_resign, tr("No game is under way."))

    def _new(self) -> None:
        seats = self._referee.game.seats
        self._referee.new_game()
        if self._referee.game.seats != seats:
            self._introduce()
        self._advance()

    def _do(self, action: Callable[[], None], possible: bool, otherwise: str) -> None:
        if possible:
            action()
            self._advance()
        else:
            print(otherwise)

    def _hint(self) -> None:
        referee = self._referee
        if referee.game.record.outcome:
            print(tr("No game is under way."))
            return
        if referee.game.opening and referee.game.opening.step:
            print(tr("There are no hints until the opening is over."))
            return
        position = referee.game.record.position
        if self._idea and self._idea.position == position:
            print_hint(self._idea)
            return
        found = hint(position, Limit(referee.options.seconds))
        referee.note_help()
        if position.variant.grid.size > _MOST_CELLS_FOR_ONE_STEP:
            self._idea = found
            print(phrases.sentences(coaching.idea(found), tr("Type hint again for the move.")))
        else:
            print_hint(found)

    def _help(self) -> None:
        rows = {
            "hint": tr("Show a good move, and why it is good."),
            "undo, redo": tr("Take a move back, or play it again."),
            "go": tr("Let a paused game go on."),
            "new": tr("Start a new game."),
            "resign": tr("Give up this game."),
            "quit": tr("Leave. The game waits for next time."),
        }
        prompt.print_help(self._referee.game.record.variant, rows)
