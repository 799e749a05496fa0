"""A traced search in words: the values on its cards, a caption for each step, and a legend."""

from collections.abc import Mapping, Sequence, Set
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from tictactoe.engine.alphabeta import Source
from tictactoe.engine.scores import INFINITY, is_decisive, plies_left, to_number
from tictactoe.lab.experiment import Evaluation, Setup, counted_lines, node_limit
from tictactoe.lab.numbers import NumberTree
from tictactoe.lab.practice import Difference, Part, Written, first_difference
from tictactoe.lab.trace import ROOT, Bound, Event, State, Trace
from tictactoe.phrases.game import listed, sentences
from tictactoe.phrases.language import tr
from tictactoe.phrases.sides import side
from tictactoe.rules import Cell, Mark
from tictactoe.text import excerpt

_MOST_NAMED_MOVES = 6
_FEWEST_DIGITS, _MOST_DIGITS, _SCORES_COMPARED = 2, 7, 300
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_BOUNDS = {Bound.EXACT: "{}", Bound.AT_LEAST: "≥ {}", Bound.AT_MOST: "≤ {}", Bound.SO_FAR: "{}…"}


def _rounded(number: float, digits: int) -> str:
    """To so many significant digits, but never short of the decimal point."""
    whole = len(f"{abs(number):.0f}")
    return f"{number:+.{max(digits, whole if whole <= _MOST_DIGITS else 0)}g}"


def evaluation_name(choice: Evaluation | Path) -> str:
    if isinstance(choice, Path):
        return excerpt(choice.name)
    return tr("Open lines") if choice is Evaluation.OPEN_LINES else tr("The app's own")


class Face(NamedTuple):
    """What a card says at one step. A text is empty where there is nothing to say."""

    value: str = ""
    alpha: str = ""
    beta: str = ""
    moved: tuple[bool, bool] = (False, False)
    """Whether α and β have just changed."""
    met: bool = False
    """Whether α ≥ β."""
    is_estimate: bool = False
    is_cut: bool = False


