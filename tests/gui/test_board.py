from itertools import combinations

import pytest
from PyQt6.QtCore import QAbstractAnimation, Qt
from PyQt6.QtGui import QImage
from PyQt6.QtTest import QTest
from PyQt6.QtWidgets import QAbstractButton

import tictactoe
from tests.gui.test_appearance import contrast
from tictactoe.engine import MoveValue, Value
from tictactoe.gui.board import confetti
from tictactoe.gui.board.scene import Overlay, Scene
from tictactoe.gui.board.widget import BoardWidget
from tictactoe.gui.board.wood import star_points
from tictactoe.gui.common import theme
from tictactoe.phrases.sides import shows_stones
from tictactoe.rules import Mark, find_variant
from tictactoe.storage.settings import Look, Theme

H9 = find_variant("renju").grid.parse("h9")
WON = Scene(tictactoe.position("classic", "a1 b1 a2 b2 a3"))


@pytest.fixture
def board(qtbot):
    qtbot.addWidget(board := BoardWidget())
    board.resize(600, 600)
    with qtbot.waitActive(board):
        board.show()
        board.activateWindow()
    board.setFocus()
    board.heard = []
    board.cellChosen.connect(lambda cell: board.heard.append(board.grid.name(cell)))
    board.cellErased.connect(lambda cell: board.heard.append(f"-{board.grid.name(cell)}"))
    board.markTyped.connect(
        lambda cell, mark: board.heard.append(f"{mark}@{board.grid.name(cell)}")
    )
    yield board
    theme.apply(Theme.LIGHT, Qt.ColorScheme.Unknown)


def place(board, name):
    return board.findChild(QAbstractButton, name).geometry()


def greys(board, scene, name):
    board.show_scene(scene)
    image = (
        board.grab(place(board, name)).toImage().convertToFormat(QImage.Format.Format_Grayscale8)
    )
    size = range(image.width())
    return [image.pixel(x, y) & 255 for y in size for x in size]


def difference(one, other):
    """How many pixels plainly differ."""
    return sum(abs(a - b) > 40 for a, b in zip(one, other, strict=True))


def press(board, *keys):
    for key in keys:
        QTest.keyClick(board.focusWidget(), getattr(Qt.Key, f"Key_{key}"))


def moving(board):
    running = QAbstractAnimation.State.Running
    return any(each.state() is running for each in board.findChildren(QAbstractAnimation))


@pytest.mark.parametrize("stones", [False, True])
@pytest.mark.parametrize("name", theme.COLOURS)
def test_every_state_of_a_cell_differs_in_greyscale(name, stones, board):
    theme.apply(name, Qt.ColorScheme.Unknown)
    board.animated = False
    games = ("", "h9", "a1 h9", "h8 a1 h7 a3 i9 a5 j9 a7")
    empty, black, white, fouled = (tictactoe.position("renju", moves) for moves in games)
    scenes = [Scene(empty), Scene(fouled), Scene(empty, overlay=Overlay((H9,)))]
    for position in (black, white):
        scenes += [Scene(position), Scene(position, H9)]
        scenes += [Scene(position, last, numbers={H9: 48}) for last in (None, H9)]
    for value in (MoveValue(Value.WIN, 3), MoveValue(Value.LOSS, 4), MoveValue(Value.DRAW)):
        scenes.append(Scene(empty, overlay=Overlay(values={H9: value})))
    cells = [greys(board, scene._replace(stones=stones), "h9") for scene in scenes]
    assert min(difference(*pair) for pair in combinations(cells, 2)) >= 12


@pytest.mark.parametrize("name", theme.COLOURS)
def test_inks_and_stones_stand_out_on_the_wood(name):
    colours = theme.on_wood(theme.COLOURS[name])
    for ground in (colours.wood, colours.grain):
        assert min(contrast(ink, ground) for ink in (colours.x, colours.grid)) >= 3
    # White has a dark rim, and the coach's inks lie on paper.
    for ink in (colours.text, colours.good, colours.bad):
        assert min(contrast(ink, ground) for ground in (colours.paper, colours.lit)) >= 4.5


