"""The end of a game that makes three wins in a row: the next level is offered."""

from typing import TYPE_CHECKING

from tictactoe.gui.modes.mode import Offer
from tictactoe.gui.modes.play import Play
from tictactoe.level import Level
from tictactoe.phrases import tr
from tictactoe.phrases.game import level_name, sentences

if TYPE_CHECKING:
    from tictactoe.gui.modes.stage import Stage

WINS_IN_A_ROW = 3


class Promotion(Play):
    def __init__(self, stage: "Stage", wins: int, level: Level) -> None:
        super().__init__(stage)
        self._wins, self._level = wins, level

    @classmethod
    def earned(cls, stage: "Stage") -> "Promotion | None":
        record = stage.model.referee.record
        rival, levels = record.seats.rival, list(Level)
        won = record.outcome and record.outcome.winner is record.seats.you
        if (
            not (won and rival and rival.level in levels[:-1])
            or stage.model.referee.session.borrowed
        ):
            return None
        wins = stage.model.storage.streak()
        harder = levels[levels.index(rival.level) + 1]
        return cls(stage, wins, harder) if wins >= WINS_IN_A_ROW else None

    def message(self) -> str:
        offer = tr("That is {wins} wins in a row. Ready for more?", wins=self._wins)
        return sentences(super().message(), offer)

    def offers(self) -> tuple[Offer, ...]:
        label = tr("Try {level}", level=level_name(self._level, self.variant()))
        usual = (offer._replace(main=False) for offer in super().offers())
        return Offer(label, self._move_up, main=True), *usual

    def _move_up(self) -> None:
        self.model.change_settings(self.referee.settings_in_force._replace(level=self._level))
        self.model.play_again()
