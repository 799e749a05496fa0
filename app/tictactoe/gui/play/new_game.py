"""The sheet that starts any game: the variant, the opponent and who starts."""

from PyQt6.QtCore import QSignalBlocker, QTimer, pyqtSignal, pyqtSlot
from PyQt6.QtGui import QPixmap
from PyQt6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QDoubleSpinBox,
    QFormLayout,
    QLabel,
    QPushButton,
    QScrollArea,
    QSpinBox,
    QWidget,
)

from tictactoe import players
from tictactoe.coach.training.path import Duel
from tictactoe.game.clock import Clock
from tictactoe.game.game import First, has_openings
from tictactoe.game.opening_rules import OPENING_RULES, find_opening_rule
from tictactoe.game.seats import Seat
from tictactoe.gui.board.painter import picture
from tictactoe.gui.board.scene import scene_of
from tictactoe.gui.common import faces, forms
from tictactoe.gui.common.tables import TileList
from tictactoe.gui.game_model import GameModel
from tictactoe.gui.lab.bots import choose_bot
from tictactoe.gui.settings_dialog import first_labels, uses_thinking_time
from tictactoe.level import Level
from tictactoe.phrases import game as phrases
from tictactoe.phrases import lessons, say, tr
from tictactoe.phrases.sides import renamed
from tictactoe.rules import PRESETS, find_variant
from tictactoe.rules.in_a_row import longest_line
from tictactoe.storage import settings_file

_RECENT_BOTS = 3


