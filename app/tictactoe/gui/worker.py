"""Searches run here, in a QThread, so that the window never waits for one."""

import sys
from collections.abc import Callable

from PyQt6.QtCore import QObject, QThread, pyqtSignal, pyqtSlot

from tictactoe.engine import Cancelled, Limit
from tictactoe.errors import EngineError
from tictactoe.phrases import say

Job = Callable[[Limit, Callable[[object], None]], object]
"""A search, given its limit and a way to report progress. It must hold nothing mutable."""


class Worker(QObject):
    """Lives in the thread. Everything that it sends carries the id of its request."""

    progressed = pyqtSignal(object, int)
    finished = pyqtSignal(object, int)
    failed = pyqtSignal(object, int)

    @pyqtSlot(object, object, int)
    def run(self, job: Job, limit: Limit, request_id: int) -> None:
        try:
            limit.stop.check()
            self.finished.emit(
                job(limit, lambda news: self.progressed.emit(news, request_id)), request_id
            )
        except Cancelled:
            pass
        except Exception as error:
            self.failed.emit(error, request_id)


class Runner(QObject):
    """Runs one job at a time, and never gives a late answer."""

    progressed = pyqtSignal(object)
    finished = pyqtSignal(object)
    failed = pyqtSignal(str)
    """With a message for the user, or none if the error has been reported as unexpected."""

    @property
    def busy(self) -> bool:
        raise NotImplementedError

    def start(self, job: Job, seconds: float | None = None) -> None:
        raise NotImplementedError

    def cancel(self) -> None:
        raise NotImplementedError


class WorkerThread(Runner):
    """The window's end of a worker."""

    searchRequested = pyqtSignal(object, object, int)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._request_id = 0
        self._limit: Limit | None = None
        self._thread = QThread(self)
        self._worker = Worker()
        self._worker.moveToThread(self._thread)
        self.searchRequested.connect(self._worker.run)
        self._worker.progressed.connect(self._pass_progress)
        self._worker.finished.connect(self._pass_answer)
        self._worker.failed.connect(self._pass_failure)

    @property
    def busy(self) -> bool:
        return self._limit is not None

    def start(self, job: Job, seconds: float | None = None) -> None:
        self.cancel()
        self._limit = Limit(seconds)
        self._thread.start()
        self.searchRequested.emit(job, self._limit, self._request_id)

    def hurry(self) -> None:
        if self._limit:
            self._limit.stop.hurry()

    def cancel(self) -> None:
        """Stop the job, and ignore anything that it has sent already."""
        if self._limit:
            self._limit.stop.cancel()
        self._limit = None
        self._request_id += 1

    def shut_down(self) -> None:
        self.cancel()
        self._thread.quit()
        self._thread.wait()

    @pyqtSlot(object, int)
    def _pass_progress(self, news: object, request_id: int) -> None:
        if request_id == self._request_id:
            self.progressed.emit(news)

    @pyqtSlot(object, int)
    def _pass_answer(self, answer: object, request_id: int) -> None:
        if request_id == self._request_id:
            self._limit = None
            self.finished.emit(answer)

    @pyqtSlot(object, int)
    def _pass_failure(self, error: Exception, request_id: int) -> None:
        if not isinstance(error, EngineError):
            sys.excepthook(type(error), error, error.__traceback__)
        if request_id == self._request_id:
            self._limit = None
            self.failed.emit(say(error.text) if isinstance(error, EngineError) else "")
