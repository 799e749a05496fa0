from itertools import combinations, pairwise

import pytest

from tests.cases import table
from tests.formats.reading import others, read_file, says
from tictactoe.formats.decoding import decode
from tictactoe.game.seats import Seats

NAMES = [
    ("gb18030", "张三", "李四"),
    ("gb18030", "曹冬", "祁观"),
    ("shift_jis", "田中", "鈴木"),
    ("cp1251", "Иванов", "Петров"),
    ("cp1252", "Größer", "Weiß"),
    ("cp1252", "José", "François"),
]


@pytest.fixture
def opened(tmp_path):
    def open_bytes(data):
        (tmp_path / "game").write_bytes(data)
        match, notes, _ = read_file(tmp_path / "game")
        return [seat.name for seat in Seats.named_in(match)], others(notes)

    return open_bytes


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_unicode_is_never_a_guess(opened, encoding, end):
    assert opened(f"[X “小明”]{end}b2 a1{end}c3".encode(encoding)) == (["小明", ""], ())


@pytest.mark.parametrize(("encoding", "black", "white"), NAMES)
def test_an_undeclared_encoding_is_guessed_with_a_note(opened, encoding, black, white):
    names, notes = opened(f"(;GM[4]PB[{black}]PW[{white}];B[hh])".encode(encoding))
    assert names == [black, white]
    assert says(notes, "was guessed")


@pytest.mark.parametrize(
    ("encoding", "black", "white"),
    [
        *NAMES,
        ("big5", "林書玄", "陳科翰"),
        ("euc_kr", "김철수", "이영희"),
        ("koi8_r", "Иванов", "Петров"),
        ("iso8859_2", "Dvořák", "Šťastný"),
        ("gb2312", "小谢", "Ann"),  # These bytes are also UTF-8.
        ("shift_jis", "十表", "評価"),  # These end in a backslash and a bracket.
        ("windows-1257", "Jānis", "Bērziņš"),
    ],
)
def test_a_declared_encoding_is_believed(opened, encoding, black, white):
    data = f"(;GM[4]CA[{encoding}]PB[{black}]PW[{white}];B[hh])".encode(encoding)
    assert opened(data) == ([black, white], ())


@pytest.mark.parametrize(
    ("declared", "actual"),
    [("gb2312", "utf-8"), ("gb2312", "gbk"), ("UTF-8", "gbk"), ("punycode", "gbk")],
)
def test_a_false_declaration_is_seen_through(opened, declared, actual):
    assert opened(f"(;GM[4]CA[{declared}]PB[朱镕基];B[hh])".encode(actual))[0] == ["朱镕基", ""]


def test_only_sgf_declares_an_encoding():
    assert decode("[X é] b2 {(;CA[gb2312])}".encode()).text.startswith("[X é]")


def test_a_guess_that_changes_nothing_is_not_mentioned(opened):
    assert opened("[X Ann]\n« b2 » « a1 »".encode("cp1252")) == (["Ann", ""], ())


def guessed_right(text, encoding):
    return decode(text.encode(encoding)).text == text


def test_nearly_all_small_files_that_declare_nothing_are_read_right():
    right = [
        guessed_right(f"(;GM[4]SZ[15]PB[{black}]PW[{white}]{more};B[hh])", row["encoding"])
        for row in table("files/encodings.tsv")
        for black, white in list(combinations(row["teams"].split(), 2))[::3]
        for more in ("", f"EV[{row['event']}]C[{row['comment']}]")
    ]
    assert sum(right) / len(right) > 420 / 438


def test_a_reader_of_chinese_gets_chinese(monkeypatch):
    monkeypatch.setenv("LC_ALL", "zh_CN.UTF-8")
    names = [family + given for family in "王李张刘陈" for given in "伟芳娜敏静"]
    assert all(guessed_right(f"(;PB[{a}]PW[{b}];B[hh])", "gbk") for a, b in pairwise(names))
