"""The main window. It loads its form, and shows whatever `Places` says is on show."""

from datetime import date

from PyQt6.QtCore import Qt, pyqtSlot
from PyQt6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PyQt6.QtWidgets import (
    QMainWindow,
    QMenu,
    QMenuBar,
    QStackedWidget,
    QToolBar,
)

from tictactoe.coach.training.course import Course
from tictactoe.game.seats import Seat
from tictactoe.gui.board.widget import BoardWidget
from tictactoe.gui.desktop import sounds
from tictactoe.gui.desktop.announcer import Announcer
from tictactoe.gui.game_model import GameModel
from tictactoe.gui.header import Header
from tictactoe.gui.lab.page import LabPage
from tictactoe.gui.learn.page import LearnPage
from tictactoe.gui.look import forms
from tictactoe.gui.places import Place, Places
from tictactoe.gui.play.scoreboard import PlayerCard
from tictactoe.gui.play.seat_menu import seat_menu, seat_player
from tictactoe.gui.side_column import SideColumn
from tictactoe.gui.transfers import Transfers
from tictactoe.gui.widgets.board_area import BoardArea
from tictactoe.gui.widgets.notice_bar import NoticeBar
from tictactoe.gui.widgets.status_line import StatusLine
from tictactoe.phrases import tr
from tictactoe.referee import Referee
from tictactoe.rules import Position
from tictactoe.storage import settings_file


