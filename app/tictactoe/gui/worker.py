"""Searches run here, in a QThread, so that the window never waits for one."""

import sys
from collections.abc import Callable
from enum import IntEnum, auto

from PyQt6.QtCore import QObject, QThread, pyqtSignal, pyqtSlot

from tictactoe.engine import Cancelled, Limit
from tictactoe.errors import EngineError, TicTacToeError
from tictactoe.phrases import say

Work = Callable[[Limit, Callable[[object], None]], object]
"""A search, given its limit and a way to report progress. It must hold nothing mutable."""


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
    MOVE = auto()
    SAVING = auto()


class Worker(QObject):
    """Lives in the thread. Everything that it sends carries the id of its request."""

    progressed = pyqtSignal(object, int)
    finished = pyqtSignal(object, int)
    failed = pyqtSignal(object, int)

    @pyqtSlot(object, object, int)
    def run(self, work: Work, limit: Limit, request_id: int) -> None:
        try:
            limit.stop.check()
            answer = work(limit, lambda news: self.progressed.emit(news, request_id))
            self.finished.emit(answer, request_id)
        except Cancelled:
            pass
        except Exception as error:
            self.failed.emit(error, request_id)


class Job(QObject):
    """The window's handle on one piece of work at a time. It never gives a late answer."""

    progressed = pyqtSignal(object)
    finished = pyqtSignal(object)
    failed = pyqtSignal(str)
    """With a message for the user, or none if the error has been reported as unexpected."""

    def __init__(self, thread: "WorkerThread", priority: Priority = Priority.VALUES) -> None:
        super().__init__()
        self._thread, self.priority = thread, priority
        self.work: Work | None = None
        self.seconds: float | None = None

    @property
    def busy(self) -> bool:
        return self.work is not None

    def start(self, work: Work, seconds: float | None = None) -> None:
        self.work, self.seconds = work, seconds
        self._thread.schedule(self)

    def cancel(self) -> None:
        self.work = None
        self._thread.schedule(self)


class WorkerThread(QObject):
    """Runs the most urgent job. One that has to give way is run again from its start."""

    searchRequested = pyqtSignal(object, object, int)
    failed = pyqtSignal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs: list[Job] = []
        self._running: Job | None = None
        self._limit = Limit()
        self._request_id = 0
        self._is_shut_down = False
        self._thread = QThread(self)
        self._worker = Worker()
        self._worker.moveToThread(self._thread)
        self.searchRequested.connect(self._worker.run)
        self._worker.progressed.connect(self._pass_progress)
        self._worker.finished.connect(self._pass_answer)
        self._worker.failed.connect(self._pass_failure)

    @property
    def busy(self) -> bool:
        return self._running is not None

    def schedule(self, changed: Job) -> None:
        """After that job has been started or cancelled."""
        self._jobs = [job for job in self._jobs if job is not changed]
        if changed.busy and not self._is_shut_down:
            self._jobs.append(changed)
        urgent = max(self._jobs, key=lambda job: job.priority, default=None)
        if urgent is self._running and urgent is not changed:
            return
        self._limit.stop.cancel()
        self._running = urgent
        self._request_id += 1
        if urgent:
            self._limit = Limit(urgent.seconds)
            self._thread.start()
            self.searchRequested.emit(urgent.work, self._limit, self._request_id)

    def hurry(self) -> None:
        """The running job answers with the best that it has."""
        self._limit.stop.hurry()

    def shut_down(self) -> None:
        self._is_shut_down = True
        for job in self._jobs:
            job.cancel()
        self._thread.quit()
        self._thread.wait()

    @pyqtSlot(object, int)
    def _pass_progress(self, news: object, request_id: int) -> None:
        if request_id == self._request_id and (job := self._running):
            job.progressed.emit(news)

    @pyqtSlot(object, int)
    def _pass_answer(self, answer: object, request_id: int) -> None:
        if request_id == self._request_id and (job := self._running):
            job.cancel()
            job.finished.emit(answer)

    @pyqtSlot(object, int)
    def _pass_failure(self, error: Exception, request_id: int) -> None:
        message = ""
        if isinstance(error, TicTacToeError | EngineError):
            message = say(error.text)
        else:
            sys.excepthook(type(error), error, error.__traceback__)
        if request_id == self._request_id and (job := self._running):
            job.cancel()
            job.failed.emit(message)
            self.failed.emit(message)
