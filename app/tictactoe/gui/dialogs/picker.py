"""The game picker: a picture and a sentence for each game. Five in a row's rules share a tile."""

from PyQt6.QtCore import QModelIndex, QRect, QSize, Qt, pyqtSignal, pyqtSlot
from PyQt6.QtGui import QFont, QIcon, QPainter
from PyQt6.QtWidgets import (
    QComboBox,
    QDialog,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from tictactoe.gui.board.painter import picture
from tictactoe.gui.board.scene import Scene, shows_stones
from tictactoe.gui.look import forms, theme
from tictactoe.phrases import say, tr
from tictactoe.phrases.game import listed, sentences
from tictactoe.rules import PRESETS, Variant, find_variant
from tictactoe.settings import Settings

_PADDING = 5
_WRAPPED = Qt.TextFlag.TextWordWrap


class _TitledRow(QStyledItemDelegate):
    """Shows an item's first line as a bold title, with the rest wrapped below it."""

    def __init__(self, view: QListWidget) -> None:
        super().__init__(view)
        self._view = view

    def initStyleOption(self, option: QStyleOptionViewItem | None, index: QModelIndex) -> None:
        super().initStyleOption(option, index)
        forms.not_none(option).text = ""

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex) -> QSize:
        height = max(self._words(index).height(), self._view.iconSize().height())
        return QSize(0, height + 2 * _PADDING)

    def paint(
        self, painter: QPainter | None, option: QStyleOptionViewItem, index: QModelIndex
    ) -> None:
        super().paint(painter, option, index)
        painter, box, bold = forms.not_none(painter), self._words(index), QFont(option.font)
        title, _, summary = index.data().partition("\n")
        selected = option.state & QStyle.StateFlag.State_Selected
        box.moveTop(option.rect.center().y() - box.height() // 2)
        bold.setBold(True)
        painter.save()
        painter.setPen(theme.current().paper if selected else theme.current().text)
        painter.setFont(bold)
        painter.drawText(box, 0, title)
        painter.setFont(option.font)
        painter.drawText(box.adjusted(0, option.fontMetrics.height(), 0, 0), _WRAPPED, summary)
        painter.restore()

    def _words(self, index: QModelIndex) -> QRect:
        left = self._view.iconSize().width() + 4 * _PADDING
        # Leaving room for a scroll bar keeps the rows the same whether or not one appears.
        room = QRect(left, 0, self._view.width() - left - 6 * _PADDING, 0)
        needed = self._view.fontMetrics().boundingRect(room, _WRAPPED, index.data())
        room.setHeight(needed.height() + 2)
        return room


class GamePicker(QDialog):
    chosen = pyqtSignal(str)
    customWanted = pyqtSignal()

    gameList: QListWidget
    ruleRow: QWidget
    ruleBox: QComboBox
    customButton: QPushButton

    def __init__(self, current: Variant, settings: Settings, parent: QWidget | None) -> None:
        super().__init__(parent)
        forms.load(self, "game_picker")
        self._settings = settings
        self.gameList.setItemDelegate(_TitledRow(self.gameList))
        self._family = family = [variant for variant in PRESETS if variant.five_rule is not None]
        shown = current if current in family else family[0]
        for variant in PRESETS if current in PRESETS else [*PRESETS, current]:
            if variant == shown or variant not in family:
                item = QListWidgetItem(self.gameList)
                self._fill(item, variant)
                if variant == shown:
                    self._family_tile = item
                if variant == current:
                    self.gameList.setCurrentItem(item)
        for variant in family:
            self.ruleBox.addItem(say(variant.title), variant.name)
        self.ruleBox.setCurrentIndex(family.index(shown))
        # The row keeps its room, so that the list does not move under a double click.
        policy = self.ruleRow.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.ruleRow.setSizePolicy(policy)
        self._offer_rules()
        self.ruleBox.currentIndexChanged.connect(self._follow_rule)
        self.gameList.currentItemChanged.connect(self._offer_rules)
        self.gameList.itemDoubleClicked.connect(self.accept)
        self.customButton.clicked.connect(self.reject)
        self.customButton.clicked.connect(self.customWanted)
        self.accepted.connect(self._send)

    def _fill(self, item: QListWidgetItem, variant: Variant) -> None:
        scene = Scene(variant.sample_position(), stones=shows_stones(self._settings, variant))
        drawn = picture(scene, self.gameList.iconSize().width(), self.devicePixelRatioF())
        icon = QIcon(drawn)
        icon.addPixmap(drawn, QIcon.Mode.Selected)
        item.setIcon(icon)
        summary = say(variant.summary)
        if variant in self._family:
            others = listed(say(other.title) for other in self._family if other != variant)
            summary = sentences(summary, tr("Other rules: {games}.", games=others))
        item.setText(f"{say(variant.title)}\n{summary}")
        item.setData(Qt.ItemDataRole.UserRole, variant.name)

    @pyqtSlot()
    def _offer_rules(self) -> None:
        self.ruleRow.setVisible(self.gameList.currentItem() is self._family_tile)

    @pyqtSlot()
    def _follow_rule(self) -> None:
        self._fill(self._family_tile, find_variant(self.ruleBox.currentData()))

    @pyqtSlot()
    def _send(self) -> None:
        self.chosen.emit(forms.not_none(self.gameList.currentItem()).data(Qt.ItemDataRole.UserRole))
