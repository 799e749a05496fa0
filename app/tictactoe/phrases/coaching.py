"""Values, reasons and reviews in words. Distances count a player's own moves, never plies."""

from tictactoe.coach.motifs import Motif
from tictactoe.coach.reasons import Reason, Why, explain
from tictactoe.coach.review import Grade, GradedMove
from tictactoe.engine import MoveValue, Value
from tictactoe.phrases.game import listed, sentences
from tictactoe.phrases.language import say, tr
from tictactoe.phrases.sides import side
from tictactoe.text import Text

_MOST_NAMED_MOVES = 4

_REASONS = {
    Why.WINS: Text("{cell} wins now."),
    Why.FORKS: Text("{cell} makes two threats at once, and {them} can block only one."),
    Why.BLOCKS: Text("{cell} blocks a line that {them} is about to finish."),
    Why.BLOCKS_IN_VAIN: Text("{cell} blocks a line, but {them} can still force a win."),
    Why.STOPS_FORK: Text("{cell} stops a fork: {them} was about to make two threats at once."),
    Why.NO_TIME_TO_FORK: Text("{cell} makes a threat, so {them} must block instead of forking."),
    Why.FORCES_FOUL: Text("{cell} makes a four that {them} may not block: the cell is forbidden."),
    Why.ONLY_DRAW: Text("{cell} is the only move that holds the draw."),
    Why.TAKES_REGION: Text("{cell} wins {board}."),
    Why.SAVES_REGION: Text("{cell} blocks a line of {them}'s in {board}."),
    Why.ONLY_DEFENCE: Text("Every move but {cell} loses by force."),
    Why.AVOIDS_LINE: Text("{cell} stays clear of the lines that would lose."),
    Why.THREATENS: Text("{cell} threatens to finish a line."),
    Why.PREPARES_FORK: Text("{cell} prepares a fork: two threats at once on the next move."),
    Why.HARMLESS_REGION: Text(
        "{cell} sends {them} to {board}, which {them} cannot win in one move."
    ),
    Why.HOLDS_DRAW: Text("{cell} leads to a draw if both sides play their best."),
    Why.HOLDS_OUT: Text(
        "{them} can force a win, and {cell} puts it off as long as any move found."
    ),
    Why.LOOKS_BEST: Text("{cell} looks best to the search, but that is an estimate, not a proof."),
}
_MOTIF_NAMES = {
    Motif.WIN: Text("Win"),
    Motif.BLOCK: Text("Block"),
    Motif.THREAT: Text("Threat"),
    Motif.FORK: Text("Fork"),
    Motif.STOP_FORK: Text("Stop a fork"),
    Motif.FORCED_WIN: Text("Forced win"),
    Motif.ONLY_MOVE: Text("The only move"),
    Motif.AVOID_LINE: Text("Avoid a line"),
    Motif.JOIN: Text("Join two lines"),
    Motif.KEY_CELL: Text("Take the key cell"),
    Motif.CENTRE: Text("Take the centre"),
    Motif.OPEN_THREE: Text("Open three"),
    Motif.STOP_THREE: Text("Stop an open three"),
    Motif.FOUR: Text("Four"),
    Motif.OPEN_FOUR: Text("Open four"),
    Motif.FOUR_THREE: Text("Four-three"),
    Motif.DOUBLE_THREE: Text("Two open threes"),
    Motif.DOUBLE_FOUR: Text("Two fours"),
    Motif.RUN_OF_FOURS: Text("Run of fours"),
    Motif.RUN_OF_THREATS: Text("Run of threats"),
    Motif.FOUL: Text("Forbidden cell"),
    Motif.WIN_BOARD: Text("Win a board"),
    Motif.SAVE_BOARD: Text("Save a board"),
    Motif.SEND: Text("Sending"),
    Motif.DRAW: Text("Hold the draw"),
    Motif.HOLD_OUT: Text("Hold out"),
    Motif.ESTIMATE: Text("Estimate"),
}


def motif_name(motif: Motif) -> str:
    return say(_MOTIF_NAMES[motif])


def own_moves(value: MoveValue) -> int:
    """How many more moves the side to move makes, this one included."""
    return ((value.plies or 0) + 1) // 2


def estimate(value: MoveValue) -> str:
    return f"≈{round(value.score or 0, 2) + 0.0:+.2f}"


def worth(value: MoveValue, exact: bool) -> str:
    """A move's value as a label, such as "win in 3"."""
    moves = own_moves(value)
    exact = exact or moves == 1
    if value.value is Value.WIN:
        return tr("win in {moves}", moves=moves) if exact else tr("win within {moves}", moves=moves)
    if value.value is Value.LOSS:
        return (
            tr("loss in {moves}", moves=moves) if exact else tr("loss within {moves}", moves=moves)
        )
    if value.value is Value.DRAW:
        return tr("draw")
    return tr("unproven, estimate {score}", score=estimate(value))


