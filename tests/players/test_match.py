import json
import math
import os
import random
import subprocess
import sys
from itertools import product

import pytest

import tictactoe
from tests.formats.reading import read_file
from tests.isolation import ROOT
from tests.players.moves import choosing
from tests.running import COMMAND, run
from tictactoe.players import Player
from tictactoe.players.series import interval
from tictactoe.rules import Ending

AT_RANDOM = choosing("return random.choice(list(set(position.legal_moves)))")


def first(position):
    return position.legal_moves[0]


def at_random(position):
    return random.choice(position.legal_moves)


def test_sides_alternate_and_the_result_is_the_first_players():
    heard = []
    result = tictactoe.match(first, first, games=5, on_game=heard.append)
    assert [(game.side, game.result) for game in heard] == [
        *[("x", "x"), ("o", "x")] * 2,
        ("x", "x"),
    ]
    assert (result[:6], result.games) == ((3, 0, 2, 0, 0, 0.6), tuple(heard))
    assert tictactoe.position("classic", heard[0].moves).result == "x"


def test_a_seed_repeats_a_match_of_bots_functions_and_levels(write_bot):
    bot, state = write_bot(AT_RANDOM), random.getstate()
    for players in ((bot, "easy"), (at_random, at_random)):
        once, again, other = (tictactoe.match(*players, games=6, seed=seed) for seed in (1, 1, 2))
        assert once == again != other
        assert len({game.moves for game in once.games}) > 3
    assert random.getstate() == state


def test_each_side_has_its_own_time_and_a_borrowed_player_stays_open():
    class Timed(Player):
        def choose_move(self, position, limit, rng, progress=None):
            self.seconds = limit.seconds
            return position.moves()[0]

        def close(self):
            raise AssertionError

    tictactoe.match(a := Timed(), b := Timed(), games=1, seconds=(100, None))
    assert (a.seconds, b.seconds) == (100, None)


def test_a_forfeit_loses_only_that_game():
    def fails_as_o(position):
        return first(position) if position.to_move == "x" else 1 / 0

    result = tictactoe.match(fails_as_o, first, games=4)
    assert result[:5] == (2, 0, 2, 2, 0)
    assert "ZeroDivisionError" in result.games[1].forfeit
    assert tictactoe.match(first, fails_as_o, games=4)[:5] == (2, 0, 2, 0, 2)


@pytest.mark.parametrize("game", ["gomoku", "ultimate", "8x8k4"])
def test_big_games_get_each_opening_twice_whoever_plays(game):
    def resign(position):
        return "no"

    def openings(player):
        return [each.moves for each in tictactoe.match(player, resign, game, 4, seed=3).games]

    a, b, c, d = openings(resign)
    assert a == b != c == d
    assert [moves[: len(a)] for moves in openings(at_random)[:2]] == [a, a]