@pytest.mark.parametrize(("game", "cell"), [("classic", "b2"), ("gomoku", "h8"), ("20x20k5", "h8")])
def test_a_value_leaves_the_hints_star_in_sight(game, cell, board):
    board.resize(500, 500)
    start = tictactoe.position(game)
    move = start.variant.grid.parse(cell)
    valued = Overlay(values={move: MoveValue(Value.DRAW)})
    good = theme.current().good

    def green_in_the_middle_column(overlay):
        board.show_scene(Scene(start, overlay=overlay))
        image = board.grab(place(board, cell)).toImage()
        side = image.width()
        return sum(image.pixelColor(side // 2, y) == good for y in range(side)) / side

    assert green_in_the_middle_column(valued) == 0
    assert green_in_the_middle_column(valued._replace(suggested=(move,))) > 0.15


def test_counted_lines_differ_by_shape(board):
    def unbroken(mark):
        board.show_scene(Scene(tictactoe.position(), overlay=Overlay(counted=((mark, (3, 4, 5)),))))
        image, ink = board.grab(place(board, "b2")).toImage(), theme.current().of(mark)
        size = range(image.width())
        return max(sum(image.pixelColor(x, y) == ink for x in size) for y in size) / len(size)

    assert unbroken(Mark.X) == 1 > 0.9 > unbroken(Mark.O) > 0.4


@pytest.mark.parametrize(
    ("game", "points"),
    [
        ("classic", ""),
        ("9x9k5", "c3 c7 e5 g3 g7"),
        ("gomoku", "d12 d4 h8 l12 l4"),
        ("19x19k5", "d10 d16 d4 j10 j16 j4 p10 p16 p4"),
        ("20x20k5", "d17 d4 q17 q4"),
    ],
)
def test_star_points(game, points):
    grid = find_variant(game).grid
    assert sorted(grid.names(star_points(grid))) == points.split()


def test_stones_are_the_default_for_five_in_a_row_on_big_boards():
    games = ("gomoku", "renju", "gomoku-standard", "20x20k5", "15x14k5", "19x19k6", "classic")
    assert [shows_stones(find_variant(game), Look.AUTOMATIC) for game in games] == [True] * 4 + [
        False
    ] * 3


@pytest.mark.parametrize(
    ("game", "editing", "heard"),
    [
        ("classic", True, ["x@b2", "o@b2", "-b2", "-b2", "-a1"]),
        ("gomoku", True, ["x@h8", "-o8", "-o8", "-a1"]),
        ("classic", False, []),
    ],
)
def test_keys_and_the_right_button_edit_only_a_set_up(game, editing, heard, board):
    board.show_scene(Scene(tictactoe.position(game), editing=editing))
    press(board, "X", "O", "Delete", "Backspace")
    QTest.mouseClick(board, Qt.MouseButton.RightButton, pos=place(board, "a1").center())
    assert board.heard == heard


def test_in_a_set_up_a_taken_cell_invites_a_click(board):
    QTest.mouseMove(board, place(board, "a1").center())
    shapes = []
    for editing in (False, True):
        board.show_scene(WON._replace(editing=editing))
        shapes.append(board.cursor().shape())
    assert shapes == [Qt.CursorShape.ArrowCursor, Qt.CursorShape.PointingHandCursor]


@pytest.mark.parametrize(("moves", "cell"), [("e5", "e6 d5 f5 e4"), ("d6", "b8"), ("f4", "h2")])
def test_the_ring_goes_to_the_playable_board(moves, cell, board):
    board.show_scene(Scene(tictactoe.position("ultimate")))
    press(board, *moves.upper())
    board.show_scene(Scene(tictactoe.position("ultimate", moves), playable=True))
    press(board, "Return")
    assert board.heard[0] in cell.split()


def test_only_a_move_played_on_the_last_position_is_animated(board):
    animated = []
    for moves in ("b2", "a1 c3", "a1 c3 b2", "a1 c3"):
        position = tictactoe.position("classic", moves)
        board.show_scene(Scene(position, position.variant.grid.parse(moves[-2:])))
        animated.append(moving(board))
    assert animated == [True, False, True, False]


def test_a_celebration_shows_lets_clicks_through_and_leaves_nothing(board, qtbot):
    board.show_scene(WON)
    still = board.grab().toImage()
    board.celebrate()
    (party,) = (a for a in board.findChildren(QAbstractAnimation) if a.state() is a.State.Running)
    party.setCurrentTime(confetti.MILLISECONDS // 3)
    assert board.grab().toImage() != still
    QTest.mouseClick(board, Qt.MouseButton.LeftButton, pos=place(board, "c3").center())
    party.setCurrentTime(confetti.MILLISECONDS - 20)
    qtbot.waitUntil(lambda: not moving(board))
    assert (board.heard, board.grab().toImage()) == (["c3"], still)


@pytest.mark.parametrize("end", ["new game", "hidden", "animation off"])
def test_a_celebration_gives_way(end, board):
    board.animated = end != "animation off"
    board.show_scene(WON)
    board.celebrate()
    if end == "new game":
        board.show_scene(Scene(tictactoe.position()))
    board.setHidden(end == "hidden")
    assert not moving(board)
