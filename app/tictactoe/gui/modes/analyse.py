"""Looking back through the game, and trying moves for both sides."""

from tictactoe.gui.board.scene import Overlay, Scene
from tictactoe.gui.modes.mode import Mode, Offer, scene_at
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
        number, total = len(study.cursor.path), len(self.referee.match.moves)
        if hint := self.stage.hint():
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
        analysis = self.stage.advisor.analysis
        if not analysis or not self.referee.study.analysing:
            return ""
        return tr(
            "Expected: {moves} ({value})",
            moves=" ".join(analysis.line[:_MOVES_OF_THE_LINE]),
            value=coaching.cell_label(analysis.moves[analysis.best], analysis.exact_plies, True),
        )

    def choose(self, cell: Cell) -> None:
        graded = self.stage.reviewer.shown
        if graded and self._fault() and cell in graded.best:
            # A star marks what should have been played instead.
            self.model.change(self.referee.study.step_back)
        self.model.play(cell)

    def offers(self) -> tuple[Offer, ...]:
        playable = not self.referee.study.cursor.position.outcome
        play = Offer(tr("Play from here"), self.model.play_from_here, enabled=playable)
        return play, *super().offers()

    def _fault(self) -> Overlay | None:
        busy = self.stage.advisor.hint or self.referee.study.analysing
        return None if busy else self.stage.reviewer.overlay()
