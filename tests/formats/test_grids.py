import pytest

from tests import cases
from tests.formats.reading import moves, read, says
from tests.running import run
from tictactoe.cli.prompt import draw
from tictactoe.errors import TicTacToeError
from tictactoe.rules import PRESETS

BOARD = "x.o/.x./..o"


@pytest.mark.parametrize(
    "text",
    [
        "X.O\n.X.\n..O",
        "x-o\n-x-\n--o\n",
        "X_0\n_X_\n__0",
        "X . O\n. X .\n. . O",
        "  X _ O\n\n  _ X _\n\n  _ _ O",
        "X O\n X \n  O",
        "X O\n X\n  O",
        "X   O\n  X\n    O",
        "    X O\n     X\n      O",
        "X|.|O\n.|X|.\n.|.|O",
        "X| |O\n-+-+-\n |X|\n-+-+-\n | |O",
        "X|-|O\n-----\n-|X|-\n-----\n-|-|O",
        " X |   | O\n---|---|---\n   | X |\n---|---|---\n   |   | O",
        "_X_|___|_O_\n___|_X_|___\n   |   | O",
        "+---+---+---+\n| X |   | O |\n+---+---+---+\n|   | X |   |\n|   |   | O |\n+---+---+---+",
        "┌─┬─┬─┐\n│X│ │O│\n├─┼─┼─┤\n│ │X│ │\n├─┼─┼─┤\n│ │ │O│\n└─┴─┴─┘",
        "| | a | b | c |\n|---|---|---|---|\n| 3 | X | | O |\n| 2 | | X | |\n| 1 | | | O |",
        "[X][ ][O]\n[ ][X][ ]\n[ ][ ][O]",
        "X\t\tO\n\tX\t\n\t\tO",
        "Puzzle,,\n,,\nX,.,O\n.,X,.\n,,\n.,.,O",
        " X | 2 | O\n---+---+---\n 4 | X | 6\n---+---+---\n 7 | 8 | O",
        "X,,O\n,X,\n,,O",
        "X, ., O\n., X, .\n., ., O",
        "3 X . O\n2 . X .\n1 . . O\n  a b c",
        "  1 2 3\nA X . O\nB . X .\nC . . O",
        "  0 1 2\n0 X . 0\n1 . X .\n2 . . 0",
        "   A   B   C\n1  X |   | O\n  ---+---+---\n2    | X |\n  ---+---+---\n3    |   | O",
        " abc\n3X.O 3\n2.X. 2\n1..O 1",
        "1. X . O\n2. . X .\n3. . . O",
        "❌⬜⭕\n⬜❌⬜\n⬜⬜⭕",
        "●┬○\n├●┤\n└┴○",
        "Ｘ．Ｏ\n．Ｘ．\n．．Ｏ",
        "Exercise 4\n----------\nX.O\n.X.\n..O\n\nWho wins?",
        "```\nX.O\n.X.\n..O\n```",
        '[Game "classic"]\nX.O\r\n.X.\r\n..O',
        "x.o/.x./..o",
        "X-O/-X-/--O x\n",
    ],
)
def test_a_grid_as_people_draw_it(text):
    match, notes, _ = read(text)
    assert (match.start.board, match.moves, notes) == (f"{BOARD} x", (), ())


@pytest.mark.parametrize(
    ("text", "board"),
    [
        ("X-O\n---\n--X", "x.o/.../..x o"),
        ("---\n-X-\n---", ".../.x./... o"),
        ("X-O\n---\n-X-\n---\n--O", f"{BOARD} x"),
        ("-|-|-\n-|X|-\n-|-|-", ".../.x./... o"),
        ("  |   |\n--+---+--\n  | X |\n--+---+--\n  |   |", ".../.x./... o"),
        ("X O\n   \nO X", "x.o/.../o.x x"),
        ("X O X\nO X O\nO X O", "xox/oxo/oxo x"),
        ("...\n...\n...", ".../.../... x"),
    ],
)
def test_empty_rows_are_told_from_rules(text, board):
    assert read(text).record.start.board == board


