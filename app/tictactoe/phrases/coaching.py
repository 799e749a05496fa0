"""Values, reasons and reviews in words. Distances count a player's own moves, never plies."""

from collections.abc import Mapping

from tictactoe.coach.grades import NOTICEABLE_LOSS, Grade, GradedMove, Summary
from tictactoe.coach.motifs import Motif
from tictactoe.coach.reasons import explain, reason_on_the_board
from tictactoe.coach.why import Reason, Why
from tictactoe.engine import MoveValue, Value
from tictactoe.phrases.game import listed, sentences
from tictactoe.phrases.language import say, tr
from tictactoe.phrases.sides import side
from tictactoe.rules import Cell, Mark, Position, Variant
from tictactoe.text import Text

_MOST_NAMED_MOVES = 3

_SHAPES = {
    Motif.OPEN_FOUR: Text("an open four"),
    Motif.DOUBLE_FOUR: Text("two fours"),
    Motif.FOUR_THREE: Text("a four-three"),
    Motif.DOUBLE_THREE: Text("two open threes"),
    Motif.FOUR: Text("a four"),
    Motif.OPEN_THREE: Text("an open three"),
    Motif.JOIN: Text("two lines meet"),
}
_MOTIFS_OF_A_STEP = (
    Motif.WIN,
    Motif.BLOCK,
    Motif.OPEN_THREE,
    Motif.STOP_THREE,
    Motif.FOUR,
    Motif.OPEN_FOUR,
    Motif.FOUR_THREE,
    Motif.DOUBLE_THREE,
    Motif.DOUBLE_FOUR,
    Motif.WIN_BOARD,
)
"""The others explain a choice, and the loser of a forced line has none."""
_WIN_GOES_WITHOUT_SAYING = (
    Why.WINS,
    Why.FORCES_FOUL,
    Why.OPEN_FOUR,
    Why.DOUBLE_FOUR,
    Why.FORKS,
    Why.SENDS_TO_LOSE,
)


def motif_name(motif: Motif) -> str:
    return say(motif.label)


def own_moves(value: MoveValue) -> int:
    """How many more moves the side to move makes, this one included."""
    return ((value.plies or 0) + 1) // 2


def estimate(value: MoveValue) -> str:
    return f"≈{percent(value)}"


def percent(value: MoveValue) -> str:
    """The chance of winning. Only a proof reads 0% or 100%."""
    return f"{value.chance if value.score is None else min(max(value.chance, 0.01), 0.99):.0%}"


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
    return tr("unproven, chance {chance}", chance=estimate(value))


