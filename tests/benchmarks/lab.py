"""The frame gap of the Lab's search, in the real window under Xvfb."""

import json
import os
import subprocess
import sys

from PyQt6.QtWidgets import QApplication, QMainWindow

from tests.benchmarks.figures import at_most
from tests.benchmarks.probe import frame_gap, until
from tests.isolation import ROOT, isolated_home
from tests.running import x_server

SECONDS = 4


def _frame_gaps(window):
    window.resize(1366, 740)
    window.actionSearch.trigger()
    panel = window.lab_page().search
    options = panel.options

    def settle():
        until(lambda: "pruning" in options.summaryLabel.text())

    settle()
    found = {"idle": frame_gap(window, SECONDS)}
    found["pruned"] = frame_gap(window, SECONDS, panel.nextButton.click)
    panel.tree.expand_all()
    found["expanded"] = frame_gap(window, SECONDS, panel.tree.update)
    for box in (options.tableBox, options.orderBox, options.pruneBox):
        box.setChecked(False)
    found["tracing"] = frame_gap(window, SECONDS / 2, panel.tree.update)
    until(lambda: panel.trace)
    found["counting"] = frame_gap(window, SECONDS / 2, panel.nextButton.click)
    settle()
    panel.stepSlider.setValue(panel.trace.last_step // 2)
    found["stepping"] = frame_gap(window, SECONDS, panel.nextButton.click)
    return found


def _measure():
    window = next(w for w in QApplication.topLevelWidgets() if isinstance(w, QMainWindow))
    print(json.dumps(_frame_gaps(window)), flush=True)
    os._exit(0)


def search_view():
    with isolated_home(), x_server() as display:
        command = [sys.executable, "-m", "tests.benchmarks.lab"]
        found = json.loads(subprocess.check_output(command, env=os.environ | display, cwd=ROOT))
    for key, work in (
        ("pruned", "Frame gap at one step of the classic search a frame, against idle"),
        ("expanded", "… with all of that tree expanded, and painted on every frame"),
        ("tracing", "… while the unpruned tree is traced"),
        ("counting", "… while stepping through it as its savings are counted"),
        ("stepping", "… and afterwards"),
    ):
        yield at_most(work, found[key], found["idle"], 2)


BENCHMARKS = [search_view]

if __name__ == "__main__":
    from tictactoe.cli.main import main

    QApplication.exec = staticmethod(_measure)
    main(["--game", "classic", "--two-players"])
