"""The steps of a traced search in words."""

from tictactoe.coach.trace import ROOT, Node, Trace
from tictactoe.engine.alphabeta import Source
from tictactoe.engine.scores import INFINITY, WIN, is_decisive
from tictactoe.phrases.game import listed
from tictactoe.phrases.language import tr

_MOST_NAMED_MOVES = 6


def score(trace: Trace, points: int) -> str:
    if abs(points) == INFINITY:
        return "+∞" if points > 0 else "−∞"
    if is_decisive(points):
        number = WIN - abs(points)
        return (
            tr("win@{number}", number=number) if points > 0 else tr("loss@{number}", number=number)
        )
    if points == 0:
        return tr("draw") if trace.whole else "0"
    return f"{points:+}".replace("-", "−")


def value(trace: Trace, node: Node) -> str:
    """A node's score. One that fell outside its window is only a bound."""
    sign = "="
    if node.source in (Source.MOVES, Source.TABLE):
        sign = "≥" if node.score >= node.beta else "≤" if node.score <= node.alpha else sign
    if sign == "=" and not (trace.whole or is_decisive(node.score)):
        sign = "=" if node.source is Source.GAME_OVER else "≈"
    return f"{sign} {score(trace, node.score)}"


def step(trace: Trace, index: int) -> str:
    number = trace.steps[index]
    node, position = trace.node(number), trace.position_at(number)
    facts = {
        "mark": position.to_move.name,
        "other": position.to_move.other.name,
        "cell": position.game.grid.name(node.move),
        "value": value(trace, node),
        "alpha": score(trace, node.alpha),
        "beta": score(trace, node.beta),
    }
    if node.source is None:
        return _cut(trace, node)
    if node.source is Source.GAME_OVER:
        return tr("{other} tries {cell}, which ends the game: value {value} for {mark}.", **facts)
    if node.source is Source.ESTIMATE:
        return tr(
            "{other} tries {cell}, at the depth limit, so the value is a guess: "
            "{value} for {mark}.",
            **facts,
        )
    if node.source is Source.TABLE:
        return tr(
            "{other} tries {cell}, and the table knows this position: value {value} for {mark}.",
            **facts,
        )
    if index == node.first_step and number == ROOT:
        return tr(
            "The search starts with {mark} to move, and nothing known: α = −∞, β = +∞.", **facts
        )
    if index == node.first_step:
        return tr(
            "{other} tries {cell}, and {mark} looks for a reply "
            "between α = {alpha} and β = {beta}.",
            **facts,
        )
    if number == ROOT:
        facts["cell"] = position.game.grid.name(trace.line[0])
        return tr("The search ends: {mark} should play {cell}, with value {value}.", **facts)
    return tr("The replies to {cell} are done: value {value} for {mark}.", **facts)


def _cut(trace: Trace, node: Node) -> str:
    parent, position = trace.node(node.parent), trace.position_at(node.parent)
    moves = [trace.node(child) for child in trace.children(node.parent)]
    names = list(position.game.grid.names(move.move for move in moves if move.source is None))
    if len(names) > _MOST_NAMED_MOVES:
        names[_MOST_NAMED_MOVES:] = ["…"]
    return tr(
        "Cut {cells}: {mark} is already sure of the value {score} here, which reaches β = {beta}, "
        "so {other} has no reason to allow this position.",
        cells=listed(names),
        mark=position.to_move.name,
        other=position.to_move.other.name,
        score=score(trace, parent.score),
        beta=score(trace, parent.beta),
    )


def summary(trace: Trace) -> str:
    if trace.whole:
        return tr("{nodes:,} positions, searched to the end of the game.", nodes=trace.nodes)
    return tr(
        "{nodes:,} positions. "
        "The whole tree is too big or endless, so this stops at depth {depth} and guesses.",
        nodes=trace.nodes,
        depth=trace.depth,
    )
