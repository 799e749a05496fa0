"""Looking back through the game, and trying moves for both sides."""

from tictactoe.gui.board.scene import Scene
from tictactoe.gui.modes.mode import Mode, Offer, scene_at
from tictactoe.phrases import coaching, tr
from tictactoe.phrases import game as phrases
from tictactoe.phrases.sides import side
from tictactoe.rules import Cell

_MOVES_OF_THE_LINE = 5


class Analyse(Mode):
    def scene(self) -> Scene:
        study, advisor = self.referee.study, self.stage.advisor
        fault = None if advisor.hint or study.analysing else self.stage.reviewer.overlay()
        return scene_at(study.cursor, bool(advisor.position), fault or advisor.overlay())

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
        self.model.play(cell)

    def offers(self) -> tuple[Offer, ...]:
        playable = not self.referee.study.cursor.position.outcome
        play = Offer(tr("Play from here"), self.model.play_from_here, enabled=playable)
        return play, *super().offers()