class MainWindow(QMainWindow):
    """Learn's page and the Lab are built when they are first needed."""

    pages: QStackedWidget
    boardArea: BoardArea
    board: BoardWidget
    statusLine: StatusLine
    toolBar: QToolBar
    recentMenu: QMenu

    def __init__(self, model: GameModel, referee: Referee, places: Places) -> None:
        super().__init__()
        forms.load(self, "main_window")
        self.model, self.places, self._referee = model, places, referee
        self.header = Header(self, referee.people)
        self.transfers = Transfers(self, places, model.storage, self.recentMenu)
        self.announcer, self.notices = Announcer(self), NoticeBar(self)
        self.column = SideColumn(self.boardArea, model, referee, places, self.action)
        self.learn: LearnPage | None = None
        self.lab: LabPage | None = None
        self._connect()
        forms.fit_on_screen(self, forms.font_growth(self))
        self.restoreGeometry(settings_file.window_state("geometry"))

    def action(self, name: str) -> QAction:
        action: QAction = getattr(self, f"action{name}")
        return action

    def put_away(self) -> None:
        """Before it closes, or another takes its place."""
        if self.lab:
            self.lab.hide()
            self.lab.shutdown()
        settings_file.save_window_state(geometry=self.saveGeometry())
        self.hide()

    def _connect(self) -> None:
        board, status, places, model = self.board, self.statusLine, self.places, self.model
        board.cellChosen.connect(places.choose)
        board.enterPressed.connect(places.press_main_button)
        board.cellErased.connect(lambda cell: places.mode.put(cell, None))
        board.markTyped.connect(lambda cell, mark: places.mode.put(cell, mark))
        board.wheelTurned.connect(self._step)
        board.markPlaced.connect(lambda: self._sound("move"))
        places.changed.connect(self.refresh)
        places.entered.connect(self.enter)
        places.celebrated.connect(self._celebrate)
        places.study.reviewer.graded.connect(self.notices.clear_remark)  # It would hide the chart.
        places.searchWanted.connect(self._search)
        status.statusLabel.cellPointed.connect(board.light)
        status.statusLabel.cellChosen.connect(places.choose)
        status.focusReleased.connect(board.setFocus)
        model.gameChanged.connect(self.notices.clear_remark)
        model.gameEnded.connect(self._end_game)
        model.noticed.connect(self.notices.warn)
        model.remarked.connect(self.notices.remark)
        model.output.added.connect(self._show_output)
        self.transfers.reported.connect(self.notices.remark)
        self.notices.shown.connect(self.announcer.announce)
        self.notices.dismissed.connect(self._take_focus)
        self.header.placeChosen.connect(places.go)
        self.header.chip.chosen.connect(places.choose_person)
        self.header.chip.dialogWanted.connect(self.action("People").trigger)
        self.column.playBar.scoreboard.seatChosen.connect(self._offer_seats)
        self.column.said.connect(self.announcer.announce)

    def learn_page(self) -> LearnPage:
        if not self.learn:
            self.learn = LearnPage(self)
            self.pages.addWidget(self.learn)
            self.learn.exerciseChosen.connect(self.places.solve)
            self.learn.fileButton.clicked.connect(self.transfers.ask_for_problems)
        return self.learn

    def lab_page(self) -> LabPage:
        if not self.lab:
            self.lab = LabPage(self)
            self.pages.addWidget(self.lab)
            self.lab.set_position(self.model.game.record.start)
            self.lab.botChosen.connect(self._play_bot)
            self.lab.presenting.connect(self._present)
            for line in self.model.output.lines:
                self.lab.show_bot_output(line)
        return self.lab

    # Showing

    @pyqtSlot()
    def enter(self) -> None:
        """Another place or mode is on show."""
        places, person = self.places, self._referee.person.id
        self.notices.clear_remark()
        if places.place is Place.LEARN and not places.shows_board:
            (progress := self.model.storage.progress(person)).refresh()
            course = Course(progress.attempts, progress.blunders, date.today())
            variant, tallies = self.model.game.record.variant, self.model.storage.tallies(person)
            self.learn_page().show_course(course, tallies, variant, self.model.settings)
            self.model.storage.follow_up()
        self.refresh()
        self._take_focus()

    @pyqtSlot()
    def refresh(self) -> None:
        places, scene = self.places, self.places.scene()
        self.setWindowTitle(tr("{game} – Tic-tac-toe", game=scene.position.variant.title))
        self.header.show_place(places.place, places.shows_board, self._referee.person)
        if places.shows_board:
            self.pages.setCurrentWidget(self.boardArea)
            self.board.animated = self.model.settings.animation
            self.board.show_scene(scene)
            self.column.refresh()
        else:
            self.pages.setCurrentWidget(
                self.lab_page() if places.place is Place.LAB else self.learn_page()
            )
        self.resizeEvent(None)

    # Slots

    @pyqtSlot()
    def _take_focus(self) -> None:
        if not self.header.tabs.hasFocus():
            forms.not_none(
                self.board if self.places.shows_board else self.pages.currentWidget()
            ).setFocus()

    @pyqtSlot(int)
    def _step(self, moves: int) -> None:
        if self.places.mode is self.places.study:
            self.places.study.step(moves)

    def _sound(self, name: str) -> None:
        if self.model.settings.sound:
            sounds.play(name)

    @pyqtSlot()
    def _celebrate(self) -> None:
        self.board.celebrate()
        self._sound("win")

    @pyqtSlot()
    def _end_game(self) -> None:
        game = self.model.game
        if game.record.outcome and game.record.outcome.winner not in game.seats.humans:
            self._sound("end")

    @pyqtSlot(object)
    def _offer_seats(self, card: PlayerCard) -> None:
        self.places.go(Place.PLAY)
        menu = seat_menu(self, self.model, self._referee, card.mark)
        menu.popup(card.mapToGlobal(card.rect().bottomLeft()))

    @pyqtSlot(object)
    def _search(self, position: Position) -> None:
        self.lab_page().set_position(position)

    @pyqtSlot(str)
    def _show_output(self, text: str) -> None:
        if self.lab:
            self.lab.show_bot_output(text)
        if len(self.model.output.lines) == 1:
            self.notices.remark(tr("What the bot prints is in the Lab, under Bots."))

    @pyqtSlot(str)
    def _play_bot(self, bot: str) -> None:
        self.places.go(Place.PLAY)
        seat_player(self.model, self._referee, self.model.game.your_side.other, Seat(bot=bot))

    @pyqtSlot(bool)
    def _present(self, presenting: bool) -> None:
        for bar in (self.findChild(QMenuBar), self.toolBar):
            bar.setVisible(not presenting)
        others = self.windowState() & ~Qt.WindowState.WindowFullScreen
        self.setWindowState(others | Qt.WindowState.WindowFullScreen if presenting else others)

    # Events

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        self.header.fit(self.width())
        room = (
            forms.not_none(self.centralWidget()).geometry().adjusted(self.width() // 2, 8, -14, -8)
        )
        beside = self.boardArea.column.translated(self.pages.mapTo(self, self.pages.pos()))
        self.notices.place_in(beside if self.places.shows_board else room)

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
        self.put_away()
        self.model.shut_down()
        super().closeEvent(event)
