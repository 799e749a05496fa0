import os
from pathlib import Path
from random import Random

import pytest

from tests.records.test_game_text import CLASSIC, EXAMPLE, read
from tictactoe.errors import RecordError, TicTacToeError
from tictactoe.records import game_text
from tictactoe.records.decoding import decode
from tictactoe.records.files import read_file, save_file

SGF = "(;GM[4]FF[4]CA[UTF-8]SZ[15]PB[Ann]RE[B+R]\n;B[hh];W[ig](;B[aa]C[a \\] b])(;B[bb]))"
PSQ = "Piskvorky 20x15, 11:11, 0\n1,1,0\n20,15\n3,2,55\nONE.zip\ntwo.exe\n-1\n1,Standard1\n"


def names(match):
    return " ".join(match.game.grid.names(match.moves))


@pytest.mark.parametrize(
    ("text", "game", "moves", "notes"),
    [
        (SGF, "gomoku", "h8 i9 a15", ["variations", "comments"]),
        (PSQ, "20x15k5", "a15 t1 c14", ["Standard1"]),
        ("(;GM[1]B[hh]W[ig]B[aa])", "gomoku", "h8 i9 a15", []),
        ("(;GM[5]RU[Renju];B[hh])(;B[aa])", "gomoku", "h8", ["several games", "Renju"]),
        ("(;GM[4];B[hh];W[];B[tt])", "gomoku", "h8", ["passes"]),
        ("(;GM[4]AB[hh][aa]AW[ig];W[bb])", "gomoku", "h8 i9 a15 b14", ["set-up stones"]),
        ("(;GM[4]RE[W+T];B[hh])", "gomoku", "h8", ["not finished"]),
        pytest.param(
            "(;C[]" * 1000 + ";B[hh]" + ")" * 1000, "gomoku", "h8", ["comments"], id="deep"
        ),
    ],
)
def test_what_is_read_and_what_is_said(text, game, moves, notes):
    reading = read(text)
    assert (reading.match.game.name, names(reading.match)) == (game, moves)
    assert all(word in str(note) for word, note in zip(notes, reading.notes, strict=True))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("(;GM[1]SZ[19];B[dd])", "game of Go"),
        ("(;GM[1]SZ[15]KM[6.5];B[dd])", "game of Go"),
        ("(;GM[3];B[dd])", "not five in a row"),
        ("(;GM[4]\nAB[aa][cc];W[bb])", "Line 2.*set-up stones"),
        ("(;GM[4];B[aa]\n\n;B[bb])", "Line 3, move 2.*out of turn"),
        ("(;GM[4];B[aa]\n;W[aa])", "Line 2, move 2.*taken"),
        ("(;GM[4];B[zz])", "off the board"),
        ("(;GM[4]SZ[99])", "3 to 20"),
        ("(;GM[4];B[aa]\n;W[b", "Line 2.*cut short"),
        pytest.param("(;" * 1001 + ")" * 1001, "1,000 deep", id="too deep"),
        ("Piskvorky 20x20\n1,1\n0,4", "Line 3, move 2.*off the board"),
        ("Piskvorky 20x20\n1,1\n2,x\n3,3", "Line 3, move 2"),
        ("Piskvorky 20x20\n1,1\noops\n3,3", "Line 4"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(TicTacToeError, match=message):
        read(text)


@pytest.mark.parametrize("sample", [EXAMPLE, SGF, PSQ])
def test_a_mangled_file_gives_a_game_or_our_own_error(sample):
    rng, outcomes = Random(1), set()
    for _ in range(2500):
        data = bytearray(sample.encode(rng.choice(["utf-8"] * 5 + ["utf-16"])))
        for _ in range(rng.randint(1, 4)):
            at, source = rng.randrange(len(data) + 1), rng.randrange(len(data) + 1)
            pieces = (
                b"",
                rng.randbytes(2),
                data[source : source + 9],
                rng.choice('[]();\\\n"²').encode(),
            )
            data[at : at + rng.randint(0, 5)] = rng.choice(pieces)
        try:
            match = read(decode(bytes(data))).match
        except TicTacToeError as error:
            assert "\n" not in str(error)
            outcomes.add("error")
        else:
            assert read(game_text.write(match)).match.moves == match.moves
            outcomes.add("game")
    assert outcomes == {"game", "error"}


def test_things_that_hold_no_game(tmp_path):
    (tmp_path / "empty").touch()
    (tmp_path / "a.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + Random(1).randbytes(500))
    for name in ("empty", "a.png", "."):
        with pytest.raises(RecordError, match="no game in it"):
            read_file(str(tmp_path / name), CLASSIC)


def test_the_content_decides_the_format(tmp_path):
    (tmp_path / "game.ttt").write_text(SGF)
    assert read_file(str(tmp_path / "game.ttt"), CLASSIC).match.decision.winner == "x"


def test_a_failed_save_leaves_the_old_file_whole(tmp_path, monkeypatch):
    path = tmp_path / "game.ttt"
    save_file(path, read(EXAMPLE).match)

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(RecordError, match="No space left"):
        save_file(path, read("b2").match)
    assert (path.read_text(), list(tmp_path.iterdir())) == (EXAMPLE, [path])


def test_sgf_says_what_it_cannot_hold(tmp_path):
    (note,) = save_file(tmp_path / "a.sgf", read('[Game "gomoku"] [Mood "fine"] h8').match)
    assert "Mood" in str(note)
    with pytest.raises(RecordError, match="only games of five"):
        save_file(tmp_path / "b.sgf", read("b2").match)


@pytest.mark.skipif("PUBLIC_GAMES" not in os.environ, reason="other people's files are not shipped")
@pytest.mark.parametrize(
    ("file", "facts"),
    [
        ("2008-unfinished.psq", (20, 23, "o6", "s4", None)),
        ("2008-won.psq", (20, 26, "o6", "o5", "o")),
        ("2022-fastgame.psq", (20, 41, "c18", "n17", "x")),
        ("2022-standard.psq", (15, 80, "c4", "h11", "o")),
        ("online.psq", (20, 16, "j11", "o9", "o")),
        ("variations.sgf", (15, 2, "h8", "i8", None)),
        ("gb2312.sgf", (15, 16, "h8", "i8", None)),
    ],
)
def test_real_files(file, facts):
    match = read_file(str(Path(os.environ["PUBLIC_GAMES"], file)), CLASSIC).match
    moves = names(match).split()
    assert (match.game.grid.width, len(moves), moves[0], moves[-1], match.result) == facts
