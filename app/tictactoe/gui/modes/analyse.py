"""Looking back through the game, and trying moves for both sides."""

from functools import partial

from tictactoe.gui.board.scene import Overlay, Scene
from tictactoe.gui.modes.mode import Mode, Offer, scene_at
from tictactoe.gui.modes.walkthrough import hint_offers, win_offers
from tictactoe.phrases import coaching, tr
from tictactoe.phrases import game as phrases
from tictactoe.phrases.sides import side
from tictactoe.rules import Cell

_MOVES_OF_THE_LINE = 5


class Analyse(Mode):
    def scene(self) -> Scene:
        cursor, advisor = self.referee.study.cursor, self.stage.advisor
        return scene_at(cursor, bool(advisor.position), self._fault() or advisor.overlay())

    def message(self) -> str:
        study = self.referee.study
        number, total = len(study.cursor.path), len(self.referee.record.moves)
        if hint := self.stage.advisor.message():
            return hint
        if not study.analysing and number:
            return tr("Looking back at move {number} of {total}.", number=number, total=total)
        if not study.analysing:
            return tr("Looking back at the start of the game.")
        where = tr("Analysing.") if study.branches_at is None else tr("A variation.")
        position = study.cursor.position
        if position.outcome:
            return phrases.sentences(where, phrases.ending(position.outcome))
        return phrases.sentences(where, tr("{mark} to move.", mark=side(position.to_move)))

    def detail(self) -> str:
        advisor = self.stage.advisor
        if not (analysis := advisor.analysis) or self._fault():
            return ""
        if not self.referee.study.analysing:
            return advisor.scale()
        best = analysis.moves[analysis.best]
        value = coaching.cell_label(best, analysis.exact_plies, roomy=True)
        return tr(
            "Expected: {moves} ({value})",
            moves=" ".join(analysis.line[:_MOVES_OF_THE_LINE]),
            value=value
            if best.score is None
            else tr("{value} on a scale of −1 to +1", value=value),
        )

    def choose(self, cell: Cell) -> None:
        if not (self._fault() and self.stage.reviewer.play_instead(cell)):
            self.model.play(cell)

    def offers(self) -> tuple[Offer, ...]:
        stage, study = self.stage, self.referee.study
        fault = stage.reviewer.fault if self._fault() else None
        if step := hint_offers(stage) or win_offers(stage, fault.refutation if fault else None):
            return *step, *super().offers()
        playable = not study.cursor.position.outcome
        offers = [Offer(tr("Play from here"), self.model.play_from_here, enabled=playable)]
        if study.branches_at is not None and len(study.line) > study.branches_at + 1:
            # It stays at the line's end, or one click too many would land on its neighbour.
            later = partial(self.model.change, study.step_forward)
            offers.insert(0, Offer(tr("Next move"), later, enabled=study.line != study.cursor.path))
        return *offers, *super().offers()

    def _fault(self) -> Overlay | None:
        advisor = self.stage.advisor
        return None if advisor.hint or advisor.idea else self.stage.reviewer.overlay()
