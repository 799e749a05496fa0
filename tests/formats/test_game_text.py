import pytest

from tests.formats.reading import moves, outline, read, says
from tictactoe.errors import IllegalMoveError, OffBoardError, TicTacToeError
from tictactoe.formats import game_text
from tictactoe.game.seats import Seats
from tictactoe.rules import find_variant, read_board

EXAMPLE = """[Game "classic"]
[X "You"]
[O "Computer (hard)"]
[Date "2026-12-25"]
[Result "x"]

1. a1 b2 2. c3 a3 3. c1 a2 4. b1
"""
STUDY = """[Game "classic"]
[Board "x../.o./... x"]
[X "Player 1"]
[O "Player 2"]

1. c1 {Opposite corners.} c3 (1... b3 2. b1) 2. a1
"""
FOUL = "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1"


def test_the_documented_example_is_read_and_written_as_it_stands():
    match, notes, _ = read(EXAMPLE)
    assert (Seats.named_in(match).o.level, match.result, notes) == ("hard", "x", ())
    assert game_text.write(match) == EXAMPLE


def test_so_is_the_one_with_a_board_a_comment_and_a_variation():
    match = read(STUDY).record
    assert outline(match) == "c1{Opposite corners.}(c3(a1) b3(b1))"
    assert game_text.write(match) == STUDY


def test_a_long_game_is_written_six_turns_to_a_line():
    text = game_text.write(read("a1 b1 c1 d1 e1 f1 g1 h1 i1 j1 k1 l1 m1 n1 o1", "gomoku").record)
    assert text.endswith(
        "\n\n1. a1 b1 2. c1 d1 3. e1 f1 4. g1 h1 5. i1 j1 6. k1 l1\n7. m1 n1 8. o1\n"
    )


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
        "(1) b2 (2) a1 (3) c3",
        "(b2) (a1) (c3)",
        "(1. b2) (1... a1) (2. c3)",
        "(1. b2 a1) (2. c3)",
        "1、b2 a1 2、c3。",
        "ｂ２，ａ１、ｃ３",
        "Friday game\n\n  b2 a1 c3  \n\n",
        "25.12.2026\n-----\nb2\u00a0a1\u200b c3 *",
        "***\nXOXO\n***\nBo3 final\nb2 a1 c3",
        "[game “Classic”]\nb2 a1 c3",
        "［Game ＂classic＂］ [X 'Ann'] b2 a1 c3",
        '[Board "3"] b2 a1 c3',
        '"b2","a1","c3",,',
        "Xb2 Oa1 Xc3",
        "X b2, O a1, X c3",
        "1. X: b2  O: a1\n2. X: c3",
        "Black: b2\nWhite: a1\nBlack: c3",
        "B b2 W a1 B c3",
        "黑b2白a1黑c3",
        "Move 1: b2\nMove 2: a1\nMove 3: c3",
        "Moves: b2 a1 c3",
        "Friday, game 2: b2 a1\nc3",
        "周五对局b2a1\nc3",
        "棋谱b2\na1 c3",
        "Look: https://example.org/play?moves=b2,a1,c3&lang=en",
        "https://example.org/t1/game\nb2 a1 c3",
    ],
)
def test_text_as_people_type_it(text):
    match, notes, _ = read(text)
    assert (moves(match), match.tree.size, notes) == ("b2 a1 c3", 3, ())


@pytest.mark.parametrize("title", ["教室A1", "# Room A1", "5 1 9", "8H 9I"])
def test_a_title_that_could_be_moves_is_pointed_out(title):
    match, notes, _ = read(f"{title}\nb2")
    assert (moves(match), match.tag("Title")) == ("b2", title)
    assert says(notes, "Line 1 was read as a title")


