"""Why? One thing to learn from a finished game, with the deeper cause a click further on."""

from functools import partial

from tictactoe.coach.grades import GradedMove
from tictactoe.coach.lesson import PlainFault, plain_fault
from tictactoe.coach.training.path import lesson_on
from tictactoe.game.game import PlayedGame
from tictactoe.game.record import GameRecord
from tictactoe.game.seats import Seats
from tictactoe.game.study import Cursor, Document
from tictactoe.gui.board.scene import Overlay, Scene
from tictactoe.gui.coach import hints
from tictactoe.gui.coach.reviewer import Reviewer
from tictactoe.gui.coach.walkthrough import win_buttons
from tictactoe.gui.common.forms import not_none
from tictactoe.gui.common.status_line import Button
from tictactoe.gui.game_model import GameModel
from tictactoe.gui.mode import Mode, scene_at
from tictactoe.phrases import coaching, lessons, tr
from tictactoe.phrases.game import sentences
from tictactoe.rules import Cell, Line


class Explaining(Mode):
    def __init__(self, model: GameModel, reviewer: Reviewer) -> None:
        super().__init__(model)
        document = reviewer.editor.document
        self._reviewer, self._record = reviewer, document.record
        self._seats = (
            document.seats if isinstance(document, PlayedGame) else Seats.named_in(self._record)
        )
        self._plain, self._deeper = plain_fault(self._record), False
        reviewer.changed.connect(self.changed)

    @property
    def fault(self) -> PlainFault | GradedMove | None:
        if self._plain and not self._deeper:
            return self._plain
        return self._reviewer.turning_point if self._reviewer.complete else None

    def scene(self) -> Scene:
        overlay = Overlay()
        if isinstance(fault := self.fault, PlainFault):
            overlay = hints.of_plain_fault(fault, self._record)
        elif fault:
            overlay = hints.of_fault(fault)
            if fault.refutation and (win := hints.of_advice(fault.refutation).expected):
                # A line through empty cells means nothing, without the moves that fill it.
                overlay = Overlay(fault=overlay.fault, expected=win)
        return scene_at(Cursor.at_end_of(self._record).to(self.shown()[1]), False, overlay)

    def message(self) -> str:
        fault, reviewer = self.fault, self._reviewer
        if isinstance(fault, PlainFault):
            return lessons.plain_fault(fault, self._record, self._seats)
        if not reviewer.complete:
            return tr("Looking for the move that decided the game…")
        if not fault:
            return reviewer.verdict()
        if not self._deeper:
            return lessons.deep_fault(fault, self._seats)
        is_earlier = self._plain and fault.number < self._plain.number
        return sentences(
            tr("The trouble began earlier.") if is_earlier else "", coaching.why(fault)
        )

    def detail(self) -> str:
        return self._reviewer.progress() if self._reviewer.running and not self.fault else ""

    def choose(self, cell: Cell) -> None:
        if self.can_retry:
            self.try_again()

    def shown(self) -> tuple[Document, Line]:
        number = fault.number if (fault := self.fault) else self._reviewer.slide
        return self._reviewer.editor.document, self._record.moves[:number]

    def buttons(self) -> tuple[Button, ...]:
        fault, buttons = self.fault, list[Button]()
        if not (fault or self._reviewer.complete):
            return (Button(tr("Cancel"), self.finished.emit),)
        if self.can_retry:
            buttons.append(Button(tr("Try again"), self.try_again, main=True, picture="undo"))
        if isinstance(fault, PlainFault) and (step := lesson_on(fault.slip, self._record.variant)):
            buttons.append(
                Button(tr("Learn this"), partial(self.stepWanted.emit, step), picture="puzzles")
            )
        if isinstance(fault, GradedMove):
            buttons += win_buttons(self, fault.refutation)
        if fault and not self._deeper:
            buttons.append(Button(tr("Tell me more"), self._go_deeper))
        else:
            buttons.append(Button(tr("Review"), self.studyWanted.emit))
        return *buttons, Button(tr("Done"), self.finished.emit, main=not self.can_retry)

    def set_visible(self, visible: bool) -> None:
        if visible:
            self._reviewer.start()
            self._reviewer.correct()
        else:
            self._reviewer.stop()

    @property
    def can_retry(self) -> bool:
        return bool((fault := self.fault) and self._reviewer.can_retry(fault.number))

    def try_again(self) -> None:
        self.retry(self._record, [not_none(self.fault)])

    def _go_deeper(self) -> None:
        self._deeper = True
        self.changed.emit()


def can_explain(record: GameRecord) -> bool:
    return bool(record.outcome) and len(record.moves) > record.unchosen
