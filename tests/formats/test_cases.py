"""Files that people bring, each with its right result."""

import pytest

from tests.cases import DATA
from tests.formats.reading import moves, others, outline, read_file, save, says
from tictactoe.errors import TicTacToeError
from tictactoe.formats import game_text, sgf
from tictactoe.game.seats import Seats
from tictactoe.players.openings import read_openings
from tictactoe.rules import Mark, cells_in, find_variant

FIVE = "h8 a1 i8 a2 j8 a3 k8 a4 l8"


def brought(name):
    return read_file(DATA / "files" / name)


@pytest.mark.parametrize(
    ("file", "game", "played", "ending", "notes"),
    [
        ("o-first.sgf", "gomoku", "h8 i7", None, ["names no game"]),
        ("overline.sgf", "gomoku-standard", "a1 a9 b1 b9 c1 c9 e1 d9 f1 m3 d1 e9", "o line", []),
        ("foul.sgf", "renju", "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9", "o foul", ["Move 11 (d1) is forb"]),
        ("on-time.sgf", "gomoku", "h8 i7", "o time", []),
        ("result-in-chinese.sgf", "gomoku", FIVE, "x line", ["names no game", "GB18030"]),
        ("go-editor.sgf", "gomoku", FIVE, "x line", ["names no game"]),
        ("no-semicolon.sgf", "gomoku", "h8 i7 j6", None, ["names no game"]),
        ("marks-in-front.txt", "classic", "b2 a1 c3 a3", None, []),
        ("labels.txt", "classic", "b2 a1 c3", None, []),
        ("labels-in-chinese.txt", "gomoku", "h8 i9 j10", None, []),
        ("title-with-moves.txt", "gomoku", "h8 i9 j10 k9 l9", None, []),
        ("link.txt", "gomoku", "h8 i9 j10 k9 l9", None, ["names no game"]),
        ("no-game-named.txt", "gomoku", "h13 h11 j13 i13 i12 j11", None, ["also fits"]),
        ("playok.txt", "gomoku-standard", "d11 e13 e14 d10 e9 f9", "x declared", []),
        ("white-first-numbered.txt", "gomoku", "h8 i9 h9", None, []),
        ("names-like-a-grid.ttt", "classic", "b2 a1", None, []),
        ("underscores.txt", "gomoku", "h8 g9 i9 g7 j8 k7", None, ["names no game"]),
        ("hash-after-last-move.txt", "classic", "b2 b1 a1 c3 a3 c1 a2", "x line", []),
        ("game-named-tictactoe.txt", "classic", "b2 b1 a1", None, []),
        ("orc-server.sgf", "renju", "h8 i9 j10 g9 h10 i10", "o resignation", []),
        ("c5-record.txt", "renju", "h8 h9 i8 g9 j8 f9 k8 g8 l8", "x line", ["names no", "GB18030"]),
        ("renlib.lib", "renju", "h8 h9 j10", None, []),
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
        ("white-first-numbered.txt", "", "", "o"),
        ("grid-dots.txt", "a3 b2", "c3 c1", "x"),
        ("grid-bars.txt", "a3 c3 b2", "b3 a1 c1", "x"),
    ],
)
def test_positions(file, crosses, noughts, to_move):
    match, notes, _ = brought(file)
    found = [" ".join(match.variant.grid.names(cells_in(match.start.marks(mark)))) for mark in Mark]
    assert (found, match.start.to_move, others(notes)) == ([crosses, noughts], to_move, ())


@pytest.mark.parametrize(
    ("file", "names", "notes"),
    [
        ("latin-1.sgf", ["Größer", "Weiß"], []),
        ("c5-record.txt", ["甲队", "乙队"], ["guessed to be GB18030"]),
        ("names-like-a-grid.ttt", ["o,o", "x;x"], []),
        ("result-in-chinese.sgf", ["甲", "乙"], ["guessed to be GB18030"]),
        ("playok.txt", ["one", "two"], []),
    ],
)
def test_names(file, names, notes):
    reading = brought(file)
    assert [seat.name for seat in Seats.named_in(reading.record)] == names
    assert says(others(reading.notes), *notes)


def test_digits_are_refused():
    with pytest.raises(TicTacToeError, match=r"Digits are ambiguous.*a1"):
        brought("digits.txt")


def test_openings_as_offsets_from_the_centre():
    gomoku = find_variant("gomoku")
    openings = read_openings(DATA / "files" / "openings-offsets.txt", gomoku.start())
    assert [" ".join(gomoku.grid.names(line)) for line in openings] == ["h8 i7 g6", "e6 f6 h4"]


def test_a_date_is_saved_in_iso_form():
    assert "DT[2026-12-25]GC[Time: 07:42:54]" in sgf.write(brought("on-time.sgf").record).text


def test_format_1_opens_whole_and_is_written_as_it_was():
    path = DATA / "format-1" / "game.ttt"
    match, notes, _ = read_file(path)
    assert (match.names[0], match.decision[:2], notes) == ('小明 "M"', ("x", "resignation"), ())
    assert game_text.write(match) == path.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["game.ttt", "game.sgf"])
def test_format_2_opens_whole_and_is_written_as_it_was(name, tmp_path):
    path = DATA / "format-2" / name
    match, notes, _ = read_file(path)
    assert (match.variant.name, moves(match), notes) == ("renju", "j10 g7 f6", ())
    assert [match.start.at(cell) for cell in ("h8", "i9", "h9")] == ["x", "x", "o"]
    assert (match.start.to_move, match.decision[:2]) == ("o", ("x", "time"))
    assert (match.names[0], Seats.named_in(match).o.level) == ("小明", "hard")
    assert match.tags == (("Date", "2026-12-25"),)
    assert match.tree.comment == "White to play."
    assert match.tree.children[0].review == "best j10 +12"
    assert outline(match) == "j10(g7{A {brace}, a ] and a \\.\n第二行}(f6(i7)) i8(g8)) g7"
    save(tmp_path / name, match)
    assert (tmp_path / name).read_text(encoding="utf-8") == path.read_text(encoding="utf-8")
