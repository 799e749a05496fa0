"""Trees of numbers, and tracing them by hand."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tictactoe
from tests.searches import narrate
from tictactoe.lab.experiment import Setup, Switches
from tictactoe.lab.numbers import TEXTBOOK, random_numbers, read_numbers
from tictactoe.lab.practice import Written
from tictactoe.phrases.searching import Narrator

LEAVES = st.integers(-4, 4) | st.floats(-1e6, 1e6)
TREES = st.lists(
    st.recursive(LEAVES, lambda trees: st.lists(trees, min_size=1, max_size=4), max_leaves=25),
    min_size=2,
    max_size=4,
)
RIGHT = {
    "A": Written("3", "3", "inf"),
    "B": Written("3", "-inf", "3"),
    "C": Written("<= 2", "3", "2"),
    "C2": Written(cut=True),
    "C3": Written(cut=True),
    "D": Written("2", "3", "2"),
}


def alpha_beta(node, visits, alpha=-math.inf, beta=math.inf, is_max=True, path=()):
    """As Russell and Norvig print it. `visits` gets each node's path, value, α and β."""
    value = node
    if isinstance(node, list):
        value = -math.inf if is_max else math.inf
        for index, child in enumerate(node):
            found = alpha_beta(child, visits, alpha, beta, not is_max, (*path, index))
            value = max(value, found) if is_max else min(value, found)
            if value >= beta if is_max else value <= alpha:
                break
            alpha, beta = (max(alpha, value), beta) if is_max else (alpha, min(beta, value))
    visits.append((path, isinstance(node, list), value, alpha, beta))
    return value


def worksheet(numbers, negamax=False):
    setup = Setup(worksheet=True)
    trace = narrate(read_numbers(str(numbers)).start(), setup).trace
    return Narrator(trace, setup, negamax, {})


def corrected(written, negamax=False):
    sheet = worksheet(TEXTBOOK, negamax)
    numbers = {sheet.name(number): number for number in range(13)}
    sheet.entries.update({numbers[name]: entry for name, entry in written.items()})
    return sheet.correction()[1]


@pytest.mark.slow
@settings(max_examples=150)
@given(TREES)
def test_the_leaves_visited_are_those_of_an_alpha_beta_written_apart(numbers):
    tree, value = tictactoe.tree(numbers), alpha_beta(numbers, visits := [])
    assert tree.leaves == [found for _, is_inner, found, _, _ in visits if not is_inner]
    assert (tree.value, tree.nodes) == (value, len(visits))
    assert list(tree.moves.values()) == [alpha_beta(n, [], is_max=False) for n in numbers]


@given(st.integers(0, 10**6), st.integers(2, 4))
def test_a_trace_by_the_textbooks_algorithm_is_marked_right(seed, depth):
    numbers = random_numbers(seed, depth).numbers
    sheet, _ = worksheet(numbers), alpha_beta(numbers, visits := [])
    for path, _, *found in reversed(visits):
        number = 0
        for index in path:
            number = list(sheet.trace.children(number))[index]
        sheet.entries[number] = Written(*map(str, found))
        sheet.entries.update(dict.fromkeys(sheet.trace.children(number), Written(cut=True)))
    assert sheet.correction()[0] is None


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({}, "All of it is right. The search ends: MAX plays B, with the value 3."),
        ({"C": Written("3", "3", "3")}, "All of it is right."),  # Fail-hard.
        (
            {"B": Written("12"), "D": Written("14")},
            "The value at B is not 12. B1 returns 3 to MIN.",
        ),
        ({"C": Written("2", "-inf", "2")}, "α at C is not -inf. MAX tries C, and hands α = 3"),
        ({"C3": Written()}, "A cut is missing. Cut C2, C3, since α ≥ β."),
        (
            {"D3": Written(cut=True)},
            "D3 is not cut. When its turn comes, α = 3 is still below β = 5",
        ),
        ({"D": Written()}, "Nothing is wrong so far. Go on at D."),
    ],
)
def test_the_first_step_that_went_wrong_is_told(change, told):
    assert corrected(RIGHT | change).startswith(told)


def test_in_negamax_the_values_are_for_the_side_to_move():
    assert corrected({"B": Written("3")}, negamax=True).startswith("The value at B is not 3.")
    assert corrected({"B": Written("-3", "-3", "∞")}, negamax=True).startswith("Nothing is wrong")


def test_a_worksheet_shows_only_the_leaves():
    sheet = worksheet(TEXTBOOK)
    faces = [sheet.face(number, sheet.trace.last_step) for number in range(13)]
    assert " ".join(filter(None, (face.value for face in faces))) == "3 12 8 2 4 6 14 5 2"
    assert not any(face.alpha or face.beta or face.is_cut for face in faces)


def test_only_a_node_that_was_cut_short_shows_a_bound():
    narrator = narrate(read_numbers(TEXTBOOK).start(), Setup(switches=Switches()))
    values = [narrator.face(n, narrator.trace.last_step).value for n in narrator.trace.children(0)]
    assert values == ["3", "≤ 2", "2"]


def test_a_seed_makes_the_same_tree_each_time_and_it_has_a_cut():
    trees = [random_numbers(seed) for seed in range(30)]
    assert [tree.name for tree in trees] == [random_numbers(seed).name for seed in range(30)]
    assert len({tree.name for tree in trees}) == 30
    assert all(tictactoe.tree(tree.name).nodes < len(tree.names) for tree in trees)


@pytest.mark.parametrize("text", ["((3 −1.5) 2)", "[3,-1.5], 2", "［［３，-1.5］，+2,］"])
def test_a_tree_is_read_however_it_is_typed(text):
    assert read_numbers(text).numbers == [[3, -1.5], 2]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Write a tree of numbers"),
        ("[[1,2]", "never closed"),
        ("[1]]", "never opened"),
        ("[[],1]", "is empty"),
        ("[1,nan]", '"nan" is not a number'),
        ("[1,1e999]", '"1e999" is not a number'),
        pytest.param("[" * 10**5, "50 plies at most", id="deep"),
        pytest.param("1," * 30_000, "20,000 nodes", id="wide"),
    ],
)
def test_what_is_no_tree_is_refused(text, cause):
    with pytest.raises(tictactoe.TicTacToeError, match=cause):
        read_numbers(text)
