"""What the window and the terminal share: whose turn it is, new games, the score, autosave."""

import time
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from tictactoe.errors import IllegalMoveError
from tictactoe.library.autosave import Autosave
from tictactoe.library.games import Score, Shelf, Sitting
from tictactoe.play.match import Match
from tictactoe.rules import Cell, Game, Mark, Position, find_game
from tictactoe.settings import First, Opponent, Settings
from tictactoe.text import Text

_MATCHES_KEPT_FOR_UNDO = 20
_NEED_A_NEW_GAME = ("game", "opponent", "first")


class _Parked(NamedTuple):
    """A match that has left the board, with the choices that were in force for it."""

    sitting: Sitting
    settings: Settings
    saved: Settings


class Referee:
    """`saved` are the user's settings. `options` override them for this run only."""

    def __init__(
        self,
        saved: Settings,
        library_file: Path,
        options: dict[str, Any] | None = None,
        seed: int | None = None,
    ) -> None:
        self.saved = saved
        self._options = options or {}
        self.settings = saved._replace(**self._options)
        self.rng = Random(seed)
        self.viewing: int | None = None
        """The earlier ply on show, if any. While it is set the computer waits."""
        self._level_waits = False
        self._autosave = Autosave(library_file)
        self.library = self._autosave.library
        self._sitting = Sitting(self._fresh_match(find_game(self.settings.game), None), Shelf())
        self._earlier: list[_Parked] = []
        self._later: list[tuple[_Parked, int]] = []

    # What is going on

    @property
    def match(self) -> Match:
        return self._sitting.match

    @property
    def ply(self) -> int:
        return len(self.match.moves) if self.viewing is None else self.viewing

    @property
    def position(self) -> Position:
        """The position on show."""
        return self.match.positions[self.ply]

    @property
    def computer_to_move(self) -> bool:
        return self.viewing is None and self.match.computer_to_move

    @property
    def score(self) -> Score:
        before, outcome = self._sitting.score, self.match.outcome
        if not outcome or self._sitting.borrowed:
            return before
        if outcome.winner is None:
            return before._replace(draws=before.draws + 1)
        if outcome.winner is self._first_party:
            return before._replace(first=before.first + 1)
        return before._replace(second=before.second + 1)

    def wins(self, mark: Mark) -> int:
        return self.score.first if mark is self._first_party else self.score.second

    @property
    def settings_in_force(self) -> Settings:
        """The settings, as the match on the board has them. A resumed or opened one may differ."""
        settings = self.settings._replace(game=self.match.game.name)
        if self.match.computer:
            level = settings.level if self._level_waits else self.match.level
            return settings._replace(opponent=Opponent.COMPUTER, level=level)
        return settings if self._sitting.borrowed else settings._replace(opponent=Opponent.HUMAN)

    def take_notices(self) -> list[Text]:
        """What the user has yet to be told about the library."""
        return self._autosave.take_notices()

    # Beginning a match

    def resume(self, finished_too: bool = True) -> None:
        """Go back to where the last run stopped, unless this run's options ask for another game."""
        sitting = self._autosave.resume()
        if not sitting or (sitting.match.outcome and not finished_too):
            return
        match = sitting.match
        opponent = Opponent.COMPUTER if match.computer else Opponent.HUMAN
        first = First.COMPUTER if match.computer is Mark.X else First.HUMAN
        options = self._options
        if "game" in options or options.get("opponent", opponent) is not opponent:
            return
        if options.get("first", first) is not first:
            return
        self._sitting = sitting
        if "level" in options:
            self._apply_level()

    def new_game(self) -> None:
        self._begin(self._fresh_match(find_game(self.settings.game), self.match))

    def play_again(self) -> None:
        """A new game like the one on the board, whatever the settings would start."""
        self.settings = self.settings_in_force
        self.new_game()

    def set_up(self, match: Match) -> None:
        """Start from these moves, with the players that the settings ask for."""
        fresh = self._fresh_match(match.game, None)
        self._begin(
            replace(
                fresh,
                positions=match.positions,
                moves=match.moves,
                tree=match.tree,
                own=not match.moves,
            )
        )

    def open(self, match: Match) -> None:
        self._switch_to(Sitting(match, Shelf(), borrowed=True))

    def reopen(self, game_id: int) -> None:
        self._switch_to(self.library.reopen(game_id))

    def forget_earlier_matches(self) -> None:
        self._earlier.clear()

    def change_settings(self, settings: Settings) -> None:
        in_force, before = self.settings_in_force, self._parked()
        changes = settings.changes_from(in_force)
        self.settings, self.saved = settings, self.saved._replace(**changes)
        if settings.needs_new_game_after(in_force):
            self.new_game()
            self._earlier[-1] = before
        elif "level" in changes:
            self._apply_level()

    # Playing

    def play(self, cell: Cell) -> None:
        """A person's move, in the position on show."""
        match = self.match if self.viewing is None else self.match.rewind(self.viewing)
        if match.computer_to_move:
            if self.viewing is None:
                raise IllegalMoveError(Text("Wait a moment: it is the computer's turn."))
            raise IllegalMoveError(Text("It is the computer's turn here. Choose Play from here."))
        self._later.clear()
        self._play_on(match.play(cell))

    def play_computer(self, cell: Cell) -> None:
        self._play_on(self.match.play(cell))

    def play_from_here(self) -> None:
        if self.viewing is not None:
            self._play_on(self.match.rewind(self.viewing))

    def view(self, ply: int) -> None:
        self.viewing = max(0, ply) if ply < len(self.match.moves) else None

    @property
    def can_resign(self) -> bool:
        return bool(self.match.moves) and not self.match.outcome

    def resign(self) -> None:
        if self.can_resign:
            self._later.clear()
            self._play_on(self.match.resign())

    def note_help(self) -> None:
        """The coach has shown the user something about a game that is still open."""
        if not self.match.outcome and not self.match.assisted:
            self._sitting = self._sitting._replace(match=replace(self.match, assisted=True))
            if self.match.moves:
                self._autosave.keep(self._sitting)

    @property
    def can_undo(self) -> bool:
        return self.match.can_undo or bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self.match.undone or self._later)

    def undo(self) -> None:
        if self.match.can_undo:
            self._update(self.match.undo())
            if self._level_waits:
                self._apply_level()
        elif self._earlier:
            parked = self._earlier.pop()
            self._later.append((self._parked(), len(parked.sitting.match.moves)))
            self._restore(parked)

    def redo(self) -> None:
        if self._later and (len(self.match.moves) >= self._later[-1][1] or not self.match.undone):
            self._earlier.append(self._parked())
            self._restore(self._later.pop()[0])
        elif self.match.undone:
            self._update(self.match.redo())

    # Behind the scenes

    @property
    def _first_party(self) -> Mark:
        return self.match.computer.other if self.match.computer else Mark.X

    def _fresh_match(self, game: Game, previous: Match | None) -> Match:
        computer = None
        if self.settings.opponent is Opponent.COMPUTER:
            computer = Mark.X if self._computer_starts(previous) else Mark.O
        match = Match.replay(game.start()).against(computer, self.settings.level)
        return match.with_tag("Date", time.strftime("%Y-%m-%d"))

    def _computer_starts(self, previous: Match | None) -> bool:
        if self.settings.first is First.ALTERNATE:
            return previous is not None and previous.computer is Mark.O
        if self.settings.first is First.RANDOM:
            return self.rng.random() < 0.5
        return self.settings.first is First.COMPUTER

    def _begin(self, match: Match) -> None:
        same_rivals = match.game == self.match.game and (
            bool(match.computer) == bool(self.match.computer)
        )
        self._switch_to(Sitting(match, Shelf(), self.score if same_rivals else Score()))

    def _switch_to(self, sitting: Sitting) -> None:
        self._earlier = [*self._earlier, self._parked()][-_MATCHES_KEPT_FOR_UNDO:]
        self._later.clear()
        self._sitting, self._level_waits = sitting, False
        self._update(sitting.match)

    def _parked(self) -> _Parked:
        return _Parked(self._sitting, self.settings, self.saved)

    def _restore(self, parked: _Parked) -> None:
        self.settings = _with_choices_of(parked.settings, self.settings)
        self.saved = _with_choices_of(parked.saved, self.saved)
        self._sitting, self._level_waits = parked.sitting, False
        self._update(parked.sitting.match)

    def _apply_level(self) -> None:
        match, level = self.match, self.settings.level
        # A finished game keeps the level that it was played at, until its end is undone.
        self._level_waits = bool(match.outcome)
        if match.computer and match.level is not level and not match.outcome:
            # A win against a mix of levels is not a plain win at either.
            mixed = len(match.moves) > (match.computer is Mark.O)
            changed = replace(
                match.against(match.computer, level), assisted=match.assisted or mixed
            )
            self._sitting = self._sitting._replace(match=changed)
            self._autosave.keep(self._sitting)

    def _play_on(self, match: Match) -> None:
        if self._sitting.borrowed:
            if not match.computer and not match.own and self.settings.opponent is Opponent.COMPUTER:
                match = self._with_computer(match)
            self._sitting = Sitting(match, Shelf())
        self._update(match)

    def _with_computer(self, match: Match) -> Match:
        """Whoever plays on from a file takes the side to move, and the computer the other."""
        mark = self.position.to_move.other
        return match.against(mark, self.settings.level)

    def _update(self, match: Match) -> None:
        self._sitting = self._sitting._replace(match=match)
        self.viewing = None
        self._autosave.keep(self._sitting)


def _with_choices_of(source: Settings, settings: Settings) -> Settings:
    return settings._replace(**{name: getattr(source, name) for name in _NEED_A_NEW_GAME})