def reason(found: Reason, subject: str = "", with_ending: bool = True) -> str:
    """What the move does, and how the game ends if that is proven. `subject` names the move."""
    cell, them = subject or _name(found), side(found.position.to_move.other, found.position.variant)
    # The line may follow another proof than the one that gave the distance.
    moves = max(own_moves(found.value), (len(found.forced_win) + 1) // 2)
    if found.why is Why.FORCES_WIN:
        if moves == 1 or found.value.plies == 2:
            return tr("{cell} leaves {them} only moves that lose.", cell=cell, them=them)
        if found.exact:
            return tr("{cell} forces a win in {moves} moves.", cell=cell, moves=moves)
        return tr(found.why.sentence.template, cell=cell, moves=moves)
    ending = ""
    if found.value.value is Value.WIN and found.why not in _WIN_GOES_WITHOUT_SAYING:
        ending = tr("That wins in at most {moves} moves.", moves=moves)
        ending = tr("That wins in {moves} moves.", moves=moves) if found.exact else ending
    elif found.value.value is Value.LOSS and found.motif is not Motif.HOLD_OUT:
        ending = tr("But {them} can still force a win.", them=them)
    elif found.why is Why.LOOKS_BEST:
        ending = destination(found.position.after(found.move))
    return sentences(_filled(found.why.sentence, found, cell), ending if with_ending else "")


def idea(found: Reason) -> str:
    return _filled(found.why.idea, found, "")


def step(position: Position, move: Cell) -> str:
    """One move of a line that is being shown. Only what the board itself shows is claimed."""
    found = reason_on_the_board(position, move)
    facts = {"mark": side(position.to_move, position.variant), "cell": _name(found)}
    if found.motif not in _MOTIFS_OF_A_STEP:
        return tr("{mark} plays {cell}.", **facts)
    return reason(found, tr("{mark}'s {cell}", **facts))


def destination(after: Position) -> str:
    them, boards = (
        side(after.to_move, after.variant),
        [r.name for r in after.regions() if r.playable],
    )
    if len(boards) == 1:
        return tr("It sends {them} to {board}.", them=them, board=boards[0])
    return tr("It lets {them} choose any board.", them=them) if boards else ""


def _name(found: Reason) -> str:
    return found.position.variant.grid.name(found.move)


def _filled(sentence: Text, found: Reason, cell: str) -> str:
    me, grid = found.position.to_move, found.position.variant.grid
    return say(
        Text(
            sentence.template,
            cell=cell,
            me=side(me, found.position.variant),
            them=side(me.other, found.position.variant),
            point=None if found.point is None else grid.name(found.point),
            shape=found.shape and _SHAPES[found.shape],
            **dict(zip(("board", "other"), (r.name for r in found.regions), strict=False)),
        )
    )


def grade_name(grade: Grade) -> str:
    return {
        Grade.BEST: tr("best"),
        Grade.GOOD: tr("good"),
        Grade.MISTAKE: tr("mistake"),
        Grade.BLUNDER: tr("blunder"),
    }[grade]


def comment(graded: GradedMove) -> str:
    """What was played, what it allowed, and what was better. It may be nothing."""
    if not graded.chosen:
        return ""
    if not graded.is_fault:
        did = explain(graded.position, graded.analysis, graded.move)
        if graded.grade is Grade.BEST or did.why is Why.CANNOT_BLOCK or _is_close(graded):
            return "" if did.why is Why.LOOKS_BEST else reason(did)
        return sentences(what_it_did(graded), _preferred(graded))
    better, reply, grid = graded.best_reason, graded.refutation, graded.position.variant.grid
    if reply and reply.move == better.move and better.value.value is not Value.WIN:
        instead = tr(
            "{mark} should have taken that cell first.",
            mark=side(graded.position.to_move, graded.position.variant),
        )
    elif better.value.value is Value.LOSS:
        instead = tr("{cell} holds out longer.", cell=_name(better))
    elif better.why is Why.LOOKS_BEST:
        instead = tr("The search prefers {cells}.", cells=_name(better))
    else:
        instead = tr("Instead, {reason}", reason=reason(better))
    others = grid.names(move for move in graded.best if move != better.move)[:_MOST_NAMED_MOVES]
    as_good = tr("Just as good: {cells}.", cells=listed(others)) if others else ""
    return sentences(what_it_did(graded), refutation(graded), instead, as_good)


def _is_close(graded: GradedMove) -> bool:
    return graded.value.value is Value.UNPROVEN and graded.chance_lost < NOTICEABLE_LOSS


def _preferred(graded: GradedMove) -> str:
    """Distances are compared only where they are exact."""
    played, best = graded.value.value, graded.best_value.value
    proven_alike = played is best and played is not Value.UNPROVEN
    if graded.move in graded.best or (proven_alike and not graded.analysis.exact_plies):
        return ""
    cell = graded.position.variant.grid.name(graded.best[0])
    if not proven_alike:
        return tr("The search prefers {cells}.", cells=cell)
    if played is Value.WIN:
        return tr("{cell} wins sooner.", cell=cell)
    return tr("{cell} holds out longer.", cell=cell)


def what_it_did(graded: GradedMove) -> str:
    cell = graded.position.variant.grid.name(graded.move)
    played, best = graded.value.value, graded.best_value.value
    if not graded.is_fault and played is Value.LOSS and best is not Value.LOSS:
        return tr("{cell} loses by force, but the other moves look lost too.", cell=cell)
    if played is best is Value.LOSS and graded.is_fault:
        return tr("{cell} gives up a longer defence.", cell=cell)
    if best is not Value.WIN and played is not Value.LOSS and graded.chance_lost:
        return tr(
            "{cell} lowers {mark}'s chance from about {before} to {after}.",
            cell=cell,
            mark=side(graded.position.to_move, graded.position.variant),
            before=percent(graded.best_value),
            after=percent(graded.value),
        )
    if not graded.is_fault:
        return {
            Value.WIN: tr("{cell} keeps the win.", cell=cell),
            Value.DRAW: tr("{cell} keeps a draw.", cell=cell),
            Value.LOSS: tr("{cell} loses, but so does every move.", cell=cell),
        }.get(played, "")
    if played is Value.LOSS:
        return {
            Value.WIN: tr("{cell} turns a win into a loss.", cell=cell),
            Value.DRAW: tr("{cell} turns a draw into a loss.", cell=cell),
        }.get(best, tr("{cell} loses by force.", cell=cell))
    if played is Value.DRAW:
        return tr("{cell} turns a win into a draw.", cell=cell)
    return tr("{cell} passes up a forced win.", cell=cell)


def refutation(graded: GradedMove) -> str:
    if not (reply := graded.refutation):
        return ""
    facts = {"mark": side(reply.position.to_move, graded.position.variant), "cell": _name(reply)}
    if reply.why is Why.LOOKS_BEST:
        return ""
    return reason(reply, tr("{mark}'s reply {cell}", **facts))


def why(graded: GradedMove) -> str:
    """What a mistake allowed, in one sentence that does not give the better move away."""
    reply = graded.refutation
    if not reply or reply.why is Why.LOOKS_BEST or (graded.misses_win and not reply.forced_win):
        return what_it_did(graded)
    subject = tr(
        "After {mistake}, {mark}'s {cell}",
        mistake=graded.position.variant.grid.name(graded.move),
        mark=side(reply.position.to_move, graded.position.variant),
        cell=_name(reply),
    )
    return reason(reply, subject, with_ending=False)


def accuracy(found: Summary) -> str:
    return "-" if found.accuracy is None else f"{found.accuracy:.0%}"


def summed_up(mark: Mark, found: Summary, variant: Variant) -> str:
    return tr(
        "{mark}: accuracy {accuracy}, mistakes {mistakes}, blunders {blunders}, "
        "missed wins {missed}.",
        mark=side(mark, variant),
        accuracy=accuracy(found),
        mistakes=found.mistakes,
        blunders=found.blunders,
        missed=found.missed_wins,
    )


def turning_point(graded: GradedMove | None, slid_from: int | None = None) -> str:
    if graded:
        opening = tr("The game turned at move {number}.", number=graded.number)
        return sentences(opening, comment(graded))
    if slid_from:
        return tr(
            "No one move lost this game. It slid away from move {number} on.", number=slid_from
        )
    return tr("The review found no move that turned the game.")


def changes(before: Mapping[int, GradedMove], after: Mapping[int, GradedMove]) -> str:
    """What a deeper review has made of the faults."""
    changed = [
        tr("move {number} is now {grade}", number=number, grade=grade_name(new.grade))
        for number, new in sorted(after.items())
        if (old := before.get(number))
        and old.grade is not new.grade
        and (old.is_fault or new.is_fault)
    ]
    if not changed:
        return tr("The deeper review found the same mistakes.")
    return tr("After the deeper review, {changes}.", changes=listed(changed))


def cell_label(value: MoveValue, exact: bool, roomy: bool) -> str:
    """A value short enough to write in a cell."""
    moves = f"{'' if exact or own_moves(value) == 1 else '≤'}{own_moves(value)}"
    if value.value is Value.WIN:
        return tr("win in {moves}", moves=moves) if roomy else tr("W{moves}", moves=moves)
    if value.value is Value.LOSS:
        return tr("loss in {moves}", moves=moves) if roomy else tr("L{moves}", moves=moves)
    if value.value is Value.DRAW:
        return tr("draw") if roomy else tr("D")
    return estimate(value) if roomy else percent(value)


def cell_sign(value: MoveValue, place: int) -> str:
    """For a cell with room for one character: a proof's letter, or an estimate's `place`."""
    return {
        Value.WIN: tr("W{moves}", moves=""),
        Value.DRAW: tr("D"),
        Value.LOSS: tr("L{moves}", moves=""),
    }.get(value.value, str(place))


def grade_sign(grade: Grade) -> str:
    return {Grade.MISTAKE: "?", Grade.BLUNDER: "??"}.get(grade, "")