@pytest.mark.parametrize(
    "text",
    [
        "moves\nj4 j3 m8\nb4 c2 g2\n",
        "\ufeff# Mine\r\n1. j4 j3 2. m8\r\n\r\nB4 c2 g2",
        "name\tmoves\none\tj4 j3 m8\ntwo\tb4 c2 g2",
    ],
)
def test_openings_are_read_from_a_list_or_a_table(text, tmp_path):
    (tmp_path / "list").write_bytes(text.encode())
    result = tictactoe.match(first, first, "gomoku", 5, openings=tmp_path / "list")
    assert [game.moves[:3] for game in result.games] == [
        *[("j4", "j3", "m8")] * 2,
        *[("b4", "c2", "g2")] * 2,
        ("j4", "j3", "m8"),
    ]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"games": 0}, "not a number of games"),
        ({"games": "3"}, "not a number of games"),
        ({"seconds": (1, -1)}, "not a number of seconds"),
        ({"moves": "a1 b1 a2 b2 a3"}, "over before"),
        ({"openings": []}, "no opening"),
        ({"openings": ["b2", "a1 a1"]}, "Line 2: a1 is taken"),
        ({"openings": ["a1 b1 a2 b2 a3"]}, "Line 1: The game is over"),
        ({"openings": "missing.tsv"}, "Cannot open missing.tsv"),
        ({"openings": ROOT / "docs/images/why.png"}, "Cannot open .* no game in it"),
        ({"save": ROOT / "README.md"}, "Cannot save"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_is_refused_before_any_game(options, cause):
    with pytest.raises(tictactoe.TicTacToeError, match=cause):
        tictactoe.match(pytest.fail, pytest.fail, **options)


def test_saved_games_open_again_and_are_never_overwritten(tmp_path):
    def blank(position):
        return ""

    folder, board = tmp_path / "games", "x../.../... o"
    played = tictactoe.match(first, at_random, games=2, board=board, moves="b2", save=folder).games
    played += tictactoe.match(first, blank, games=1, board=board, moves="b2", save=folder).games
    saved = [read_file(file).record for file in sorted(folder.iterdir())]
    for game, match in zip(played, saved, strict=True):
        assert (match.start.board, match.result) == (board, game.result)
        assert match.variant.grid.names(match.moves) == game.moves
        assert match.name(game.side) == "first"
    assert saved[-1].outcome.ending is Ending.FORFEIT
    assert "illegal move" in saved[-1].tree.at(saved[-1].moves).comment


@pytest.mark.parametrize(
    ("win", "draw"), [(0.5, 0), (0.9, 0), (0.99, 0), (0.1, 0.8), (0.04, 0.96), (0.6, 0.3)]
)
@pytest.mark.parametrize("games", [10, 40])
@pytest.mark.parametrize("group", [1, 2])
def test_the_interval_covers_the_true_score(win, draw, games, group):
    """Summed over every outcome. The games of a pair are copies, which is the worst case."""
    covered, trials, loss = 0.0, games // group, max(0.0, 1 - win - draw)
    for wins, draws in product(range(trials + 1), repeat=2):
        if (losses := trials - wins - draws) >= 0:
            low, high = interval(
                group * wins * [1] + group * draws * [0.5] + group * losses * [0], group
            )
            ways = math.comb(trials, wins) * math.comb(trials - wins, draws)
            chance = ways * win**wins * draw**draws * loss**losses
            covered += chance * (low <= win + draw / 2 <= high)
            assert 0 <= low <= (wins + draws / 2) / trials <= high <= 1
    assert covered >= (0.91 if trials <= 10 else 0.94)  # So few trials give coarse steps.


def test_with_no_draws_the_interval_is_the_textbooks():
    assert interval([1] * 60 + [0] * 40, 1) == pytest.approx((0.5019, 0.6907), abs=0.0001)


def test_the_command_keeps_prints_and_forfeits_out_of_its_json(write_bot):
    bot = write_bot(choosing("print('hm'); return 1 / 0"))
    done = run("match", bot, "easy", "--games", 2, "--json")
    facts = json.loads(done.stdout)
    assert [facts[key] for key in ("wins", "draws", "losses", "forfeits", "score")] == [
        0,
        0,
        2,
        2,
        0,
    ]
    assert facts["causes"] == {"bot.py, line 3: ZeroDivisionError: division by zero": 2}
    assert (done.returncode, done.stderr.count("[bot.py] hm\n")) == (0, 2)
    assert done.stderr.count("is forfeited") == 1


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_gets_a_bar_and_a_warning_of_repeated_games(write_bot):
    bot = write_bot(choosing("return position.legal_moves[0]"))
    ours, theirs = os.openpty()
    done = subprocess.run([*COMMAND, "match", bot, bot], stdout=subprocess.PIPE, stderr=theirs)
    shown = os.read(ours, 10_000).decode()
    for end in (ours, theirs):
        os.close(end)
    assert "  0% |" in shown
    assert shown.endswith(" \r")
    assert b"10 won, 0 drawn, 10 lost" in done.stdout
    assert b"Only 2 of the games differ" in done.stdout


def test_the_example_that_blocks_beats_random_play():
    result = tictactoe.match(ROOT / "resources/bots/win_or_block.py", at_random, games=100, seed=1)
    assert (result.interval[0] > 0.7, result.forfeits) == (True, 0)
