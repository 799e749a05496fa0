"""Who is playing, what has just happened, and what comes next."""

from collections.abc import Iterable
from pathlib import PurePath

from tictactoe.engine import is_unbeatable
from tictactoe.game.game import PlayedGame, Score
from tictactoe.game.opening_rules import Need
from tictactoe.game.seats import FIRST_PLAYER, SECOND_PLAYER, YOU, Person, Seats
from tictactoe.level import Level
from tictactoe.phrases import club
from tictactoe.phrases.language import tr
from tictactoe.phrases.sides import side
from tictactoe.rules import Ending, Mark, Outcome, Position, Region, Variant
from tictactoe.text import excerpt


def sentences(*parts: str) -> str:
    """Whole sentences one after another. Chinese puts no space between them."""
    text = ""
    for part in filter(None, parts):
        text = tr("{sentence} {next}", sentence=text, next=part) if text else part
    return text


def listed(names: Iterable[str]) -> str:
    return tr(", ").join(names)


def level_name(level: Level, variant: Variant) -> str:
    if level is Level.BEST:
        return tr("Unbeatable") if is_unbeatable(variant) else tr("Strongest")
    return {
        Level.BEGINNER: tr("Beginner"),
        Level.EASY: tr("Easy"),
        Level.MEDIUM: tr("Medium"),
        Level.HARD: tr("Hard"),
    }[level]


def computer_name(level: Level, variant: Variant) -> str:
    return tr("Computer ({level})", level=level_name(level, variant))


def player_name(seats: Seats, mark: Mark, variant: Variant) -> str:
    seat = seats.of(mark)
    if seat.level:
        return computer_name(seat.level, variant)
    if seat.bot:
        return bot_name(seat.bot)
    if seat.name:
        return excerpt(seat.name)
    usual = {YOU: tr("You"), FIRST_PLAYER: tr("Player 1"), SECOND_PLAYER: tr("Player 2")}
    return usual[seats.written_name(mark)]


def person_name(person: Person) -> str:
    return person.name or tr("Player 1")


def bot_name(path: str) -> str:
    return excerpt(PurePath(path).name)


def _called(seats: Seats, mark: Mark, variant: Variant) -> str:
    """In a sentence: by name if there is one, and otherwise by side."""
    seat = seats.of(mark)
    return bot_name(seat.bot) if seat.bot else excerpt(seat.name) or side(mark, variant)


def _is_the_computer(seats: Seats, mark: Mark) -> bool:
    return seats.you is mark.other and bool(seats.of(mark).level) and not seats.of(mark).name


def describe_cells(position: Position) -> list[str]:
    """What a screen reader says of each cell."""
    grid, empty, comma = position.variant.grid, tr("empty"), tr(", ")
    marks = map(position.mark_at, range(grid.size))
    facts = [
        [grid.name(cell), side(mark, position.variant) if mark else empty]
        for cell, mark in enumerate(marks)
    ]
    for cell in position.fading():
        facts[cell].append(tr("vanishes next"))
    for cell in position.forbidden():
        facts[cell].append(tr("forbidden"))
    for region in position.regions():
        for cell in () if region.playable else region.cells:
            facts[cell].append(_region_state(region, position.variant))
    return [comma.join(words) for words in facts]


def _region_state(region: Region, variant: Variant) -> str:
    if region.owner:
        return tr("board won by {mark}", mark=side(region.owner, variant))
    return tr("board closed") if region.closed else tr("not playable now")


def status(game: PlayedGame) -> str:
    """One line on the game as it stands."""
    record = game.record
    if record.outcome:
        # The computer's last move is news too, above all to someone who cannot see it.
        quiet = record.decision or game.seats.of(record.position.to_move.other).is_human
        return sentences(
            "" if quiet else last_move(game),
            result(game.seats, record.outcome, game.record.variant),
        )
    return sentences(_opening_news(game), last_move(game), turn(game), _where_to_play(game))


def _opening_news(game: PlayedGame) -> str:
    """What the computer has just chosen under an opening rule, which the board does not show."""
    opening, stones = game.opening, len(game.record.moves)
    if not (opening and game.seats.you and opening.colours_taken) or game.computer_to_move:
        return ""
    if opening.offers and not opening.step:
        was_its_choice = game.your_side is Mark.X and stones == len(opening.moves) + 1
        return club.opening_so_far(opening) if was_its_choice else ""
    after, by_first, taken = opening.colours_taken[-1]
    theirs = by_first != (game.starting_side is Mark.X)
    is_fresh = stones == after or (stones == after + 1 and taken is Mark.O)
    return (
        tr("Your opponent took {mark}.", mark=side(taken, game.record.variant))
        if theirs and is_fresh
        else ""
    )


