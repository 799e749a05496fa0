"""Whatever we write, we read."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sgfmill import sgf_grammar

from tests import cases
from tests.formats.reading import long_game, moves, outline, read
from tictactoe.formats import game_text, psq, sgf
from tictactoe.formats.decoding import decode
from tictactoe.game.game import Options, PlayedGame
from tictactoe.game.record import GameRecord
from tictactoe.game.seats import Seat, Seats
from tictactoe.game.tree import Node, Shape
from tictactoe.level import Level
from tictactoe.rules import PRESETS, Ending, Mark, Outcome, find_variant, read_board
from tictactoe.text import printable

FIVES = ["gomoku", "gomoku-standard", "renju", "20x20k5", "7x5k5"]
AWKWARD = [*'{}[]()\\;\n\r\t "%｛｝\0\x1b\ud800', "[%review x]", "\\u0041", "\nX.O\n.X.\n..O\n"]
AWKWARD += ["(;GM[4]CA[gb2312])", "\nPiskvorky 20x20\n", '\n[Game "classic"]', "1. b2"]

names = st.text(min_size=1, max_size=12).map(printable).map(lambda name: f"a{name}z")
names |= st.sampled_from(["o,o", "x;x", "X | O", "1. b2", "(;B[hh])", "Computer (hard)"])
seats = st.just(Seat()) | names.map(Seat) | st.sampled_from(Level).map(lambda l: Seat(level=l))
comments = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=3), max_size=5).map("".join)
reviews = st.text(st.characters(min_codepoint=32, max_codepoint=126, exclude_characters="[]{}"))
decisions = st.builds(
    Outcome,
    st.sampled_from([*Mark, None]),
    st.sampled_from(
        [Ending.RESIGNATION, Ending.TIME, Ending.FORFEIT, Ending.AGREEMENT, Ending.DECLARED]
    ),
    st.just(()),
)


def random_line(position, rng, most):
    line = ()
    while len(line) < most and not position.outcome:
        line += (rng.choice(position.moves()),)
        position = position.after(line[-1])
    return line


@st.composite
def starts(draw, game):
    if draw(st.booleans()):
        return game.start()
    position = cases.random_game(game.name, draw(st.integers(0, 999)), draw(st.integers(0, 9)))[0][
        -1
    ]
    rows, _, *state = position.board.split()
    return read_board(game, " ".join([rows, draw(st.sampled_from(Mark)), *state]))


@st.composite
def matches(draw, games, tags):
    start = draw(starts(find_variant(draw(st.sampled_from(games)))))
    rng = Random(draw(st.integers(0, 9999)))
    paths = [random_line(start, rng, draw(st.sampled_from([0, 1, 2, 5, 30])))]
    for _ in range(draw(st.integers(0, 6))):
        path = rng.choice(paths)
        stem = path[: rng.randint(0, len(path))]
        paths.append(
            stem + random_line(GameRecord.replay(start, stem).position, rng, rng.randint(1, 3))
        )
    tree = Node()
    for path in paths:
        tree = tree.with_line(path)
    for comment, review in draw(st.lists(st.tuples(comments, reviews), max_size=4)):
        path = rng.choice(paths)
        remarks = {"comment": comment, "review": review}
        tree = tree.edited(path[: rng.randint(0, len(path))], lambda n, r=remarks: replace(n, **r))
    for shape, label in draw(st.lists(st.tuples(st.sampled_from(Shape), comments), max_size=3)):
        drawn = rng.randrange(start.variant.grid.size), shape, f"a{label}" * (shape is Shape.LABEL)

        def annotated(node, drawn=drawn, label=label):
            return replace(node.with_markup(*drawn), properties=(("TE", label),))

        tree = tree.edited(rng.choice(paths), annotated)
    match = replace(
        GameRecord.of(start, tree, draw(st.none() | st.integers(0, 3))),
        tags=tuple(draw(st.dictionaries(st.sampled_from(tags), names)).items()),
    )
    match = Seats(draw(seats), draw(seats)).written_into(match)
    return match if match.outcome else replace(match, decision=draw(st.none() | decisions))


def facts(match):
    match = Seats.named_in(match).written_into(match)
    return replace(match, tags=tuple(sorted(match.tags)))


def saved_and_opened(text):
    return read(decode(text.encode()).text)


@pytest.mark.parametrize("game", [game.name for game in PRESETS] + ["20x3k8"])
@settings(max_examples=25)
@given(data=st.data())
def test_any_tree_survives_game_text(game, data):
    match = data.draw(matches([game], ["Date", "Mood"]))
    text = game_text.write(match)
    again, notes, _ = saved_and_opened(text)
    assert (facts(again), notes) == (facts(match), ())
    assert printable(text) == text.replace("\n", " ").replace("\t", " ")


@pytest.mark.parametrize("game", FIVES)
@settings(max_examples=25)
@given(data=st.data())
def test_any_tree_survives_sgf(game, data):
    match = data.draw(matches([game], ["Event", "Round", "Players", "Time"]))
    text, losses = sgf.write(match)
    again, notes, _ = saved_and_opened(text)
    assert (facts(again), notes, losses) == (facts(match), (), ())


@given(matches(FIVES, ["Event"]))
def test_another_program_finds_the_same_main_line_in_our_sgf(match):
    tree = sgf_grammar.parse_sgf_game(sgf.write(match).text.encode())
    nodes = sgf_grammar.main_sequence_iter(tree)
    points = [node[colour][0] for node in nodes for colour in "BW" if colour in node]
    cells = [match.variant.grid.cell(column - ord("a"), row - ord("a")) for column, row in points]
    assert tuple(cells) == match.moves


@given(matches(FIVES, ["Event"]).filter(lambda match: not match.is_set_up))
def test_the_moves_and_the_rule_survive_psq(match):
    again = saved_and_opened(psq.write(match).text).record
    assert (again.variant, again.moves) == (match.variant, match.moves)


@pytest.mark.parametrize("write", [game_text.write, sgf.write, psq.write])
def test_a_foul_survives(write):
    match = read((cases.DATA / "files" / "foul.sgf").read_text()).record
    written = write(match)
    again = read(getattr(written, "text", written)).record
    assert (again.moves, again.decision, again.tag("Foul")) == (match.moves, match.decision, "d1")
    assert "Foul" not in game_text.write(match.up_to(len(match.moves)))


def test_analysis_past_the_last_move_is_written_as_a_variation():
    match = GameRecord.of(
        find_variant("classic").start(), read("b2 a1 c3 a3").record.tree, played=2
    )
    assert game_text.write(match).endswith("\n1. b2 a1 (1... a1 2. c3 a3)\n")


def test_moves_that_were_only_undone_are_not_written():
    record = read("b2 a1 c3").record
    game = PlayedGame.begin(Options(record.variant, Seat(), Seat()), Mark.X, record).undo()
    assert outline(read(game_text.write(game.written)).record) == "b2(a1)"


def test_a_bot_comes_back_as_a_plain_name():
    match = Seats(Seat(bot="/bots/greedy.py"), Seat("Ann")).written_into(read("b2").record)
    assert Seats.named_in(read(game_text.write(match)).record) == (Seat("greedy"), Seat("Ann"))


def test_a_game_deeper_than_pythons_stack():
    line = long_game(3000)
    match = read('[Game "vanishing"]' + " ".join(line)).record
    assert moves(read(game_text.write(match)).record).split() == line


def test_variations_nested_deeper_than_pythons_stack():
    line = long_game(1500)
    turns = (f"{n // 2 + 1}{'...' if n % 2 else '.'} {move}" for n, move in enumerate(line))
    text = '[Game "vanishing"]' + " ".join(f"{turn} ({turn}" for turn in turns) + ")" * len(line)
    match = read(text).record
    assert (len(match.moves), match.tree.size) == (1, 1500)