@pytest.mark.parametrize(
    ("text", "played", "tree"),
    [
        ("1. b2 (1. a1 b2) (1. c3) a1", "b2 a1", "b2(a1) a1(b2) c3"),
        ("b2 a1 (1...b3 2.c1 (2.a3))", "b2 a1", "b2(a1 b3(c1 a3))"),
        ("b2 a1 (1… b3)", "b2 a1", "b2(a1 b3)"),
        ("1. b2 2. a1 (2. b3 3. c1) 3. c3", "b2 a1 c3", "b2(a1(c3) b3(c1))"),
        ("1. b2 (1. a1 (b2) (c3)) a3", "b2 a3", "b2(a3) a1(b2(c3))"),
        ("1. b2 (1. b2 a1)", "b2", "b2(a1)"),
        ("1. b2 (1. b2 a1) c3", "b2 c3", "b2(c3 a1)"),
        ("1. b2 {one} {two} ({or}\n1. a1) a3", "b2 a3", "b2{one\ntwo}(a3) a1{or}"),
        ("b2! a1?? ｛好｝", "b2 a1", "b2{!}(a1{??\n好})"),
        ("b2 { C:\\games (1. a1) }", "b2", "b2{C:\\games (1. a1)}"),
        ('[Board ".../.../... o"] 1... b2 (1... a1) 2. c3 (2. c1)', "b2 c3", "b2(c3 c1) a1"),
        ('[PlyCount "0"] 1. b2 a1', "", "b2(a1)"),
    ],
)
def test_variations_and_comments(text, played, tree):
    match = read(text).record
    assert (moves(match), outline(match)) == (played, tree)


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        ("2026.12.25", "2026-12-25"),
        ("2026/1/2", "2026-01-02"),
        ("2026年1月2日", "2026-01-02"),
        ("2026-12-25T07:42:54Z", "2026-12-25"),
        ("2 January 2026", "2026-01-02"),
        ("Jan 2, 2026", "2026-01-02"),
        ("25.12.2026", "2026-12-25"),
        ("12/25/2026", "2026-12-25"),
        ("01/02/2026", "01/02/2026"),
        ("2026-02-30", "2026-02-30"),
    ],
)
def test_dates(written, kept):
    assert read(f'[date "{written}"] b2').record.tag("Date") == kept


@pytest.mark.parametrize(
    ("text", "winner", "ending"),
    [
        ('[Result "o"] b2', "o", "declared"),
        ('[Result "1/2-1/2"] b2', None, "declared"),
        ("b2\nResult: 1-0", "x", "declared"),
        ("b2 ½-½", None, "declared"),
        ("b2 a1 X wins", "x", "declared"),
        ("b2 O resigns", "x", "resignation"),
        ("b2a1白中盘胜", "o", "resignation"),
        ('[Result "White wins on time"] b2', "o", "time"),
        ('[Result "0-1"] [Termination "Time forfeit"] b2', "o", "time"),
        ('[Termination "agreement"] b2', None, "agreement"),
        ('[Termination "resignation"] b2', "x", "resignation"),
    ],
)
def test_a_result_off_the_board_is_kept(text, winner, ending):
    match, notes, _ = read(text)
    assert (match.decision[:2], match.tags, notes) == ((winner, ending), (), ())


def test_the_board_overrules_the_result_tag_and_says_so():
    match, notes, _ = read('[Result "o"] a1 b1 a2 b2 a3')
    assert (match.result, match.decision) == ("x", None)
    assert says(notes, "The board decides")


def test_a_result_that_means_nothing_to_us_is_quoted():
    assert says(read('[Result "splendid"] b2').notes, '"splendid" is not understood')


def test_playoks_choice_of_black_changes_who_is_who():
    tags = '[Black "one"] [White "two"] [Result "1-0"] [GameType "61,15"]\n'
    match = read(f"{tags}1. d11 e13 2. e14 black 3. d10 e9").record
    assert (moves(match), match.names[0], match.result) == ("d11 e13 e14 d10 e9", "two", "o")


