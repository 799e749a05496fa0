"""The commands that print something and end: analyze, solve, hint, show, review and warm-up."""

import json
from argparse import Namespace

from tictactoe import engine
from tictactoe.cli import console
from tictactoe.cli.prompt import draw
from tictactoe.cli.reading import chosen, read, warn
from tictactoe.coach import review as reviews
from tictactoe.coach.advice import HINT_SECONDS, hint
from tictactoe.coach.grades import GradedMove, slide, summary, turning_point
from tictactoe.coach.lesson import plain_fault
from tictactoe.coach.proofs import seen_from_before
from tictactoe.coach.why import Reason
from tictactoe.engine import Limit, Value
from tictactoe.errors import GameOverError
from tictactoe.formats import game_text
from tictactoe.formats.files import Collection
from tictactoe.game.record import GameRecord
from tictactoe.game.seats import Seats
from tictactoe.phrases import coaching, say, tr
from tictactoe.phrases import game as phrases
from tictactoe.rules import Mark, find_variant
from tictactoe.text import Text

_ANALYSIS_SECONDS = 1.0


def analyze(arguments: Namespace) -> None:
    record = read(arguments)
    position = record.position
    query = engine.full_analysis(position, arguments.candidates)
    found = engine.analyze(position, _limit(arguments, _ANALYSIS_SECONDS), query)
    lines = {name: found.line_of(name) for name in [*found.moves][: arguments.candidates or 0]}
    if arguments.json:
        moves = {name: value._asdict() for name, value in found.moves.items()}
        for name, line in lines.items():
            moves[name] |= {"line": line, "depth": found.moves[name].depth}
        _print_json(
            record,
            to_move=position.to_move,
            moves=moves,
            line=found.line,
            depth=found.depth,
            nodes=found.nodes,
        )
        return
    _print_board(record)
    print(
        tr("Each move's value for {mark}, counting {mark}'s own moves:", mark=position.to_move.name)
    )
    for name, value in found.moves.items():
        worth, rest = coaching.worth(value, found.exact_plies), " ".join(lines.get(name, ()))
        print(f"  {name:<5}{worth:<26}  {rest}".rstrip())
    print(tr("Expected line: {moves}", moves=" ".join(found.line)))
    print(tr("Depth {depth}, {nodes:,} positions.", depth=found.depth, nodes=found.nodes))


def solve(arguments: Namespace) -> None:
    record = read(arguments)
    found = engine.solve(record.position, _limit(arguments, None))
    if arguments.json:
        _print_json(record, **found._asdict())
        return
    mark = record.position.to_move
    facts = {"mark": mark.name, "other": mark.other.name, "cell": found.move}
    print(
        {
            Value.WIN: tr("{mark} wins with {cell}.", **facts),
            Value.DRAW: tr("It is a draw with best play. {mark} holds it with {cell}.", **facts),
            Value.LOSS: tr("{other} wins, whatever {mark} plays. The best try is {cell}.", **facts),
            Value.UNPROVEN: tr("Unproven in the time allowed. The best guess is {cell}.", **facts),
        }[found.value]
    )
    print(tr("{nodes:,} positions searched.", nodes=found.nodes))


def show(arguments: Namespace) -> None:
    collection = Collection.of_file(arguments.file)
    record, notes, _ = chosen(collection, arguments)
    warn(notes)
    seats = Seats.named_in(record)
    if arguments.json:
        moves = record.variant.grid.names(record.moves)
        names = {mark.name: name for mark in Mark if (name := seats.of(mark).name)}
        _print_json(
            record,
            board=record.start.board if record.is_set_up else None,
            to_move=record.position.to_move,
            moves=moves,
            result=record.result,
            tags=names | dict(record.tags),
            notes=[say(note) for note in notes],
            games=len(collection.games),
        )
        return
    print(game_text.write(record))
    _print_board(record)
    print(
        phrases.result(seats, record.outcome, record.variant)
        if record.outcome
        else tr("The game is not finished.")
    )


def review(arguments: Namespace) -> None:
    record = read(arguments)
    grid, latest = record.variant.grid, dict[int, GradedMove]()
    limit = _limit(arguments, None)
    with console.progress(total=len(record.moves)) as bar:
        for changed in reviews.review(
            record, reviews.usual(limit) if limit.seconds is None else limit, {}
        ):
            latest |= changed
            bar.update(len(latest) - bar.n)
    graded = list(latest.values())[::-1]
    winner = record.outcome.winner if record.outcome else None
    turn, slid_from = turning_point(latest, winner), slide(latest, winner)
    lesson = plain_fault(record) or turn
    sides = {mark: summary(graded, mark) for mark in Mark}
    if arguments.json:
        moves = [
            {
                "move": grid.name(move.move),
                "grade": move.grade,
                "best": grid.names(move.best),
                "reason": coaching.comment(move),
                "chance": round(move.chance_of(Mark.X), 4),
                "counts": move.counts,
            }
            for move in graded
        ]
        number = turn.number if turn else None
        players = {mark: found._asdict() for mark, found in sides.items()}
        _print_json(
            record,
            result=record.result,
            moves=moves,
            turning_point=number,
            lesson=lesson and lesson.number,
            slid_from=slid_from,
            players=players,
        )
        return
    print(tr("After each move's grade stands X's chance of winning."))
    for number, move in enumerate(graded, start=1):
        played = f"{number:>3}. {move.position.to_move.name} {grid.name(move.move):<4}"
        grade = coaching.grade_name(move.grade) if move.chosen else ""
        chance = coaching.percent(
            move.value if move.position.to_move is Mark.X else seen_from_before(move.value)
        )
        print(f"{played}{grade:<8} {chance:>4}  {coaching.comment(move)}".rstrip())
    print("", *(coaching.summed_up(*side, record.variant) for side in sides.items()), sep="\n")
    print(coaching.turning_point(turn, slid_from))


def warm_up(arguments: Namespace) -> None:
    engine.analyze(find_variant("gomoku").start(), Limit(depth=1))
    print(tr("The engine is ready."))


def _limit(arguments: Namespace, default: float | None) -> engine.Limit:
    return Limit(default if arguments.seconds is None else arguments.seconds)


def _print_board(record: GameRecord) -> None:
    last_move = record.moves[-1] if record.moves else None
    print(draw(record.position, last_move, console.uses_colour()), end="\n\n")


def _print_json(record: GameRecord, **facts: object) -> None:
    print(json.dumps({"game": record.variant.name, **facts}))


def advise(arguments: Namespace) -> None:
    record = read(arguments)
    if record.outcome:
        raise GameOverError(Text("The game is over, so there is no move to search for."))
    seconds = HINT_SECONDS if arguments.seconds is None else arguments.seconds
    found, grid = hint(record.position, Limit(seconds)), record.variant.grid
    if arguments.json:
        facts = {
            "game": record.variant.name,
            "move": grid.name(found.move),
            "reason": coaching.reason(found),
            "idea": coaching.idea(found),
            "motif": found.motif,
            "cells": grid.names(found.cells),
            "line": grid.names(found.line),
            "value": found.value.value,
        }
        print(json.dumps(facts))
    else:
        last_move = record.moves[-1] if record.moves else None
        print(draw(record.position, last_move, console.uses_colour()), end="\n\n")
        print_hint(found)


def print_hint(found: Reason) -> None:
    print(coaching.reason(found))
    if moves := found.position.variant.grid.names(found.forced_win):
        print(tr("The win: {moves}", moves=" ".join(moves)))