def last_move(game: PlayedGame) -> str:
    record, seats = game.record, game.seats
    if not record.moves:
        return ""
    if game.opening and len(record.moves) == record.unchosen:
        return club.opening_so_far(game.opening)
    mover, cell = record.position.to_move.other, record.variant.grid.name(record.moves[-1])
    if len(record.moves) == record.unchosen:
        given = tr("{mark} played {cell}.", mark=side(mover, game.record.variant), cell=cell)
        return tr("These first moves are a fair opening.") if game.counts else given
    if _is_the_computer(seats, mover):
        return tr("The computer played {cell}.", cell=cell)
    if mover is seats.you:
        return tr("You played {cell}.", cell=cell)
    return tr("{mark} played {cell}.", mark=_called(seats, mover, game.record.variant), cell=cell)


def turn(game: PlayedGame) -> str:
    record, seats, mark = game.record, game.seats, game.record.position.to_move
    if game.turn and game.turn.need is Need.OPENING:
        return tr("Choosing a fair opening…")
    if game.opening and (step := game.opening.step):
        mark = step.mark
        if not game.computer_to_move:
            name = player_name(seats, mark, record.variant)
            whose = "" if seats.you else tr("It is {mark}'s turn.", mark=name)
            return sentences(whose, club.wanted(game.opening))
    if _is_the_computer(seats, mark):
        return tr("The computer is thinking…")
    if game.computer_to_move:
        return tr("{mark} is thinking…", mark=_called(seats, mark, game.record.variant))
    if not seats.you:
        whose = tr("It is {mark}'s turn.", mark=_called(seats, mark, game.record.variant))
    elif record.moves and not (game.opening and len(record.moves) <= record.unchosen + 1):
        whose = tr("Your turn.")
    else:
        whose = tr("Your turn: you are {mark}.", mark=side(mark, game.record.variant))
    return whose


def _where_to_play(game: PlayedGame) -> str:
    record, position = game.record, game.record.position
    if game.computer_to_move or not (record.moves or record.is_set_up):
        return ""
    if going := [c for c in position.fading() if position.mark_at(c) is position.to_move]:
        return tr("This move lifts the mark on {cell}.", cell=record.variant.grid.name(going[0]))
    playable = [region for region in position.regions() if region.playable]
    if len(playable) == 1:
        return tr("Play in {board}.", board=playable[0].name)
    return tr("Play in any open board.") if playable else ""


def result(seats: Seats, outcome: Outcome, variant: Variant) -> str:
    winner = outcome.winner
    if winner is None:
        return _draw(outcome)
    if _is_the_computer(seats, winner):
        who_won = tr("The computer wins.")
    elif winner is seats.you:
        who_won = tr("You win!")
    else:
        who_won = tr("{mark} wins!", mark=_called(seats, winner, variant))
    return sentences(_cause(outcome.ending, winner, variant), who_won)


def ending(outcome: Outcome, variant: Variant) -> str:
    """How a line ends, whoever plays it."""
    return result(Seats(), outcome, variant)


def _draw(outcome: Outcome) -> str:
    return {
        Ending.REPETITION: tr("A draw: the same position came three times."),
        Ending.NO_MOVES: tr("A draw: no moves are left."),
        Ending.AGREEMENT: tr("A draw, by agreement."),
    }.get(outcome.ending, tr("The game was declared a draw."))


def _cause(how: Ending, winner: Mark, variant: Variant) -> str:
    loser = side(winner.other, variant)
    return {
        Ending.LOSING_LINE: tr("{mark} made a line, and a line loses.", mark=loser),
        Ending.LINE_OF_REGIONS: tr("{mark} has three boards in a row.", mark=side(winner, variant)),
        Ending.RESIGNATION: tr("{mark} resigned.", mark=loser),
        Ending.TIME: tr("{mark} ran out of time.", mark=loser),
        Ending.FORFEIT: tr("{mark} forfeited.", mark=loser),
        Ending.FOUL: tr("{mark} played a forbidden cell.", mark=loser),
        Ending.AGREEMENT: tr("The players agreed on the result."),
        Ending.DECLARED: tr("The record gives a result, but no cause."),
    }.get(how, "")


def score(game: PlayedGame, so_far: Score) -> str:
    players = (
        tr(
            "{name} ({mark}) {wins}",
            name=player_name(game.seats, mark, game.record.variant),
            mark=side(mark, game.record.variant),
            wins=so_far.wins if mark is game.your_side else so_far.losses,
        )
        for mark in Mark
    )
    return tr("Score: {players}, drawn {draws}.", players=listed(players), draws=so_far.draws)