def test_a_foul_ends_a_file_but_is_no_move_to_ask_for():
    match, notes, _ = read(f'[Game "renju"] {FOUL} {{Six!}} m3')
    assert (len(match.moves), match.decision[:2], match.tag("Foul")) == (10, ("o", "foul"), "d1")
    assert match.tree.at(match.moves).comment == "Six!"
    assert says(notes, "forbidden", "moves after it")
    with pytest.raises(IllegalMoveError, match="move 11"):
        game_text.read_moves(FOUL, find_variant("renju"))


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ("h8 i9", "gomoku gomoku-standard renju"),
        ("e5 d6 b8", "ultimate gomoku gomoku-standard renju"),
        ("d4 c3", "6x6k4 4x4k4 5x5k4 ultimate gomoku gomoku-standard renju"),
        ("j10 s19", "19x19k5 20x20k5"),
        ("b2 a3 c3 a1 a2 c2 b1 b3 b2", "vanishing"),
        (f"{FOUL} m3", "gomoku-standard"),
        ("x.o/.../... x a3,c3", "vanishing"),
    ],
)
def test_with_no_game_named_the_likeliest_that_fits_is_taken(text, games):
    record, notes, rest = read(text)
    first, *later = games.split()
    assert (record.variant.name, sorted(game.name for game in rest)) == (first, sorted(later))
    assert says(notes, "names no game")
    chosen = read(text, games.split()[-1])
    assert (chosen.record.variant.name, chosen.notes, chosen.games) == (games.split()[-1], (), ())


@pytest.mark.parametrize("text", ["Renju\nh8 i9", "Rule: renju\nh8 i9", "Renju h8 i9"])
def test_a_title_may_name_the_game(text):
    match, notes, games = read(text)
    assert (match.variant.name, moves(match), notes, games) == ("renju", "h8 i9", (), ())


def test_moves_that_are_asked_for_are_never_taken_for_another_game():
    with pytest.raises(OffBoardError, match="--game"):
        game_text.read_moves("h8 i9", find_variant("classic"))


def test_moves_from_a_given_start():
    start = read_board(find_variant("classic"), "x../.../... o")
    match = game_text.read_moves("1... b2 (1... c1) 2. c3", find_variant("classic"), start).record
    assert (match.position.board, outline(match)) == ("x.x/.o./... o", "b2(c3) c1")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("b2 zz c3", 'Line 1, move 2.*"zz" is not a cell'),
        ("zz b2\nc3", 'Line 1, move 1.*"zz" is not a cell'),
        ("gameb2a1c3\na3", "Line 1, move 1.*is not a cell"),
        ('[Game "classic"]\nzz', 'Line 2, move 1.*"zz" is not a cell'),
        ("b2 7 c3", '"7" is not a cell'),
        ("5\n1\n9", "Digits are ambiguous"),
        ("1,1 0,0", "Digits are ambiguous"),
        ("1. 5 1 2. 9", "Digits are ambiguous"),
        ("b2\r\nb2", "Line 2, move 2.*taken"),
        ("h8 z9", "Line 1, move 1.*off the board.*--game"),
        ('[Game "classic"] h8', "off the board"),
        ("a1 b1 a2 b2 a3 b3", "move 6.*ended at move 5"),
        ('[Board "xx./oo./... x"] c3 c2', "move 2.*ended at move 1"),
        ("X: b2\nX: a1", "Line 2, move 2.*out of turn: O is to move"),
        ("O: b2", "move 1.*out of turn: X is to move"),
        ("X: a1 b2 c1\nO: c3 a3", "move 2.*out of turn"),
        ("b2 a1 x", '"x" is not a cell'),
        ("b2 {one\ntwo} a1\n(1... b2)", "Line 3, move 2.*taken"),
        ("b2\n{never closed", "Line 2.*brace is never closed"),
        ("b2\n(1. a1\nc3", "Line 2.*bracket is never closed"),
        ('\n[Game "chess"]', 'Line 2.*no game "chess"'),
        ('[Game "classic\nb2', "Line 1.*not a tag"),
        ('[Game "classic"]\n[Board "xo./..."]', "Line 2.*wrong size"),
        ('[Board "xxx/ooo/..."]', "Both sides"),
        ("", "no game in it"),
        ("Dear diary", "no game in it"),
    ],
)
def test_errors_name_the_place_and_the_cause(text, message):
    with pytest.raises(TicTacToeError, match=message):
        read(text)


def test_a_name_cannot_carry_a_terminal_escape():
    assert read('[X "\x1b[2J<b>Eve"] b2').record.names[0] == "\ufffd[2J<b>Eve"
