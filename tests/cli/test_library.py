"""`games`, `import`, `--person`, and the options for files of many games."""

import io
import json

import pytest

from tests.cases import DATA
from tictactoe.cli.main import main

COLLECTION = DATA / "files" / "collection.sgf"


@pytest.fixture
def command(capsys, monkeypatch):
    def run(*words, stdin="", status=0):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        assert main(list(map(str, words))) == status
        out, run.errors = capsys.readouterr()
        return json.loads(out) if "--json" in words and not status else out

    return run


def test_import_adds_every_game_once(command):
    assert command("import", COLLECTION, "--number", 2, "--json") == {"added": 1, "skipped": 0}
    assert command("import", COLLECTION, "--json") == {"added": 2, "skipped": 1}
    assert "library: 0. There already: 3." in command("import", COLLECTION)
    games = command("games", "--json")["games"]
    assert [game["title"] for game in games] == ["Game 3", "Game 1", "Game 2"]
    wanted = {"kind": "study", "game": "renju", "x": "", "o": "", "moves": ["h8", "g9"]}
    assert games[0] == games[0] | wanted | {"result": None}


def test_import_names_a_damaged_game_and_takes_the_rest(command):
    text = "(;GM[4];B[hh])(;GM[4];B[hh];W[hh])(;GM[4];B[aa])"
    assert command("import", "-", "--json", stdin=text)["added"] == 2
    assert "Game 2: " in command.errors
    assert command.errors.count("names no game") == 1
    command("import", "-", stdin="(;GM[4];B[zz])" * 2, status=2)
    assert "Every game in it is damaged" in command.errors


@pytest.mark.parametrize(
    ("text", "found"),
    [("ann", ["a"]), ("CUP", ["b"]), ("妙手", ["b"]), ("%", []), ("n", ["b", "a"])],
)
def test_games_are_found_by_player_title_or_comment(command, text, found):
    games = "(;GM[4]PB[Ann];B[aa])(;GM[4]GN[Cup final];B[ba];W[cc]C[妙手])"
    command("import", "-", stdin=games)
    listed = command("games", "--find", text, "--json")["games"]
    assert [game["moves"][0][0] for game in listed] == found


def test_each_person_has_their_own_games(command):
    command("play", "--person", "Mia", "--two-players", stdin="a1\nb1\na2\nb2\na3\n")
    command("play", "--person", "Leo", "--level", "easy", stdin="b2\nresign\n")
    command("import", COLLECTION)
    (mias,) = command("games", "--person", "mia", "--json")["games"]
    (leos,) = command("games", "--person", "Leo", "--json")["games"]
    assert (mias["kind"], mias["x"], mias["result"], len(mias["moves"])) == ("game", "Mia", "x", 5)
    assert (leos["x"], leos["o"], leos["result"]) == ("Leo", "Computer (easy)", "o")
    assert len(command("games", "--json")["games"]) == 5
    command("games", "--person", "Zoe", status=2)
    assert 'nobody called "Zoe"' in command.errors


def test_any_game_of_a_file_is_shown_and_all_are_converted(command, tmp_path):
    command("convert", COLLECTION, tmp_path / "all.ttt", "--all")
    shown = command("show", tmp_path / "all.ttt", "--number", 3, "--json")
    assert (shown["games"], shown["moves"], shown["notes"]) == (3, ["h8", "g9"], [])
    command("convert", COLLECTION, tmp_path / "all.psq", "--all", status=2)
    assert not (tmp_path / "all.psq").exists()


def test_swap2_and_a_clock_in_the_terminal(command):
    flags = "--two-players", "--opening-rule", "swap2", "--clock", "5+3"
    said = command("play", *flags, stdin="h8\nh9\ni9\na1\nhint\nadd\na1\nb1\nwhite\nc1\n")
    assert "Type one of these: black, white, add." in said
    assert "Choose one of these" in said
    assert "no hints until" in said
    assert "Time left: X 5:0" in said
    (game,) = command("games", "--json")["games"]
    assert (game["x"], game["moves"]) == ("Player 2", ["h8", "h9", "i9", "a1", "b1", "c1"])


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("play --opening-rule swap3", "swap2, soosyrv-8"),
        ("play --opening-rule soosyrv-8 --game gomoku", "not played at gomoku"),
        ("play --opening-rule swap2 --moves h8", "empty board"),
        ("match easy easy --clock fast", "not a clock"),
        ("tournament easy hard --clock 1+0 --seconds 1", "either --clock or --seconds"),
    ],
)
def test_bad_rules_and_clocks_are_refused(command, words, cause):
    command(*words.split(), status=2)
    assert cause in command.errors


@pytest.mark.slow
def test_a_tournament_under_an_opening_rule_and_a_clock(command):
    flags = "--opening-rule", "soosyrv-8", "--clock", "0.1+0.1", "--json"
    found = command("tournament", "beginner", "medium", *flags)
    assert (found["game"], sum(row["points"] for row in found["standings"])) == ("renju", 2)
