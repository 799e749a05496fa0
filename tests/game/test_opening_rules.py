from dataclasses import replace
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.formats.reading import read, says
from tictactoe import engine
from tictactoe.errors import TicTacToeError
from tictactoe.formats import game_text, sgf
from tictactoe.game.game import Choices, First, Options, PlayedGame
from tictactoe.game.opening_rules import OPENING_RULES, Need, find_opening_rule, opening_of
from tictactoe.game.record import GameRecord
from tictactoe.game.seats import Seat
from tictactoe.level import Level
from tictactoe.phrases.game import status
from tictactoe.players.base import LevelPlayer
from tictactoe.rules import Mark, find_variant
from tictactoe.rules.renju_openings import opening_name
from tictactoe.storage.library import Library
from tictactoe.storage.settings import Settings

RENJU = find_variant("renju")
CELLS = RENJU.grid.names(range(225))
WORDS = [*CELLS, *"0123456789", "black", "white", "add", "z99", ""]
each_rule = pytest.mark.parametrize("rule", [rule.name for rule in OPENING_RULES])


def played(rule, words="", opponent=None):
    rule = find_opening_rule(rule)
    options = Options(find_variant(rule.usual_game), Seat("A"), opponent or Seat("B"))
    game = PlayedGame.begin(options._replace(opening_rule=rule), Mark.X)
    for word in words.split():
        game = game.after(Choices((word,)))
    return game


@pytest.mark.parametrize(
    ("rule", "words", "choosers", "black", "moves"),
    [
        ("swap2", "h8 h9 i9 white", "AAAB", "A", "h8 h9 i9"),
        ("swap2", "h8 h9 i9 black", "AAAB", "B", "h8 h9 i9"),
        ("swap2", "h8 h9 i9 add a1 b1 white", "AAABBBA", "B", "h8 h9 i9 a1 b1"),
        ("swap2", "h8 h9 i9 add a1 b1 black", "AAABBBA", "A", "h8 h9 i9 a1 b1"),
        ("soosyrv-8", "h8 h9 j6 white a1 2 black b1 c1 c1", "AAABBBAAAB", "A", "h8 h9 j6 a1 c1"),
        ("soosyrv-8", "h8 h9 j6 black a1 1 black b1 b1", "AAABAABBA", "B", "h8 h9 j6 a1 b1"),
        ("soosyrv-8", "h8 h9 j6 black a1 1 white b1 b1", "AAABAABAB", "A", "h8 h9 j6 a1 b1"),
    ],
)
def test_who_chooses_and_who_gets_black(rule, words, choosers, black, moves):
    game, asked = played(rule), ""
    for word in words.split():
        asked += game.turn.seat.name
        game = game.after(Choices((word,)))
    assert (asked, game.seats.x.name) == (choosers, black)
    assert (game.turn.need, game.turn.mark, game.starting_side) == (Need.MOVE, "o", "x")
    assert RENJU.grid.names(game.record.moves) == tuple(moves.split())
    assert game.record.unchosen == len(game.record.moves)


@pytest.mark.parametrize(
    ("rule", "words", "cause"),
    [
        ("swap2", "h8 h8", "h8 is taken"),
        ("swap2", "h8 h9 black", "not a cell"),
        ("swap2", "h8 h9 i9 a1", "black, white, add"),
        ("swap2", "h8 h9 i9 add a1 b1 add", "black, white."),
        ("swap2", "h8 h9 i9 white black", "opening is over"),
        ("soosyrv-8", "h9", "too far"),
        ("soosyrv-8", "h8 h10", "too far"),
        ("soosyrv-8", "h8 h9 k8", "too far"),
        ("soosyrv-8", "h8 h9 h6 white h5 9", "7, 8."),
        ("soosyrv-8", "h8 h9 h6 white h5 2 black g7 g7", "on offer already"),
        ("soosyrv-8", "h8 h9 h6 white h5 2 black g7 i7", "mirror image"),
        ("soosyrv-8", "h8 i9 j10 white g7 2 black h9 i8", "mirror image"),
        ("soosyrv-8", "h8 h9 h6 white h5 2 black g7 g8 i7", "g7, g8."),
    ],
)
def test_illegal_choices_are_refused_with_the_cause(rule, words, cause):
    with pytest.raises(TicTacToeError, match=cause):
        played(rule, words)


