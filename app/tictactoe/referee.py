"""Runs the game in play, for the window and the terminal alike, and stores every change of it."""

import contextlib
from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from tictactoe.errors import LibraryError
from tictactoe.game.clock import awake_seconds
from tictactoe.game.game import Answer, First, Options, PlayedGame, Score, rule_and_clock
from tictactoe.game.record import GameRecord, StoredGameRef
from tictactoe.game.seats import Person, Seat
from tictactoe.game.study import Document, Study
from tictactoe.game.undo import UndoStack
from tictactoe.level import Level
from tictactoe.rules import Mark, find_variant
from tictactoe.storage.autosave import Autosave
from tictactoe.storage.people import People
from tictactoe.storage.settings import Opponent, Settings


class _Earlier(NamedTuple):
    """A game that Undo can bring back, with the choices that made it."""

    game: PlayedGame
    options: Options


class Referee:
    """`first_level` is for a person who has not chosen one."""

    def __init__(
        self,
        autosave: Autosave,
        settings: Settings,
        seed: int | None = None,
        first_level: Level = Level.MEDIUM,
    ) -> None:
        self.autosave, self.settings, self._first_level = autosave, settings, first_level
        self.people = People(autosave, settings)
        self.person = self.people.with_id(settings.person) or self.people.all[0]
        self.options = self._last_chosen()
        """For the next game. They are those of the one in play, unless it ended before a change."""
        self.game = PlayedGame.begin(self.options, Mark.X)
        self.paused = False
        self._clock_started: float | None = None
        self.rng = Random(seed)
        self._games: UndoStack[_Earlier] = UndoStack()
        self._watched: dict[StoredGameRef, PlayedGame] = {}
        """Finished games between two computers, whose score lasts for this run only."""

    # What is going on

    @property
    def level(self) -> Level:
        """The one that this person last chose."""
        return self.person.level or self._first_level

    @property
    def computer_to_move(self) -> bool:
        return self.game.computer_to_move and not self.paused

    @property
    def thinking_time(self) -> float | None:
        """The most for one answer. On a clock, the computer manages its own time."""
        return None if self.game.options.clock else self.options.seconds

    @property
    def score(self) -> Score:
        score = self.autosave.score(self.game)
        for game in self._watched.values():
            score = score.with_game(game, self.game.options)
        return score

    # Beginning a game

    def start(self, asked: Mapping[str, Any], finished_too: bool = True) -> None:
        """Resume this person's game, unless the fields of `Options` in `asked` call for another."""
        options = self._last_chosen()._replace(**asked)
        if "first" not in asked:
            options = options._replace(first=self.settings.first_against(options.opponent))
        game, side = self.autosave.bookmark(self.person.id)
        self.options, self._games = options, UndoStack()
        if game and not game.is_open_to(self.person.id):
            game = None  # Before format 4, their seat in it could be given to someone else.
        if game and (game.turn or finished_too) and _fits(game, options, asked):
            self._take_up(game)
            if "opponent" in asked and options.opponent.level:
                self.options = self.options._replace(opponent=options.opponent)
                self._commit(self.game)
            return
        # Taking turns to start goes on from the last launch.
        last = game.starting_side if game else side and side.other
        goes_on = "first" not in asked and (not game or game.options.pairing == options.pairing)
        self.game = PlayedGame.begin(options, self._next_side(last if goes_on else None))
        self.paused = False

    def start_from(self, lead_in: GameRecord) -> None:
        """For a command's --board and --moves: the first game begins there."""
        game = PlayedGame.begin(self.options, self.game.your_side, lead_in)
        record = replace(game.record, tree=lead_in.tree, decision=lead_in.decision)
        self._commit(replace(game, record=record, listed=bool(lead_in.moves)))

    def new_game(self, options: Options | None = None) -> None:
        """Like the last one, or with the user's new choices."""
        self._begin(options or self.options)

    def change_options(self, options: Options) -> None:
        """A new level or thinking time applies to the game in play. Any other change begins one."""
        if needs_new_game(options, self.options):
            self._begin(options)
        else:
            self._remember(options)
            self._commit(self.game)

    def play_from(
        self, record: GameRecord, side: Mark | None = None, opponent: Seat | None = None
    ) -> None:
        """A game from the end of this record, by default against the computer. It is not scored."""
        opponent = opponent or Seat(level=self.options.opponent.level or self.level)
        if not self.game.is_blank:
            self._games.push(self._earlier)
        self.options = self.options._replace(
            variant=record.variant, you=self.person.seat, opponent=opponent
        )
        game = PlayedGame.begin(self.options, side or record.position.to_move, record)
        self.paused = False
        record = replace(game.record, decision=record.decision)
        self._commit(replace(game, record=record, listed=record.is_set_up))

    def play_on(self, game: PlayedGame) -> None:
        """Go on with an unfinished game from the library."""
        self._games.push(self._earlier)
        self._take_up(game)
        self._commit(self.game)

    # People and seats

    def choose_person(self, person: Person) -> None:
        """Hand over. Each person comes back to their own unfinished game."""
        if person.id == self.person.id:
            return
        shared, side = self.game, self.game.seats.side_of(person.id)
        self.person = person
        self.settings = self.settings._replace(person=person.id, opening_rule="", clock="")
        self.start({})
        has_own = self.game.turn and self.game.has_begun and self.game.ref.id != shared.ref.id
        if side and not has_own:
            self._take_up(shared.seen_from(side))
            self._commit(self.game)

    def follow_people(self) -> None:
        """After one of them has been added, renamed or removed."""
        if not (person := self.people.with_id(self.person.id)):
            self.person = self.people.all[0]
            self.settings = self.settings._replace(person=self.person.id)
            self.start({})
            return
        self.person = person
        self.options = self._relabelled(self.options)
        if (rival := self.options.opponent.person) and not self.people.with_id(rival):
            self.start({"variant": self.options.variant})
        self._commit(self.game)

    # Playing

    def answer(self, answer: Answer) -> None:
        """Give the game what its turn needs, from whoever sits there."""
        game = self.game.after(answer, self._seconds_running)
        self._clock_started = None
        if not self.game.computer_to_move:
            self._games.forget_redo()
            self.paused = False
        self._commit(game)

    def resign(self) -> None:
        if self.game.can_resign:
            self._games.forget_redo()
            self._commit(self.game.resign())

    def start_clock(self) -> None:
        """Let the time of whoever has the turn run, until an answer or `stop_clock`."""
        game = self.game
        if self._clock_started is not None or self.paused or not game.options.clock:
            return
        if game.has_begun and game.turn:
            self._clock_started = awake_seconds()

    def stop_clock(self) -> None:
        """Before anything else changes the game. It may turn out to be lost on time."""
        if self._clock_started is not None:
            game, self._clock_started = self.game.spending(self._seconds_running), None
            self._commit(game)

    def time_left(self, mark: Mark) -> float:
        turn = self.game.turn
        running = self._seconds_running if turn and turn.mark is mark else 0.0
        return max(0.0, self.game.time_left(mark) - running)

    @property
    def _seconds_running(self) -> float:
        return 0.0 if self._clock_started is None else awake_seconds() - self._clock_started

    def note_help(self) -> None:
        if not self.game.assisted:
            self._commit(self.game.helped())

    def keep(self, document: Document) -> None:
        """Store an edit from Study. Of the game in play, it changes only the tree and details."""
        if document.ref is self.game.ref:
            game = self.game.with_tree(document.record.tree)
            self._commit(replace(game, record=game.record.with_details(dict(document.record.tags))))
        else:
            self.autosave.keep(document)

    def open_file(self, study: Study) -> tuple[Study, int | None]:
        """One from `study_of`, as the file has it, and the id of any changed study of it.

        The library keeps it, unless it has such a study. Then it waits for an edit.
        """
        same = changed = None
        self.autosave.flush()
        with contextlib.suppress(LibraryError):
            same, changed = self.autosave.library.studies_of_file(study)
        if not (same or changed):
            self.autosave.keep(study)
        return same or replace(study, listed=not changed), changed

    def open_stored(self, game_id: int) -> Document:
        """Raises `LibraryError`."""
        self.autosave.flush()
        return self.autosave.library.open(game_id, self.person.id)

    def delete(self, game_ids: list[int]) -> None:
        """From the library, and so from the board and from Undo."""
        self.autosave.library.delete(game_ids)
        if self.game.ref.id in game_ids:
            self.new_game()
        self._games = UndoStack()

    @property
    def can_undo(self) -> bool:
        return self.game.can_undo or self._games.can_undo

    @property
    def can_redo(self) -> bool:
        return self.game.can_redo or self._games.can_redo

    def undo(self) -> None:
        """Take back a turn or, at the start of a game, the New that began it."""
        if self.game.can_undo:
            self.paused = not self.game.seats.humans
            self._commit(self.game.undo())
        elif self._games.can_undo:
            self._bring_back(self._games.undo(self._earlier))

    def redo(self) -> None:
        if self.game.can_redo:
            self.paused = not self.game.seats.humans
            self._commit(self.game.redo())
        elif self._games.can_redo:
            self._bring_back(self._games.redo(self._earlier))

    # Behind the scenes

    @property
    def _earlier(self) -> _Earlier:
        return _Earlier(self.game, self.options)

    def _last_chosen(self) -> Options:
        settings = self.settings
        opponent = {
            Opponent.COMPUTER: Seat(level=self.level),
            Opponent.BOT: Seat(bot=settings.bot),
            Opponent.HUMAN: self.people.rival_of(self.person, settings),
        }[settings.opponent]
        # A club player's clock is not handed on to the next person.
        own = self.person.id == (self.people.with_id(settings.person) or self.people.all[0]).id
        return Options(
            find_variant(settings.game),
            self.person.seat,
            opponent,
            settings.first_against(opponent),
            settings.seconds,
            settings.opening,
            *rule_and_clock(settings.opening_rule, settings.clock) if own else (None, None),
        )

    def _remember(self, options: Options) -> None:
        level = options.opponent.level
        if level and level is not self.options.opponent.level and options.you.person:
            self.person = self.people.set_level(self.person, level)
        self.settings, self.options = self.settings.remembering(options, self.options), options

    def _next_side(self, last: Mark | None) -> Mark:
        first = self.options.first
        if first is First.RANDOM:
            return self.rng.choice(tuple(Mark))
        if first is First.ALTERNATE:
            return last.other if last else Mark.X
        return Mark.X if first is First.HUMAN else Mark.O

    def _begin(self, options: Options, side: Mark | None = None) -> None:
        same_players = options.pairing[1:] == self.options.pairing[1:]
        goes_on = same_players or bool(options.opponent.level and self.options.opponent.level)
        self._games.push(self._earlier)
        self._remember(options)
        self.paused = False
        side = side or self._next_side(self.game.starting_side if goes_on else None)
        self._commit(PlayedGame.begin(options, side))

    def _take_up(self, game: PlayedGame) -> None:
        """Put a stored game on the board. The next ones will be like it."""
        you, opponent = game.options.you, game.options.opponent
        same_kind = opponent.is_human == self.options.opponent.is_human
        first = self.options.first if same_kind else self.settings.first_against(opponent)
        gone = opponent.person and not self.people.with_id(opponent.person)
        self.options = game.options._replace(
            you=self.person.seat if you.is_human else you,
            opponent=Seat() if gone else opponent,
            first=first.fitted_to(game.starting_side),
            seconds=self.options.seconds,
            opening=self.options.opening,
        )
        self.game = game
        self._pause_on_return()

    def _bring_back(self, earlier: _Earlier) -> None:
        self._remember(self._relabelled(earlier.options))
        self._commit(earlier.game)
        self._pause_on_return()

    def _pause_on_return(self) -> None:
        """When a game comes back, no bot, clock or game of two computers starts by itself."""
        game, turn = self.game, self.game.turn
        on_clock = game.options.clock and game.has_begun
        self.paused = bool(turn and (turn.seat.bot or on_clock or not game.seats.humans))

    def _relabelled(self, options: Options) -> Options:
        you, opponent = (
            person.seat if (person := self.people.with_id(seat.person)) else seat
            for seat in (options.you, options.opponent)
        )
        return options._replace(you=you, opponent=opponent)

    def _commit(self, game: PlayedGame) -> None:
        """Make it the game in play, and store it. Every change ends here."""
        game = replace(game, options=self._relabelled(game.options))
        if level := self.options.opponent.level:
            game = game.at_level(level)
        self.game = game
        self._watched.pop(game.ref, None)
        if not (game.seats.humans or game.turn):
            self._watched[game.ref] = game
        self.autosave.keep(game, self.person.id)


def needs_new_game(new: Options, old: Options) -> bool:
    if new.opponent.level and old.opponent.level:
        new = new._replace(opponent=old.opponent)
    return new._replace(seconds=old.seconds) != old


def _fits(game: PlayedGame, options: Options, asked: Mapping[str, Any]) -> bool:
    """Whether a stored game is one that these options could have begun, at whatever level."""
    theirs = game.options._replace(first=First.HUMAN.fitted_to(game.starting_side))
    if theirs.opponent.level and options.opponent.level:
        theirs = theirs._replace(opponent=options.opponent)
    differs = {
        "you": theirs.you.player != options.you.player,
        "opponent": theirs.opponent.key != options.opponent.key,
        "opening_rule": theirs.opening_rule != options.opening_rule,
        "clock": theirs.clock != options.clock,
        "first": theirs.first is not options.first,
    }
    return not any(differs.get(name, True) for name in asked.keys() - {"seconds", "opening"})
