"""The game in play, on the board."""

from functools import partial

from PyQt6.QtCore import pyqtSlot

from tictactoe.errors import IllegalMoveError
from tictactoe.game.game import Choices
from tictactoe.game.opening_rules import CELL_NEEDS, Need, OpeningState, Step
from tictactoe.game.seats import Seat
from tictactoe.game.study import Cursor, Document, Editor, Study
from tictactoe.game.tree import Markup, Shape
from tictactoe.gui.board.scene import Overlay, Scene
from tictactoe.gui.coach.collector import Collector
from tictactoe.gui.coach.hints import Hint
from tictactoe.gui.game_model import GameModel
from tictactoe.gui.modes.mode import Mode, StatusButton, scene_at
from tictactoe.gui.modes.walkthrough import hint_buttons
from tictactoe.gui.play.why import Explaining
from tictactoe.level import Level
from tictactoe.phrases import club, tr
from tictactoe.phrases import game as phrases
from tictactoe.referee import Referee
from tictactoe.rules import Cell, Line
from tictactoe.storage.statistics import Tally
from tictactoe.text import Text

WINS_IN_A_ROW = 3
"""After so many, the next level is offered."""


class Playing(Mode):
    def __init__(self, model: GameModel, referee: Referee, collector: Collector) -> None:
        super().__init__()
        self._model, self._referee, self._collector = model, referee, collector
        self._tally: Tally | None = None
        """Against the level that has just been beaten."""
        self.hint = Hint(model.analysis)
        self.hint.changed.connect(self.changed)
        self.hint.given.connect(model.note_help)
        model.changed.connect(self._follow_game)
        model.gameEnded.connect(self._celebrate)

    def scene(self) -> Scene:
        game = self._model.game
        scene = scene_at(Cursor.at_end_of(game.record), self.can_hint, self.hint.overlay())
        return _at_step(scene, game.opening, bool(self._step)) if game.turn else scene

    def message(self) -> str:
        game = self._model.game
        if self._model.stalled:
            return tr("The computer could not move. Choose Move now to let it try again.")
        if self._paused and not self._model.thinking:
            return phrases.sentences(phrases.last_move(game), tr("The game is paused."))
        if self._referee.paused and game.options.clock and game.turn:
            return phrases.sentences(phrases.status(game), tr("The clock is stopped."))
        return self.hint.message() or phrases.sentences(phrases.status(game), self._praise())

    def detail(self) -> str:
        return tr("Depth {depth}.", depth=self._model.depth) if self._takes_time else ""

    def choose(self, cell: Cell) -> None:
        game = self._model.game
        if outcome := game.record.outcome:
            # A stray click must not wipe the result.
            result = phrases.result(game.seats, outcome)
            raise IllegalMoveError(Text("{result} The game is over.", result=result))
        if game.opening and self._step and self._step.need not in CELL_NEEDS:
            raise IllegalMoveError(
                Text("Use the buttons. {wanted}", wanted=club.wanted(game.opening))
            )
        self._model.play(cell)

    def shown(self) -> tuple[Document, Line]:
        return self._model.game, self._model.game.record.moves

    def buttons(self) -> tuple[StatusButton, ...]:
        model, game = self._model, self._model.game
        if not game.turn:
            buttons = [StatusButton(tr("Play again"), model.new_game, main=True, icon="again")]
            if level := self._harder_level or self._easier_level:
                label = tr("Try {level}", level=phrases.level_name(level, game.record.variant))
                options = self._referee.options._replace(opponent=Seat(level=level))
                buttons.append(StatusButton(label, partial(model.new_game, options)))
            if self.can_explain:
                buttons.append(StatusButton(tr("Why?"), self.explain, icon="why"))
            return tuple(buttons)
        if self._step and self._step.need not in CELL_NEEDS:
            return tuple(
                StatusButton(club.choice(word), partial(model.play, Choices((word,))))
                for word in self._step.allowed
            )
        if self._referee.paused and game.options.clock and not self._paused:
            return (StatusButton(tr("Go on"), partial(model.pause, False), main=True),)
        if self._paused:
            go_on = StatusButton(tr("Go on"), partial(model.pause, False), main=True)
            return go_on, StatusButton(tr("Step"), model.move_now)
        if not game.seats.humans and not model.stalled:
            return (StatusButton(tr("Pause"), partial(model.pause, True)),)
        if self._takes_time or model.stalled:
            return (StatusButton(tr("Move now"), model.move_now),)
        return hint_buttons(self, self.hint)

    def to_study(self) -> tuple[Document, Line]:
        """Moves that are tried on an empty board are no part of the game."""
        game = self._model.game
        return (Study(game.record), ()) if game.is_blank else self.shown()

    def note_help(self) -> None:
        if not self._model.game.is_blank:
            self._model.note_help()

    def set_visible(self, visible: bool) -> None:
        self._model.suspend(not visible)

    @property
    def can_explain(self) -> bool:
        record = self._model.game.record
        return bool(record.outcome) and len(record.moves) > record.unchosen

    def explain(self) -> None:
        explaining = Explaining(self._model.analysis, Editor(self._model.game, self._model.keep))
        explaining.reviewer.graded.connect(self._collector.collect)
        self.opened.emit(explaining)

    @property
    def can_hint(self) -> bool:
        turn = self._model.game.turn
        return bool(turn and turn.seat.is_human and turn.need is Need.MOVE)

    def give_hint(self) -> None:
        self.hint.ask(self._model.game.record.position)

    @property
    def can_undo(self) -> bool:
        return self._referee.can_undo

    @property
    def can_redo(self) -> bool:
        return self._referee.can_redo

    def undo(self) -> None:
        self._model.change(self._referee.undo)

    def redo(self) -> None:
        self._model.change(self._referee.redo)

    @property
    def _step(self) -> Step | None:
        """The step of an opening rule that a human is to take now."""
        game = self._model.game
        return game.opening.step if game.opening and game.turn and game.turn.seat.is_human else None

    @property
    def _takes_time(self) -> bool:
        turn = self._model.game.turn
        return bool(turn and turn.seat.level is Level.BEST and self._model.depth)

    @property
    def _paused(self) -> bool:
        return self._referee.paused and self._model.game.computer_to_move

    @property
    def _harder_level(self) -> Level | None:
        if not self._tally or self._tally.streak < WINS_IN_A_ROW:
            return None
        return next(iter(list(Level)[list(Level).index(Level(self._tally.level)) + 1 :]), None)

    @property
    def _easier_level(self) -> Level | None:
        """For someone who has lost to this one more than once, and never beaten it."""
        game = self._model.game
        level, outcome, score = (
            game.options.opponent.level,
            game.record.outcome,
            self._referee.score,
        )
        lost = outcome and outcome.winner is game.your_side.other and game.seats.you
        if not (level and lost) or level is Level.BEGINNER or score.wins or score.losses < 2:
            return None
        return list(Level)[list(Level).index(level) - 1]

    def _praise(self) -> str:
        tally, game = self._tally, self._model.game
        if not tally:
            return ""
        level = phrases.level_name(Level(tally.level), game.record.variant)
        if tally.wins == 1:
            return tr("That is your first win against {level}!", level=level)
        if tally.wins - tally.assisted_wins == 1 and not game.assisted:
            return tr("That is your first win against {level} with no help!", level=level)
        if self._harder_level:
            return tr("That is {wins} wins in a row. Ready for more?", wins=tally.streak)
        return ""

    @pyqtSlot()
    def _follow_game(self) -> None:
        game, self._tally = self._model.game, None
        record, person = game.record, game.options.you.person
        if self.hint.busy or (
            self.hint.reason and self.hint.reason.position is not record.position
        ):
            self.hint.clear()
        if record.outcome:
            self.hint.clear()
            if person and game.counts and record.outcome.winner is game.your_side:
                pairing = record.variant.name, game.options.opponent.level
                tallies = self._model.storage.tallies(person)
                self._tally = next((t for t in tallies if (t.game, t.level) == pairing), None)
        self.changed.emit()

    @pyqtSlot()
    def _celebrate(self) -> None:
        game = self._model.game
        if game.record.outcome and game.record.outcome.winner in game.seats.humans:
            self.celebrated.emit()


def _at_step(scene: Scene, opening: OpeningState | None, for_human: bool) -> Scene:
    """With the moves on offer, and where the opening rule allows the next stone."""
    if not (opening and (step := opening.step)):
        return scene
    overlay = Overlay(offered=opening.offers)
    if not (for_human and step.need in CELL_NEEDS):
        return scene._replace(overlay=overlay)
    allowed = tuple(map(scene.position.variant.grid.parse, step.allowed))
    barred = set(scene.position.moves()) - {*allowed, *opening.offers}
    if step.need is Need.OFFER:
        overlay = overlay._replace(markup=tuple(Markup(cell, Shape.CROSS) for cell in barred))
    elif step.need is Need.STONE and barred:
        overlay = overlay._replace(regions=(allowed,))
    return scene._replace(playable=True, overlay=overlay, allowed=allowed)