def reason(found: Reason) -> str:
    cell, them = found.position.game.grid.name(found.move), side(found.position.to_move.other)
    if found.why is not Why.FORCES_WIN:
        return say(Text(_REASONS[found.why].template, cell=cell, them=them, board=found.region))
    moves = own_moves(found.value)
    if moves == 1:
        return tr("After {cell}, every move that {them} has loses.", cell=cell, them=them)
    if found.exact:
        return tr("{cell} forces a win in {moves} moves.", cell=cell, moves=moves)
    return tr("{cell} forces a win in at most {moves} moves.", cell=cell, moves=moves)


def grade_name(grade: Grade) -> str:
    return {
        Grade.BEST: tr("best"),
        Grade.GOOD: tr("good"),
        Grade.MISTAKE: tr("mistake"),
        Grade.BLUNDER: tr("blunder"),
    }[grade]


def comment(graded: GradedMove) -> str:
    """What was played, what it allowed, and what was better."""
    if graded.grade is Grade.BEST:
        return reason(explain(graded.position, graded.analysis, graded.move))
    names = graded.position.game.grid.names(graded.best[:_MOST_NAMED_MOVES])
    if graded.grade is Grade.GOOD:
        return sentences(
            what_it_did(graded), tr("The search prefers {cells}.", cells=listed(names))
        )
    better = tr("Better: {cells}.", cells=listed(names))
    return sentences(what_it_did(graded), refutation(graded), better, reason(graded.best_reason))


def what_it_did(graded: GradedMove) -> str:
    cell = graded.position.game.grid.name(graded.move)
    played, best = graded.value.value, graded.best_value.value
    if not graded.is_fault:
        return {
            Value.WIN: tr("{cell} keeps the win.", cell=cell),
            Value.DRAW: tr("{cell} keeps a draw.", cell=cell),
            Value.LOSS: tr("{cell} loses, but so does every move.", cell=cell),
            Value.UNPROVEN: tr("{cell} is close to the best, by the estimate.", cell=cell),
        }[played]
    if played is Value.LOSS:
        return {
            Value.WIN: tr("{cell} turns a win into a loss.", cell=cell),
            Value.DRAW: tr("{cell} turns a draw into a loss.", cell=cell),
        }.get(best, tr("{cell} loses by force.", cell=cell))
    if played is Value.DRAW:
        return tr("{cell} turns a win into a draw.", cell=cell)
    if best is Value.WIN:
        return tr("{cell} leaves a proven win for a line with no proof.", cell=cell)
    return tr("{cell} is clearly worse than the best, by the estimate.", cell=cell)


def refutation(graded: GradedMove) -> str:
    if not graded.refutation:
        return ""
    reply = graded.position.game.grid.name(graded.refutation.move)
    allowed = tr(
        "It allows {mark} to play {cell}.", mark=side(graded.position.to_move.other), cell=reply
    )
    return sentences(
        allowed, "" if graded.refutation.why is Why.LOOKS_BEST else reason(graded.refutation)
    )


def turning_point(graded: GradedMove | None) -> str:
    if not graded:
        return tr("The review found no mistakes.")
    opening = tr("The game turned at move {number}.", number=graded.number)
    return sentences(opening, comment(graded))


def cell_label(value: MoveValue, exact: bool, roomy: bool) -> str:
    """A value short enough to write in a cell."""
    moves = f"{'' if exact or own_moves(value) == 1 else '≤'}{own_moves(value)}"
    if value.value is Value.WIN:
        return tr("win in {moves}", moves=moves) if roomy else tr("W{moves}", moves=moves)
    if value.value is Value.LOSS:
        return tr("loss in {moves}", moves=moves) if roomy else tr("L{moves}", moves=moves)
    if value.value is Value.DRAW:
        return tr("draw") if roomy else tr("D")
    return estimate(value) if roomy else estimate(value).replace("0.", ".").lstrip("≈")


def cell_sign(value: MoveValue, place: int) -> str:
    """For a cell with room for one character: a proof's letter, or an estimate's `place`."""
    return {
        Value.WIN: tr("W{moves}", moves=""),
        Value.DRAW: tr("D"),
        Value.LOSS: tr("L{moves}", moves=""),
    }.get(value.value, str(place))


def grade_sign(grade: Grade) -> str:
    return {Grade.MISTAKE: "?", Grade.BLUNDER: "??"}.get(grade, "")