@pytest.mark.parametrize(
    "words",
    ["O to move", "(o to play)", "It is O's turn.", "White to play and win", "白先", "轮到 O"],
)
def test_a_sentence_says_who_moves(words):
    for text in (f"{words}\nX.O\n.X.\n..O", f"X.O\n.X.\n..O\n{words}"):
        assert read(text).record.start.board == f"{BOARD} o"


@pytest.mark.parametrize("below", ["O to move: c2", "O: c2"])
def test_moves_below_a_grid_are_played_from_it(below):
    match = read(f"X.O\n.X.\n..O\n{below}").record
    assert (match.start.board, moves(match), match.result) == (f"{BOARD} o", "c2", "o")


def test_a_grid_below_moves_only_shows_them():
    match = read("a3 c3 b2 c1\nX.O\n.X.\n..O").record
    assert (match.is_set_up, moves(match)) == (False, "a3 c3 b2 c1")


@pytest.mark.parametrize(
    ("side", "game"), [(4, "4x4k4"), (7, "7x7k5"), (9, "ultimate"), (15, "gomoku"), (19, "19x19k5")]
)
def test_the_size_of_a_grid_finds_its_game(side, game):
    reading = read("\n".join(["X" + "." * (side - 1), *["." * side] * (side - 1)]))
    assert (reading.record.variant.name, reading.record.start.crosses) == (game, 1)
    assert says(reading.notes, "names no game")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Puzzle\nX.O\n.X\n..O", "Line 2.*all of one length"),
        ("X.O\n.X.", "three rows or more"),
        ("XXX\nOOO\n...", "Both sides"),
        ('[Game "gomoku"]\nX.O\n.X.\n..O', "Line 2.*wrong size"),
        ("b2 a1\nX.O\n.X.\n..O", "does not agree"),
        ("X.O\n.X.\n..O\nb2", "Line 4, move 1.*taken"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(TicTacToeError, match=message):
        read(text)


@pytest.mark.parametrize("game", [game.name for game in PRESETS] + ["20x20k5", "7x3k4"])
def test_what_our_terminal_prints_pastes_back(game):
    for seed in range(3):
        positions, names = cases.random_game(game, seed, 70)
        lasts = [None, *map(positions[0].variant.grid.parse, names)]
        shown = list(zip(positions, lasts, strict=True))
        for position, last in shown[seed :: len(shown) // 8 + 1] + shown[-1:]:
            pasted = read(draw(position, last, colour=bool(seed)), game).record.start
            assert draw(pasted, last, colour=False) == draw(position, last, colour=False)
            assert (pasted.to_move, pasted.moves()) == (position.to_move, position.moves())


@pytest.mark.parametrize("game", ["ultimate", "vanishing"])
def test_our_drawing_tells_its_game(game):
    position = next(preset for preset in PRESETS if preset.name == game).sample_position()
    reading = read(draw(position, None, colour=False))
    assert (reading.record.variant, reading.games) == (position.variant, ())
    assert reading.record.start.fading() == position.fading()


def test_all_that_show_prints_pastes_back():
    path = cases.DATA / "format-2" / "game.ttt"
    match, notes, _ = read(run("show", path).stdout)
    assert (match, notes) == (read(path.read_text(encoding="utf-8")).record, ())


def test_a_whole_game_in_the_terminal_pastes_back_as_its_last_board():
    played = run("play", "--game", "misere", "--two-players", stdin="b2\na1\nquit\n")
    match, notes, _ = read(played.stdout)
    assert (match.variant.name, match.start.board) == ("misere", ".../.x./o.. x")
    assert says(notes, "several boards")


def test_ages_that_a_grid_does_not_show_are_owned_up_to():
    assert says(read("X.O\n.X.\n..O", "vanishing").notes, "age of every mark")
