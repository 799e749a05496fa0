"""Published Renju puzzles, from files that lie outside the project."""

import json
import re
from pathlib import Path

from tests import cases

_BY_THREATS, _RENJU = 64, 2
_CELL = re.compile(r"[a-o]\d+")


def threat_puzzles(folder):
    """The 15×15 puzzles that `puzzle/json` of github.com/lfz084/renju files as VCT, each once."""
    found = {}
    for file in sorted(Path(folder).glob("*_puzzle.json")):
        book = json.loads(file.read_text("utf-8-sig"))
        for entry in book["puzzles"]:
            puzzle = book.get("defaultSettings", {}) | entry
            kind = [puzzle.get(key) for key in ("mode", "rule", "size")]
            if kind == [_BY_THREATS, _RENJU, 15] and "stones" in puzzle:
                cells = _CELL.findall(puzzle["stones"].lower())
                sides = (" ".join(cells[first::2]) for first in (0, 1))
                position = cases.placed("renju", *sides, "xo"[puzzle["side"] - 1])
                found[position.board] = position
    return list(found.values())
