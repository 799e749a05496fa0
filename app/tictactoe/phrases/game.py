"""Who is playing, what has just happened, and what comes next."""

from collections.abc import Iterable

from tictactoe.engine import is_unbeatable
from tictactoe.level import Level
from tictactoe.phrases.language import say, tr
from tictactoe.play.match import Match
from tictactoe.referee import Referee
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


def player_name(match: Match, mark: Mark) -> str:
    if name := match.seats.of(mark).name:
        return excerpt(name)
    if match.computer:
        return computer_name(match.level, match.game) if mark is match.computer else tr("You")
    return tr("Player 1") if mark is Mark.X else tr("Player 2")


def describe_cells(position: Position) -> list[str]:
    """What a screen reader says of each cell."""
    grid, empty, comma = position.game.grid, tr("empty"), tr(", ")
    marks = map(position.mark_at, range(grid.size))
    facts = [[grid.name(cell), mark.name if mark else empty] for cell, mark in enumerate(marks)]
    for cell in position.fading():
        facts[cell].append(tr("vanishes next"))
    for region in position.regions():
        for cell in () if region.playable else region.cells:
            facts[cell].append(_region_state(region))
    return [comma.join(words) for words in facts]


def _region_state(region: Region) -> str:
    if region.owner:
        return tr("board won by {mark}", mark=region.owner.name)
    return tr("board closed") if region.closed else tr("not playable now")


def status(match: Match, ply: int) -> str:
    """One line on the position after `ply` moves."""
    if ply < len(match.moves):
        where = tr("Looking back at move {number} of {total}.", number=ply, total=len(match.moves))
        return where if ply else tr("Looking back at the start of the game.")
    if match.outcome:
        # The computer's last move is news too, above all to someone who cannot see it.
        by_computer = not match.resigned and match.position.to_move.other is match.computer
        return sentences(last_move(match) if by_computer else "", result(match, match.outcome))
    return sentences(last_move(match), _turn(match), _where_to_play(match))


def last_move(match: Match) -> str:
    if not match.moves:
        return ""
    mover, cell = match.position.to_move.other, match.game.grid.name(match.moves[-1])
    if not match.computer:
        return tr("{mark} played {cell}.", mark=mover.name, cell=cell)
    if mover is match.computer:
        return tr("The computer played {cell}.", cell=cell)
    return tr("You played {cell}.", cell=cell)


def _turn(match: Match) -> str:
    if match.computer_to_move:
        return tr("The computer is thinking…")
    if match.computer and match.moves:
        return tr("Your turn.")
    mark = match.position.to_move.name
    turn = tr("Your turn: you are {mark}.", mark=mark) if match.computer else ""
    turn = turn or tr("It is {mark}'s turn.", mark=mark)
    return turn if match.moves else sentences(say(match.game.summary), turn)


def _where_to_play(match: Match) -> str:
    position = match.position
    if match.computer_to_move or not match.moves:
        return ""
    if going := [c for c in position.fading() if position.mark_at(c) is position.to_move]:
        return tr("This move lifts the mark on {cell}.", cell=match.game.grid.name(going[0]))
    playable = [region for region in position.regions() if region.playable]
    if len(playable) == 1:
        return tr("Play in {board}.", board=playable[0].name)
    return tr("Play in any open board.") if playable else ""


def result(match: Match, outcome: Outcome) -> str:
    if outcome.winner is None:
        if outcome.ending is Ending.REPETITION:
            return tr("A draw: the same position came three times.")
        return tr("A draw: no moves are left.")
    if not match.computer:
        verdict = tr("{mark} wins!", mark=outcome.winner.name)
    else:
        verdict = tr("The computer wins.") if outcome.winner is match.computer else tr("You win!")
    loser = outcome.winner.other.name
    cause = {
        Ending.LOSING_LINE: tr("{mark} made a line, and a line loses.", mark=loser),
        Ending.LINE_OF_REGIONS: tr("{mark} has three boards in a row.", mark=outcome.winner.name),
        Ending.RESIGNATION: tr("{mark} resigned.", mark=loser),
    }
    return sentences(cause.get(outcome.ending, ""), verdict)


def compiling(fraction: float) -> str:
    return tr("Preparing the engine for the big games, just this once: {done:.0%}", done=fraction)


def score(referee: Referee) -> str:
    return tr(
        "Score: {x} (X) {x_wins}, {o} (O) {o_wins}, drawn {draws}.",
        x=player_name(referee.match, Mark.X),
        o=player_name(referee.match, Mark.O),
        x_wins=referee.wins(Mark.X),
        o_wins=referee.wins(Mark.O),
        draws=referee.score.draws,
    )
