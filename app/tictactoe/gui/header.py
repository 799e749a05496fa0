"""The top of the window: the places' tabs, the few tools and menus of each, and who is playing."""

from PyQt6.QtCore import QObject, QSignalBlocker, Qt, pyqtSignal
from PyQt6.QtGui import QAction, QActionGroup
from PyQt6.QtWidgets import QMainWindow, QMenu, QSizePolicy, QToolBar, QWidget

from tictactoe.game.seats import Person
from tictactoe.gui.look import forms
from tictactoe.gui.places import Place
from tictactoe.gui.play.people import PersonChip
from tictactoe.gui.widgets.place_bar import PlaceBar
from tictactoe.storage.people import People

PLACE_ACTIONS = {
    Place.PLAY: "Play",
    Place.LEARN: "Puzzles",
    Place.STUDY: "Study",
    Place.LAB: "Search",
}
_PLACE_ICONS = ("play", "puzzles", "study", "lab")
_TOOLS = {Place.PLAY: ("New", "Undo", "Hint"), Place.STUDY: ("Games", "SetUp", "Undo")}
_TOOL_ICONS = {"New": "new", "Undo": "undo", "Hint": "hint", "Games": "library", "SetUp": "set-up"}


class Header(QObject):
    placeChosen = pyqtSignal(object)

    def __init__(self, window: QMainWindow, people: People) -> None:
        super().__init__(window)
        self._window, self._people, self._bar = window, people, window.findChild(QToolBar)
        self._tools: tuple[str, ...] = ()
        self.tabs, self.chip, gap = PlaceBar(window), PersonChip(people, window), QWidget(window)
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self._bar.clear()
        self._bar.setContentsMargins(8, 4, 8, 2)
        self._bar.addWidget(self.tabs)
        self._bar.addWidget(gap)
        self._chip_action = forms.not_none(self._bar.addWidget(self.chip))
        choice = QActionGroup(self)
        for name in PLACE_ACTIONS.values():
            choice.addAction(self._action(name))
            self.tabs.addTab(self._action(name).iconText())
        # The one for the keys, and the other for a click on the tab that is current already.
        self.tabs.currentChanged.connect(lambda index: self.placeChosen.emit(Place(index)))
        self.tabs.tabBarClicked.connect(self._pass_click)
        forms.keep_styled(window, self._set_icons)

    def show_place(self, place: Place, shows_board: bool, person: Person) -> None:
        with QSignalBlocker(self.tabs):
            self.tabs.setCurrentIndex(place)
        if (tools := _TOOLS.get(place, ())) != self._tools:
            for name in self._tools:
                self._bar.removeAction(self._action(name))
            self._bar.addActions(list(map(self._action, tools)))
            self._tools = tools
        for name, shown in (
            ("file", place is Place.STUDY),
            ("study", place is Place.STUDY),
            ("move", shows_board),
        ):
            forms.not_none(self._window.findChild(QMenu, f"{name}Menu").menuAction()).setVisible(
                shown
            )
        self.chip.show_person(person)
        self._chip_action.setVisible(
            len(self._people.all) > 1 and place in (Place.PLAY, Place.LEARN)
        )

    def fit(self, width: int) -> None:
        """The tools give up their words before one of them is lost."""
        words = sum(
            self._bar.fontMetrics().horizontalAdvance(self._action(n).iconText()) + 44
            for n in self._tools
        )
        chip = self.chip.sizeHint().width() * self._chip_action.isVisible()
        roomy = self.tabs.sizeHint().width() + words + chip + 30 <= width
        styles = Qt.ToolButtonStyle
        self._bar.setToolButtonStyle(
            styles.ToolButtonTextBesideIcon if roomy else styles.ToolButtonIconOnly
        )

    def _action(self, name: str) -> QAction:
        action: QAction = getattr(self._window, f"action{name}")
        return action

    def _pass_click(self, index: int) -> None:
        if index == self.tabs.currentIndex():
            self.placeChosen.emit(Place(index))

    def _set_icons(self) -> None:
        for index, name in enumerate(_PLACE_ICONS):
            self.tabs.setTabIcon(index, forms.icon(name))
        for action, name in _TOOL_ICONS.items():
            self._action(action).setIcon(forms.icon(name))
