"""The one thread that does all analysis. The most urgent request runs, and the others wait."""

from enum import IntEnum, auto
from functools import cached_property
from typing import TYPE_CHECKING

from PyQt6.QtCore import QObject, pyqtSignal, pyqtSlot

from tictactoe.coach import proofs
from tictactoe.gui.worker import Job, Runner, WorkerThread

if TYPE_CHECKING:
    from tictactoe.coach.proofs import Proofs


class Priority(IntEnum):
    """Least urgent first."""

    COMPILING = auto()
    BLUNDERS = auto()
    VALUES = auto()
    PUZZLE_VALUES = auto()
    REVIEW = auto()
    VERDICT = auto()
    PUZZLE = auto()
    HINT = auto()


class Request(Runner):
    """A job that has to give way is run again later, from its start."""

    changed = pyqtSignal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.work: tuple[Job, float | None] | None = None

    @property
    def busy(self) -> bool:
        return self.work is not None

    def start(self, job: Job, seconds: float | None = None) -> None:
        self.work = job, seconds
        self.changed.emit()

    def cancel(self) -> None:
        self.work = None
        self.changed.emit()


class AnalysisService(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.lane = WorkerThread(self)
        self.lane.progressed.connect(self._pass_progress)
        self.lane.finished.connect(self._pass_answer)
        self.lane.failed.connect(self._pass_failure)
        self._requests = {priority: Request(self) for priority in reversed(Priority)}
        for request in self._requests.values():
            request.changed.connect(self._schedule)
        self._running: Request | None = None
        self._work: object = None
        self._held = False

    @cached_property
    def proofs(self) -> "Proofs":
        """For jobs only."""
        return proofs.Proofs()

    def __getitem__(self, priority: Priority) -> Request:
        return self._requests[priority]

    @property
    def awaited(self) -> bool:
        """Whether the user is waiting for an answer."""
        return any(self[priority].busy for priority in Priority if priority > Priority.BLUNDERS)

    def hold(self, held: bool) -> None:
        """Everything waits while the computer thinks about its move."""
        self._held = held
        self._schedule()

    def shut_down(self) -> None:
        self.hold(True)
        self.lane.shut_down()

    @pyqtSlot()
    def _schedule(self) -> None:
        waiting = (request for request in self._requests.values() if request.busy)
        self._running = None if self._held else next(waiting, None)
        work = self._running.work if self._running else None
        if work is not self._work:
            self._work = work
            if work:
                self.lane.start(*work)
            else:
                self.lane.cancel()

    @pyqtSlot(object)
    def _pass_progress(self, news: object) -> None:
        if self._running:
            self._running.progressed.emit(news)

    @pyqtSlot(object)
    def _pass_answer(self, answer: object) -> None:
        if request := self._running:
            request.cancel()
            request.finished.emit(answer)

    @pyqtSlot(str)
    def _pass_failure(self, message: str) -> None:
        if request := self._running:
            request.cancel()
            request.failed.emit(message)
