"""Files of many games, and RenLib's books."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.cases import DATA
from tests.formats.reading import moves, outline, read, read_all, says
from tests.formats.test_round_trips import FIVES, facts, matches
from tictactoe.errors import RecordError, TicTacToeError
from tictactoe.formats import files, game_text, renlib, sgf
from tictactoe.formats.files import Collection

BOOK = (
    renlib.SIGNATURE
    + b"\3\0"
    + b"\xff" * 10
    + b"\x78\x08Centre\bBest.\0\0"
    + b"\x68\x81\0\1A\0"
    + b"\x5a\x50"
    + b"\x69\x49\0\1Or\0\0B1\0\0"
)


@pytest.mark.parametrize(
    ("file", "games"),
    [
        ("collection.sgf", ["h8 i7", "h8 h7", "h8 g9"]),
        ("playok-two-games.txt", ["d11 e13 e14 d10", "h8 h9 i9 j10"]),
        ("problems-as-variations.sgf", ["g8", "f10"]),
    ],
)
def test_any_game_of_a_file_can_be_chosen(file, games):
    collection = Collection.of_file(str(DATA / "files" / file))
    assert [moves(found.record) for found in read_all(collection)] == games
    assert collection.read(number=2).notes == ()
    assert says(collection.read().notes, f"{len(games)} in all")
    with pytest.raises(RecordError, match=f"no game 9. It holds {len(games)}"):
        collection.read(number=9)


@pytest.mark.parametrize(
    ("sound", "damaged"),
    [
        ("(;GM[4];B[hh];W[ig])", "(;GM[4];B[hh];W[hh])"),
        ("(;GM[4];B[hh];W[ig])", "(;GM[4];B[hh](;W[i"),
        ("(;GM[4];B[hh];W[ig])", "(;GM[4];B[hh]C[never closed"),
        ('[Game "gomoku"]\n\nh8 i9\n', '[Game "gomoku"]\n\nh8 h8\n'),
        ('[Game "gomoku"]\n\nh8 i9 {fine}\n', '[Game "gomoku"]\n\nh8 {never closed\n'),
        ("Piskvorky 15x15\n8,8\n9,7", "Piskvorky 15x15\n8,8\n8,8"),
    ],
)
def test_a_damaged_game_is_named_and_spoils_no_other(sound, damaged):
    first, error, last = read_all(Collection.of_text(f"{sound}\n{damaged}\n{sound}"))
    assert moves(first.record) == moves(last.record) == "h8 i9"
    assert str(error).startswith("Game 2: Line ")


@pytest.mark.parametrize("write", [game_text.write, lambda record: sgf.write(record).text])
@settings(max_examples=25)
@given(st.lists(matches(FIVES, ["Event", "Title"]), min_size=2, max_size=3))
def test_any_games_survive_in_one_file(write, records):
    again = read_all(Collection.of_text("\n".join(map(write, records))))
    assert [facts(found.record) for found in again] == list(map(facts, records))


def test_games_are_listed_by_their_tags_without_being_read():
    games = Collection.of_text('[X "Ann"]\nzz b2 a1\n\n[X "Bo"]\n[Event "Cup"]\nb2 b2').games
    assert [game.tags for game in games] == [{"X": "Ann"}, {"X": "Bo", "Event": "Cup"}]


def test_a_file_past_a_limit_is_refused(monkeypatch, tmp_path):
    monkeypatch.setattr(files, "MOST_GAMES", 3)
    with pytest.raises(RecordError, match="can hold 3 games"):
        read("(;GM[4];B[hh])" * 4)
    with (tmp_path / "huge.sgf").open("wb") as file:
        file.truncate(files.MOST_FILE_BYTES + 1)
    with pytest.raises(RecordError, match="larger than 64 MB"):
        Collection.of_file(file.name)


def test_a_renlib_book_has_its_comments_labels_and_marks():
    book = renlib.read(BOOK).record
    assert outline(book) == "h8{Centre\nBest.}(h9(j10) i9{Or})"
    drawn = [each for node in book.tree.walk() for each in node.markup]
    named = [(book.variant.grid.name(cell), shape, text) for cell, shape, text in drawn]
    assert named == [("h9", "label", "A"), ("i9", "label", "B1"), ("j10", "triangle", "")]


def test_a_renlib_book_that_is_cut_within_a_text_is_an_error():
    with pytest.raises(RecordError, match="damaged or cut short"):
        renlib.read(BOOK[:20] + b"\x78\x08no end")


def test_any_changed_byte_of_a_renlib_book_gives_a_tree_or_an_error():
    errors = 0
    for at in range(20, len(BOOK)):
        for byte in (0, 1, 8, 0x10, 0x20, 0x40, 0x41, 0x78, 0x80, 0xC9, 0xFF, BOOK[at] ^ 1):
            try:
                book = renlib.read(BOOK[:at] + bytes([byte]) + BOOK[at + 1 :]).record
            except TicTacToeError:
                errors += 1
            else:
                assert read(game_text.write(book)).record.tree == book.tree
    assert 0 < errors < 12 * (len(BOOK) - 20)
