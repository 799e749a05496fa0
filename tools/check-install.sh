#!/bin/sh
# Installs a wheel, an sdist or a git URL into a new environment, and plays it from another folder.
# PYTHON names the interpreter to try it on.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
"${PYTHON:-python3}" -m venv "$scratch/venv"
"$scratch/venv/bin/pip" install --quiet --disable-pip-version-check "$1"
for file in $(cd "$(dirname "$0")/.." && git ls-files resources ui); do
    test -e "$scratch"/venv/lib/python3*/site-packages/tictactoe/"$file"
done
cd "$scratch"
export HOME="$scratch/home" PATH="$scratch/venv/bin:$PATH" QT_QPA_PLATFORM=offscreen
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME XDG_CACHE_HOME PYTHONPATH LANGUAGE
export LC_ALL=C.UTF-8

for stray in app ui resources tests; do
    test ! -e venv/lib/python3*/site-packages/$stray
done
printf 'b2\n' | tictactoe play | grep 'The computer played'
tictactoe play </dev/null | grep 'The computer played' # So the game was stored.
tictactoe solve --game 4x4k3 | grep 'X wins'
if python -c 'import numba' 2>/dev/null; then exit 1; fi
LC_ALL=zh_CN.UTF-8 PYTHONIOENCODING=utf-8 python - <<'PYTHON'
from PyQt6.QtCore import QTimer
from PyQt6.QtWidgets import QApplication
from tictactoe.cli.main import main

application, seen = QApplication([]), []

def step():
    window = application.activeWindow()
    if window and len(window.model.game.record.moves) == 0:
        window.board.cursor_button.click()
    elif window and len(window.model.game.record.moves) == 2:
        window.actionLab.trigger()
        seen.append((window.actionUndo.iconText(), window.actionUndo.icon().isNull()))
        timer.stop()
        window.close()

timer = QTimer(timeout=step)
timer.start(50)
QTimer.singleShot(60_000, application.quit)
assert main(["--game", "classic"]) == 0 and seen == [("悔棋", False)], seen
print("The window played.")
PYTHON
test ! -e "$HOME/.local/state/tictactoe"
