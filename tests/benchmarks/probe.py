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


def idle(window):
    window.board.cursor_button.click()
    until(lambda: not window.model.thinking)
    wait(1.5)
    timers = Counter(QApplication.instance(), QEvent.Type.Timer)
    wait(3)
    return {"timers": timers.count - 1}  # One of them ends the wait.


def search(window):
    from tictactoe.gui.worker import Job

    model, after = window.model, Job(window.model.worker)
    until(lambda: not model.worker.busy)
    found = {"idle": frame_gap(window, 3), "cancel": 0}
    window.actionStudy.trigger()
    found["values"] = frame_gap(window, 4)
    window.actionPlay.trigger()
    for seconds in (4, *[0.3] * 10):
        model.play(0)
        found.setdefault("search", frame_gap(window, seconds))
        start, stopped = time.perf_counter(), []
        window.actionUndo.trigger()
        # The worker takes its next job only once the search has really ended.
        after.start(lambda *_, stopped=stopped: stopped.append(time.perf_counter()))
        until(lambda: not after.busy)
        found["cancel"] = max(found["cancel"], 1000 * (stopped[0] - start))
    return found


def lab(window):
    window.resize(1366, 740)
    window.actionLab.trigger()
    panel = window.lab_page().search
    options, repaint = panel.options, panel.tree.viewport().update
    until(lambda: panel.trace and not panel.job.busy)
    found = {"idle": frame_gap(window, 3), "pruned": frame_gap(window, 3, panel.nextButton.click)}
    panel.tree.expand_all()
    found["expanded"] = frame_gap(window, 3, repaint)
    for box in (options.tableBox, options.orderBox, options.pruneBox):
        box.setChecked(False)
    found["tracing"] = frame_gap(window, 2, repaint)
    until(lambda: panel.trace)
    found["counting"] = frame_gap(window, 2, panel.nextButton.click)
    until(lambda: not panel.job.busy)
    panel.stepSlider.setValue(panel.trace.last_step // 2)
    found["stepping"] = frame_gap(window, 3, panel.nextButton.click)
    return found


def timed(window, action, *arguments):
    """Milliseconds, until the library has answered and all is painted."""
    start = time.perf_counter()
    action(*arguments)
    until(lambda: not window.model.library_worker.busy)
    window.repaint()
    return 1000 * (time.perf_counter() - start)


def middle(values):
    return sorted(values)[len(values) // 2]


def moves(window):
    painted, cells = time.time(), range(0, 225, 4)
    window.model.new_game()
    times = [timed(window, window.model.play, cell) for cell in cells[:12]]
    return {"painted": painted, "move": middle(times)}


def exploring(window):
    """Along the most played line, from the empty board."""
    window.resize(1366, 740)
    window.actionStudy.trigger()
    study, side = window.places.study, window.study_side()
    study.analyser.toggle()
    side.tabs.setCurrentWidget(side.explorer)
    rows, times = side.explorer.nextMoves, [timed(window, study.go, ())]
    for _ in range(9):
        times.append(timed(window, rows.itemClicked.emit, rows.topLevelItem(0), 0))
    study.go(())
    return {"step": middle(times), "slowest": max(times)}


def importing(window):
    until(QApplication.activeModalWidget)
    found = {"idle": frame_gap(window, 3)}
    QApplication.activeModalWidget().importButton.click()
    return found | {"importing": frame_gap(window, 5)}


def games(window):
    """Against `best`, our side marks random cells."""
    from random import Random

    from tictactoe.gui import game_model as model_module

    model_module.MIN_REPLY_DELAY_MS, model, rng, found = 0, window.model, Random(1), {}
    for number in range(1, 101):
        # The first game thinks for the default time, which fills the table.
        seconds = 2.0 if number == 1 else 0.02
        model.new_game(model.game.options._replace(seconds=seconds))
        while not model.game.record.outcome:
            model.play(rng.choice(model.game.record.position.moves()))
            until(lambda: not model.thinking)
        found[number] = megabytes()
    return {"early": found[30], "late": found[100], "peak": megabytes("VmHWM")}


def stepping(window):
    """The median milliseconds to step to a move and paint it, and to try one and store it."""
    from random import Random

    opened, study, rng = time.time(), window.places.study, Random(1)
    editor, steps, edits = study.editor, [], []
    study.analyser.toggle()
    for _ in range(20):
        study.go(())
        node = editor.record.tree
        while node.children and len(editor.cursor.path) < 5:
            node = rng.choice(node.children)
            steps.append(timed(window, study.go, (*editor.cursor.path, node.move)))
        edits.append(timed(window, study.choose, rng.choice(editor.cursor.position.moves())))
    return {"painted": opened, "step": middle(steps), "edit": middle(edits)}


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
