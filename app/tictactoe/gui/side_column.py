"""What stands beside the board: each place's bar and pane, and the sentence with its buttons."""

import contextlib
from collections.abc import Callable
from functools import cached_property
from itertools import pairwise

from PyQt6.QtCore import QObject, Qt, pyqtSignal, pyqtSlot
from PyQt6.QtGui import QAction
from PyQt6.QtWidgets import (
    QAbstractButton,
    QWidget,
)

from tictactoe.errors import LibraryError
from tictactoe.gui.board.widget import BoardWidget
from tictactoe.gui.game_model import GameModel
from tictactoe.gui.learn.bar import PuzzleBar
from tictactoe.gui.learn.solving import Solving
from tictactoe.gui.places import Place, Places
from tictactoe.gui.play.bar import PlayBar
from tictactoe.gui.play.rules import RuleCard
from tictactoe.gui.study.panel import StudyBar, StudyPanel
from tictactoe.gui.study.set_up import SetUp
from tictactoe.gui.study.set_up_bar import SetUpBar
from tictactoe.gui.widgets.board_area import BoardArea
from tictactoe.gui.widgets.status_line import StatusLine
from tictactoe.phrases import say
from tictactoe.phrases.game import sentences
from tictactoe.referee import Referee

_SENTENCE_SIZES = {Place.PLAY: 1.7, Place.LEARN: 1.6, Place.STUDY: 1.15}


class SideColumn(QObject):
    """Each part is built when it is first needed."""

    said = pyqtSignal(str)
    """News for a screen reader."""

    def __init__(
        self,
        area: BoardArea,
        model: GameModel,
        referee: Referee,
        places: Places,
        action: Callable[[str], QAction],
    ) -> None:
        super().__init__(area)
        self._area, self._model, self._referee, self._places = area, model, referee, places
        self._board, self._status = area.findChild(BoardWidget), area.findChild(StatusLine)
        self._action = action
        self._set_up_bar: SetUpBar | None = None
        self._beside: list[QWidget] = []
        self._known_rules: dict[tuple[int, str], bool] = {}
        self._heard = "", ""
        self.playBar = PlayBar(area)
        self.playBar.hide()
        self.playBar.variantButton.clicked.connect(action("ChooseGame").trigger)
        self.playBar.rulesButton.clicked.connect(action("Rules").trigger)
        self._status.buttonsChanged.connect(self._order_tabs)
        places.refused.connect(self._forget_message)
        model.thinkingChanged.connect(self._show_status)
        model.clockTicked.connect(self._show_clocks)

    @cached_property
    def ruleCard(self) -> RuleCard:
        card = RuleCard(self._area)
        card.clicked.connect(self._dismiss_rule)
        return card

    @cached_property
    def puzzleBar(self) -> PuzzleBar:
        bar = PuzzleBar(self._area)
        bar.closeButton.clicked.connect(self._action("Puzzles").trigger)
        return bar

    @cached_property
    def studyBar(self) -> StudyBar:
        bar = StudyBar(self._area)
        bar.lastButton.clicked.connect(self._places.open_last_study)
        return bar

    @cached_property
    def studyPanel(self) -> StudyPanel:
        names = "First", "Earlier", "Later", "Last", "MainLine", "DeleteVariation"
        panel = StudyPanel(self._places.study, list(map(self._action, names)), self._area)
        panel.refused.connect(self._model.remarked)
        return panel

    def refresh(self) -> None:
        self._arrange(*self._bar_and_pane())
        self._show_status()

    def _bar_and_pane(self) -> tuple[QWidget, QWidget | None]:
        """The place's own, brought up to date."""
        places, mode = self._places, self._places.mode
        if isinstance(puzzle := places.modes[0], Solving):
            self.puzzleBar.show_puzzle(puzzle, places.stones)
            return self.puzzleBar, None
        if isinstance(mode, SetUp):
            if not self._set_up_bar or self._set_up_bar.mode is not mode:
                if self._set_up_bar:
                    self._set_up_bar.deleteLater()
                self._set_up_bar = SetUpBar(mode, places.stones, self._area)
            return self._set_up_bar, None
        if places.place is Place.STUDY:
            self.studyBar.show_document(places.study.editor.document, bool(places.last_study))
            self.studyPanel.refresh(mode.shown()[1], mode is places.study)
            return self.studyBar, self.studyPanel
        variant = self._model.game.record.variant
        self.playBar.variantButton.setText(say(variant.title))
        if mode is not places.play or self._knows_rule():
            return self.playBar, None
        self.ruleCard.show_rule(variant, places.stones)
        return self.playBar, self.ruleCard

    def _arrange(self, bar: QWidget, pane: QWidget | None) -> None:
        if (beside := list(filter(None, (bar, pane)))) != self._beside:
            if any(old.isAncestorOf(self._area.focusWidget()) for old in self._beside):
                self._board.setFocus()
            self._beside = beside
            self._area.arrange(self._board, bar, self._status, pane, isinstance(pane, StudyPanel))
            self._order_tabs()

    @pyqtSlot()
    def _show_status(self) -> None:
        places, model, label = self._places, self._model, self._status.statusLabel
        if not places.shows_board:
            return
        if places.place is Place.PLAY:
            facts = self._referee.score, self._board.scene
            self.playBar.scoreboard.show_game(model.game, *facts)
            self._show_clocks()
        preface, message = places.modes[0].preface(), places.message()
        label.largest = _SENTENCE_SIZES[places.place]
        label.show_sentence(
            "\n".join(filter(None, (message, places.mode.detail()))), self._board.scene
        )
        self._status.show_buttons(places.mode.buttons())
        heard, self._heard = self._heard, (preface, message)
        if heard != self._heard:
            self.said.emit(sentences("" if preface == heard[0] else preface, message))

    @pyqtSlot()
    def _show_clocks(self) -> None:
        self.playBar.scoreboard.show_clocks(self._referee.time_left)

    def _knows_rule(self) -> bool:
        """Whether this person has ever moved at this variant."""
        game, person = self._model.game, self._referee.person.id
        key = person, game.record.variant.name
        if game.listed or game.opening or not game.seats.humans:
            self._known_rules[key] = True
        elif key not in self._known_rules:
            self._known_rules[key] = False
            with contextlib.suppress(LibraryError):
                self._known_rules[key] = self._model.storage.library.has_played(*key)
        return self._known_rules[key]

    @pyqtSlot()
    def _dismiss_rule(self) -> None:
        self._known_rules[self._referee.person.id, self._model.game.record.variant.name] = True
        self.refresh()

    @pyqtSlot()
    def _order_tabs(self) -> None:
        """The board, the sentence's buttons, and then the rest, whenever each was made."""
        children = (child for part in self._beside for child in part.findChildren(QWidget))
        rest = (child for child in children if child.window() is self._area.window())
        stops = [
            w for w in rest if w.focusPolicy() & Qt.FocusPolicy.TabFocus and not w.focusProxy()
        ]
        last_cell = self._board.findChildren(QAbstractButton)[-1]
        for first, second in pairwise([last_cell, *self._status.buttons, *stops]):
            QWidget.setTabOrder(first, second)

    @pyqtSlot()
    def _forget_message(self) -> None:
        """The same refusal twice must be announced twice."""
        self._heard = self._heard[0], ""
