"""The one thread that does all analysis. The most urgent request runs, and the others wait."""

from collections.abc import Callable
from enum import IntEnum, auto

from PyQt6.QtCore import QObject, pyqtSignal, pyqtSlot

from tictactoe.coach.proofs import Proofs
from tictactoe.gui.worker import Job, Runner, WorkerThread


class Priority(IntEnum):
    """Least urgent first."""

    ENDLESS = auto()
    """An analysis past its first seconds, which would otherwise keep the rest waiting."""
    BLUNDERS = auto()
    VALUES = auto()
    REVIEW = auto()
    CORRECTING = auto()
    JUDGING = auto()
    HINT = auto()


class Request(Runner):
    """One asker's place in the queue. A job that has to give way is run again from its start."""

    def __init__(self, priority: Priority, queue: Callable[["Request"], None]) -> None:
        super().__init__()
        self.priority, self._queue = priority, queue
        self.work: tuple[Job, float | None] | None = None

    @property
    def busy(self) -> bool:
        return self.work is not None

    def start(self, job: Job, seconds: float | None = None) -> None:
        self.work = job, seconds
        self._queue(self)

    def cancel(self) -> None:
        self.work = None
        self._queue(self)


class AnalysisService(QObject):
    failed = pyqtSignal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.proofs = Proofs()
        """For jobs only, since it belongs to the thread."""
        self.worker = WorkerThread(self)
        self.worker.progressed.connect(self._pass_progress)
        self.worker.finished.connect(self._pass_answer)
        self.worker.failed.connect(self._pass_failure)
        self._waiting: list[Request] = []
        self._running: Request | None = None
        self._work: object = None
        self._held = False

    def request(self, priority: Priority) -> Request:
        return Request(priority, self._queue)

    def hold(self, held: bool) -> None:
        """Everything waits while the computer thinks about its move."""
        self._held = held
        self._schedule()

    def shut_down(self) -> None:
        self.hold(True)
        self.worker.shut_down()

    def _queue(self, request: Request) -> None:
        self._waiting = [other for other in self._waiting if other is not request]
        self._waiting += [request] if request.busy else []
        self._schedule()

    def _schedule(self) -> None:
        most_urgent = max(self._waiting, key=lambda request: request.priority, default=None)
        self._running = None if self._held else most_urgent
        work = self._running.work if self._running else None
        if work is not self._work:
            self._work = work
            if work:
                self.worker.start(*work)
            else:
                self.worker.cancel()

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
        self.failed.emit(message)
