"""The main window. It loads its form and connects signals, and decides nothing about the game."""

import sys
from itertools import pairwise

from PyQt6.QtCore import QEvent, Qt, pyqtSlot
from PyQt6.QtGui import (
    QAction,
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeySequence,
    QResizeEvent,
)
from PyQt6.QtWidgets import (
    QAbstractButton,
    QDockWidget,
    QFrame,
    QLabel,
    QMainWindow,
    QMenu,
    QPushButton,
    QToolBar,
    QVBoxLayout,
    QWidget,
)

from tictactoe.gui import actions
from tictactoe.gui.board.widget import BoardWidget
from tictactoe.gui.desktop import settings_store
from tictactoe.gui.desktop.announcer import Announcer
from tictactoe.gui.desktop.transfers import Transfers
from tictactoe.gui.dialogs.opener import DialogOpener
from tictactoe.gui.look import forms
from tictactoe.gui.modes.mode import Mode
from tictactoe.gui.modes.stage import Stage
from tictactoe.gui.panels.dock import PanelDock
from tictactoe.gui.widgets.notice_bar import NoticeBar
from tictactoe.gui.widgets.scoreboard import Scoreboard
from tictactoe.gui.widgets.status_line import StatusLine
from tictactoe.phrases import tr
from tictactoe.phrases.game import sentences

_Standard = QKeySequence.StandardKey