class Narrator:
    """Tells one trace as the textbooks do, for the root's side, or else as negamax.

    With `entries` it is a worksheet, and tells only the leaves and what a student has written.
    """

    def __init__(
        self,
        trace: Trace,
        setup: Setup,
        negamax: bool = False,
        entries: Mapping[int, Written] | None = None,
    ) -> None:
        self.trace, self.setup, self.negamax = trace, setup.fitted_to(trace.position), negamax
        self.entries = entries
        root_is_min = setup.x_is_max and trace.position.to_move is Mark.O
        self._max_depth = int(root_is_min and not (negamax or setup.worksheet))
        variant = trace.position.variant
        self.numbers = variant if isinstance(variant, NumberTree) else None
        self._faces = lru_cache(maxsize=4096)(self._face)
        # As few digits as keep the estimates apart.
        estimates = [to_number(s) for s in trace.scores[:_SCORES_COMPARED] if not is_decisive(s)]
        counts = {
            digits: len({_rounded(number, digits) for number in estimates})
            for digits in range(_FEWEST_DIGITS, _MOST_DIGITS + 1)
        }
        self._digits = max(counts, key=counts.__getitem__)
        # Quick wins outrank slow ones. That needs showing only where one side has both.
        wins = {abs(s) for s in trace.scores if is_decisive(s) and abs(s) != INFINITY}
        self._shows_distance = len(wins) > len({score % 2 for score in wins})

    def state(self, number: int, step: int) -> State:
        state = self.trace.state(number, step, self.negamax)
        return state.for_opponent() if self._max_depth else state

    def is_min(self, depth: int) -> bool:
        return depth % 2 != self._max_depth and not self.negamax

    def mark(self, depth: int) -> Mark:
        """Who moves at this depth."""
        first = self.trace.position.to_move
        return first.other if depth % 2 else first

    def side(self, depth: int) -> str:
        """The name of who moves at this depth."""
        return (
            ("MAX", "MIN")[depth % 2]
            if self.numbers
            else side(self.mark(depth), self.trace.position.variant)
        )

    def role(self, depth: int) -> str:
        return self.side(depth) if self.negamax else ("MAX", "MIN")[self.is_min(depth)]

    def name(self, number: int) -> str:
        """That of the move to a node. A board's root has none."""
        return self.names([self.trace.node(number).move]) if number or self.numbers else ""

    def face(self, number: int, step: int) -> Face:
        node = self.trace.node(number)
        if self.entries is None:
            # Before and after its own steps a card stands still.
            return self._faces(number, max(node.first_step - 1, min(node.last_step + 1, step)))
        path = (self.entries.get(above, Written()) for above in self.trace.path(number))
        face = self._faces(number, -1)._replace(is_cut=any(entry.cut for entry in path))
        if entry := self.entries.get(number) if self.trace.has_children(number) else None:
            return face._replace(value=entry.value, alpha=entry.alpha, beta=entry.beta)
        return face

    def _face(self, number: int, step: int) -> Face:
        node, now = self.trace.node(number), self.state(number, step)
        is_cut = node.source is None and step >= node.first_step
        if not self.trace.has_children(number):
            value = "↺" * (node.source is Source.TABLE) + self.value(now)
            return Face(value, is_estimate=self.is_estimate(number, now), is_cut=is_cut)
        if node.source is None or step < node.first_step:
            return Face(is_cut=is_cut)
        before = self.state(number, step - 1)
        return Face(
            self.value(now),
            self.score(now.alpha),
            self.score(now.beta),
            (now.alpha != before.alpha, now.beta != before.beta),
            now.alpha >= now.beta,
            self.is_estimate(number, now),
        )

    def score(self, points: int) -> str:
        if abs(points) == INFINITY:
            return "+∞" if points > 0 else "−∞"
        if self.numbers:
            return f"{to_number(points) + 0:.15g}".replace("-", "−")
        if not is_decisive(points):
            return _rounded(to_number(points), self._digits).replace("-", "−") if points else "0"
        if self.trace.proven:
            text = "+1" if points > 0 else "−1"
        else:  # Among estimates, +1 would read as one of them.
            text = tr("win") if points > 0 else tr("loss")
        distance = str(plies_left(points, self.trace.position)).translate(_SUBSCRIPTS)
        return text + distance if self._shows_distance else text

    def value(self, state: State) -> str:
        return "?" if state.score is None else _BOUNDS[state.bound].format(self.score(state.score))

    def is_estimate(self, number: int, state: State) -> bool:
        if state.score is None or self.trace.proven or is_decisive(state.score):
            return False
        return self.trace.node(number).source is not Source.GAME_OVER

    def crossing(self, state: State) -> str:
        return f"{self.score(state.alpha)} ≥ {self.score(state.beta)}"

    def names(self, moves: Sequence[Cell]) -> str:
        name = (
            self.numbers.names.__getitem__
            if self.numbers
            else self.trace.position.variant.grid.name
        )
        names = list(map(name, moves))
        if len(names) > _MOST_NAMED_MOVES:
            names[_MOST_NAMED_MOVES:] = ["…"]
        return listed(names)

    def step(self, index: int) -> str:
        number, event = self.trace.step(index)
        if event is Event.CUT:
            return self._cut(number, index)
        if event is Event.ENTER:
            return self._entry(number, index)
        return self._result() if number == ROOT else self._return(number, index)

    def card(self, number: int, step: int) -> str:
        """A node as it stands at this step."""
        node = self.trace.node(number)
        if step < node.first_step:
            return tr("The search has not come here yet.")
        if node.source is not Source.MOVES:
            return self.step(node.first_step)
        if number == ROOT and step == node.last_step:
            return self._result()
        facts, state = self._facts(number, step), self.state(number, step)
        if state.score is None:
            return self._entry(number, step)
        if state.bound is Bound.SO_FAR:
            text = tr("{player} is to move here, and has {score} so far.", **facts)
        elif state.bound is Bound.EXACT:
            text = tr("After {cell}, the best that {player} can get is {score}.", **facts)
        else:
            text = tr(
                "After {cell} the value is {value}. A bound is enough, "
                "since best play does not come this way.",
                **facts,
            )
        return sentences(text, self._window(facts))

    def worksheet_card(self, number: int) -> str:
        """A node of a worksheet, for a screen reader."""
        face, depth = self.face(number, 0), self.trace.node(number).depth
        role = self.role(depth) if self.trace.has_children(number) else ""
        window = (f"{name} {text}" for name, text in zip("αβ", face[1:3], strict=True) if text)
        parts = self.name(number), role, face.value, *window, tr("cut") * face.is_cut
        return listed(filter(None, parts))

    def summary(self) -> str:
        trace = self.trace
        if self.numbers:
            return tr(
                "{nodes:,} of the {total:,} nodes are searched.",
                nodes=trace.nodes,
                total=len(self.numbers.names),
            )
        if trace.proven:
            return tr("{nodes:,} positions, searched to the end of the game.", nodes=trace.nodes)
        return tr(
            "{nodes:,} positions, with estimates at depth {depth}.",
            nodes=trace.nodes,
            depth=trace.depth,
        )

    def saving(self, switch: str, nodes: int | None) -> str:
        """What the count would be with this switch the other way."""
        limit = node_limit(self.trace.position.variant)
        count = tr("over {limit:,}", limit=limit) if nodes is None else f"{nodes:,}"
        without, with_it = {
            "prune": (tr("without pruning"), tr("with pruning")),
            "order": (tr("without ordering"), tr("with ordering")),
            "table": (tr("without the table"), tr("with the table")),
            "symmetry": (tr("without symmetry"), tr("with symmetry")),
        }[switch]
        change = without if getattr(self.setup.switches, switch) else with_it
        return tr("{count} {change}", count=count, change=change)

    def title(self) -> str:
        method = tr("Negamax") if self.negamax else tr("Minimax")
        if self.trace.prunes:
            method = tr("{method} with alpha-beta pruning", method=method)
        return tr("{game}: {method}", game=self.trace.position.variant.title, method=method)

    def subtitle(self) -> str:
        """How the search was set up. A worksheet asks its question instead of giving the count."""
        names = tr("pruning"), tr("move ordering"), tr("the table"), tr("symmetry")
        used = [name for name, on in zip(names, self.setup.switches, strict=True) if on]
        savings = tr("Savings: {names}.", names=listed(used)) if used else tr("No savings.")
        evaluation = tr("Evaluation: {name}.", name=evaluation_name(self.setup.evaluation))
        return sentences(
            self.summary() if self.entries is None else self.task(),
            savings if self.entries is None else "",
            "" if self.trace.proven else evaluation,
        )

    def task(self) -> str:
        if not self.trace.prunes:
            return tr("Give each node its value.")
        return tr(
            "Search from left to right. Give each node its value and its last α and β, "
            "and cross out what is cut when α ≥ β."
        )

    def notation(self) -> list[str]:
        """How to read the values."""
        if self.negamax:
            keys = [tr("Values are for the side to move")]
        else:
            keys = [tr("Values are for {mark}", mark=self.side(self._max_depth))]
        if self.trace.proven and not self.numbers:
            keys.append(tr("+1 win, 0 draw, −1 loss"))
        if self._shows_distance:
            keys.append(tr("Small number: plies from the root to the end"))
        return keys

    def legend(self, step: int, sources: Set[Source | None]) -> list[str]:
        """How to read a picture that has cards of these kinds."""
        keys = self.notation()
        if not self.trace.proven:
            keys.append(tr("Dotted: an estimate"))
        if self.entries is not None:
            return keys
        finished = step == self.trace.last_step
        keys.append(tr("Thick: best play") if finished else tr("Thick: being searched"))
        if None in sources:
            keys.append(tr("Crossed: never searched"))
        if Source.TABLE in sources:
            keys.append(tr("↺ from the table"))
        return keys

    def correction(self) -> tuple[Difference | None, str]:
        """Where a worksheet first parts from the search, and what to tell the student."""
        found = first_difference(self.trace, self.entries or {}, self.negamax, self.score)
        if not found:
            return None, sentences(tr("All of it is right."), self._result(), self.summary())
        name, written = self.name(found.node) or tr("the root"), excerpt(found.written)
        if not found.is_wrong:
            if found.part is Part.MISSED_CUT:
                return found, tr("Nothing is wrong so far. Is {name} searched, or cut?", name=name)
            return found, tr("Nothing is wrong so far. Go on at {name}.", name=name)
        if found.part is Part.FALSE_CUT:
            facts = self._facts(max(ROOT, self.trace.node(found.node).parent), found.step)
            why = tr("When its turn comes, α = {alpha} is still below β = {beta}.", **facts)
            why = why if self.trace.prunes else ""
            return found, sentences(tr("{name} is not cut.", name=name), why)
        what = {
            Part.VALUE: tr("The value at {name} is not {text}.", name=name, text=written),
            Part.ALPHA: tr("α at {name} is not {text}.", name=name, text=written),
            Part.BETA: tr("β at {name} is not {text}.", name=name, text=written),
        }.get(found.part, tr("A cut is missing."))
        return found, sentences(what, self.step(found.step))

    def _facts(self, number: int, step: int) -> dict[str, str]:
        node, state = self.trace.node(number), self.state(number, step)
        return {
            "player": self.role(node.depth),
            "other": self.role(node.depth + 1),
            "cell": self.name(number),
            "score": self.score(state.score or 0),
            "value": self.value(state),
            "alpha": self.score(state.alpha),
            "beta": self.score(state.beta),
            "mark": self.side(node.depth if self.negamax else self._max_depth),
        }

    def _window(self, facts: dict[str, str]) -> str:
        return tr("α = {alpha}, β = {beta}.", **facts) if self.trace.prunes else ""

    def _entry(self, number: int, step: int) -> str:
        facts, source = self._facts(number, step), self.trace.node(number).source
        if number == ROOT:
            start = tr("The search starts with {mark} to move, and nothing known.", **facts)
            return sentences(start, self._window(facts))
        if source is Source.GAME_OVER and self.numbers:
            return tr("{other} tries {cell}, which is a leaf: {value} for {mark}.", **facts)
        if source is Source.GAME_OVER:
            return tr("{other} tries {cell}, which ends the game: {value} for {mark}.", **facts)
        if source is Source.TABLE:
            return tr(
                "{other} tries {cell}, and the table knows this position: {value} for {mark}.",
                **facts,
            )
        if source is Source.ESTIMATE:
            estimate = tr(
                "{other} tries {cell}. This is the depth limit, so the value is estimated: "
                "{value} for {mark}.",
                **facts,
            )
            return sentences(estimate, self._count(number))
        if not self.trace.prunes:
            return tr("{other} tries {cell}, and {player} looks for a reply.", **facts)
        if self.negamax:
            return tr(
                "{other} tries {cell}. For {player} the bounds swap and change sign: "
                "α = {alpha}, β = {beta}.",
                **facts,
            )
        return tr(
            "{other} tries {cell}, and hands α = {alpha} and β = {beta} down to {player}.", **facts
        )

    def _count(self, number: int) -> str:
        lines = counted_lines(self.trace.position_at(number), self.setup.evaluation)
        if not lines:
            return ""
        mark = self.mark(self.trace.node(number).depth if self.negamax else self._max_depth)
        variant = self.trace.position.variant
        facts = {"mark": side(mark, variant), "other": side(mark.other, variant)}
        counts = {"mine": len(lines[mark]), "theirs": len(lines[mark.other])}
        if self.setup.evaluation is Evaluation.OPEN_LINES:
            return tr(
                "Open lines: {mine} for {mark}, less {theirs} for {other}.", **facts, **counts
            )
        return tr(
            "Open lines begun: {mine} by {mark} and {theirs} by {other}, "
            "each worth 10 times the square of its marks.",
            **facts,
            **counts,
        )

    def _return(self, number: int, step: int) -> str:
        parent = self.trace.node(number).parent
        child, facts = self._facts(number, step), self._facts(parent, step)
        before, after = self.state(parent, step - 1), self.state(parent, step)
        if self.negamax:
            turned = self.value(self.state(number, step).for_opponent())
            returns = tr(
                "{cell} returns {value} for {player}, which is {turned} for {other}.",
                turned=turned,
                **child,
            )
        else:
            returns = tr("{cell} returns {value} to {other}.", **child)
        if after.alpha != before.alpha:
            change = tr("That is better for {player}, so α rises to {alpha}.", **facts)
        elif after.beta != before.beta:
            change = tr("That is better for {player}, so β falls to {beta}.", **facts)
        elif after.score != before.score:
            change = tr("That is {player}'s best here so far.", **facts)
        else:
            change = tr("That is no better for {player} than {score}.", **facts)
        if after.alpha < after.beta:
            return sentences(returns, change)
        if self.trace.step(step + 1).event is Event.CUT:
            return sentences(returns, change, tr("Now α ≥ β."))
        return sentences(returns, change, tr("Now α ≥ β, but no move is left to cut."))

    def _cut(self, number: int, step: int) -> str:
        parent = self.trace.node(number).parent
        facts, state = self._facts(parent, step), self.state(parent, step)
        sure = state.alpha if self.is_min(self.trace.node(parent).depth) else state.beta
        facts["cells"] = self.names(self.trace.cut_moves(number))
        facts["rival"] = self.name(self.trace.causes(number)[1])
        if self.negamax:
            return tr(
                "Cut {cells}, since α ≥ β. {player} can get {score} here, but {other} "
                "can hold {player} to {beta} with {rival}, and so has no reason to come here.",
                **facts,
            )
        return tr(
            "Cut {cells}, since α ≥ β. {player} can get the value {score} here, but {other} "
            "already has {sure} with {rival}, and so has no reason to come here.",
            sure=self.score(sure),
            **facts,
        )

    def _result(self) -> str:
        facts = self._facts(ROOT, self.trace.last_step)
        facts["cell"] = self.names(self.trace.line[:1])
        facts["mark"], state = self.side(0), self.state(ROOT, self.trace.last_step)
        if not self.trace.proven and state.score and is_decisive(state.score):
            if (state.score > 0) != self.is_min(0):
                return tr("The search ends: {mark} plays {cell}, and wins by force.", **facts)
            return tr("The search ends: {mark} plays {cell}, but loses to best play.", **facts)
        if self.is_estimate(ROOT, state):
            return tr("The search ends: {mark} plays {cell}, with an estimate of {value}.", **facts)
        return tr("The search ends: {mark} plays {cell}, with the value {value}.", **facts)
