"""What Why? shows."""

import json

import pytest

from tests.cases import DATA
from tests.coach import careless
from tests.formats.reading import read, read_file
from tests.running import run
from tictactoe.coach.lesson import Feat, Slip, best_moment, plain_fault


def lesson(moves, game="classic"):
    record = read(f'[Game "{game}"]\n{moves}').record
    fault = plain_fault(record)
    return fault and (fault.slip, fault.number, " ".join(record.variant.grid.names(fault.better)))


@pytest.mark.parametrize(
    ("moves", "shown"),
    [
        # The game was lost at move 3, in theory.
        ("a2 c1 b1 c3 a3 c2", (Slip.UNBLOCKED_LINE, 5, "c2")),
        ("a1 b1 a2 b2 c3 b3", (Slip.MISSED_WIN, 5, "a3")),
        ("a1 b2 c3 a3 c1 c2 b1", (Slip.ALLOWED_FORK, 4, "b3 a2 c2 b1")),
        ("b2 a1 a3 c1 b1 b3 a2 c2 c3", None),
        ("a1 b1", None),
    ],
)
def test_the_plainest_fault_at_classic(moves, shown):
    assert lesson(moves) == shown


def test_a_line_of_ones_own_is_the_fault_at_misere():
    assert lesson("a1 b1 a2 c2 a3", "misere")[:2] == (Slip.LOST_AT_ONCE, 5)


def test_an_ignored_three_comes_before_any_deep_fault():
    file = DATA / "files" / "ignored-three.ttt"
    fault = plain_fault(read_file(file).record)
    assert fault.slip is Slip.UNBLOCKED_THREE
    assert json.loads(run("review", file, "--json", "--seconds", 0.01).stdout)["lesson"] == (
        fault.number
    )


@pytest.mark.parametrize("level", ["easy", "medium"])
@pytest.mark.parametrize(("game", "games"), [("classic", 25), ("gomoku", 4)])
def test_a_checker_of_its_own_agrees(game, games, level):
    records = [careless.lost_game(game, level, seed) for seed in range(1000, 1000 + games)]
    assert any(map(careless.plain_faults, records))
    assert list(filter(None, map(careless.doubt, records))) == []


def test_a_win_is_praised_for_its_fork():
    assert best_moment(read("a1 b2 c3 a3 c1 c2 b1").record) == (Feat.FORK, 5)
