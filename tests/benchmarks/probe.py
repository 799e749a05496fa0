"""Runs a window in this process and prints what it measures, as JSON.

python probe.py SCENARIO [ARGUMENTS FOR THE APP]. The scenario `bare` is an empty PyQt6 window,
and `form` is one that only loads a Designer form of stock widgets.
"""

import os
import sys
import time

from PyQt6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PyQt6.QtWidgets import QApplication, QMainWindow

FRAME_MILLISECONDS = 16


class Counter(QObject):
    def __init__(self, watched, kind):
        super().__init__()
        self.kind, self.count = kind, 0
        watched.installEventFilter(self)

    def eventFilter(self, _, event):
        self.count += event.type() is self.kind
        return False


def megabytes(field="VmRSS"):
    with open("/proc/self/status") as status:  # noqa: PTH123  (pathlib would slow the bare window)
        return next(int(line.split()[1]) for line in status if line.startswith(field)) / 1024


def until(condition):
    while not condition():
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def wait(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def frame_gap(window, seconds, each_frame=None):
    """The 99th percentile, in milliseconds, while the board is repainted on every frame."""
    ticks, timer = [], QTimer()
    timer.setTimerType(Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.timeout.connect(each_frame or window.board.update)
    timer.start(FRAME_MILLISECONDS)
    wait(seconds)
    gaps = sorted(ticks[i + 1] - ticks[i] for i in range(len(ticks) - 1))
    return 1000 * gaps[int(len(gaps) * 0.99)]


def launch(window):
    return {"painted": time.time(), "memory": megabytes()}


def reply(window):
    start = time.time()
    window.board.cursor_button.click()
    until(lambda: len(window.model.game.record.moves) == 2)
    return {"reply": time.time() - start}


def idle(window):
    window.board.cursor_button.click()
    until(lambda: not window.model.thinking)
    wait(1.5)
    timers = Counter(QApplication.instance(), QEvent.Type.Timer)
    wait(3)
    return {"timers": timers.count - 1}  # One of them ends the wait.


def search(window):
    model = window.model
    until(lambda: not model.worker.busy)
    found = {"idle": frame_gap(window, 5), "cancel": 0}
    window.actionStudy.trigger()
    found["values"] = frame_gap(window, 5)
    window.actionPlay.trigger()
    for seconds in (5, *[0.3] * 10):
        model.play(0)
        found.setdefault("search", frame_gap(window, seconds))
        start, stopped = time.perf_counter(), []
        window.actionUndo.trigger()
        # The worker takes its next job only once the search has really ended.
        model._worker.start(lambda *_, stopped=stopped: stopped.append(time.perf_counter()))
        until(lambda: not model._worker.busy)
        found["cancel"] = max(found["cancel"], 1000 * (stopped[0] - start))
    return found


def games(window):
    """Against `best`, our side marks random cells."""
    from random import Random

    from tictactoe.gui import game_model as model_module

    model_module.MIN_REPLY_DELAY_MS, model, rng, found = 0, window.model, Random(1), {}
    for number in range(1, 201):
        # The first game thinks for the default time, which fills the table.
        seconds = 2.0 if number == 1 else 0.02
        model.change_options(model.game.options._replace(seconds=seconds))
        while not model.game.record.outcome:
            model.play(rng.choice(model.game.record.position.moves()))
            until(lambda: not model.thinking)
        model.new_game()
        found[number] = megabytes()
    return {"early": found[30], "late": found[200], "peak": megabytes("VmHWM")}


def library(window):
    times = []
    for _ in range(9):
        start = time.perf_counter()
        window.actionGames.trigger()
        dialog = QApplication.activeModalWidget()
        dialog.grab()
        times.append(1000 * (time.perf_counter() - start))
        dialog.close()
    return {"opened": sorted(times)[len(times) // 2]}


def stepping(window):
    """The median milliseconds to step to a move and paint it, and to try one and store it."""
    from random import Random

    opened, study, rng = time.time(), window.places.study, Random(1)
    editor, steps, edits = study.editor, [], []
    window.model.analysis.hold(True)

    def timed(times, action, *arguments):
        start = time.perf_counter()
        action(*arguments)
        window.repaint()
        times.append(1000 * (time.perf_counter() - start))

    for _ in range(40):
        study.go(())
        node = editor.record.tree
        while node.children and len(editor.cursor.path) < 5:
            node = rng.choice(node.children)
            timed(steps, study.go, (*editor.cursor.path, node.move))
        timed(edits, study.choose, rng.choice(editor.cursor.position.moves()))
    steps, edits = sorted(steps), sorted(edits)
    return {"painted": opened, "step": steps[len(steps) // 2], "edit": edits[len(edits) // 2]}


def measure():
    window = next(w for w in QApplication.topLevelWidgets() if isinstance(w, QMainWindow))
    paints = Counter(window, QEvent.Type.Paint)
    until(lambda: paints.count)
    found = globals().get(sys.argv[1], launch)(window)
    print(repr(found).replace("'", '"'), flush=True)
    os._exit(0)


if __name__ == "__main__":
    QApplication.exec = staticmethod(measure)
    if sys.argv[1] in ("bare", "form"):
        application, bare_window = QApplication([]), QMainWindow()
        if sys.argv[1] == "form":
            from PyQt6.uic import loadUi

            bare_window.setCentralWidget(loadUi(sys.argv[2]))
        bare_window.resize(1000, 680)
        bare_window.show()
        application.exec()
    else:
        from tictactoe.cli.main import main

        main(sys.argv[2:])
