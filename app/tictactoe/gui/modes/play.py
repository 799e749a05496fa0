"""The game itself."""

from functools import partial

from tictactoe.gui.board.scene import Scene
from tictactoe.gui.modes.mode import Mode, Offer, scene_at
from tictactoe.gui.modes.walkthrough import hint_offers
from tictactoe.level import Level
from tictactoe.phrases import game as phrases
from tictactoe.phrases import tr
from tictactoe.rules import Cell


class Play(Mode):
    def scene(self) -> Scene:
        playable = bool(self.stage.advisor.position) and self.referee.record.seat_to_move.is_person
        # A game that is over may have been lost by its very last move.
        fault = self.referee.record.outcome and self.stage.reviewer.overlay()
        return scene_at(self.referee.study.cursor, playable, fault or self.stage.advisor.overlay())

    def message(self) -> str:
        record, hint = self.referee.record, self.stage.advisor.message()
        if self.model.stalled:
            return tr("The computer could not move. Choose Move now to let it try again.")
        if self.referee.wants_opening:
            return tr("Choosing a fair opening…")
        if self._paused and not self.model.thinking:
            return phrases.sentences(phrases.last_move(record), tr("The game is paused."))
        if self.referee.only_opened:
            opening = tr("These first moves are a fair opening.")
            return hint or phrases.sentences(opening, phrases.turn(record))
        return hint or phrases.status(record)

    def detail(self) -> str:
        if self._takes_time:
            return tr("Depth {depth}.", depth=self.model.depth)
        return self.stage.advisor.scale()

    def choose(self, cell: Cell) -> None:
        record = self.referee.record
        if not record.outcome:
            self.model.play(cell)
        elif not self.stage.reviewer.play_instead(cell):
            # A stray click or a doubled Enter must not wipe the result.
            self.stage.refuse(
                phrases.sentences(phrases.result(record, record.outcome), tr("The game is over."))
            )

    def offers(self) -> tuple[Offer, ...]:
        model, record = self.model, self.referee.record
        if record.outcome:
            again = Offer(tr("Play again"), model.play_again, main=True)
            review = Offer(tr("Review"), self.stage.reviewWanted.emit)
            return (again, review) if record.moves else (again,)
        if self._paused:
            go_on = Offer(tr("Go on"), partial(model.pause, False), main=True)
            return go_on, Offer(tr("Step"), model.move_now)
        if not record.seats.people and not model.stalled:
            return (Offer(tr("Pause"), partial(model.pause, True)),)
        hurry = Offer(tr("Move now"), model.move_now)
        return (hurry,) if self._takes_time or model.stalled else hint_offers(self.stage)

    @property
    def _takes_time(self) -> bool:
        return self.referee.record.seat_to_move.level is Level.BEST and self.model.depth > 0

    @property
    def _paused(self) -> bool:
        return self.referee.paused and self.referee.record.computer_to_move
