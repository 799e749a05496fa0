"""Ultimate against OpenSpiel's MCTS at long odds.

Our moves take a few milliseconds, which a busy machine would swallow whole. So both searches are
limited by counts, and the odds are in processor time.
"""

import time

import pyspiel

import tictactoe
from tests import cases, peers
from tests.benchmarks.figures import Figure, share
from tictactoe.engine import Limit
from tictactoe.level import Level
from tictactoe.players.base import LevelPlayer, Player
from tictactoe.rules import cells_in
from tictactoe.rules.ultimate import BOARD_CELLS

NODES = 15_000
ODDS = 100
AIM, SPREAD = 102, 20
"""It solves endings early. The time that it saves is spread over its next searches."""
GAMES = 60
TRIAL_SIMULATIONS = 500


class Ours(LevelPlayer):
    """Its time is that of the whole move, Python included."""

    seconds = moves = 0

    def choose_move(self, position, limit, rng, progress=None):
        start = time.process_time()
        cell = super().choose_move(position, Limit(nodes=NODES), rng)
        self.seconds += time.process_time() - start
        self.moves += 1
        return cell


class Theirs(Player):
    """Each search gets `ODDS` times our mean time for a move, and a share of what it left unused.

    A free choice of board is two searches.
    """

    seconds = searches = simulations = 0

    def __init__(self, ours):
        super().__init__()
        self._ours = ours

    def new_game(self):
        self._spiel, self._taken = peers.Spiel("ultimate"), 0

    def choose_move(self, position, limit, rng, progress=None):
        grid, spiel = position.variant.grid, self._spiel
        for cell in cells_in((position.crosses | position.noughts) ^ self._taken):
            spiel.play(grid.name(cell))
        small, state = position.target, spiel.state
        if small is None:
            small = self._search(state, rng)
            state = state.child(small)
        cell = BOARD_CELLS[small][self._search(state, rng)]
        spiel.play(grid.name(cell))
        self._taken = position.crosses | position.noughts | 1 << cell
        return cell

    def _search(self, state, rng):
        start = time.process_time()
        trial = self._bot(TRIAL_SIMULATIONS, rng).mcts_search(state)
        rate = trial.explore_count / (time.process_time() - start)
        unused = max(0, AIM * self._ours.seconds - self.seconds)
        allowed = ODDS * self._ours.seconds / self._ours.moves + unused / SPREAD
        simulations = max(TRIAL_SIMULATIONS, round(rate * allowed))
        start = time.process_time()
        action = self._bot(simulations, rng).step(state)
        self.seconds += time.process_time() - start
        self.searches, self.simulations = self.searches + 1, self.simulations + simulations
        return action

    def _bot(self, simulations, rng):
        game, seed = self._spiel.game, rng.getrandbits(31)
        rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
        return pyspiel.MCTSBot(game, rollouts, 2.0, simulations, 1000, True, seed, False)


def mcts_at_long_odds():
    tictactoe.choose_move(tictactoe.position("ultimate"), "hard")  # Makes the tables.
    ours = Ours(Level.BEST)
    theirs = Theirs(ours)
    result = cases.match(ours, theirs, "ultimate", GAMES, openings=[""])
    yield share(f"Ultimate against OpenSpiel's MCTS with {ODDS} times our time", result, 0.60)
    yield Figure("… our mean time for a move", f"{1000 * ours.seconds / ours.moves:.1f} ms")
    yield Figure("… its simulations for a search", f"{theirs.simulations // theirs.searches:,}")
    odds = theirs.seconds / ours.seconds
    measured = f"{odds:.0f}× ({theirs.seconds:.0f} s against {ours.seconds:.1f} s)"
    yield Figure("… the time that it really used", measured, f"at least {ODDS}×", odds >= ODDS)


LONG = [mcts_at_long_odds]
