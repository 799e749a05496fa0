"""The game in play, on the board."""

from functools import partial

from PyQt6.QtCore import pyqtSlot

from tictactoe.coach.lesson import Feat, best_moment
from tictactoe.errors import IllegalMoveError
from tictactoe.game.game import Choices
from tictactoe.game.opening_rules import CELL_NEEDS, Need, OpeningState, Step
from tictactoe.game.seats import Seat
from tictactoe.game.study import Cursor, Document, Editor, Study
from tictactoe.game.tree import Markup, Shape
from tictactoe.gui.board.scene import Overlay, Scene
from tictactoe.gui.coach.hints import Hint
from tictactoe.gui.coach.reviewer import Collector, Reviewer
from tictactoe.gui.coach.walkthrough import hint_buttons
from tictactoe.gui.coach.why import Explaining, can_explain
from tictactoe.gui.common.status_line import Button
from tictactoe.gui.game_model import GameModel
from tictactoe.gui.mode import Mode, scene_at
from tictactoe.level import Level
from tictactoe.phrases import club, lessons, tr
from tictactoe.phrases import game as phrases
from tictactoe.rules import Cell, Line
from tictactoe.storage.statistics import Tally
from tictactoe.text import Text


class Playing(Mode):
    def __init__(self, model: GameModel, collector: Collector) -> None:
        super().__init__(model)
        self._collector = collector
        self._tally: Tally | None = None
        """Against the level that has just been beaten."""
        self._best_moment: tuple[Feat, int] | None = None
        self.hint = Hint(model)
        self.hint.changed.connect(self.changed)
        self.hint.given.connect(model.note_help)
        model.changed.connect(self._follow_game)
        model.gameEnded.connect(self._celebrate)

    def scene(self) -> Scene:
        game = self.model.game
        scene = scene_at(Cursor.at_end_of(game.record), self.can_hint, self.hint.overlay())
        if self._best_moment and self._best_moment[0] in (Feat.FORK, Feat.BLOCK):
            return scene._replace(overlay=Overlay((game.record.moves[self._best_moment[1] - 1],)))
        return _at_step(scene, game.opening, bool(self._step)) if game.turn else scene

    def message(self) -> str:
        game = lessons.with_its_name(self.model.game)
        if self.model.stalled:
            return tr("The computer could not move. Choose Move now to let it try again.")
        if self._paused and not self.model.thinking:
            return phrases.sentences(phrases.last_move(game), tr("The game is paused."))
        if self.model.paused and game.options.clock and game.turn:
            return phrases.sentences(phrases.status(game), tr("The clock is stopped."))
        return self.hint.message() or phrases.sentences(phrases.status(game), self._praise())

    def detail(self) -> str:
        return tr("Depth {depth}.", depth=self.model.depth) if self._takes_time else ""

    def choose(self, cell: Cell) -> None:
        game = self.model.game
        if outcome := game.record.outcome:
            # A stray click must not wipe the result.
            result = phrases.result(lessons.with_its_name(game).seats, outcome, game.record.variant)
            raise IllegalMoveError(Text("{result} The game is over.", result=result))
        if game.opening and self._step and self._step.need not in CELL_NEEDS:
            raise IllegalMoveError(
                Text("Use the buttons. {wanted}", wanted=club.wanted(game.opening))
            )
        self.model.play(cell)

    def shown(self) -> tuple[Document, Line]:
        return self.model.game, self.model.game.record.moves

    def buttons(self) -> tuple[Button, ...]:
        model, game = self.model, self.model.game
        if not game.turn:
            buttons = [Button(tr("Play again"), model.new_game, main=True, picture="again")]
            if level := self._harder_level or self._easier_level:
                label = tr("Play {name}", name=lessons.character_name(level))
                options = self.model.options._replace(opponent=Seat(level=level))
                buttons.append(Button(label, partial(model.new_game, options)))
            if can_explain(game.record):
                buttons.append(Button(tr("Why?"), self.explain, picture="why"))
            return tuple(buttons)
        if self._step and self._step.need not in CELL_NEEDS:
            return tuple(
                Button(
                    club.choice(word, game.record.variant), partial(model.play, Choices((word,)))
                )
                for word in self._step.allowed
            )
        if self.model.paused and game.options.clock and not self._paused:
            return (Button(tr("Go on"), partial(model.pause, False), main=True),)
        if self._paused:
            go_on = Button(tr("Go on"), partial(model.pause, False), main=True)
            return go_on, Button(tr("Step"), model.move_now)
        if not game.seats.humans and not model.stalled:
            return (Button(tr("Pause"), partial(model.pause, True)),)
        if self._takes_time or model.stalled:
            return (Button(tr("Move now"), model.move_now),)
        return hint_buttons(self, self.hint)

    def to_study(self) -> tuple[Document, Line]:
        """Moves that are tried on an empty board are no part of the game."""
        game = self.model.game
        return (Study(game.record), ()) if game.is_blank else self.shown()

    def note_help(self) -> None:
        if not self.model.game.is_blank:
            self.model.note_help()

    def set_visible(self, visible: bool) -> None:
        self.model.suspend(not visible)

    def explain(self) -> None:
        reviewer = Reviewer(self.model, Editor(self.model.game, self.model.keep))
        reviewer.graded.connect(self._collector.collect)
        self.opened.emit(Explaining(self.model, reviewer))

    @property
    def can_hint(self) -> bool:
        turn = self.model.game.turn
        return bool(turn and turn.seat.is_human and turn.need is Need.MOVE)

    def give_hint(self) -> None:
        self.hint.ask(self.model.game.record.position)

    @property
    def can_undo(self) -> bool:
        return self.model.can_undo

    @property
    def can_redo(self) -> bool:
        return self.model.can_redo

    def undo(self) -> None:
        self.model.undo()

    def redo(self) -> None:
        self.model.redo()

    @property
    def _step(self) -> Step | None:
        """The step of an opening rule that a human is to take now."""
        game = self.model.game
        return game.opening.step if game.opening and game.turn and game.turn.seat.is_human else None

    @property
    def _takes_time(self) -> bool:
        turn = self.model.game.turn
        return bool(turn and turn.seat.level is Level.BEST and self.model.depth)

    @property
    def _paused(self) -> bool:
        return self.model.paused and self.model.game.computer_to_move

    @property
    def _harder_level(self) -> Level | None:
        if not self._tally or self._tally.level is Level.BEST:
            return None
        return list(Level)[list(Level).index(self._tally.level) + 1]

    @property
    def _easier_level(self) -> Level | None:
        """For someone who has lost to this one more than once, and never beaten it."""
        game = self.model.game
        level, outcome, score = (
            game.options.opponent.level,
            game.record.outcome,
            self.model.score,
        )
        lost = outcome and outcome.winner is game.your_side.other and game.seats.you
        if not (level and lost) or level is Level.BEGINNER or score.wins or score.losses < 2:
            return None
        return list(Level)[list(Level).index(level) - 1]

    def _praise(self) -> str:
        tally, first = self._tally, ""
        if tally and tally.wins == 1:
            first = tr("Your first win against {name}!", name=lessons.character_name(tally.level))
        return phrases.sentences(
            first, lessons.praise(self._best_moment[0]) if self._best_moment else ""
        )

    @pyqtSlot()
    def _follow_game(self) -> None:
        game, self._tally, self._best_moment = self.model.game, None, None
        record, person = game.record, game.options.you.person
        if self.hint.busy or (
            self.hint.reason and self.hint.reason.position is not record.position
        ):
            self.hint.clear()
        if record.outcome:
            self.hint.clear()
            if record.outcome.winner in game.seats.humans:
                self._best_moment = best_moment(record)
            if person and game.counts and record.outcome.winner is game.your_side:
                pairing = record.variant.name, game.options.opponent.level
                tallies = self.model.tallies()
                self._tally = next((t for t in tallies if (t.game, t.level) == pairing), None)
        self.changed.emit()

    @pyqtSlot()
    def _celebrate(self) -> None:
        game = self.model.game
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
