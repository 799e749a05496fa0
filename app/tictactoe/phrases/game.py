"""Who is playing, what has just happened, and what comes next."""

from collections.abc import Iterable
from pathlib import PurePath

from tictactoe.engine import is_unbeatable
from tictactoe.level import Level
from tictactoe.phrases.language import say, tr
from tictactoe.phrases.sides import side
from tictactoe.play.match import Match
from tictactoe.play.seats import FIRST_PERSON, SECOND_PERSON, Seats
from tictactoe.play.session import Session
from tictactoe.rules import Ending, Game, Mark, Outcome, Position, Region
from tictactoe.text import excerpt


def sentences(*parts: str) -> str:
    """Whole sentences one after another. Chinese puts no space between them."""
    text = ""
    for part in filter(None, parts):
        text = tr("{sentence} {next}", sentence=text, next=part) if text else part
    return text


def listed(names: Iterable[str]) -> str:
    return tr(", ").join(names)


def level_name(level: Level, game: Game) -> str:
    if level is Level.BEST:
        return tr("Unbeatable") if is_unbeatable(game) else tr("Strongest")
    return {
        Level.BEGINNER: tr("Beginner"),
        Level.EASY: tr("Easy"),
        Level.MEDIUM: tr("Medium"),
        Level.HARD: tr("Hard"),
    }[level]


def computer_name(level: Level, game: Game) -> str:
    return tr("Computer ({level})", level=level_name(level, game))


def player_name(seats: Seats, mark: Mark, game: Game) -> str:
    seat = seats.of(mark)
    if seat.level:
        return computer_name(seat.level, game)
    if seat.bot:
        return bot_name(seat.bot)
    if not seat.name and seats.you:
        return tr("You")
    name = seat.name or (FIRST_PERSON if mark is Mark.X else SECOND_PERSON)
    return {FIRST_PERSON: tr("Player 1"), SECOND_PERSON: tr("Player 2")}.get(name, excerpt(name))


def bot_name(path: str) -> str:
    return excerpt(PurePath(path).name)


def _called(match: Match, mark: Mark) -> str:
    """In a sentence: by name if there is one, and otherwise by side."""
    seat = match.seats.of(mark)
    return player_name(match.seats, mark, match.game) if seat.name or seat.bot else side(mark)


def _is_the_computer(match: Match, mark: Mark) -> bool:
    return match.seats.you is mark.other and bool(match.seats.of(mark).level)


def describe_cells(position: Position) -> list[str]:
    """What a screen reader says of each cell."""
    grid, empty, comma = position.game.grid, tr("empty"), tr(", ")
    marks = map(position.mark_at, range(grid.size))
    facts = [[grid.name(cell), side(mark) if mark else empty] for cell, mark in enumerate(marks)]
    for cell in position.fading():
        facts[cell].append(tr("vanishes next"))
    for cell in position.forbidden():
        facts[cell].append(tr("forbidden"))
    for region in position.regions():
        for cell in () if region.playable else region.cells:
            facts[cell].append(_region_state(region))
    return [comma.join(words) for words in facts]


def _region_state(region: Region) -> str:
    if region.owner:
        return tr("board won by {mark}", mark=side(region.owner))
    return tr("board closed") if region.closed else tr("not playable now")


def status(match: Match) -> str:
    """One line on the game as it stands."""
    if match.outcome:
        # The computer's last move is news too, above all to someone who cannot see it.
        by_computer = not (match.decision or match.seats.of(match.position.to_move.other).is_person)
        return sentences(last_move(match) if by_computer else "", result(match, match.outcome))
    return sentences(last_move(match), turn(match), _where_to_play(match))


def last_move(match: Match) -> str:
    if not match.moves:
        return ""
    mover, cell = match.position.to_move.other, match.game.grid.name(match.moves[-1])
    if _is_the_computer(match, mover):
        return tr("The computer played {cell}.", cell=cell)
    if mover is match.seats.you and match.own:
        return tr("You played {cell}.", cell=cell)
    return tr("{mark} played {cell}.", mark=_called(match, mover), cell=cell)


def turn(match: Match) -> str:
    mark = match.position.to_move
    if _is_the_computer(match, mark):
        return tr("The computer is thinking…")
    if match.computer_to_move:
        return tr("{mark} is thinking…", mark=_called(match, mark))
    if not match.seats.you:
        whose = tr("It is {mark}'s turn.", mark=_called(match, mark))
    elif match.moves:
        whose = tr("Your turn.")
    else:
        whose = tr("Your turn: you are {mark}.", mark=side(mark))
    return whose if match.moves else sentences(say(match.game.summary), whose)


def _where_to_play(match: Match) -> str:
    position = match.position
    if match.computer_to_move or not (match.moves or match.is_set_up):
        return ""
    if going := [c for c in position.fading() if position.mark_at(c) is position.to_move]:
        return tr("This move lifts the mark on {cell}.", cell=match.game.grid.name(going[0]))
    playable = [region for region in position.regions() if region.playable]
    if len(playable) == 1:
        return tr("Play in {board}.", board=playable[0].name)
    return tr("Play in any open board.") if playable else ""


def result(match: Match, outcome: Outcome) -> str:
    winner = outcome.winner
    if winner is None:
        return _draw(outcome)
    if _is_the_computer(match, winner):
        verdict = tr("The computer wins.")
    elif winner is match.seats.you:
        verdict = tr("You win!")
    else:
        verdict = tr("{mark} wins!", mark=_called(match, winner))
    return sentences(_cause(outcome.ending, winner), verdict)


def ending(outcome: Outcome) -> str:
    """How a line ends, whoever plays it."""
    if outcome.winner is None:
        return _draw(outcome)
    verdict = tr("{mark} wins!", mark=side(outcome.winner))
    return sentences(_cause(outcome.ending, outcome.winner), verdict)


def _draw(outcome: Outcome) -> str:
    return {
        Ending.REPETITION: tr("A draw: the same position came three times."),
        Ending.NO_MOVES: tr("A draw: no moves are left."),
        Ending.AGREEMENT: tr("A draw, by agreement."),
    }.get(outcome.ending, tr("The game was declared a draw."))


def _cause(how: Ending, winner: Mark) -> str:
    loser = side(winner.other)
    return {
        Ending.LOSING_LINE: tr("{mark} made a line, and a line loses.", mark=loser),
        Ending.LINE_OF_REGIONS: tr("{mark} has three boards in a row.", mark=side(winner)),
        Ending.RESIGNATION: tr("{mark} resigned.", mark=loser),
        Ending.TIME: tr("{mark} ran out of time.", mark=loser),
        Ending.FORFEIT: tr("{mark} forfeited.", mark=loser),
        Ending.FOUL: tr("{mark} played a forbidden cell.", mark=loser),
        Ending.AGREEMENT: tr("The players agreed on the result."),
        Ending.DECLARED: tr("The record gives a result, but no cause."),
    }.get(how, "")


def compiling(fraction: float, stand_in: bool = False) -> str:
    if stand_in:
        return tr(
            "A simpler opponent plays until the full engine is ready: {done:.0%}", done=fraction
        )
    return tr("Preparing the engine for the big games, just this once: {done:.0%}", done=fraction)


def score(session: Session) -> str:
    match = session.match
    players = (
        tr(
            "{name} ({mark}) {wins}",
            name=player_name(match.seats, mark, match.game),
            mark=side(mark),
            wins=session.wins(mark),
        )
        for mark in Mark
    )
    return tr(
        "Score: {players}, drawn {draws}.", players=listed(players), draws=session.score.draws
    )
