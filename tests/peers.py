"""Other people's programs, behind our names for cells."""

import pyspiel
from easyAI import Negamax, TranspositionTable, TwoPlayerGame

from tictactoe.rules import cells_in, find_variant
from tictactoe.rules.ultimate import BOARD_CELLS, PLACES


class Spiel:
    """An OpenSpiel game in progress."""

    def __init__(self, name):
        ours = find_variant(name)
        self.grid, self.nested = ours.grid, name == "ultimate"
        self.game = pyspiel.load_game(
            {
                "classic": "tic_tac_toe",
                "misere": "misere(game=tic_tac_toe())",
                "gomoku": "gomoku(size=15)",
                "ultimate": "ultimate_tic_tac_toe",
            }.get(name, f"mnk(m={self.grid.width},n={self.grid.height},k={ours.length})")
        )
        self.state = self.game.new_initial_state()
        self._sent_to = None

    def _picks_board(self):
        """Whether the next action chooses a board, which the same player follows with a cell."""
        first = self.state.child(self.state.legal_actions()[0])
        return self.nested and first.current_player() == self.state.current_player()

    @property
    def result(self):
        if not self.state.is_terminal():
            return None
        return {1: "x", -1: "o", 0: "draw"}[int(self.state.returns()[0])]

    @property
    def legal_moves(self):
        actions = self.state.legal_actions()
        if not self.nested or not actions:
            return self.grid.names(actions)
        if not self._picks_board():
            return self.grid.names(BOARD_CELLS[self._sent_to][spot] for spot in actions)
        return self.grid.names(
            BOARD_CELLS[board][spot]
            for board in actions
            for spot in self.state.child(board).legal_actions()
        )

    def play(self, move):
        action = self.grid.parse(move)
        if self.nested:
            board, action = PLACES[action]
            if self._picks_board():
                self.state.apply_action(board)
            self._sent_to = action
        self.state.apply_action(action)


def renju_fouls(position):
    """X's forbidden cells by the `renju` package, each with "threes", "fours" or "six"."""
    from renju.check_forbid import get_foul_type

    grid, stones = position.variant.grid, {None: 0, "x": 1, "o": 2}
    board = [
        [stones[position.mark_at(grid.cell(x, y))] for y in range(grid.height)]
        for x in range(grid.width)
    ]
    kinds = {cell: get_foul_type(board, *grid.locate(cell)) for cell in cells_in(position.free())}
    return {cell: ("threes", "fours", "six")[kind - 1] for cell, kind in kinds.items() if kind}


class _EasyGame(TwoPlayerGame):
    """easyAI at its best: bitboards, `unmake_move`, and a key for its table."""

    def __init__(self, game):
        self.players, self.current_player = [None, None], 1
        self.bits = [1 << cell for cell in range(game.grid.size)]
        self.through = dict(zip(self.bits, game.lines_through, strict=True))
        self.marks, self.taken, self.full, self.lost = [0, 0, 0], 0, sum(self.bits), False

    def possible_moves(self):
        return [bit for bit in self.bits if not bit & self.taken]

    def make_move(self, bit):
        self.taken |= bit
        mine = self.marks[self.current_player] = self.marks[self.current_player] | bit
        for line in self.through[bit]:
            if mine & line == line:
                self.lost = True

    def unmake_move(self, bit):
        self.taken ^= bit
        self.marks[self.current_player] ^= bit
        self.lost = False

    def is_over(self):
        return self.lost or self.taken == self.full

    def scoring(self):
        return -100 if self.lost else 0

    def ttentry(self):
        return self.marks[1], self.marks[2]


def easyai_solve(name):
    game = find_variant(name)
    search = Negamax(game.grid.size, win_score=100, tt=TranspositionTable())
    search(_EasyGame(game))
    return "draw" if search.alpha == 0 else "win" if search.alpha > 0 else "loss"
