from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import cases
from tictactoe.errors import TicTacToeError
from tictactoe.level import Level
from tictactoe.play.match import Match
from tictactoe.play.seats import Seat, Seats
from tictactoe.records import game_text, sgf
from tictactoe.records.decoding import decode
from tictactoe.records.files import read_text
from tictactoe.rules import PRESETS, find_game
from tictactoe.text import printable

CLASSIC = find_game("classic")
EXAMPLE = """[Game "classic"]
[X "You"]
[O "Computer (hard)"]
[Date "2026-12-25"]
[Result "x"]

1. a1 b2 2. c3 a3 3. c1 a2 4. b1
"""


def read(text):
    return read_text(text, CLASSIC)


def test_the_documented_example_is_read_and_written_as_it_stands():
    match, notes = read(EXAMPLE)
    assert (match.seats.o.level, match.result, notes) == ("hard", "x", ())
    assert game_text.write(match) == EXAMPLE


@pytest.mark.parametrize(
    "text",
    [
        "B2, A1; C3",
        "b2\na1\nc3",
        "b2\ta1\tc3",
        "b2a1c3",
        "b2-a1-c3",
        "1. b2 a1 2. c3",
        "1.b2 a1 2.c3",
        "1) b2 a1 2) c3",
        "1、b2 a1 2、c3。",
        "ｂ２，ａ１、ｃ３",
        "Friday game\n\n  b2 a1 c3  \n\n",
        "25.12.2026\n-----\nb2\u00a0a1\u200b c3 *",
        "[game “Classic”]\nb2 a1 c3",
        "［Game ＂classic＂］ [X 'Ann'] b2 a1 c3",
        '"b2","a1","c3",,',
    ],
)
def test_text_as_people_type_it(text):
    assert CLASSIC.grid.names(read(text).match.moves) == ("b2", "a1", "c3")


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("encoding", "name"),
    [(e, "小明") for e in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030")]
    + [("cp1252", "Müller")],
)
def test_text_as_editors_save_it(encoding, name, end):
    match = read(decode(f"[X “{name}”]{end}b2 a1{end}c3".encode(encoding))).match
    assert (match.seats.x.name, len(match.moves)) == (name, 3)


@pytest.mark.parametrize(
    ("written", "kept"),
    [("2026.12.25", "2026-12-25"), ("2026/1/2", "2026-01-02"), ("01/02/2026", "01/02/2026")],
)
def test_dates(written, kept):
    assert read(f'[date "{written}"] b2').match.tag("Date") == kept


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("b2 zz c3", 'Line 1, move 2.*"zz" is not a cell'),
        ("zz b2\nc3", 'Line 1, move 1.*"zz" is not a cell'),
        ('[Game "classic"]\nzz', 'Line 2, move 1.*"zz" is not a cell'),
        ("b2 7 c3", '"7" is not a cell'),
        ("b2\r\nb2", "Line 2, move 2.*taken"),
        ("h8 i9", "Line 1, move 1.*off the board.*--game"),
        ("a1 b1 a2 b2 a3 b3", "move 6.*ended at move 5"),
        ('\n[Game "chess"]', 'Line 2.*no game "chess"'),
        ('[Game "classic\nb2', "Line 1.*not a tag"),
        ('[Game "classic"] b2\n[Game "classic"] a1', "Line 2.*second game"),
        ("", "no game in it"),
        ("Dear diary", "no game in it"),
        pytest.param("b2 " * 2001, "at most 2,000 moves", id="long"),
        pytest.param(" " * (1 << 20) + "b2", "larger than 1 MB", id="large"),
    ],
)
def test_errors_name_the_place_and_the_cause(text, message):
    with pytest.raises(TicTacToeError, match=message):
        read(text)


def test_the_board_overrules_the_result_tag_and_says_so():
    match, (note,) = read('[Result "o"] a1 b1 a2 b2 a3')
    assert match.result == "x"
    assert "The board decides" in str(note)


def test_a_name_cannot_carry_a_terminal_escape():
    assert read('[X "\x1b[2J<b>Eve"] b2').match.seats.x.name == "\ufffd[2J<b>Eve"


names = st.text(min_size=1, max_size=12).map(printable).map(lambda name: f"a{name}z")
seats = st.just(Seat()) | names.map(Seat) | st.sampled_from(Level).map(lambda l: Seat(level=l))


@st.composite
def matches(draw, games, tags):
    game = find_game(draw(st.sampled_from(games)))
    moves = cases.random_game(game.name, draw(st.integers(0, 999)), draw(st.integers(0, 150)))[1]
    match = replace(
        Match.replay(game.start(), map(game.grid.parse, moves)),
        seats=Seats(draw(seats), draw(seats)),
        tags=tuple(draw(st.dictionaries(st.sampled_from(tags), names)).items()),
        own=False,
    )
    return match.resign() if not match.outcome and draw(st.booleans()) else match


def facts(match):
    return replace(match, tags=tuple(sorted(match.tags)))


@pytest.mark.parametrize("game", [game.name for game in PRESETS] + ["20x3k8"])
@given(data=st.data())
def test_game_text_round_trips(game, data):
    match = data.draw(matches([game], ["Date", "Mood"]))
    again, notes = read(decode(game_text.write(match).encode()))
    assert (facts(again), notes) == (facts(match), ())


@given(matches(["gomoku", "20x20k5", "7x5k5"], ["Event"]))
def test_sgf_round_trips(match):
    again, notes = read(sgf.write(match))
    assert (facts(again), notes) == (facts(match), ())
