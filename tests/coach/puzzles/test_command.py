import io
import json

import pytest

import tictactoe
from tests.puzzle_proofs import doubts
from tictactoe.cli.main import main
from tictactoe.coach.puzzles import GAMES, read_row
from tools import make_puzzles


def printed(capsys, *words):
    assert main(["puzzle", "--json", *words]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("game", [game.name for game in GAMES])
def test_json_can_be_replayed_and_follows_the_seed(game, capsys):
    words = ["--game", game, "--difficulty", "2", "--seed"]
    found = printed(capsys, *words, "1")
    assert (found["game"], found["difficulty"]) == (game, 2)
    end = tictactoe.position(game, board=found["board"], moves=" ".join(found["line"]))
    assert (end.result == found["board"].split()[1]) == (found["goal"] == "win")
    assert found == printed(capsys, *words, "1")
    assert len({printed(capsys, *words, seed)["id"] for seed in "2345"}) > 1


@pytest.mark.parametrize("theme", ["fork", "foul", "run-of-threats", "send"])
def test_a_theme_is_found_in_whichever_game_has_it(theme, capsys):
    assert printed(capsys, "--theme", theme)["motif"] == theme


def test_a_files_problems_are_set_one_by_one_without_their_answers(capsys, monkeypatch, tmp_path):
    file = tmp_path / "problems.sgf"
    file.write_text(
        "(;GM[4]SZ[15]AB[hh][ih][jh]AW[aa][ca][ea]PL[B]C[Secret];B[gh])"
        "(;GM[4]SZ[15]AB[hh]AW[hg]PL[B])"
        "(;GM[4]SZ[15]AB[hh][ih][jh]AW[hg][ii]PL[W])"
    )
    monkeypatch.setattr("tictactoe.coach.puzzles.problems._NODES", 2000)
    monkeypatch.setattr("sys.stdin", io.StringIO("k8\nnext\ng8\nnext\n"))
    assert main(["puzzle", str(file)]) == 0
    out, err = capsys.readouterr()
    assert ("Secret" in out, "Problem 2 is passed over" in err) == (False, True)
    assert out.index("win in 2") < out.index("Right.") < out.index("Solved: g8") < out.index("last")
    assert printed(capsys, str(file), "--number", "3")["goal"] == "hold"
    assert main(["puzzle", str(file), "--number", "4"]) == 2


def test_with_no_game_named_any_difficulty_is_found(capsys):
    assert printed(capsys)["game"] == "classic"
    assert printed(capsys, "--difficulty", "5")["difficulty"] == 5


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--game 7x7k5", "no puzzles for 7x7k5. Choose from classic"),
        ("--game classic --difficulty 5", "no puzzles of difficulty 5, only of 1"),
        ("--game classic --theme foul", 'theme "foul". Choose from win, block'),
        ("--theme win --difficulty 5", "no puzzles of difficulty 5"),
        ("--difficulty 6", "invalid choice"),
        ("--game chess", 'no game "chess"'),
    ],
)
def test_what_cannot_be_had_is_explained(words, cause, capsys):
    assert main(["puzzle", *words.split()]) == 2
    assert cause in capsys.readouterr().err


def test_a_puzzle_is_played_to_its_end_and_another_follows(capsys, monkeypatch):
    words = ["--game", "ultimate", "--difficulty", "3", "--seed", "2"]
    found = printed(capsys, *words)
    wrong, line = found["tempting"]["line"][0], found["line"]
    typed = ["help", "z99", wrong, "hint", "hint", "solution", *line[::2], "hint", "next"]
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(typed)))
    assert main(["puzzle", *words]) == 0
    out = capsys.readouterr().out
    for said in ("off the board", "Try again.", "The idea:", f"Try {line[0]}.", " ".join(line)):
        assert said in out
    assert out.index("Solved:") < out.index("is solved") < out.rindex("difficulty 3 of 5")


@pytest.mark.slow
@pytest.mark.parametrize(("name", "games"), [("misere", "5"), ("5x5k4", "4"), ("renju", "3")])
def test_the_tool_makes_true_puzzles_and_regrades_them_alike(name, games, tmp_path, monkeypatch):
    recipe = make_puzzles.RECIPES[name]._replace(each=1, longest=2, nodes=2000)
    monkeypatch.setitem(make_puzzles.RECIPES, name, recipe)
    make_puzzles.main([name, "--games", games, "--out", str(tmp_path)])
    made = (tmp_path / f"{name}.tsv").read_text()
    assert {tuple(doubts(read_row(row))) for row in made.splitlines()[1:]} == {()}
    make_puzzles.main([name, "--regrade", "--out", str(tmp_path)])
    assert (tmp_path / f"{name}.tsv").read_text() == made


@pytest.mark.slow
def test_the_tool_repeats_itself(tmp_path):
    for folder in "ab":
        make_puzzles.main(["ultimate", "--games", "2", "--out", str(tmp_path / folder)])
    first, second = ((tmp_path / folder / "ultimate.tsv").read_text() for folder in "ab")
    assert first == second
    assert first.count("\n") > 1
