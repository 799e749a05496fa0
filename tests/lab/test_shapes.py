"""Programs in the shapes in which students write them, and the faults that they really have."""

from functools import partial
from random import Random

import pytest

import tictactoe
from tests.students import edited
from tictactoe.engine import Limit
from tictactoe.lab.check import check, mark_for, questions
from tictactoe.phrases import marking
from tictactoe.players.base import Handling
from tictactoe.players.series import enter
from tictactoe.rules import find_variant

LINES = "LINES = [(0,1,2), (3,4,5), (6,7,8), (0,3,6), (1,4,7), (2,5,8), (0,4,8), (2,4,6)]\n"
COURSE = """
import copy
X, O, EMPTY = "x", "o", None
def initial_state():
    return [[EMPTY] * 3 for _ in range(3)]
def player(board):
    return O if sum(row.count(X) - row.count(O) for row in board) else X
def actions(board):
    return [(i, j) for i in range(3) for j in range(3) if board[i][j] == EMPTY]
def result(board, action):
    new = [row[:] for row in board]
    new[action[0]][action[1]] = player(board)
    return new
def winner(board):
    for line in LINES:
        a, b, c = (board[n // 3][n % 3] for n in line)
        if a == b == c != EMPTY:
            return a
def terminal(board):
    return winner(board) is not None or not actions(board)
def utility(board):
    return {X: 1, O: -1, None: 0}[winner(board)]
def search(board, alpha, beta):
    if terminal(board):
        return utility(board), None
    sign, best, choice = 1 if player(board) == X else -1, None, None
    for action in actions(board):
        value = search(result(board, action), alpha, beta)[0]
        if best is None or sign * value > sign * best:
            best, choice = value, action
        alpha, beta = (max(alpha, value), beta) if sign > 0 else (alpha, min(beta, value))
        if alpha >= beta:
            break
    return best, choice
def minimax(board):
    return search(board, -2, 2)
"""
TUTORIAL = """
def check_win(board, mark):
    return any(all(board[n // 3][n % 3] == mark for n in line) for line in LINES)
def evaluate(board):
    return check_win(board, "O") - check_win(board, "X")
def minimax(board, depth, is_maximizing):
    free = [(i, j) for i in range(3) for j in range(3) if board[i][j] == " "]
    if evaluate(board) or not free:
        return evaluate(board)
    scores = []
    for i, j in free:
        board[i][j] = "O" if is_maximizing else "X"
        scores.append(minimax(board, depth + 1, not is_maximizing))
        board[i][j] = " "
    return max(scores) if is_maximizing else min(scores)
def best_move(board):
    best_score, move = -2, None
    for i in range(3):
        for j in range(3):
            if board[i][j] == " ":
                board[i][j] = "O"
                score = minimax(board, 0, False)
                board[i][j] = " "
                if score > best_score:
                    best_score, move = score, (i, j)
    return move
"""
TRIPLE = """
HUMAN, COMP = -1, +1
board = [[0, 0, 0], [0, 0, 0], [0, 0, 0]]
def minimax(state, depth, player):
    totals = [sum(state[n // 3][n % 3] for n in line) for line in LINES]
    if depth == 0 or 3 in totals or -3 in totals:
        score = (3 in totals) - (-3 in totals)
        return [-1, -1, score]
    best = [-1, -1, -2 * player]
    for x, y in [(x, y) for x in range(3) for y in range(3) if state[x][y] == 0]:
        state[x][y] = player
        score = minimax(state, depth - 1, -player)[2]
        state[x][y] = 0
        if score * player > best[2] * player:
            best = [x, y, score]
    return best
"""
FLAT = """
X_token, Open_token, O_token = -1, 0, 1
def valuation(board, mover):
    if any(sum(board[n] for n in line) == -3 * mover for line in LINES):
        return -1
    boards = [[*board[:n], mover, *board[n + 1:]] for n in range(9) if not board[n]]
    return max((-valuation(after, -mover) for after in boards), default=0)
def determine_move(board):
    best_val = -2
    for n in range(9):
        if board[n] == Open_token:
            board[n] = O_token
            val = -valuation(board, X_token)
            board[n] = Open_token
            if val > best_val:
                best_val, move = val, n
    return move
"""
SCRIPT = """
import no_such_toolkit
board = {n: " " for n in range(1, 10)}
bot, human = "X", "O"
def won(mark):
    return any(all(board[n + 1] == mark for n in line) for line in LINES)
def value(mark):
    other = bot if mark == human else human
    print("looking at", board)
    if won(other):
        return -1
    scores = []
    for key in board:
        if board[key] == " ":
            board[key] = mark
            scores.append(-value(other))
            board[key] = " "
    return max(scores, default=0)
def compMove():
    top = -2
    for key in board:
        if board[key] == " ":
            board[key] = bot
            score = -value(human)
            board[key] = " "
            if score > top:
                top, chosen = score, key
    board[chosen] = bot
    if won(bot):
        exit()
while True:
    compMove()
    board[int(input())] = human
"""
SHAPES = {
    "course": (COURSE, "minimax", "xo"),
    "array": (
        edited(
            COURSE,
            'import copy\nX, O, EMPTY = "x", "o", None', "import numpy as np\nX, O, EMPTY = 1,2,0",
            "[[EMPTY] * 3 for _ in range(3)]", "np.zeros((3, 3))",
            "row.count(X) - row.count(O)", "sum(row == X) - sum(row == O)",
            "[row[:] for row in board]", "board.copy()",
        ),
        "minimax",
        "xo",
    ),
    "tutorial": (TUTORIAL, "best_move", "o"),
    "triple": (TRIPLE, "minimax", "xo"),
    "flat": (FLAT, "determine_move", "o"),
    "script": (SCRIPT, "compMove", "x"),
}  # fmt: skip


