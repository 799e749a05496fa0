import json
from xml.etree import ElementTree

import pytest
from PyQt6.QtGui import QImage

from tests.cases import DATA
from tests.running import run

STUDY = DATA / "format-2" / "game.ttt"


def test_a_study_goes_to_sgf_and_back_unchanged(tmp_path):
    there = run("convert", STUDY, tmp_path / "a.sgf")
    run("convert", tmp_path / "a.sgf", tmp_path / "b.ttt")
    assert (there.returncode, there.stderr) == (0, "")
    assert (tmp_path / "b.ttt").read_bytes() == STUDY.read_bytes()


def test_what_psq_cannot_hold_is_said(tmp_path):
    done = run("convert", "-", tmp_path / "a.psq", "--game", "renju", stdin="h8 {Centre.} i9")
    assert "no place for variations, comments" in done.stderr
    shown = json.loads(run("show", tmp_path / "a.psq", "--json").stdout)
    assert (shown["game"], shown["moves"]) == ("renju", ["h8", "i9"])


def test_a_game_is_guessed_only_if_the_command_names_none(tmp_path):
    guessed = run("convert", "-", tmp_path / "a.ttt", stdin="h8 i9")
    named = run("convert", "-", tmp_path / "b.ttt", "--game", "classic", stdin="h8 i9")
    assert (guessed.returncode, "read as gomoku" in guessed.stderr) == (0, True)
    assert (named.returncode, "h8 is off the board" in named.stderr) == (2, True)


def test_pictures_need_no_display(tmp_path):
    for name in ("a.png", "a.SVG"):
        done = run("convert", STUDY, tmp_path / name, DISPLAY=None, QT_QPA_PLATFORM=None)
        assert (done.returncode, "only the final position" in done.stderr) == (0, True)
    assert QImage(str(tmp_path / "a.png")).width() >= 600
    assert ElementTree.parse(tmp_path / "a.SVG").getroot().tag.endswith("svg")


@pytest.mark.parametrize(
    ("name", "cause"), [("a.pdf", ".ttt, .txt, .sgf, .png, .svg"), ("a.psq", "set-up position")]
)
def test_a_refusal_writes_nothing(tmp_path, name, cause):
    done = run("convert", STUDY, tmp_path / name)
    assert (done.returncode, cause in done.stderr) == (2, True)
    assert not (tmp_path / name).exists()
