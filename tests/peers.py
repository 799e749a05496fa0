"""Other people's programs, behind our names for cells."""

import os
import re
import select
import shutil
import subprocess
import tempfile
import time
from itertools import zip_longest

import pyspiel
from easyAI import Negamax, TranspositionTable, TwoPlayerGame

from tictactoe.players.base import Forfeit, Player
from tictactoe.rules import cells_in, find_game
from tictactoe.rules.ultimate import BOARD_CELLS, PLACES
from tictactoe.text import Text


class Spiel:
    """An OpenSpiel game in progress."""

    def __init__(self, name):
        ours = find_game(name)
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

    def mcts_move(self, seconds, seed):
        """A free choice in Ultimate is two searches, and each gets the whole time."""
        rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
        bot = pyspiel.MCTSBot(
            self.game, rollouts, 2.0, 10**9, 1000, True, seed, False, max_wall_clock_time=seconds
        )
        action = bot.step(self.state)
        if not self.nested:
            return self.grid.name(action)
        if self._picks_board():
            return self.grid.name(BOARD_CELLS[action][bot.step(self.state.child(action))])
        return self.grid.name(BOARD_CELLS[self._sent_to][action])


def renju_fouls(position):
    """X's forbidden cells by the `renju` package, each with "threes", "fours" or "six"."""
    from renju.check_forbid import get_foul_type

    grid, stones = position.game.grid, {None: 0, "x": 1, "o": 2}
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
    game = find_game(name)
    search = Negamax(game.grid.size, win_score=100, tt=TranspositionTable())
    search(_EasyGame(game))
    return "draw" if search.alpha == 0 else "win" if search.alpha > 0 else "loss"


class MctsPlayer(Player):
    """OpenSpiel's search. At Ultimate, where the order matters, a game must have no opening."""

    def __init__(self, game):
        super().__init__()
        self._name = game
        self.new_game()

    def new_game(self):
        self._spiel, self._seen = Spiel(self._name), find_game(self._name).start()

    def choose_move(self, position, budget, rng, progress=None):
        for move in _moves_between(self._seen, position):
            self._spiel.play(move)
        move = self._spiel.mcts_move(budget.seconds, rng.getrandbits(31))
        self._spiel.play(move)
        self._seen = position.play(move)
        return position.game.grid.parse(move)


def _moves_between(earlier, later):
    """In an order that alternates. That is the true one where there is only one move."""
    first = earlier.to_move
    sides = [cells_in(later.marks(mark) ^ earlier.marks(mark)) for mark in (first, first.other)]
    cells = [cell for pair in zip_longest(*sides) for cell in pair if cell is not None]
    return later.game.grid.names(cells)


class BsdPlayer(Player):
    def __init__(self, timeout):
        super().__init__()
        self._timeout, self._program, self._seen = timeout, None, None

    def choose_move(self, position, budget, rng, progress=None):
        *opening, last = _moves_between(self._seen or position.game.start(), position)
        self._program = self._program or BsdGomoku(opening)
        try:
            move = self._program.reply_to(last, self._timeout)
        except TimeoutError:
            raise Forfeit(Text("BSD gomoku took too long.")) from None
        self._seen = position.play(move)
        return position.game.grid.parse(move)

    def new_game(self):
        if self._program:
            self._program.close()
        self._program = self._seen = None

    close = new_game


class BsdGomoku:
    """Debian's bsdgames. After the `opening` it waits for our move, and then they alternate."""

    COLUMNS = "ABCDEFGHJKLMNOPQRST"
    PROGRAM = shutil.which("gomoku", path=os.environ.get("PATH", "") + ":/usr/games")

    def __init__(self, opening):
        self._log, self._log_end = os.openpty()
        self._heard, self._plies = "", len(opening)
        self._preset = tempfile.NamedTemporaryFile("w")  # noqa: SIM115
        print(*map(self._theirs, opening), sep="\n", file=self._preset, flush=True)
        self._process = subprocess.Popen(
            [self.PROGRAM, "-D", os.ttyname(self._log_end), self._preset.name],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            env={"TERM": "vt100"},
        )

    def _theirs(self, move):
        return self.COLUMNS[ord(move[0]) - ord("a")] + move[1:]

    def reply_to(self, move, timeout):
        self._process.stdin.write(self._theirs(move).encode() + b"\n")
        self._process.stdin.flush()
        self._plies += 2
        deadline = time.monotonic() + timeout
        while not (found := re.search(rf"\b{self._plies} +([A-T])(\d+)\s", self._heard)):
            if not select.select([self._log], [], [], max(0, deadline - time.monotonic()))[0]:
                raise TimeoutError
            self._heard += os.read(self._log, 4096).decode()
        return chr(ord("a") + self.COLUMNS.index(found[1])) + found[2]

    def close(self):
        self._process.kill()
        self._process.communicate()
        self._preset.close()
        os.close(self._log)
        os.close(self._log_end)
