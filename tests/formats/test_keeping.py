"""Reading and saving lose nothing, and never destroy what they were not asked to."""

import json
import shutil
import tracemalloc
from contextlib import suppress

import pytest

from tests.cases import DATA
from tests.formats.reading import moves, outline, read, read_all, read_file, says
from tests.running import run
from tictactoe.errors import RecordError
from tictactoe.formats import saving, sgf
from tictactoe.formats.files import Collection
from tictactoe.game.opening_rules import find_opening_rule

FILES = DATA / "files"


@pytest.fixture
def copied(tmp_path):
    return lambda name: tmp_path / shutil.copyfile(FILES / name, tmp_path / name)


def labels(record, ply):
    node = record.tree.along(record.moves)[ply]
    return {record.variant.grid.name(drawn.cell): drawn.text for drawn in node.markup}


@pytest.mark.parametrize(
    ("name", "words", "cause", "left"),
    [
        ("three-games.sgf", [], "It holds 3 games", 1),
        ("three-games.sgf", ["--number", 2], "It holds 3 games", 1),
        ("one-damaged-of-three.sgf", ["--all"], "Game 2 of it is damaged", 2),
    ],
)
def test_convert_drops_no_game_unless_it_is_forced(name, words, cause, left, copied):
    file = copied(name)
    done = run("convert", file, file, *words)
    assert (done.returncode, file.read_bytes()) == (2, (FILES / name).read_bytes())
    assert cause in done.stderr
    assert run("convert", file, file, *words, "--force").returncode == 0
    assert len(saving.games_at(file)) == left


def test_a_read_only_file_is_never_replaced(copied):
    (file := copied("korean.sgf")).chmod(0o444)
    done = run("convert", FILES / "soosorv.sgf", file, "--force")
    assert (done.returncode, file.read_bytes()) == (2, (FILES / "korean.sgf").read_bytes())
    assert "read-only" in done.stderr


def test_csv_replaces_only_a_csv_file(copied):
    file = copied("ignored-three.ttt")
    done = run("tournament", "easy", "beginner", "--csv", file)
    assert (done.returncode, file.read_bytes()) == (2, (FILES / file.name).read_bytes())


@pytest.mark.parametrize("name", ["three-encodings.sgf", "one-damaged-of-three.sgf"])
def test_one_game_is_replaced_and_the_others_keep_their_bytes(name, copied):
    file, new = copied(name), read("(;GM[4]RU[Renju]PB[新];B[aa])").record
    _, *others = saving.games_at(file)
    assert saving.can_keep(others, file)
    saving.save(file, [new, *others])
    assert read_file(file).record == new
    assert all(line in file.read_bytes() for line in (FILES / name).read_bytes().splitlines()[1:])


@pytest.mark.parametrize("ending", ["sgf", "ttt"])
def test_the_writing_program_and_the_order_of_tags_make_no_other_game(ending):
    done = run("import", FILES / f"same-game-twice.{ending}", "--json")
    assert json.loads(done.stdout) == {"added": 1, "skipped": 1}


@pytest.mark.parametrize(
    ("name", "blacks"),
    [
        ("three-encodings.sgf", ["北京队", "東京支部", "Málaga"]),
        ("cut-character.sgf", ["北京队"]),
        ("korean.sgf", ["서울"]),
    ],
)
def test_each_game_is_read_by_its_own_declaration(name, blacks):
    found = read_all(Collection.of_file(str(FILES / name)))
    assert [(r.record.names[0], moves(r.record), r.notes) for r in found] == [
        (black, "h8 i8", ()) for black in blacks
    ]


@pytest.mark.parametrize(
    ("name", "line", "ply", "expected"),
    [
        ("gbk-labels.sgf", "h8 i9 a15", 0, {"h8": "天元"}),
        ("old-labels.sgf", "h8 i8", 2, {"j6": "a", "k5": "b"}),
        ("labels.lib", "h8 h9 i9", 2, {"j10": "A", "g7": "B"}),
    ],
)
def test_labels(name, line, ply, expected):
    record = read_file(FILES / name).record
    assert (moves(record), labels(record, ply)) == (line, expected)
    assert name.startswith("gbk") or record.tree.size == len(record.moves)


@pytest.mark.parametrize("ending", [b"", b"\x00", b"\x6a\x80"], ids=["whole", "stray", "open"])
def test_renlib_has_old_comments_and_trees_that_are_left_open(ending, tmp_path):
    data = (FILES / "old-comment.lib").read_bytes()
    (tmp_path / "book.lib").write_bytes(data[:-1] + b"\x00" + ending if ending else data)
    assert outline(read_file(tmp_path / "book.lib").record).startswith("h8{good}(h9(i9")


@pytest.mark.parametrize("name", ["Soosõrv-8", "soosorv8", "Soosyrv 8", "soosyrv"])
def test_soosyrv_has_several_spellings(name):
    assert find_opening_rule(name).name == "soosyrv-8"
    record, notes, _ = read(f"(;GM[4]RU[{name}];B[hh])")
    assert (record.variant.name, notes) == ("renju", ())


def test_stones_that_cannot_be_read_are_named():
    notes = read_file(FILES / "stones-in-unknown-properties.sgf").notes
    assert says(notes, "names no game", "Stones may be missing: QPR, QSLW")


def test_a_guessed_rule_offers_the_other_two():
    record, _, others = read("(;GM[4];B[hh])")
    assert [game.name for game in (record.variant, *others)] == [
        "gomoku",
        "gomoku-standard",
        "renju",
    ]


def test_the_players_of_a_variation_are_kept_with_a_note():
    found = read("(;GM[4]RU[Renju];B[hh](;W[ig]PB[A]RE[B+R])(;W[ih]PB[C]RE[W+R]))")
    assert (found.record.names[0], found.record.result) == ("A", "x")
    assert outline(found.record) == "h8(i9 i8{X: C\nResult: W+R})"
    assert says(found.notes, "kept as comments")


@pytest.mark.parametrize(
    ("given", "written", "absent"),
    [
        (r"AP[My\:App:1.0];B[hh]", r"AP[My\:App:1.0]", "PB["),
        ("RE[Void];B[hh]", "RE[Void]", "Player"),
        (";B[hh]BL[10];BL[9]", "BL[9]", "[10]"),
        (r";B[hh]LB[aa:x\:y]", r"LB[aa:x\:y]", "PW["),
    ],
)
def test_saving_writes_sound_sgf(given, written, absent):
    text = sgf.write(read(f"(;GM[4]RU[Renju]{given})").record).text
    assert (written in text, absent in text) == (True, False)


@pytest.mark.parametrize(
    "body",
    [
        lambda: ";B[hh]TR" + "[aa:zz]" * 6000,
        lambda: "C[" + "x" * 100_000 + "]" + "(;AB[hh])" * 6000,
        lambda: ";B[hh]XX" + "[]" * 4_000_000,
    ],
)
def test_a_small_file_takes_little_memory(body):
    text = f"(;GM[4]SZ[15]{body()})"
    tracemalloc.start()
    with suppress(RecordError):
        read(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20e6 + 6 * len(text)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("<database", '<!DOCTYPE database [<!ENTITY a "b">]><database', "Line 2: It declares"),
        ("</games>", "", "damaged or cut short"),
    ],
)
def test_a_bad_database_is_refused(old, new, cause, tmp_path):
    (tmp_path / "a.rif").write_text((FILES / "database.rif").read_text().replace(old, new))
    with pytest.raises(RecordError, match=cause):
        read_file(tmp_path / "a.rif")
