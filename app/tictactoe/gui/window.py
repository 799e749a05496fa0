"""The main window. It loads its form and connects signals, and decides nothing about the game."""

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
    QDockWidget,
    QFrame,
    QLabel,
    QMainWindow,
    QMenu,
    QPushButton,
    QToolBar,
)

from tictactoe.gui import forms, settings_store
from tictactoe.gui.announcer import Announcer
from tictactoe.gui.board.widget import BoardWidget
from tictactoe.gui.dialogs.opener import DialogOpener
from tictactoe.gui.notice_bar import NoticeBar
from tictactoe.gui.panels.dock import PanelDock
from tictactoe.gui.scoreboard import Scoreboard
from tictactoe.gui.stage import Stage
from tictactoe.gui.status_line import StatusLine
from tictactoe.gui.transfers import Transfers
from tictactoe.phrases import tr

_Standard = QKeySequence.StandardKey


class MainWindow(QMainWindow):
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
    actionPlayFromHere: QAction
    actionBack: QAction
    actionMoveNow: QAction
    actionHint: QAction
    actionValues: QAction
    actionLine: QAction
    actionReview: QAction
    actionTryAgain: QAction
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
        self.dialogs = DialogOpener(self, stage.model)
        self.announcer = Announcer(self)
        self.panel = PanelDock(self, self.panelDock, stage, self.announcer)
        self.notices = NoticeBar(self.noticeBar, self.noticeLabel, self.dismissButton)
        self._use_platform_shortcuts()
        self._connect()
        self._dress()
        forms.fit_on_screen(self)
        self.restoreGeometry(settings_store.window_state("geometry"))
        self.panel.restore()
        self.board.setFocus()

    def save_layout(self) -> None:
        settings_store.save_window_state(geometry=self.saveGeometry())
        self.panel.save()

    def _connect(self) -> None:
        stage, model, transfers, dialogs = self.stage, self.model, self.transfers, self.dialogs
        self.board.cellChosen.connect(stage.choose)
        stage.changed.connect(self._refresh)
        self.statusLine.attach(stage)
        self.statusLine.messageChanged.connect(self.announcer.announce)
        self.statusLine.focusReleased.connect(self.board.setFocus)
        model.thinkingChanged.connect(self._enable_move_now)
        model.settingsChanged.connect(self._refresh)
        model.noticed.connect(self.notices.warn)
        transfers.reported.connect(self.notices.remark)
        self.notices.shown.connect(self.announcer.announce)
        self.notices.dismissed.connect(self.board.setFocus)
        self.panelDock.visibilityChanged.connect(self.actionPanel.setChecked)
        for action, slot in (
            (self.actionNew, model.new_game),
            (self.actionChooseGame, dialogs.choose_game),
            (self.actionResign, model.resign),
            (self.actionOpen, transfers.ask_to_open),
            (self.actionSave, transfers.ask_to_save),
            (self.actionGames, dialogs.past_games),
            (self.actionSettings, dialogs.settings),
            (self.actionQuit, self.close),
            (self.actionUndo, model.undo),
            (self.actionRedo, model.redo),
            (self.actionCopyGame, transfers.copy_game),
            (self.actionCopyPicture, transfers.copy_picture),
            (self.actionPasteGame, transfers.paste_game),
            (self.actionMoves, self.panel.show_moves),
            (self.actionEarlier, self._look_earlier),
            (self.actionLater, self._look_later),
            (self.actionPlayFromHere, model.play_from_here),
            (self.actionBack, stage.back_to_game),
            (self.actionMoveNow, model.move_now),
            (self.actionHint, stage.advisor.ask_for_hint),
            (self.actionValues, stage.advisor.show_values),
            (self.actionLine, stage.advisor.show_line),
            (self.actionReview, self.panel.show_review),
            (self.actionTryAgain, stage.practice.advance),
            (self.actionSearch, self.panel.show_search),
            (self.actionPanel, self.panel.set_open),
            (self.actionRules, dialogs.rules),
            (self.actionShortcuts, dialogs.shortcuts),
            (self.actionAbout, dialogs.about),
        ):
            action.triggered.connect(slot)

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

    def _dress(self) -> None:
        for action, name in (
            (self.actionNew, "new"),
            (self.actionChooseGame, "games"),
            (self.actionUndo, "undo"),
            (self.actionRedo, "redo"),
            (self.actionHint, "hint"),
            (self.actionPanel, "panel"),
            (self.actionSettings, "settings"),
        ):
            action.setIcon(forms.icon(name))

    @pyqtSlot()
    def _refresh(self) -> None:
        stage, referee = self.stage, self.model.referee
        self.setWindowTitle(tr("{game} – Tic-tac-toe", game=referee.match.game.title))
        self.board.animated = referee.settings.animation
        self.board.show_scene(stage.scene())
        self.scoreboard.show_match(referee, self.board.scene.position)
        self.actionUndo.setEnabled(referee.can_undo)
        self.actionRedo.setEnabled(referee.can_redo)
        self.actionResign.setEnabled(referee.can_resign)
        self.actionEarlier.setEnabled(referee.ply > 0)
        self.actionLater.setEnabled(referee.viewing is not None)
        self.actionPlayFromHere.setEnabled(referee.viewing is not None and not stage.aside)
        self.actionBack.setEnabled(referee.viewing is not None or stage.aside)
        self.actionHint.setEnabled(stage.advisor.available and not stage.aside)
        self.actionValues.setChecked(stage.advisor.shows_values)
        self.actionLine.setChecked(stage.advisor.shows_line)
        self.actionReview.setEnabled(stage.reviewer.available)
        self.actionTryAgain.setEnabled(stage.practice.available)
        self._enable_move_now()

    @pyqtSlot()
    def _enable_move_now(self) -> None:
        waiting = self.model.referee.computer_to_move
        self.actionMoveNow.setEnabled(waiting and self.model.compiling is None)

    @pyqtSlot()
    def _look_earlier(self) -> None:
        self.model.view(self.model.referee.ply - 1)

    @pyqtSlot()
    def _look_later(self) -> None:
        self.model.view(self.model.referee.ply + 1)

    def changeEvent(self, event: QEvent | None) -> None:
        if forms.is_restyle(event) and hasattr(self, "stage"):
            self._dress()
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        self.panel.leave_room_for_board()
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
