"""Runs the game for the window and the terminal alike: who sits where, and whose turn it is."""

import time
from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any

from tictactoe.errors import IllegalMoveError
from tictactoe.play import seating
from tictactoe.play.history import History
from tictactoe.play.preferences import Preferences
from tictactoe.play.record import GameRecord
from tictactoe.play.seats import Seat, Seats
from tictactoe.play.session import Score, Session, Slot
from tictactoe.play.study import Study
from tictactoe.rules import Cell, Ending, Line, Mark, Position, Variant, find_variant
from tictactoe.settings import First, Opponent, Settings
from tictactoe.text import Text

_SMALLEST_BOARD_FOR_OPENINGS = 11


def has_openings(variant: Variant) -> bool:
    return variant.five_rule is not None and min(variant.grid) >= _SMALLEST_BOARD_FOR_OPENINGS


class Referee:
    """`options` override the `saved` settings for this run. `keep` stores each change."""

    def __init__(
        self,
        saved: Settings,
        keep: Callable[[Session], None],
        options: dict[str, Any] | None = None,
        seed: int | None = None,
    ) -> None:
        self._options = options or {}
        self.rng, self.seeded = Random(seed), seed is not None
        self.paused = False
        self._level_waits = False
        self._opened: Slot | None = None
        self._apart: Slot | None = None
        settings = saved._replace(**self._options)
        self.history = History(self._fresh(settings, None), Preferences(settings, saved), keep)
        self.study = Study(self.history)

    # What is going on

    @property
    def session(self) -> Session:
        return self.history.session

    @property
    def record(self) -> GameRecord:
        return self.history.record

    @property
    def settings(self) -> Settings:
        return self.history.preferences.current

    @property
    def settings_in_force(self) -> Settings:
        """The settings, as the match on the board has them. A resumed or opened one may differ."""
        session, settings = self.session, self.settings._replace(game=self.record.variant.name)
        if session.borrowed and not self.record.seats.you:
            return settings
        seated = seating.settings_for(settings, self.record.seats, session.swapped)
        return seated._replace(level=settings.level) if self._level_waits else seated

    @property
    def computer_to_move(self) -> bool:
        return self.record.computer_to_move and not (self.study.active or self.paused)

    @property
    def has_stand_in(self) -> bool:
        """Whether a simpler search would play while the engine is compiled. A seed forbids it."""
        return not self.seeded and any(seat.level for seat in self.record.seats)

    @property
    def wants_opening(self) -> bool:
        record = self.record
        untouched = not (record.tree.size or record.is_set_up or self.session.borrowed)
        wanted = self.settings.opening and has_openings(record.variant)
        return wanted and untouched and not (self.study.active or record.outcome)

    @property
    def only_opened(self) -> bool:
        """Whether an opening has been set out, and no person has moved since."""
        return self._opened is self.session.slot and not (self.session.kept or self.record.outcome)

    # Beginning a match

    def resume(self, session: Session) -> None:
        """Go back to where the last run stopped, unless this run's options ask for another game."""
        found = seating.settings_for(self.settings, session.record.seats, session.swapped)
        found = found._replace(first=First.COMPUTER if session.swapped else First.HUMAN)
        asked = {name: self._options.get(name) for name in ("opponent", "first", "bot", "stand_in")}
        differs = (value not in (None, getattr(found, name)) for name, value in asked.items())
        if "game" not in self._options and not any(differs):
            self.history.session = session
            self._settle(wait=True)
            self.paused |= session.borrowed
            if "level" in self._options:
                self._apply_level()

    def new_game(self) -> None:
        self._begin(self.history.preferences)

    def play_again(self) -> None:
        """A new game like the one on the board, whatever the settings would start."""
        self._begin(self.history.preferences._replace(current=self.settings_in_force))

    def start_from(self, record: GameRecord) -> None:
        """Go on from this match's position, with the players that the settings ask for."""
        fresh = self._fresh(self.settings, None)
        untouched = not (record.moves or record.is_set_up)
        record = replace(record, seats=fresh.record.seats, tags=fresh.record.tags, own=untouched)
        self._switch_to(fresh._replace(record=record, kept=bool(record.moves)))

    def play_from(self, record: GameRecord, you: Mark | None = None) -> None:
        """A new game against the computer, from this match's position. It counts for nothing."""
        you = you or record.position.to_move
        seats = record.seats if record.seats.you else self._against_computer(you)
        variant = replace(GameRecord.replay(record.start, record.moves), seats=seats, own=False)
        self._switch_to(Session(_dated(variant), Slot(), swapped=seats.you is Mark.O, kept=False))

    def play_from_here(self) -> None:
        cursor = self.study.cursor
        if not cursor.position.outcome:
            self.play_from(replace(self.record, positions=cursor.positions, moves=cursor.path))

    def open(self, session: Session) -> None:
        is_stored = session.slot.id is not None
        self._switch_to(session, wait=True)
        self.paused |= is_stored

    def analyse_apart(self, position: Position) -> None:
        """Study a position that is no part of the game, to which `return_to_game` then leads."""
        self._apart = Slot()
        record = replace(GameRecord.replay(position), own=False)
        self.open(Session.borrowing(record, self._apart, kept=False))
        self.study.begin()

    def return_to_game(self) -> None:
        if self.session.slot is self._apart and self.history.has_earlier:
            self.history.go_earlier()
            self._settle(wait=True)
        self._apart = None
        self.study.end()
        self.paused |= self.session.borrowed

    # Changing the settings and the seats

    def change_settings(self, settings: Settings) -> None:
        in_force = self.settings_in_force
        preferences = self.history.preferences.changed(settings, in_force)
        if settings.needs_new_game_after(in_force):
            self._begin(preferences)
            return
        self.history.preferences = preferences
        if settings.level is not in_force.level:
            self._apply_level()

    def seat(self, mark: Mark, player: str) -> None:
        """Give a side to a level, a bot or, with no `player`, a person. The game goes on."""
        record, in_force = self.record, self.settings_in_force
        old, new = record.seats.of(mark), Seat.of(player)
        if old.level and new.level and record.seats.you:
            self.change_settings(in_force._replace(level=new.level))
            return
        if old.player == player:
            return
        seats = record.seats.with_seat(mark, new)
        swapped = seats.you is Mark.O if seats.you else self.session.swapped
        settings = seating.settings_for(in_force, seats, swapped)
        if settings.first in (First.HUMAN, First.COMPUTER) and swapped != self.session.swapped:
            settings = settings._replace(first=First.COMPUTER if swapped else First.HUMAN)
        preferences = self.history.preferences.changed(settings, in_force)
        if record.outcome:
            self._begin(preferences)
            return
        self.history.preferences = preferences
        seats = seats.with_seat(mark, seating.seats_for(settings, swapped).of(mark))
        borrowed = self.session.borrowed
        record = replace(record, seats=seats, own=record.own and not (record.moves or borrowed))
        slot, kept = (Slot(), False) if borrowed else (self.session.slot, self.session.kept)
        self.history.update(Session(record, slot, swapped=swapped, kept=kept))
        self._settle(wait=self.paused and not seats.people)

    def take_turns(self, wanted: bool) -> None:
        """Whether the players change sides after each game. This one goes on."""
        same_sides = First.COMPUTER if self.session.swapped else First.HUMAN
        self._prefer(first=First.ALTERNATE if wanted else same_sides)

    def rename(self, mark: Mark, name: str) -> None:
        session, history = self.session, self.history
        seats = self.record.seats.with_seat(mark, Seat(name))
        if not session.borrowed:
            key = "your_name" if mark is session.your_side else "their_name"
            self._prefer(**{key: name})
            if not name:
                seated = seating.seats_for(self.settings_in_force, session.swapped)
                seats = seats.with_seat(mark, seated.of(mark))
        history.update(session._replace(record=replace(self.record, seats=seats)))

    # Playing

    def play(self, cell: Cell) -> None:
        """A person's move in the game."""
        if self.record.computer_to_move or self.wants_opening:
            raise IllegalMoveError(Text("Wait a moment: it is the computer's turn."))
        record = self.record.play(cell)
        if self.session.borrowed and not record.own and not record.seats.you:
            record = replace(record, seats=self._seats_to_play_on())
        self.paused = False
        self._play_on(record, by_person=True)

    def play_computer(self, cell: Cell) -> None:
        self._play_on(self.record.play(cell), by_person=False)

    def play_opening(self, moves: Line) -> None:
        opened = GameRecord.replay(self.record.start, moves)
        record = replace(self.record, positions=opened.positions, moves=moves, tree=opened.tree)
        self._play_on(record, by_person=False)
        self._opened = self.session.slot if record.seats.people else None

    def forfeit(self) -> None:
        """The bot that is to move has failed."""
        self._play_on(
            self.record.lose(self.record.position.to_move, Ending.FORFEIT), by_person=False
        )

    @property
    def can_resign(self) -> bool:
        return bool(self.record.moves and self.record.seats.people) and not self.record.outcome

    def resign(self) -> None:
        if self.can_resign:
            self._play_on(self.record.resign(), by_person=True)

    def note_help(self) -> None:
        """The coach has shown the user something about a game that is still open."""
        if not self.record.outcome and not self.record.assisted:
            self.history.update(self.session._replace(record=replace(self.record, assisted=True)))

    @property
    def can_undo(self) -> bool:
        if self.study.active:
            return self.study.can_undo
        return self.record.can_undo or self.history.has_earlier

    @property
    def can_redo(self) -> bool:
        if self.study.active:
            return self.study.can_redo
        return bool(self.record.undone) or self.history.later_is_next

    def undo(self) -> None:
        if not self.can_undo:
            return
        if self.study.active:
            self.study.undo()
        elif self.record.can_undo:
            self._step(self.record.undo())
            if self._level_waits:
                self._apply_level()
        else:
            self.history.go_earlier()
            self._settle(wait=True)

    def redo(self) -> None:
        if not self.can_redo:
            return
        if self.study.active:
            self.study.redo()
        elif self.history.later_is_next:
            self.history.go_later()
            self._settle(wait=True)
        else:
            self._step(self.record.redo())

    # Behind the scenes

    def _prefer(self, **changes: Any) -> None:
        history, settings = self.history, self.settings
        history.preferences = history.preferences.changed(settings._replace(**changes), settings)

    def _fresh(self, settings: Settings, previous: Session | None) -> Session:
        swapped = seating.opponent_starts(settings, previous, self.rng)
        seats = seating.seats_for(settings, swapped)
        record = replace(GameRecord.replay(find_variant(settings.game).start()), seats=seats)
        return Session(_dated(record), Slot(), swapped=swapped, kept=False)

    def _begin(self, preferences: Preferences) -> None:
        old = self.session
        new = self._fresh(preferences.current, old)
        same_kinds = len(new.record.seats.people) == len(old.record.seats.people)
        score = old.score if same_kinds and new.record.variant == old.record.variant else Score()
        self.history.switch_to(new._replace(earlier_score=score), preferences)
        self._settle()

    def _switch_to(self, session: Session, wait: bool = False) -> None:
        self.history.switch_to(session)
        self._settle(wait)

    def _settle(self, wait: bool = False) -> None:
        """With `wait`, no bot starts and no game plays itself until the user says so."""
        self.study.end()
        self._level_waits = False
        self.paused = wait and bool(self.record.seat_to_move.bot or not self.record.seats.people)

    def _apply_level(self) -> None:
        record, level = self.record, self.settings.level
        mark = self.session.your_side.other
        # A finished game keeps the level that it was played at, until its end is undone.
        self._level_waits = bool(record.outcome)
        if record.seats.of(mark).level not in (None, level) and not record.outcome:
            # A win against a mix of levels is not a plain win at either.
            mixed = any(position.to_move is mark for position in record.positions[:-1])
            seats = record.seats.with_seat(mark, Seat(level=level))
            self._revise(replace(record, seats=seats, assisted=record.assisted or mixed))

    def _against_computer(self, you: Mark) -> Seats:
        settings = self.settings._replace(stand_in="")
        if settings.opponent is Opponent.HUMAN:
            settings = settings._replace(opponent=Opponent.COMPUTER)
        return seating.seats_for(settings, swapped=you is Mark.O)

    def _seats_to_play_on(self) -> Seats:
        """Whoever plays on from a file takes the side to move, and the computer the other."""
        seats, them = self.record.seats, self.record.position.to_move.other
        if self.settings.opponent is Opponent.HUMAN:
            return seats
        return seats.with_seat(them, self._against_computer(them.other).of(them))

    def _step(self, record: GameRecord) -> None:
        self._revise(record)
        self.paused = not record.seats.people

    def _revise(self, record: GameRecord) -> None:
        """A borrowed game stays in the library as it was, and is changed in a copy."""
        session = self.session._replace(record=record)
        if session.borrowed and session.kept:
            session = session._replace(slot=Slot(), kept=False)
        self.history.update(session)

    def _play_on(self, record: GameRecord, by_person: bool) -> None:
        session = self.session
        if session.borrowed:
            session = Session(record, Slot(), swapped=record.seats.you is Mark.O, kept=False)
        if by_person:
            self.history.forget_later()
        self.study.end()
        self.history.update(session._replace(record=record, kept=session.kept or by_person))


def _dated(record: GameRecord) -> GameRecord:
    return record.with_tag("Date", time.strftime("%Y-%m-%d"))
