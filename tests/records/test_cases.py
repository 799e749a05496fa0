"""Files that people bring, each with its right result."""

import os
from pathlib import Path

import pytest

from tests.cases import DATA
from tests.records.reading import CLASSIC, moves, outline, says
from tictactoe.errors import TicTacToeError
from tictactoe.play.seats import Seats
from tictactoe.records import files, game_text, sgf
from tictactoe.records.files import read_file
from tictactoe.rules import Mark, cells_in

public = pytest.mark.skipif(
    "PUBLIC_GAMES" not in os.environ, reason="other people's files are not shipped"
)
FIVE = "h8 a1 i8 a2 j8 a3 k8 a4 l8"


def brought(name):
    return read_file(str(DATA / "files" / name), CLASSIC)


def real(name):
    return read_file(str(Path(os.environ["PUBLIC_GAMES"], name)), CLASSIC)


@pytest.mark.parametrize(
    ("file", "game", "played", "ending", "notes"),
    [
        ("o-first.sgf", "gomoku", "h8 i7", None, []),
        ("overline.sgf", "gomoku-standard", "a1 a9 b1 b9 c1 c9 e1 d9 f1 m3 d1 e9", "o line", []),
        ("foul.sgf", "renju", "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9", "o foul", ["Move 11 (d1) is forb"]),
        ("on-time.sgf", "gomoku", "h8 i7", "o time", []),
        ("result-in-chinese.sgf", "gomoku", FIVE, "x line", []),
        ("go-editor.sgf", "gomoku", FIVE, "x line", []),
        ("no-semicolon.sgf", "gomoku", "h8 i7 j6", None, []),
        ("marks-in-front.txt", "classic", "b2 a1 c3 a3", None, []),
        ("labels.txt", "classic", "b2 a1 c3", None, []),
        ("labels-in-chinese.txt", "gomoku", "h8 i9 j10", None, []),
        ("title-with-moves.txt", "gomoku", "h8 i9 j10 k9 l9", None, []),
        ("link.txt", "gomoku", "h8 i9 j10 k9 l9", None, ["names no game"]),
        ("no-game-named.txt", "gomoku", "h13 h11 j13 i13 i12 j11", None, ["also fits"]),
        ("playok.txt", "gomoku-standard", "d11 e13 e14 d10 e9 f9", "x declared", []),
    ],
)
def test_games(file, game, played, ending, notes):
    reading = brought(file)
    match = reading.record
    assert (match.variant.name, moves(match)) == (game, played)
    assert (match.outcome and " ".join(match.outcome[:2])) == ending
    assert says(reading.notes, *notes)


@pytest.mark.parametrize(
    ("file", "crosses", "noughts", "to_move"),
    [
        ("o-to-move.sgf", "h8 i8 j8", "h9 i9 j9", "o"),
        ("uneven.sgf", "h8 i8 j8 g6 g5", "h9 i9", "x"),
        ("rectangles.sgf", "h8 i8 j8", "h9 i9 j9", "x"),
        ("o-first.sgf", "", "", "o"),
        ("grid-dots.txt", "a3 b2", "c3 c1", "x"),
        ("grid-bars.txt", "a3 c3 b2", "b3 a1 c1", "x"),
    ],
)
def test_positions(file, crosses, noughts, to_move):
    match, notes, _ = brought(file)
    found = [" ".join(match.variant.grid.names(cells_in(match.start.marks(mark)))) for mark in Mark]
    assert (found, match.start.to_move, notes) == ([crosses, noughts], to_move, ())


@pytest.mark.parametrize(
    ("file", "names", "notes"),
    [
        ("latin-1.sgf", ["Größer", "Weiß"], []),
        ("shift-jis.sgf", ["くろのひと", "しろのひと"], ["guessed to be Shift JIS"]),
        ("result-in-chinese.sgf", ["甲", "乙"], []),
        ("playok.txt", ["one", "two"], []),
    ],
)
def test_names(file, names, notes):
    reading = brought(file)
    assert [seat.name for seat in Seats.named_in(reading.record)] == names
    assert says(reading.notes, *notes)


@pytest.mark.parametrize(
    ("file", "message"),
    [("digits.txt", "Digits are ambiguous.*a1"), ("renlib.lib", "RenLib.*SGF.*psq")],
)
def test_refusals(file, message):
    with pytest.raises(TicTacToeError, match=message):
        brought(file)


def test_a_date_is_saved_in_iso_form():
    assert "DT[2026-12-25]GC[Time: 07:42:54]" in sgf.write(brought("on-time.sgf").record).text


def test_format_1_opens_whole_and_is_written_as_it_was():
    path = DATA / "format-1" / "game.ttt"
    match, notes, _ = read_file(str(path), CLASSIC)
    assert (match.names[0], match.decision[:2], notes) == ('小明 "M"', ("x", "resignation"), ())
    assert game_text.write(match) == path.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["game.ttt", "game.sgf"])
def test_format_2_opens_whole_and_is_written_as_it_was(name, tmp_path):
    path = DATA / "format-2" / name
    match, notes, _ = read_file(str(path), CLASSIC)
    assert (match.variant.name, moves(match), notes) == ("renju", "j10 g7 f6", ())
    assert [match.start.at(cell) for cell in ("h8", "i9", "h9")] == ["x", "x", "o"]
    assert (match.start.to_move, match.decision[:2]) == ("o", ("x", "time"))
    assert (match.names[0], Seats.named_in(match).o.level) == ("小明", "hard")
    assert match.tags == (("Date", "2026-12-25"),)
    assert match.tree.comment == "White to play."
    assert match.tree.children[0].review == "best j10 +12"
    assert outline(match) == "j10(g7{A {brace}, a ] and a \\.\n第二行}(f6(i7)) i8(g8)) g7"
    files.save_file(tmp_path / name, match)
    assert (tmp_path / name).read_text(encoding="utf-8") == path.read_text(encoding="utf-8")


@public
@pytest.mark.parametrize(
    ("file", "facts"),
    [
        ("2008-unfinished.psq", ("20x20k5", 23, "o6", "s4", None)),
        ("2008-won.psq", ("20x20k5", 26, "o6", "o5", "o")),
        ("2022-fastgame.psq", ("20x20k5", 41, "c18", "n17", "x")),
        ("2022-standard.psq", ("gomoku-standard", 80, "c4", "h11", "o")),
        ("2023-renju-draw.psq", ("renju", 200, "h14", "g15", "draw")),
        ("online.psq", ("20x20k5", 16, "j11", "o9", "o")),
        ("variations.sgf", ("gomoku", 2, "h8", "i8", None)),
        ("gb2312.sgf", ("gomoku", 16, "h8", "i8", None)),
        ("opening-tree.sgf", ("gomoku", 5, "h8", "i10", None)),
    ],
)
def test_real_files(file, facts):
    match = real(file).record
    names = moves(match).split()
    assert (match.variant.name, len(names), names[0], names[-1], match.result) == facts


@pytest.mark.slow
@public
def test_a_real_tree_keeps_every_move():
    match = real("opening-tree.sgf").record
    assert match.tree.size == 31_960
    assert game_text.read(game_text.write(match), CLASSIC).record.tree == match.tree


@public
def test_a_real_game_of_caro_is_refused_by_name():
    with pytest.raises(TicTacToeError, match='"Caro", which we do not play'):
        real("2023-caro.psq")
