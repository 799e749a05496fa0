from xml.etree import ElementTree

import pytest
from PyQt6.QtCore import QSize
from PyQt6.QtGui import QImage

import tictactoe
from tests.running import linux_only, run
from tictactoe.gui.board.pictures import save_board, save_picture
from tictactoe.gui.board.scene import Scene

SCENE = Scene(tictactoe.position("7x3k3", "b2 a1"))


def test_a_png_has_the_shape_of_its_board(qapp, tmp_path):
    save_board(tmp_path / "board.PNG", SCENE)
    image = QImage(str(tmp_path / "board.PNG"))
    assert image.width() > 1.5 * image.height() > 0


@pytest.mark.parametrize("stones", [False, True])
def test_an_svg_is_vectors_and_text(stones, qapp, tmp_path):
    save_board(tmp_path / "board.svg", SCENE._replace(stones=stones))
    parts = list(ElementTree.parse(tmp_path / "board.svg").iter())
    assert not [part for part in parts if part.tag.endswith("image")]
    assert {part.get("font-family", "sans-serif").split(", ")[-1] for part in parts} == {
        "sans-serif"
    }
    assert {part.text.strip() for part in parts if part.tag.endswith("text")} == set("abcdefg123")


@pytest.mark.parametrize(
    ("name", "side", "cause"),
    [
        ("old.gif", 9, "must end in .png, .svg or .pdf"),
        ("old.pdf", 9000, "too wide to be read on a page"),
        ("old.png", 40_000, "too big for PNG"),
        ("missing/old.png", 9, "(o such file|not found|not find)"),
    ],
)
def test_a_failure_names_its_cause_and_keeps_the_old_file(name, side, cause, qapp, tmp_path):
    old = tmp_path / name.removeprefix("missing/")
    old.write_text("old")
    with pytest.raises(tictactoe.TicTacToeError, match=f"Cannot save .*{cause}"):
        save_picture(tmp_path / name, QSize(side, side), lambda painter: None)
    assert (list(tmp_path.iterdir()), old.read_text()) == ([old], "old")


@linux_only
def test_no_display_is_needed(tmp_path):
    code = """
import sys, pathlib, tictactoe
from tictactoe.gui.board import pictures
pictures.save_board(pathlib.Path(sys.argv[1]), pictures.Scene(tictactoe.position()))
"""
    done = run(tmp_path / "a.png", python=code, DISPLAY=None, QT_QPA_PLATFORM="xcb")
    assert (done.returncode, done.stderr) == (0, "")
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")
