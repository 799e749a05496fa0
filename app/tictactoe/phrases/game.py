"""Who is playing, what has just happened, and what comes next."""

from collections.abc import Iterable
from pathlib import PurePath

from tictactoe.engine import is_unbeatable
from tictactoe.level import Level
from tictactoe.phrases.language import say, tr
from tictactoe.phrases.sides import side
from tictactoe.play.record import GameRecord
from tictactoe.play.seats import FIRST_PERSON, SECOND_PERSON, Seats
from tictactoe.play.session import Session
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
    if not seat.name and seats.you:
        return tr("You")
    name = seat.name or (FIRST_PERSON if mark is Mark.X else SECOND_PERSON)
    return {FIRST_PERSON: tr("Player 1"), SECOND_PERSON: tr("Player 2")}.get(name, excerpt(name))


def bot_name(path: str) -> str:
    return excerpt(PurePath(path).name)


def _called(record: GameRecord, mark: Mark) -> str:
    """In a sentence: by name if there is one, and otherwise by side."""
    seat = record.seats.of(mark)
    return player_name(record.seats, mark, record.variant) if seat.name or seat.bot else side(mark)


def _is_the_computer(record: GameRecord, mark: Mark) -> bool:
    return record.seats.you is mark.other and bool(record.seats.of(mark).level)


def describe_cells(position: Position) -> list[str]:
    """What a screen reader says of each cell."""
    grid, empty, comma = position.variant.grid, tr("empty"), tr(", ")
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


def status(record: GameRecord) -> str:
    """One line on the game as it stands."""
    if record.outcome:
        # The computer's last move is news too, above all to someone who cannot see it.
        by_computer = not (
            record.decision or record.seats.of(record.position.to_move.other).is_person
        )
        return sentences(last_move(record) if by_computer else "", result(record, record.outcome))
    return sentences(last_move(record), turn(record), _where_to_play(record))


def last_move(record: GameRecord) -> str:
    if not record.moves:
        return ""
    mover, cell = record.position.to_move.other, record.variant.grid.name(record.moves[-1])
    if _is_the_computer(record, mover):
        return tr("The computer played {cell}.", cell=cell)
    if mover is record.seats.you and record.own:
        return tr("You played {cell}.", cell=cell)
    return tr("{mark} played {cell}.", mark=_called(record, mover), cell=cell)


def turn(record: GameRecord) -> str:
    mark = record.position.to_move
    if _is_the_computer(record, mark):
        return tr("The computer is thinking…")
    if record.computer_to_move:
        return tr("{mark} is thinking…", mark=_called(record, mark))
    if not record.seats.you:
        whose = tr("It is {mark}'s turn.", mark=_called(record, mark))
    elif record.moves:
        whose = tr("Your turn.")
    else:
        whose = tr("Your turn: you are {mark}.", mark=side(mark))
    return whose if record.moves else sentences(say(record.variant.summary), whose)


def _where_to_play(record: GameRecord) -> str:
    position = record.position
    if record.computer_to_move or not (record.moves or record.is_set_up):
        return ""
    if going := [c for c in position.fading() if position.mark_at(c) is position.to_move]:
        return tr("This move lifts the mark on {cell}.", cell=record.variant.grid.name(going[0]))
    playable = [region for region in position.regions() if region.playable]
    if len(playable) == 1:
        return tr("Play in {board}.", board=playable[0].name)
    return tr("Play in any open board.") if playable else ""


def result(record: GameRecord, outcome: Outcome) -> str:
    winner = outcome.winner
    if winner is None:
        return _draw(outcome)
    if _is_the_computer(record, winner):
        verdict = tr("The computer wins.")
    elif winner is record.seats.you:
        verdict = tr("You win!")
    else:
        verdict = tr("{mark} wins!", mark=_called(record, winner))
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
    record = session.record
    players = (
        tr(
            "{name} ({mark}) {wins}",
            name=player_name(record.seats, mark, record.variant),
            mark=side(mark),
            wins=session.wins(mark),
        )
        for mark in Mark
    )
    return tr(
        "Score: {players}, drawn {draws}.", players=listed(players), draws=session.score.draws
    )
