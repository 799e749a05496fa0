"""The object files, against the same kernels as Numba itself runs them."""

import shutil
import threading
from functools import cache

import pytest

import tictactoe
from tests.running import run
from tictactoe import engine
from tictactoe.engine import Limit
from tictactoe.engine.kernels import machine_code
from tictactoe.engine.kernels.memory import Memory, set_claim, sharing_table_with
from tictactoe.engine.kernels.rows.adapter import Adapter
from tictactoe.engine.scores import INFINITY
from tools.kernels import compiler

POSITIONS = [
    ("gomoku", "h8 i9 j8 g7 f9"),
    ("gomoku-standard", "c3 d4 e3 c5"),
    ("renju", "h8 h9 i9 g7 j10 g8"),
    ("5x5k4", "c3 b2"),
    ("ultimate", "e5 d6"),
]


def in_two_threads():
    """A helper fills the table, one after the other so that it repeats. Some moves are claimed."""
    main, position = Memory.zeroed(), tictactoe.position(*POSITIONS[0])
    main.slot_mask, main.node_limit = 0xFFFF, 10**9
    helper = sharing_table_with(main)
    helper.node_limit = 10**9
    thread = threading.Thread(target=Adapter(position, helper).search, args=(8, -500, 500))
    thread.start()
    thread.join()
    kernel = Adapter(position, main)
    for cell in position.moves()[::2]:
        kernel.play(cell)
        set_claim(main, kernel.key, True)
        kernel.take_back(cell)
    return kernel.search(10, -INFINITY, INFINITY), main.nodes, helper.nodes


def answers():
    positions = [tictactoe.position(*each) for each in POSITIONS]
    analyses = [engine.analyze(position, Limit(nodes=60_000)) for position in positions]
    return analyses, engine.find_vct(positions[2], Limit(nodes=20_000)), in_two_threads()


@pytest.fixture
def answers_with(monkeypatch):
    def with_(name, replacement):
        with monkeypatch.context() as patch:
            for cached in ("_entry", "_loaded"):
                patch.setattr(
                    machine_code, cached, cache(getattr(machine_code, cached).__wrapped__)
                )
            patch.setattr(machine_code, name, replacement)
            return answers()

    return with_


@pytest.mark.slow
def test_each_processors_object_gives_numbas_scores_and_node_counts(answers_with):
    addresses = {}
    for kernel, dispatcher in compiler.under_numba().items():
        [compiled] = dispatcher.overloads.values()
        address = compiled.library.get_pointer_to_function(compiled.fndesc.mangled_name)
        addresses[machine_code.symbol(kernel)] = address
    expected = answers_with("load", lambda: addresses.get)
    assert all(analysis.nodes > 10_000 for analysis in expected[0])
    for processor in {machine_code.BASELINE, machine_code.this_processor()}:
        assert answers_with("this_processor", lambda p=processor: p) == expected, processor


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("kernels/rows/search.py", "memory.nodes += 1", "memory.nodes += 2"),
        ("scores.py", "WIN = 1_000_000", "WIN = 2_000_000"),
        ("kernels/rows/weights.py", "    lead: int", "    extra: int\n    lead: int"),
    ],
    ids=["kernel", "constant", "struct"],
)
def test_an_object_of_other_source_is_refused(tmp_path, file, old, new):
    shutil.copytree(tictactoe.__path__[0], tmp_path / "tictactoe")
    assert run("warm-up", PYTHONPATH=str(tmp_path)).stdout == "The engine is ready.\n"
    source = tmp_path / "tictactoe" / "engine" / file
    source.write_text(source.read_text("utf-8").replace(old, new), "utf-8")
    done = run("warm-up", PYTHONPATH=str(tmp_path))
    assert (done.returncode, done.stdout) == (1, "")
    assert "was not built from this source" in done.stderr


def test_a_search_never_imports_numba():
    code = "import sys, tictactoe as t; t.solve(t.position('4x4k3')); print('numba' in sys.modules)"
    assert run(python=code).stdout == "False\n"


@pytest.mark.parametrize(("game", "moves"), [("gomoku", "h8 h9 h10"), ("renju", "h8")])
def test_mirror_images_get_one_score_and_mirrored_lines(game, moves):
    found = engine.analyze(tictactoe.position(game, moves), Limit(nodes=30_000))

    def mirrored(name):
        return chr(ord("o") - (ord(name[0]) - ord("a"))) + name[1:]

    for name, value in found.moves.items():
        assert found.moves[mirrored(name)] == value
        assert bool(found.moves[mirrored(name)].line) == bool(value.line)
        assert value.line[:1] in ((), (name,))
