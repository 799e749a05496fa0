"""What stands beside the game: its name, a card for each player, and its rules."""

import contextlib
import math
from functools import partial

from PyQt6.QtCore import QSize, pyqtSignal, pyqtSlot
from PyQt6.QtGui import QMouseEvent, QResizeEvent
from PyQt6.QtWidgets import QDialog, QFrame, QLabel, QPushButton, QWidget

from tictactoe.errors import LibraryError
from tictactoe.gui.board.painter import picture
from tictactoe.gui.board.pictures import side_picture
from tictactoe.gui.board.scene import Scene, scene_of
from tictactoe.gui.common import faces, forms
from tictactoe.gui.common.faces import Mood
from tictactoe.gui.common.forms import ElidedLabel, not_none
from tictactoe.gui.game_model import GameModel
from tictactoe.gui.play.people import offer_people
from tictactoe.phrases import club, lessons, say, tr
from tictactoe.phrases import game as phrases
from tictactoe.phrases.sides import renamed, side
from tictactoe.rules import Mark, Variant


class RuleCard(QFrame):
    clicked = pyqtSignal()

    pictureLabel: QLabel
    ruleLabel: QLabel

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        forms.load(self, "rule_card")
        self._scene: Scene | None = None

    def show_rule(self, variant: Variant, in_full: bool = False) -> None:
        text = "\n\n".join(map(say, variant.instructions if in_full else [variant.summary]))
        self._scene = scene_of(variant.sample_position())
        self.ruleLabel.setText(renamed(text, variant))
        self.setAccessibleDescription(self.ruleLabel.text())
        self.resizeEvent(None)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        if self._scene:
            side = max(1, min(self.height() - 20, self.width() // 3))
            self.pictureLabel.setPixmap(picture(self._scene, side, self.devicePixelRatioF()))

    def mouseReleaseEvent(self, event: QMouseEvent | None) -> None:
        self.clicked.emit()


class RulesDialog(QDialog):
    titleLabel: QLabel
    card: RuleCard

    def __init__(self, variant: Variant, parent: QWidget) -> None:
        super().__init__(parent)
        forms.load(self, "rules_dialog")
        self.titleLabel.setText(say(variant.title))
        self.card.show_rule(variant, in_full=True)


_LITTLE_TIME = 10
_CARD_MARGINS = 30
_ROOMY_LINES = 22


class PlayerCard(QPushButton):
    faceLabel: QLabel
    nameLabel: ElidedLabel
    detailLabel: ElidedLabel
    markLabel: QLabel
    winsLabel: QLabel

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        forms.load(self, "player_card")

    def sizeHint(self) -> QSize:
        return QSize(0, round(self.nameLabel.sizeHint().height() * 2 + _CARD_MARGINS))

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        side = min(self.height() - 12, self.width() // 4)
        self.faceLabel.setFixedSize(side, side)
        self.markLabel.setFixedSize(side * 3 // 5, side * 3 // 5)

    def show_player(self, model: GameModel, mark: Mark, active: bool, wins: int) -> None:
        game, variant = model.game, model.game.record.variant
        seat, outcome, mood = game.seats.of(mark), game.record.outcome, Mood.CALM
        if outcome and outcome.winner:
            mood = Mood.WINNING if outcome.winner is mark else Mood.LOSING
        elif active and model.thinking:
            mood = Mood.THINKING
        name = phrases.player_name(game.seats, mark, variant)
        detail = "" if not active else tr("winner") if outcome else tr("to move")
        if seat.level:
            name, detail = (
                lessons.character_name(seat.level),
                phrases.level_name(seat.level, variant),
            )
        self.faceLabel.setPixmap(faces.of_seat(seat, model.people, mood))
        self.faceLabel.setAccessibleName(phrases.listed(filter(None, (name, faces.spoken(mood)))))
        self.markLabel.setPixmap(side_picture(mark, variant))
        self.markLabel.setAccessibleName(side(mark, variant))
        self.nameLabel.setText(name)
        self.detailLabel.setText(detail)
        self.winsLabel.setText(str(wins))
        spoken = phrases.listed([name, detail]) if seat.level else name
        self.setAccessibleName(tr("{mark}: {name}", mark=side(mark, variant), name=spoken))
        forms.set_state(self, "active", mark.value if active else "")

    def show_clock(self, seconds: float) -> None:
        """It takes the second line. A game without a clock has endless time."""
        has_clock = seconds != math.inf
        forms.set_state(self.detailLabel, "kind", "title" if has_clock else "muted")
        forms.set_state(self.detailLabel, "urgent", seconds < _LITTLE_TIME)
        if has_clock:
            self.detailLabel.setText(club.time_left(seconds))
        said = tr("{time} left", time=club.time_left(seconds)) if has_clock else ""
        if said != self.accessibleDescription():
            self.setAccessibleDescription(said)


class PlaySide(QWidget):
    """Its widgets are laid out in the main window's form."""

    opponentWanted = pyqtSignal()

    def follow(self, model: GameModel) -> None:
        self._model = model
        self.cards = {mark: self.findChild(PlayerCard, f"{mark}Card") for mark in Mark}
        self._rule_card = self.findChild(RuleCard)
        self._known_rules: dict[tuple[int, str], bool] = {}
        for mark, card in self.cards.items():
            card.clicked.connect(partial(self._offer_players, mark))
        self._rule_card.clicked.connect(self._dismiss_rule)
        model.clockTicked.connect(self._show_clocks)

    def refresh(self, shows_cards: bool = True) -> None:
        game, score = self._model.game, self._model.score
        variant, outcome = game.record.variant, game.record.outcome
        self.findChild(QPushButton, "variantButton").setText(say(variant.title))
        active = outcome.winner if outcome else not_none(game.turn).mark
        for mark, card in self.cards.items():
            wins = score.wins if mark is game.your_side else score.losses
            card.setVisible(shows_cards)
            card.show_player(self._model, mark, mark is active, wins)
            card.setToolTip(
                tr("Who is playing?") if self._is_own(mark) else tr("Choose an opponent")
            )
        self._show_clocks()
        draws = self.findChild(QLabel, "drawsLabel")
        draws.setText(tr("{count} drawn", count=score.draws) if score.draws else "")
        draws.setVisible(shows_cards and (self._has_room or bool(score.draws)))
        self.setAccessibleName(phrases.score(game, score))
        self._rule_card.setVisible(is_new := self._has_room and not self._knows_rule())
        if is_new:
            self._rule_card.show_rule(variant)

    @property
    def _has_room(self) -> bool:
        return not_none(self.window()).height() > _ROOMY_LINES * self.fontMetrics().height()

    @pyqtSlot()
    def _show_clocks(self) -> None:
        for mark, card in self.cards.items():
            card.show_clock(self._model.time_left(mark))

    def _is_own(self, mark: Mark) -> bool:
        return mark is self._model.game.your_side and self._model.game.options.you.is_human

    def _offer_players(self, mark: Mark) -> None:
        if self._is_own(mark):
            offer_people(self._model, self.cards[mark])
        else:
            self.opponentWanted.emit()

    def _knows_rule(self) -> bool:
        """Whether this person has ever moved at this variant."""
        game = self._model.game
        key = self._model.person.id, game.record.variant.name
        if game.listed or game.opening or not game.seats.humans:
            self._known_rules[key] = True
        elif key not in self._known_rules:
            self._known_rules[key] = False
            with contextlib.suppress(LibraryError):
                self._known_rules[key] = self._model.library.has_played(*key)
        return self._known_rules[key]

    @pyqtSlot()
    def _dismiss_rule(self) -> None:
        self._known_rules[self._model.person.id, self._model.game.record.variant.name] = True
        self.refresh()