def images(cells):
    """The eight mirror images, worked out apart from the rules' own."""
    points = [(cell % 15 - 7, cell // 15 - 7) for cell in cells]
    for a, b, turn in product((1, -1), (1, -1), (1, -1)):
        yield [(a * x, b * y)[::turn] for x, y in points]


@settings(max_examples=25)
@given(
    st.sampled_from(["h9 h6", "i9 g7", "h9 i9"]), st.sampled_from(["h5", "f6", "h12"]), st.data()
)
def test_a_fifth_move_is_refused_exactly_if_it_mirrors_an_offer(opening, fourth, data):
    game = played("soosyrv-8", f"h8 {opening} white {fourth} 8 black")
    stones = game.record.moves

    def shapes(fifth):
        return [({p[0], p[2], p[4]}, {p[1], p[3]}) for p in images([*stones, fifth])]

    offer = data.draw(st.sampled_from(game.record.position.moves()))
    mirrored = {c for c in range(225) if c not in stones and shapes(c)[0] in shapes(offer)}
    allowed = game.after(offer).opening.step.allowed
    assert set(allowed) == {CELLS[c] for c in range(225) if c not in (*stones, *mirrored)}


@pytest.mark.slow
@each_rule
@settings(max_examples=20)
@given(data=st.data())
def test_any_legal_choices_make_a_game_that_survives_files_and_the_library(
    rule, data, tmp_path_factory
):
    game = played(rule)
    library = Library(tmp_path_factory.mktemp("l") / "library", Settings(), pytest.fail, 0)
    while step := game.opening.step:
        with pytest.raises(TicTacToeError):
            others = [word for word in WORDS if word not in step.allowed]
            game.after(Choices((data.draw(st.sampled_from(others)),)))
        game = game.after(Choices((data.draw(st.sampled_from(step.allowed)),)))
        library.keep(game)
        stored = library.open(game.ref.id)
        assert (stored.seats, stored.record, stored.turn) == (game.seats, game.record, game.turn)
    library.close()
    game = game.after(data.draw(st.sampled_from(game.record.position.moves())))
    assert GameRecord.replay(game.record.start, game.record.moves).position == game.record.position
    for text in (game_text.write(game.written), sgf.write(game.written).text):
        record, notes, _ = read(text)
        assert (replace(record, tags=()), notes) == (replace(game.written, tags=()), ())
        assert opening_of(record).choices == game.opening.choices


def test_a_file_cannot_bring_in_choices_that_are_illegal_or_untrue():
    for choices, cause in (("h8 h8", "taken"), ("h8 h9 a1 black", "do not lead to")):
        text = f'[Game "gomoku"][OpeningRule "Swap2"][Choices "{choices}"] h8 h9 i9'
        record, notes, _ = read(text)
        assert (record.tag("Choices"), says(notes, cause)) == (None, True)


def test_undo_goes_back_to_the_users_last_choice_and_colour():
    game = played("swap2", "h8 h9 i9 black", Seat(level=Level.EASY)).after(0).after(1)
    assert game.your_side == "o"
    assert (game := game.undo()).opening.choices == ("h8", "h9", "i9", "black")
    assert (game := game.undo()).opening.choices == ("h8", "h9")
    assert (game.your_side, game.turn.seat.name) == ("x", "A")
    assert game.redo().opening.choices == ("h8", "h9", "i9")
    assert not game.redo().can_redo
    assert not game.undo().undo().can_undo


def test_taking_turns_goes_by_who_began_and_the_score_by_who_won(make_referee):
    asked = {"opening_rule": find_opening_rule("swap2"), "first": First.ALTERNATE}
    referee = make_referee(game="gomoku", level=Level.EASY, **asked)
    referee.answer(Choices(("h8", "h9", "i9")))
    referee.answer(Choices(("black",)))
    referee.resign()
    assert (referee.game.record.result, referee.score.losses) == ("x", 1)
    referee.new_game()
    assert referee.game.computer_to_move


def test_the_26_openings_have_26_names_in_every_mirror_image():
    seconds = played("soosyrv-8", "h8").opening.step.allowed
    names = {
        (second, third): opening_name(RENJU, tuple(map(RENJU.grid.parse, ("h8", second, third))))
        for second in seconds
        for third in played("soosyrv-8", f"h8 {second}").opening.step.allowed
    }
    assert (all(names.values()), len(set(map(str, names.values())))) == (True, 26)
    assert (str(names["g8", "g7"]), str(names["g7", "i7"])) == ("Kagetsu (D4)", "Hogetsu (I7)")


@pytest.mark.slow
@each_rule
@pytest.mark.parametrize("level", Level)
def test_every_level_makes_legal_and_varied_choices(rule, level):
    player, openings = LevelPlayer(level, threads=1), set()
    for seed in range(3):
        game, rng = played(rule), Random(seed)
        while game.opening.step:
            game = game.after(player.answer(game, engine.Limit(0.03), rng))
        openings.add(game.record.moves)
    assert len(openings) > 1


@pytest.mark.parametrize(
    ("rule", "words", "choice"),
    [
        ("swap2", "h8 a1 h9", "black"),
        ("swap2", "a1 h8 o15", "white"),
        ("soosyrv-8", "h8 h9 i9 white a1 2 black i8 o15", "o15"),
    ],
)
def test_the_computer_chooses_by_its_search(rule, words, choice):
    answer = LevelPlayer(Level.HARD).answer(played(rule, words), engine.Limit(30), Random(1))
    assert answer == Choices((choice,))


@pytest.mark.parametrize(("words", "news"), [(("black",), "X"), (("white", "i8"), "O")])
def test_the_colour_that_the_computer_takes_is_announced(words, news):
    variant = find_variant("gomoku")
    options = Options(
        variant, Seat(), Seat(level=Level.EASY), opening_rule=find_opening_rule("swap2")
    )
    game = PlayedGame.begin(options, Mark.X).after(Choices(("h8", "i9", "j7", words[0])))
    for name in words[1:]:
        game = game.after(variant.grid.parse(name))
    assert status(game).startswith(f"Your opponent took {news}.")