class MainWindow(QMainWindow):
    centralLayout: QVBoxLayout
    board: BoardWidget
    scoreboard: Scoreboard
    statusLine: StatusLine
    noticeBar: QFrame
    noticeLabel: QLabel
    dismissButton: QPushButton
    toolBar: QToolBar
    panelDock: QDockWidget
    recentMenu: QMenu
    actionNew: QAction
    actionChooseGame: QAction
    actionResign: QAction
    actionOpen: QAction
    actionSave: QAction
    actionGames: QAction
    actionSettings: QAction
    actionQuit: QAction
    actionUndo: QAction
    actionRedo: QAction
    actionCopyGame: QAction
    actionCopyPicture: QAction
    actionPasteGame: QAction
    actionMoves: QAction
    actionEarlier: QAction
    actionLater: QAction
    actionAnalyze: QAction
    actionSetUp: QAction
    actionFirst: QAction
    actionLast: QAction
    actionPreviousVariation: QAction
    actionNextVariation: QAction
    actionMainLine: QAction
    actionDeleteVariation: QAction
    actionNumbers: QAction
    actionPause: QAction
    actionPlayFromHere: QAction
    actionBack: QAction
    actionMoveNow: QAction
    actionHint: QAction
    actionValues: QAction
    actionLine: QAction
    actionReview: QAction
    actionTryAgain: QAction
    actionPuzzles: QAction
    actionProgress: QAction
    actionSearch: QAction
    actionPanel: QAction
    actionRules: QAction
    actionShortcuts: QAction
    actionAbout: QAction

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        forms.load(self, "main_window")
        self.stage, self.model = stage, stage.model
        self.transfers = Transfers(self, stage, self.recentMenu)
        self.dialogs = DialogOpener(self, stage)
        self.announcer = Announcer(self)
        self.panel = PanelDock(self)
        self.notices = NoticeBar(self.noticeBar, self.noticeLabel, self.dismissButton)
        self.bar: QWidget | None = None
        self._mode: Mode | None = None
        self._preface = ""
        self._use_platform_shortcuts()
        self._connect()
        self._dress()
        forms.fit_on_screen(self)
        self.restoreGeometry(settings_store.window_state("geometry"))
        self.panel.restore()
        self.board.setFocus()

    def save_layout(self) -> None:
        self.panel.stand_aside(False)
        settings_store.save_window_state(geometry=self.saveGeometry())
        self.panel.save()

    def _connect(self) -> None:
        stage, model = self.stage, self.model
        self.board.cellChosen.connect(stage.choose)
        self.board.cellErased.connect(stage.erase)
        self.board.markTyped.connect(stage.put)
        self.scoreboard.seatChosen.connect(self.dialogs.seat)
        stage.changed.connect(self._refresh)
        stage.entered.connect(self.board.setFocus)
        stage.cellPointed.connect(self.board.light)
        stage.solved.connect(self.board.celebrate)
        stage.progressWanted.connect(self.dialogs.progress)
        stage.reviewWanted.connect(self.panel.show_review)
        stage.searchWanted.connect(self.panel.show_search)
        self.statusLine.attach(stage)
        self.statusLine.messageChanged.connect(self._announce)
        self.statusLine.focusReleased.connect(self.board.setFocus)
        self.statusLine.buttonsChanged.connect(self._order_tabs)
        model.thinkingChanged.connect(self._enable_actions)
        model.gameChanged.connect(self.notices.clear_remark)
        model.personWon.connect(self.board.celebrate)
        model.noticed.connect(self.notices.warn)
        model.remarked.connect(self.notices.remark)
        model.output.added.connect(self.panel.offer_output)
        model.botFailed.connect(self.panel.show_output)
        self.transfers.reported.connect(self.notices.remark)
        self.notices.shown.connect(self.announcer.announce)
        self.notices.dismissed.connect(self.board.setFocus)
        self.panelDock.visibilityChanged.connect(self.actionPanel.setChecked)
        actions.connect(self)

    def _use_platform_shortcuts(self) -> None:
        for action, standard in (
            (self.actionRedo, _Standard.Redo),
            (self.actionUndo, _Standard.Undo),
            (self.actionQuit, _Standard.Quit),
            (self.actionSettings, _Standard.Preferences),
        ):
            others = [
                keys for keys in QKeySequence.keyBindings(standard) if keys != action.shortcut()
            ]
            action.setShortcuts([action.shortcut(), *others])
        if sys.platform == "darwin":
            # There Ctrl stands for Command, which with H hides the app and with M minimises it.
            self.actionHint.setShortcut("Ctrl+I")
            self.actionMoveNow.setShortcut("Ctrl+Shift+M")
            # Qt would guess from an entry's words, and take "Set up" for the settings.
            for action in self.findChildren(QAction):
                if action.menuRole() is QAction.MenuRole.TextHeuristicRole:
                    action.setMenuRole(QAction.MenuRole.NoRole)

    def _dress(self) -> None:
        for action, name in (
            (self.actionNew, "new"),
            (self.actionChooseGame, "games"),
            (self.actionPuzzles, "puzzles"),
            (self.actionUndo, "undo"),
            (self.actionRedo, "redo"),
            (self.actionHint, "hint"),
            (self.actionPanel, "panel"),
            (self.actionSettings, "settings"),
        ):
            action.setIcon(forms.icon(name))
        # These icons need no word, which leaves room for the others' words.
        for action in (self.actionRedo, self.actionSettings):
            action.setPriority(QAction.Priority.LowPriority)

    @pyqtSlot()
    def _refresh(self) -> None:
        stage, referee = self.stage, self.model.referee
        self.setWindowTitle(tr("{game} – Tic-tac-toe", game=stage.base.variant().title))
        self.board.animated = referee.settings.animation
        self.board.show_scene(stage.scene())
        self.scoreboard.show_session(referee.session, self.board.scene.position, stage.stones)
        if self._mode is not stage.base:
            self._mode = stage.base
            self._show_bar(stage.base.make_bar())
            self.panel.stand_aside(stage.base.apart)
        self._enable_actions()

    @pyqtSlot(str)
    def _announce(self, message: str) -> None:
        heard, self._preface = self._preface, self.stage.base.preface()
        self.announcer.announce(sentences("" if heard == self._preface else self._preface, message))

    @pyqtSlot()
    def _enable_actions(self) -> None:
        actions.enable(self)

    def _show_bar(self, bar: QWidget | None) -> None:
        if self.bar:
            if self.bar.isAncestorOf(self.focusWidget()):
                self.board.setFocus()
            self.bar.hide()
            self.bar.deleteLater()
        self.bar = bar
        self.scoreboard.setVisible(not bar)
        if bar:
            self.centralLayout.insertWidget(self.centralLayout.indexOf(self.scoreboard), bar)
            self._order_tabs()

    @pyqtSlot()
    def _order_tabs(self) -> None:
        """Widgets that come and go would otherwise stand last, behind the panel."""
        tools = self.bar.findChildren(QWidget) if self.bar else []
        stops = [w for w in tools if w.focusPolicy() is Qt.FocusPolicy.TabFocus]
        last_cell = self.board.findChildren(QAbstractButton)[-1]
        for first, second in pairwise([last_cell, *stops, *self.statusLine.buttons]):
            QWidget.setTabOrder(first, second)

    def changeEvent(self, event: QEvent | None) -> None:
        if forms.is_restyle(event) and hasattr(self, "stage"):
            self._dress()
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        self.panel.share_width()
        # The toolbar gives up its words before it gives up a button.
        self.toolBar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        if self.toolBar.sizeHint().width() > self.width():
            self.toolBar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)

    def dragEnterEvent(self, event: QDragEnterEvent | None) -> None:
        if event and (data := event.mimeData()) and (data.hasUrls() or data.hasText()):
            # Never a move: that would make the file manager delete the file.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent | None) -> None:
        if event and (data := event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.transfers.take(data)

    def closeEvent(self, event: QCloseEvent | None) -> None:
        self.save_layout()
        self.hide()
        self.model.shut_down()
        super().closeEvent(event)