@pytest.fixture
def checked(tmp_path):
    """On every twelfth of the late positions, which is quick."""
    late = [q for q in questions(find_variant("classic"), 0, Limit()) if len(q.values) < 6]

    def checked(source, **handling):
        (file := tmp_path / "bot.py").write_text(LINES + source)
        bot = enter(file, None, late[0].position, Handling(is_checked=True, **handling))
        return check(bot, late[::12], Limit())

    return checked


@pytest.mark.parametrize(("source", "function", "sides"), SHAPES.values(), ids=SHAPES)
def test_each_shape_is_taken_as_it_is(source, function, sides, checked):
    report = checked(source)
    assert (report.status, report.mark, report.faults, report.sides) == ("checked", 100, (), sides)
    assert (function in str(report.read_as), report.prunes) == (True, "alpha" in source)


@pytest.mark.parametrize(
    ("old", "new", "function"),
    [
        ("a == b == c != EMPTY", "a == b == c", "winner"),
        ("[row[:] for row in board]", "board", "result"),
        ("[row[:] for row in board]", "board.copy()", "result"),
        ("O: -1", "O: 0", "utility"),
        ("X: 1, O: -1", "X: -1, O: 1", "utility"),
        (" or not actions(board)", "", "terminal"),
        ("return O if sum", "return O if not sum", "player"),
        ("for j in range(3) if", "for j in range(2) if", "actions"),
    ],
)
def test_the_helper_at_fault_is_named_alone_with_a_call_that_shows_it(old, new, function, checked):
    source = edited(COURSE, old, new)
    report = checked(source)
    assert report.faulty_helpers == [function]
    exec(LINES + source, names := {})
    returned = repr(eval(report.faults[0].call, names))
    assert report.faults[0].returned in (returned, "") and returned != report.faults[0].right


def test_a_wrong_sign_is_not_read_away_and_its_example_can_be_pasted(checked):
    source = edited(TUTORIAL, '"O") - check_win(board, "X")', '"X") - check_win(board, "O")')
    report = checked(source)
    assert (report.slip.kind, report.mark, report.sides) == ("sign", 0, "o")
    exec(LINES + source, names := {})
    assert repr(eval(report.example.call, names)) == report.example.returned
    assert report.example.returned not in report.example.right


