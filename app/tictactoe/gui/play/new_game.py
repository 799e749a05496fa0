"""The sheet that starts any game: the variant, the opponent and who starts."""

from PyQt6.QtCore import QSignalBlocker, QTimer, pyqtSignal, pyqtSlot
from PyQt6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QDoubleSpinBox,
    QFormLayout,
    QLabel,
    QScrollArea,
    QSpinBox,
    QWidget,
)

from tictactoe import players
from tictactoe.game.clock import Clock
from tictactoe.game.game import First, Options, has_openings
from tictactoe.game.opening_rules import OPENING_RULES, find_opening_rule
from tictactoe.game.seats import Person
from tictactoe.gui.board.scene import Scene, shows_stones
from tictactoe.gui.look import forms
from tictactoe.gui.play import choices
from tictactoe.gui.widgets.buttons import LinkButton
from tictactoe.gui.widgets.tiles import Tile, TileList
from tictactoe.phrases import say, tr
from tictactoe.rules import PRESETS, Variant, find_variant
from tictactoe.rules.in_a_row import longest_line
from tictactoe.storage.settings import Settings


class NewGameDialog(QDialog):
    chosen = pyqtSignal(object)

    scrollArea: QScrollArea
    variantList: TileList
    summaryLabel: QLabel
    formLayout: QFormLayout
    opponentBox: QComboBox
    firstBox: QComboBox
    moreButton: LinkButton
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

    def __init__(
        self, options: Options, others: list[Person], settings: Settings, parent: QWidget
    ) -> None:
        """`others` are the people whom the user could play against."""
        super().__init__(parent)
        forms.load(self, "new_game_dialog")
        self.options, self._others, self._settings = options, others, settings
        self._play_button = forms.not_none(
            self.buttonBox.button(QDialogButtonBox.StandardButton.Ok)
        )
        self._play_button.setText(tr("Play"))
        self.variantList.shows_choice, self.variantList.tile_height = True, 9
        self.variantList.show_tiles(map(self._tile, PRESETS))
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
        self.opponentBox.currentIndexChanged.connect(self._follow_opponent)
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

    def _tile(self, variant: Variant) -> Tile:
        stones = shows_stones(self._settings, variant)
        return Tile(say(variant.title), Scene(variant.sample_position(), stones=stones))

    def _change(self, **fields: object) -> None:
        """Take a choice, and show the rest as they then stand."""
        options = self.options = self.options._replace(**fields)  # type: ignore[arg-type]
        variant, more = options.variant, self.moreButton.isChecked()
        boxes = self.widthBox, self.heightBox, self.lengthBox
        lists = self.variantList, self.opponentBox, self.firstBox, self.ruleBox
        blockers = list(map(QSignalBlocker, (*lists, *boxes)))
        rules = {rule.name: rule.title for rule in OPENING_RULES if rule.suits(variant)}
        if (rule := options.opening_rule) and rule.name not in rules:
            rule, self.options = None, options._replace(opening_rule=None)
        choices.fill(self.ruleBox, {"": tr("None"), **rules}, rule.name if rule else "")
        self.variantList.setCurrentRow(PRESETS.index(variant) if variant in PRESETS else -1)
        groups = choices.seat_groups(self._others, variant, options.opponent)
        self._seats = {seat.key: seat for group in groups for seat in group}
        names = {seat.key: name for group in groups for seat, name in group.items()}
        choices.fill(self.opponentBox, names, options.opponent.key)
        choices.fill(self.firstBox, choices.first_labels(options), options.first)
        self.lengthBox.setMaximum(longest_line(*variant.grid))
        for box, value in zip(boxes, (*variant.grid, variant.length), strict=True):
            if box.value() != value:
                box.setValue(value)
        blockers.clear()
        refusal = players.refusal(options.opponent, variant)
        self.summaryLabel.setText(say(refusal or variant.summary))
        self._play_button.setEnabled(not refusal)
        self.moreButton.setText(tr("&Fewer choices") if more else tr("&More choices"))
        self.formLayout.setRowVisible(self.sizeRow, more)
        self.formLayout.setRowVisible(self.secondsBox, more and choices.uses_thinking_time(options))
        self.formLayout.setRowVisible(self.openingBox, more and has_openings(variant) and not rule)
        self.formLayout.setRowVisible(self.ruleBox, more and bool(rules))
        self.formLayout.setRowVisible(self.clockRow, more)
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

    @pyqtSlot()
    def _follow_opponent(self) -> None:
        seat = self._seats[self.opponentBox.currentData()]
        same_kind = seat.is_human == self.options.opponent.is_human
        first = self.options.first if same_kind else self._settings.first_against(seat)
        self._change(opponent=seat, first=first)

    @pyqtSlot()
    def _follow_size(self) -> None:
        width, height = self.widthBox.value(), self.heightBox.value()
        length = min(self.lengthBox.value(), longest_line(width, height))
        self._change(variant=find_variant(f"{width}x{height}k{length}"))
