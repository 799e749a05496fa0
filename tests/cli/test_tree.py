import json
from xml.etree import ElementTree

import pytest

from tests.running import run
from tests.searches import LECTURE
from tictactoe.cli.main import main


def tree(capsys, *words):
    assert main(["tree", "--json", *map(str, words)]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("switches", [(), ("--no-pruning",), ("--no-ordering", "--symmetry")])
def test_two_plies_of_open_lines_give_the_textbooks_values(switches, capsys):
    found = tree(capsys, "--depth", 2, "--evaluation", "open-lines", *switches)
    corners, edges = ("a1", "a3", "c1", "c3"), ("a2", "b1", "b3", "c2")
    assert found["moves"] == {"b2": 1} | dict.fromkeys(corners, -1) | dict.fromkeys(edges, -2)
    assert (found["move"], found["value"], found["proven"]) == ("b2", 1, False)


def test_a_whole_tree_has_the_values_of_the_side_to_move(capsys):
    found = tree(capsys, "--board", "oo./xx./... o")
    assert (found["move"], found["value"], found["proven"]) == ("c3", 1, True)
    assert (found["moves"]["a1"], "a1" in found["bounded"]) == (-1, True)


def test_a_huge_estimate_stays_a_number_and_loses_to_a_real_win(capsys, tmp_path):
    (file := tmp_path / "mine.py").write_text("def evaluate(position):\n    return -1e300\n")
    found = tree(capsys, "--moves", "a1 b1 a2 b2", "--depth", 1, "--evaluation", file)
    assert (found["move"], found["value"], found["moves"]["c1"]) == ("a3", "win", 1e300)


def test_the_textbooks_tree_of_numbers(capsys):
    found = tree(capsys, "--numbers", "[[3,12,8],[2,4,6],[14,5,2]]")
    assert (found["value"], found["leaves"], found["nodes"]) == (3, [3, 12, 8, 2, 14, 5, 2], 11)


@pytest.mark.parametrize(
    ("words", "nodes"),
    [
        (["--plain"], 18_297),
        (["--plain", "--board", ".../oxo/xx. o"], 23),
        (["--board", ".../oxo/xx. o"], 24),
    ],
)
def test_plain_values_give_the_textbooks_cuts(words, nodes, capsys):
    assert tree(capsys, "--no-ordering", "--no-table", *words)["nodes"] == nodes


def test_a_files_depth_is_used_so_that_the_move_is_the_bots(capsys, tmp_path):
    (file := tmp_path / "mine.py").write_text("DEPTH = 1\ndef evaluate(position):\n    return 0\n")
    assert tree(capsys, "--evaluation", file)["depth"] == 1
    assert tree(capsys, "--evaluation", file, "--depth", 2)["depth"] == 2


def test_a_worksheet_has_only_the_leaves_and_its_key_the_rest(qapp, capsys, tmp_path):
    sheet, key = tmp_path / "sheet.svg", tmp_path / "key.svg"
    tree(capsys, "--numbers", "[[3,12],[2,4]]", "--blank", "--out", sheet, "--key", key)
    blank, answers = (
        {*map(str.strip, ElementTree.parse(f).getroot().itertext())} for f in (sheet, key)
    )
    assert {"3", "12", "2", "4"} <= blank & answers
    assert {
        "≤ 2",
        "α 3",
        "Answer key",
        "6 of the 7 nodes are searched. Savings: pruning.",
    } <= answers - blank


def test_a_plain_terminal_keeps_a_value_apart_from_its_distance():
    assert (
        "with the value +1(5)." in run("tree", "--moves", "b2 b1", PYTHONIOENCODING="ascii").stdout
    )


def test_a_picture_needs_no_display(tmp_path):
    out = tmp_path / "tree.svg"
    unset = dict.fromkeys(("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    done = run("tree", "--moves", LECTURE, "--out", out, **unset)
    assert (done.returncode, done.stderr) == (0, "")
    texts = [text.strip() for text in ElementTree.parse(out).getroot().itertext()]
    assert (texts.count("MAX"), texts.count("MIN"), texts.count("cut")) == (3, 3, 9)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--depth 0", "from 1 to 99"),
        ("--depth two", "from 1 to 99"),
        ("--evaluation open", "open-lines or a .py file"),
        ("--evaluation missing.py", "missing.py"),
        ("--out tree.jpg", ".svg or .png"),
        ("--depth 1 --out nowhere/tree.svg", "Cannot save"),
        ("--board xxx/oo./...", "The game is over"),
        ("--depth 1 --step 20 --out tree.svg", "from 0 to 19"),
        ("--depth 1 --step -1 --out tree.svg", "from 0 to 19"),
        ("--step 1", "--out"),
        ("--numbers [[1,2]", "never closed"),
        ("--numbers [1,2] --moves b2", "either --numbers or --moves"),
        ("--random 1 --depth 7", "at most 6"),
        ("--key tree.pdf", "needs --blank"),
        ("--blank --depth 5 --out tree.pdf", "Depth 3 fits"),
    ],
)
def test_bad_input_names_its_cause(words, cause, capsys, qapp, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["tree", *words.split()]) == 2
    printed = capsys.readouterr()
    assert (cause in printed.err, printed.out, list(tmp_path.glob("tree.*"))) == (True, "", [])
