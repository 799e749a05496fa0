from tests import cases
from tictactoe.cli.prompt import draw
from tictactoe.formats import diagram


def test_a_forbidden_cell_is_marked_and_the_board_still_pastes_back():
    position = cases.placed("renju", "f8 g8 h9 h10", "a1 a15 o1 o15")
    text = draw(position, None, colour=False)
    assert " X  X  ! " in text
    assert text.splitlines()[-1].startswith("A ! cell is forbidden")
    assert diagram.read((text, 1), position.variant).record.position == position
