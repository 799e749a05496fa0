"""The opponents' names, and what Why? says of a game, in a child's words."""

from dataclasses import replace

from tictactoe.coach.grades import GradedMove
from tictactoe.coach.lesson import Feat, PlainFault, Slip
from tictactoe.engine import Value, is_unbeatable
from tictactoe.game.game import PlayedGame
from tictactoe.game.record import GameRecord
from tictactoe.game.seats import Seat, Seats
from tictactoe.level import Level
from tictactoe.phrases.game import bot_name
from tictactoe.phrases.language import say, tr
from tictactoe.phrases.sides import side
from tictactoe.rules import Mark, Variant
from tictactoe.text import Text, excerpt

_MOST_CELLS_TO_POINT_AT = 9
_CHARACTERS = {
    Level.BEGINNER: (
        Text("Pip"),
        Text("Pip has only just hatched, and seldom looks at your marks."),
    ),
    Level.EASY: (Text("Bo"), Text("Bo jumps at every win, but often forgets to block.")),
    Level.MEDIUM: (Text("Momo"), Text("Momo always blocks. You will need two threats at once.")),
    Level.HARD: (Text("Hoot"), Text("Hoot thinks a few moves ahead, and seldom slips.")),
    Level.BEST: (Text("Zed"), Text("Zed searches with all its might.")),
}
_SLIPS = {
    Slip.MISSED_WIN: Text("At the star, {loser} could have won at once."),
    Slip.UNBLOCKED_LINE: Text("Here {winner} needed just one more, and {loser} did not block it."),
    Slip.LOST_AT_ONCE: Text("With this move, {loser} let {winner} win at once."),
    Slip.UNBLOCKED_THREE: Text("Here {winner} had an open three, and {loser} did not block it."),
    Slip.ALLOWED_FORK: Text("With this move, {loser} let {winner} make two threats at once."),
}
_TASKS = {
    Slip.MISSED_WIN: Text("There is a win here. Can you find it?"),
    Slip.UNBLOCKED_LINE: Text("Can you block the line?"),
    Slip.LOST_AT_ONCE: Text("Can you find a move that does not lose at once?"),
    Slip.UNBLOCKED_THREE: Text("Can you block the open three?"),
    Slip.ALLOWED_FORK: Text("Can you stop the two threats before they come?"),
}
_FEATS = {
    Feat.FORK: Text("Best of all was the star: two threats at once!"),
    Feat.BLOCK: Text("Well blocked, at the star!"),
    Feat.FINISH: Text("Well spotted, that last move!"),
    Feat.CARE: Text("Well done for keeping clear of every line!"),
}


def character_name(level: Level) -> str:
    return say(_CHARACTERS[level][0])


def character(level: Level, variant: Variant) -> str:
    """How it plays."""
    if level is Level.BEST and is_unbeatable(variant):
        return tr("Zed never loses this game. Can you hold it to a draw?")
    return say(_CHARACTERS[level][1])


def plain_fault(fault: PlainFault, record: GameRecord, seats: Seats) -> str:
    names = _names(record.positions[fault.number - 1].to_move, record.variant, seats)
    if fault.slip is Slip.MISSED_WIN and record.variant.grid.size > _MOST_CELLS_TO_POINT_AT:
        cell = record.variant.grid.name(fault.better[0])
        return tr("At {cell}, {loser} could have won at once.", cell=cell, **names)
    return say(Text(_SLIPS[fault.slip].template, **names))


def deep_fault(fault: GradedMove, seats: Seats) -> str:
    """Only a proof is put as one."""
    names = _names(fault.position.to_move, fault.position.variant, seats)
    if fault.value.value is Value.LOSS:
        return tr("After this move by {loser}, {winner} could force a win.", **names)
    if fault.misses_win:
        return tr("Before this move, {loser} could have forced a win.", **names)
    return tr("The coach thinks that this move by {loser} made it easier for {winner}.", **names)


def task(fault: PlainFault | GradedMove) -> str:
    if isinstance(fault, PlainFault):
        return say(_TASKS[fault.slip])
    return tr("The marked move was played here. Can you do better?")


def praise(feat: Feat) -> str:
    return say(_FEATS[feat])


def with_its_name(game: PlayedGame) -> PlayedGame:
    """For sentences that say "Bo" where the terminal's say "the computer"."""
    if not (game.seats.you and (level := game.options.opponent.level)):
        return game
    return replace(game, options=game.options._replace(opponent=Seat(character_name(level), level)))


def _names(loser: Mark, variant: Variant, seats: Seats) -> dict[str, str]:
    """For the middle of a sentence."""

    def name(mark: Mark) -> str:
        seat = seats.of(mark)
        if seat.level and seats.of(mark.other).level is not seat.level:
            return character_name(seat.level)
        if seat.name or seat.bot:
            return bot_name(seat.bot) if seat.bot else excerpt(seat.name)
        return tr("you") if seat.person and seats.you is mark else side(mark, variant)

    return {"loser": name(loser), "winner": name(loser.other)}
