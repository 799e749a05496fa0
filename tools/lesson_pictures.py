"""Makes the lesson's pictures, in both languages: python -m tools.lesson_pictures."""

from pathlib import Path

from PyQt6.QtCore import Qt
from PyQt6.QtWidgets import QApplication

import tictactoe
from tests.isolation import ROOT, isolated_home
from tests.searches import LECTURE, LECTURES_CUT, narrate
from tictactoe.gui.common import theme
from tictactoe.gui.lab import figures
from tictactoe.gui.lab.page import LabPage
from tictactoe.lab.experiment import Evaluation, Setup, Switches
from tictactoe.lab.practice import Written
from tictactoe.phrases import language
from tictactoe.storage.settings import Language, Theme
from tools.screenshots import until

SLIDES = {
    "minimax": ("..o/.ox/xox x", Setup(switches=Switches(False, False, False))),
    "open-lines": (None, Setup(2, Evaluation.OPEN_LINES, Switches(prune=False, symmetry=True))),
}
MISSED_CUT = {1: Written("3", "−∞", "3"), 5: Written("2", "3", "2")}


def save_tabs(search_tab: Path, practice_tab: Path) -> None:
    page = LabPage()
    page.setStyleSheet(theme.style_sheet(page.font()))
    page.resize(1180, 660)
    page.set_position(tictactoe.position("classic", LECTURE))
    page.show()
    panel = page.search
    until(lambda: panel.trace and not panel.job.busy)
    panel.stepSlider.setValue(LECTURES_CUT)
    panel.tree.setFocus()
    page.grab().save(str(search_tab))
    page.tabs.setCurrentIndex(1)
    until(lambda: panel.trace and not panel.job.busy)
    for node, entry in MISSED_CUT.items():
        panel.tree.choose(node)
        panel.practice.edited.emit(entry)
    panel.practice.checkButton.click()
    QApplication.processEvents()
    page.grab().save(str(practice_tab))
    page.close()
    page.shutdown()


def main() -> None:
    images = ROOT / "docs" / "images" / "lesson"
    application = QApplication(["lesson", "-platform", "offscreen"])
    theme.apply(Theme.LIGHT, Qt.ColorScheme.Light)
    for spoken, ending in ((Language.ENGLISH, ".png"), (Language.CHINESE, ".zh-CN.png")):
        if translator := language.use(spoken):
            application.installTranslator(translator)
        for name, (board, setup) in SLIDES.items():
            narrator = narrate(tictactoe.position("classic", board=board), setup)
            figures.save_slide(images / f"{name}{ending}", figures.overview(narrator))
        save_tabs(images / f"tree{ending}", images / f"practice{ending}")


if __name__ == "__main__":
    with isolated_home():
        main()