class NewGameDialog(QDialog):
    chosen = pyqtSignal(object)

    scrollArea: QScrollArea
    variantList: TileList
    summaryLabel: QLabel
    formLayout: QFormLayout
    opponentList: TileList
    opponentLabel: QLabel
    firstBox: QComboBox
    moreButton: QPushButton
    botButton: QPushButton
    youBox: QComboBox
    sizeRow: QWidget
    widthBox: QSpinBox
    heightBox: QSpinBox
    lengthBox: QSpinBox
    secondsBox: QDoubleSpinBox
    ruleBox: QComboBox
    openingBox: QCheckBox
    clockRow: QWidget
    minutesBox: QDoubleSpinBox
    incrementBox: QDoubleSpinBox
    buttonBox: QDialogButtonBox

    def __init__(self, model: GameModel, parent: QWidget) -> None:
        super().__init__(parent)
        forms.load(self, "new_game_dialog")
        self._model, self._beaten = model, model.course().beaten
        options = self.options = model.options._replace(you=model.person.seat)
        model.people.refresh()
        others = [person.seat for person in model.people.all if person.id != model.person.id]
        self._opponents = [*(Seat(level=level) for level in Level), *others, Seat()]
        self._play_button = forms.not_none(
            self.buttonBox.button(QDialogButtonBox.StandardButton.Ok)
        )
        self._play_button.setText(tr("Play"))
        for variant in PRESETS:
            self.variantList.add(
                picture(scene_of(variant.sample_position()), 160), say(variant.title)
            )
        self.secondsBox.setValue(options.seconds)
        self.openingBox.setChecked(options.opening)
        if clock := options.clock:
            self.minutesBox.setValue(max(0.1, clock.seconds / 60))
            self.incrementBox.setValue(clock.increment)
        unusual = options.opening, options.opening_rule, clock, options.variant not in PRESETS
        self.moreButton.setChecked(any(unusual))
        self._change()
        self.variantList.currentRowChanged.connect(lambda row: self._change(variant=PRESETS[row]))
        self.variantList.itemDoubleClicked.connect(self._play_button.click)
        self.opponentList.currentRowChanged.connect(lambda row: self._oppose(self._opponents[row]))
        self.opponentList.itemDoubleClicked.connect(self._play_button.click)
        self.botButton.clicked.connect(self._ask_for_bot)
        self.youBox.currentIndexChanged.connect(self._follow_you)
        self.firstBox.currentIndexChanged.connect(
            lambda: self._change(first=First(self.firstBox.currentData()))
        )
        for box in (self.widthBox, self.heightBox, self.lengthBox):
            box.valueChanged.connect(self._follow_size)
        self.secondsBox.valueChanged.connect(lambda seconds: self._change(seconds=seconds))
        self.openingBox.toggled.connect(lambda wanted: self._change(opening=wanted))
        self.ruleBox.currentIndexChanged.connect(self._follow_rule)
        self.minutesBox.valueChanged.connect(self._follow_clock)
        self.incrementBox.valueChanged.connect(self._follow_clock)
        self.moreButton.toggled.connect(lambda: self._change())
        self.moreButton.toggled.connect(lambda: QTimer.singleShot(0, self._make_room))
        QTimer.singleShot(0, self._make_room)
        self.accepted.connect(lambda: self.chosen.emit(self.options))

    def _change(self, **fields: object) -> None:
        """Take a choice, and show the rest as they then stand."""
        options = self.options = self.options._replace(**fields)  # type: ignore[arg-type]
        variant, more = options.variant, self.moreButton.isChecked()
        boxes = self.widthBox, self.heightBox, self.lengthBox
        lists = self.variantList, self.opponentList, self.firstBox, self.youBox, self.ruleBox
        blockers = list(map(QSignalBlocker, (*lists, *boxes)))
        rules = {rule.name: rule.title for rule in OPENING_RULES if rule.suits(variant)}
        if (rule := options.opening_rule) and rule.name not in rules:
            rule, self.options = None, options._replace(opening_rule=None)
        forms.fill(self.ruleBox, {"": tr("None"), **rules}, rule.name if rule else "")
        self.variantList.setCurrentRow(PRESETS.index(variant) if variant in PRESETS else -1)
        self._show_players()
        forms.fill(self.firstBox, first_labels(options), options.first)
        self.lengthBox.setMaximum(longest_line(*variant.grid))
        for box, value in zip(boxes, (*variant.grid, variant.length), strict=True):
            if box.value() != value:
                box.setValue(value)
        blockers.clear()
        start, level = variant.start(), options.opponent.level
        refusal = players.refusal(options.opponent, start) or players.refusal(options.you, start)
        self.summaryLabel.setText(renamed(say(variant.summary), variant))
        about = lessons.character(level, variant) if level else ""
        self.opponentLabel.setText(say(refusal) if refusal else about)
        self._play_button.setEnabled(not refusal)
        self.moreButton.setText(tr("&Fewer choices") if more else tr("&More choices"))
        for row in (self.botButton, self.youBox, self.sizeRow, self.clockRow):
            self.formLayout.setRowVisible(row, more)
        self.formLayout.setRowVisible(self.secondsBox, more and uses_thinking_time(options))
        self.formLayout.setRowVisible(self.openingBox, more and has_openings(variant) and not rule)
        self.formLayout.setRowVisible(self.ruleBox, more and bool(rules))
        self.incrementBox.setEnabled(bool(options.clock))

    @pyqtSlot()
    def _make_room(self) -> None:
        """The unfolded choices should not lie out of sight below."""
        if self.moreButton.isChecked():
            contents = forms.not_none(self.scrollArea.widget())
            hidden = contents.sizeHint().height() - self.scrollArea.height()
            self.resize(self.width(), self.height() + max(0, hidden))
            forms.fit_on_screen(self)
            self.scrollArea.ensureWidgetVisible(self.clockRow)

    @pyqtSlot()
    def _follow_rule(self) -> None:
        name = self.ruleBox.currentData()
        self._change(opening_rule=find_opening_rule(name) if name else None)

    @pyqtSlot()
    def _follow_clock(self) -> None:
        seconds = round(60 * self.minutesBox.value())
        self._change(clock=Clock(seconds, self.incrementBox.value()) if seconds else None)

    def _show_players(self) -> None:
        variant, you, opponent = self.options[:3]
        if opponent.key not in [seat.key for seat in self._opponents]:
            self._opponents.append(opponent)
        for seat in self._opponents[self.opponentList.count() :]:
            self.opponentList.add(QPixmap(), seat.key)
        for row, seat in enumerate(self._opponents):
            face, name = faces.of_seat(seat, self._model.people), self._name(seat)
            if seat.level and Duel(variant, seat.level) in self._beaten:
                self.opponentList.change(row, faces.ticked(face), name, tr("beaten"))
            else:
                self.opponentList.change(row, face, name)
            if seat.key == opponent.key:
                self.opponentList.setCurrentRow(row)
        bots = settings_file.recent_files(settings_file.BOTS)[:_RECENT_BOTS]
        levels: dict[str, str] = {level: phrases.computer_name(level, variant) for level in Level}
        names = {"": tr("You"), **levels, **{bot: phrases.bot_name(bot) for bot in bots}}
        forms.fill(self.youBox, names, you.player)

    def _name(self, seat: Seat) -> str:
        if seat.level:
            level = phrases.level_name(seat.level, self.options.variant)
            return f"{lessons.character_name(seat.level)}\n{level}"
        if person := self._model.people.with_id(seat.person):
            return phrases.person_name(person)
        return phrases.bot_name(seat.bot) if seat.bot else tr("A guest")

    def _oppose(self, seat: Seat) -> None:
        same_kind = seat.is_human == self.options.opponent.is_human
        first = self.options.first if same_kind else self._model.settings.first_against(seat)
        self._change(opponent=seat, first=first)

    @pyqtSlot()
    def _ask_for_bot(self) -> None:
        if bot := choose_bot(self):
            self._oppose(Seat(bot=bot))

    @pyqtSlot()
    def _follow_you(self) -> None:
        player = self.youBox.currentData()
        self._change(you=Seat.of(player) if player else self._model.person.seat)

    @pyqtSlot()
    def _follow_size(self) -> None:
        width, height = self.widthBox.value(), self.heightBox.value()
        length = min(self.lengthBox.value(), longest_line(width, height))
        self._change(variant=find_variant(f"{width}x{height}k{length}"))
