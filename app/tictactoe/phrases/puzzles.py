"""What a puzzle asks, and what is said of each try. No sentence claims more than is proven."""

from tictactoe.coach.puzzles import Flaw, Judgement, Puzzle, Refutation, Ruling, Task
from tictactoe.coach.puzzles.attempt import forbidden_block
from tictactoe.phrases.game import sentences
from tictactoe.phrases.language import say, tr
from tictactoe.phrases.sides import side
from tictactoe.rules import Line, Position


def task(puzzle: Puzzle) -> str:
    you = side(puzzle.position.to_move, puzzle.variant)
    if puzzle.goal is Task.WIN:
        if puzzle.moves == 1:
            return tr("{you} to play and win in one move.", you=you)
        if not (puzzle.exact or puzzle.tempting.line):
            return tr("{you} to play and win.", you=you)
        if puzzle.exact:
            return tr("{you} to play and win in {count} moves.", you=you, count=puzzle.moves)
        return tr("{you} to play and win within {count} moves.", you=you, count=puzzle.moves)
    is_only = len(puzzle.answers) == 1
    if puzzle.exact and is_only:
        return tr("{you} to play. Find the only move that does not lose.", you=you)
    if puzzle.exact:
        return tr("{you} to play. Find a move that does not lose.", you=you)
    if is_only:
        return tr("{you} to play. Find the only defence: every other move loses.", you=you)
    return tr("{you} to play. Find a defence: a wrong move loses.", you=you)


def judgement(judged: Judgement) -> str:
    attempt = judged.attempt
    puzzle, grid = attempt.puzzle, attempt.puzzle.variant.grid
    me, cell = puzzle.position.to_move, grid.name(judged.move)
    if judged.refutation:
        return _refutation(attempt.position, judged.refutation, attempt.left)
    if judged.ruling is Ruling.SLOWER:
        return tr("{cell} wins too, but there is a quicker way. Try again.", cell=cell)
    if judged.ruling is Ruling.UNDECIDED:
        return tr(
            "The search can neither prove nor refute {cell}, so it does not count. Try again.",
            cell=cell,
        )
    if judged.ruling is Ruling.RIGHT and judged.reply is not None:
        values = {
            "them": side(me.other, judged.attempt.puzzle.variant),
            "reply": grid.name(judged.reply),
        }
        if attempt.left == 1:
            return tr("Right. {them} answers {reply}. Now finish it.", **values)
        return tr("Right. {them} answers {reply}. Keep going.", **values)
    if puzzle.goal is Task.WIN:
        won = tr("Solved: {you} wins.", you=side(me, judged.attempt.puzzle.variant))
        return sentences(won, foul(attempt.puzzle.position, attempt.played))
    if puzzle.exact:
        return tr("Solved: {cell} holds the draw.", cell=cell)
    return tr(
        "Solved: {cell} keeps {you} in the game.",
        cell=cell,
        you=side(me, judged.attempt.puzzle.variant),
    )


def _refutation(position: Position, refutation: Refutation, left: int) -> str:
    cell, *rest = position.variant.grid.names(refutation.line)
    if not rest:
        if refutation.flaw is Flaw.DRAWS:
            return tr("{cell} ends the game in a draw.", cell=cell)
        if position.after_moves(refutation.line).outcome:
            return tr("{cell} makes a line, and loses.", cell=cell)
        return tr("{cell} is proven to lose.", cell=cell)
    values = {
        "cell": cell,
        "them": side(position.to_move.other, position.variant),
        "reply": rest[0],
    }
    if refutation.flaw is Flaw.DRAWS:
        return tr("{cell} lets the win slip: {them} draws with {reply}.", **values)
    if refutation.flaw is Flaw.ESCAPES and left == 1:
        return tr("{cell} does not win at once, and {them} answers {reply}.", **values)
    if refutation.flaw is Flaw.ESCAPES:
        return tr("{cell} does not win in time, because {them} answers {reply}.", **values)
    if len(rest) == 1 and position.after_moves(refutation.line).outcome:
        return tr("{cell} loses: {them} wins at once with {reply}.", **values)
    return tr("{cell} loses: {them} forces a win, starting with {reply}.", **values)


def foul(start: Position, line: Line) -> str:
    if not (found := forbidden_block(start, line)):
        return ""
    blocked = tr("{mark} could not block.", mark=side(start.to_move.other, start.variant))
    return sentences(blocked, say(found[1].why))