def test_a_test_for_a_win_of_any_name_is_held_to_its_own_usual_answers(checked):
    (fault,) = checked(edited(TUTORIAL, "for line in LINES", "for line in LINES[:-1]")).faults
    assert (fault.function, fault.returned, fault.right) == ("check_win", "False", "True")


def test_a_search_that_leaves_its_moves_on_the_board_is_told_so(checked):
    (fault,) = checked(edited(TRIPLE, "        state[x][y] = 0\n", "")).faults
    assert "minimax changes the board" in marking.fault(fault)


def test_what_it_printed_is_kept_for_its_example_only_and_within_a_limit(checked):
    report = checked(edited(SCRIPT, "score > top", "score >= -1"))
    assert 0 < len(report.example.printed) <= 41
    assert report.example.printed[0].startswith("looking at")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("class Game:\n    def minimax(self, depth):\n        return self.minimax(depth)", "class"),
        (edited(TUTORIAL, 'board[i][j] = "O"\n', "place(board, i, j)\n"), "X or O"),
        (edited(SCRIPT, "    compMove()\n", "    bot = input()\n"), "depends on bot"),
    ],
)
def test_what_is_not_understood_gets_no_mark_and_is_told_what_to_do(source, cause, checked):
    report = checked(source)
    assert (report.status, report.mark, cause in str(report.error)) == (
        "not understood",
        None,
        True,
    )
    assert marking.adapter() in marking.remarks(report)


def test_the_adapter_works_once_it_is_filled_in(checked):
    adapter = marking.adapter().partition("\n\n")[2].replace("state = ...", "state = marks")
    report = checked(adapter.replace("index = ...", "index = state.index(None)"))
    assert (report.status, report.wrong > 0) == ("checked", True)


def test_the_user_can_name_the_function_and_the_side(checked):
    report = checked(
        COURSE + "def first(board):\n    return actions(board)[0]", function="first", side="x"
    )
    assert (report.wrong > 0, report.sides) == (True, "x")


def test_a_function_in_python_is_read_as_a_file_is(tmp_path):
    renamed = edited(COURSE, "minimax(", "minimax_ab(")
    for function, source in (("minimax_ab", renamed), ("best_move", TUTORIAL)):
        (file := tmp_path / f"{function}.py").write_text(LINES + source)
        exec(compile(file.read_text(), file, "exec"), names := {})
        assert tictactoe.match(names[function], "best", moves="b2 a1 c3", games=2).draws == 2
    exec("def minimax(state):\n    return 0, state[0].index(None)", typed := {})
    assert tictactoe.match(typed["minimax"], "best", games=1).games[0].moves[0] == "a3"


def test_a_move_may_be_a_row_and_a_column():
    assert tictactoe.position(moves=[(0, 0)]).play((1, 2)) == tictactoe.position(moves="a3 c2")


@pytest.mark.parametrize("sides", ["x", "o", "xo"])
def test_the_mark_is_0_for_chance_and_at_most_60_without_a_search(sides):
    every = questions(find_variant("classic"), 0, Limit())
    asked, rng = [q for q in every if q.position.to_move.value in sides], Random(1)

    def mark(choose):
        return mark_for(asked, {q.position: choose(q.position) for q in asked})

    def by_rule(position, order):
        threats = (*position.threats(position.to_move), *position.threats(position.to_move.other))
        return next(c for c in (*(t.cell for t in threats), *order) if c in position.moves())

    assert [mark(lambda position: rng.choice(position.moves())) for _ in range(5)] == [0] * 5
    for order in (range(9), (4, 0, 2, 6, 8, 1, 3, 5, 7)):
        assert 30 <= mark(partial(by_rule, order=order)) <= 60
    right = {q.position: max(q.values, key=lambda move: q.values[move].rank) for q in asked}
    assert (mark_for(asked, right), mark_for(asked, dict(list(right.items())[1:]))) == (100, 99)
