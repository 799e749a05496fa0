import os
from dataclasses import replace
from random import Random

import pytest

from tests.cases import DATA
from tests.formats.reading import read, read_file, save, says
from tests.formats.test_game_text import EXAMPLE, STUDY
from tests.formats.test_sgf_and_psq import PSQ, SGF
from tictactoe.cli.prompt import draw
from tictactoe.errors import RecordError, TicTacToeError
from tictactoe.formats import game_text, parsed
from tictactoe.formats.decoding import decode
from tictactoe.formats.saving import as_text, formats_for
from tictactoe.rules import find_variant

SAMPLES = {
    "text": EXAMPLE,
    "study": STUDY,
    "sgf": SGF,
    "set-up": (DATA / "format-2" / "game.sgf").read_text(encoding="utf-8"),
    "psq": PSQ,
    "grid": "  a b c\n3 X| |O\n2  |X|\n1 O| |.\nO to move",
    "terminal": draw(find_variant("vanishing").sample_position(), 5, colour=False),
}


@pytest.mark.parametrize("kind", SAMPLES)
def test_a_mangled_file_gives_a_game_or_our_own_error(kind):
    rng, outcomes = Random(1), set()
    for _ in range(600):
        data = bytearray(SAMPLES[kind].encode(rng.choice(["utf-8"] * 5 + ["utf-16"])))
        for _ in range(rng.randint(1, 4)):
            at, source = rng.randrange(len(data) + 1), rng.randrange(len(data) + 1)
            pieces = (
                b"",
                rng.randbytes(2),
                data[source : source + 9],
                rng.choice('[](){}|;\\\n"²').encode(),
            )
            data[at : at + rng.randint(0, 5)] = rng.choice(pieces)
        try:
            match = read(decode(bytes(data)).text).record
        except TicTacToeError as error:
            assert "\n" not in str(error)
            outcomes.add("error")
        else:
            assert read(game_text.write(match)).record == match
            outcomes.add("game")
    assert outcomes == {"game", "error"}


def test_things_that_hold_no_game(tmp_path):
    (tmp_path / "empty").touch()
    (tmp_path / "a.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + Random(1).randbytes(500))
    for name in ("empty", "a.png", "."):
        with pytest.raises(RecordError, match="no game in it"):
            read_file(tmp_path / name)


@pytest.mark.parametrize(
    ("name", "data", "format_name"),
    [
        ("game.SAV", b"15\n15\n2\n7 7\n8 8\n", "Yixin"),
        ("game.pos", b"\x02\x70\x71", ".pos"),
        ("game.rec", b"Ann\nBob\n2\n7 7\n8 8\n", ".rec"),
    ],
)
def test_other_programs_formats_are_named(tmp_path, name, data, format_name):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(RecordError, match=f"It is .*{format_name}.*These do: game text"):
        read_file(tmp_path / name)


def test_the_content_decides_the_format(tmp_path):
    (tmp_path / "game.rec").write_text(SGF)
    assert read_file(tmp_path / "game.rec").record.result == "x"


def test_a_failed_save_leaves_the_old_file_whole(tmp_path, monkeypatch):
    path = tmp_path / "game.ttt"
    save(path, read(EXAMPLE).record)

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(RecordError, match="No space left"):
        save(path, read("b2").record)
    assert (path.read_text(), list(tmp_path.iterdir())) == (EXAMPLE, [path])


@pytest.mark.parametrize(
    ("text", "endings"),
    [
        ("b2", ".ttt .txt"),
        ("(;GM[4];W[hh])", ".ttt .txt .sgf"),
        ("(;GM[4];B[hh])", ".ttt .txt .sgf .psq"),
    ],
)
def test_saving_writes_what_the_name_says_or_refuses(tmp_path, text, endings):
    match = read(text).record
    assert formats_for(match) == endings.split()
    starts = {".ttt": "[Game", ".TXT": "[Game", ".sgf": "(;GM", ".psq": "Piskvorky"}
    for ending in (*starts, ".png", ".doc", ""):
        path = tmp_path / f"game{ending}"
        if ending.lower() in endings.split():
            save(path, match)
            assert path.read_text().startswith(starts[ending])
        else:
            with pytest.raises(RecordError, match=r"Cannot save.*\.ttt"):
                save(path, match)
            assert not path.exists()


@pytest.mark.parametrize(
    ("name", "notes"),
    [
        ("a.ttt", []),
        ("a.sgf", ["date was left out", "Mood"]),
        ("a.psq", ["variations", "off the board", "Date, Mood"]),
    ],
)
def test_saving_says_what_the_format_cannot_hold(tmp_path, name, notes):
    match = read('[Game "gomoku"] [Mood "fine"] [Date "May"] 1. h8 (1. a1) 1-0').record
    assert says(save(tmp_path / name, match), *notes)


def test_a_text_past_the_limit_is_neither_read_nor_written(tmp_path):
    with pytest.raises(RecordError, match="larger than 8 MB"):
        read(" " * parsed.MOST_BYTES + "b2")
    match = read("b2").record
    match = match.with_tree(replace(match.tree, comment="棋" * (parsed.MOST_BYTES // 3)))
    for write in (as_text, lambda match: save(tmp_path / "a.ttt", match)):
        with pytest.raises(RecordError, match="larger than 8 MB"):
            write(match)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("head", "move", "tail"),
    [("", "b2 ", "zz"), ("(;", "B[aa]", ""), ("Piskvorky 9x9", "\n1,1", "")],
)
def test_too_many_moves_are_refused_before_the_rest_is_read(monkeypatch, head, move, tail):
    monkeypatch.setattr(parsed, "MOST_MOVES", 2000)
    with pytest.raises(RecordError, match="can hold 2,000 moves"):
        read(head + move * 2001 + tail)


def test_a_megabyte_of_combining_marks_is_only_a_title():
    marks = "\u0301\u0316" * 250_000
    assert read(f"a{marks}\nb2").record.tag("Title") == f"a{marks}"
