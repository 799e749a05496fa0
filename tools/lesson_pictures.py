"""Makes the lesson's pictures, in both languages: python -m tools.lesson_pictures."""

from pathlib import Path

from PyQt6.QtCore import Qt
from PyQt6.QtWidgets import QApplication

import tictactoe
from tests.isolation import ROOT, isolated_home
from tests.searches import LECTURE, LECTURES_CUT, Runner, narrate
from tictactoe.gui.lab import SearchPanel, slide
from tictactoe.gui.look import theme
from tictactoe.gui.look.style import Style
from tictactoe.lab.experiment import Evaluation, Setup, Switches
from tictactoe.phrases import language
from tictactoe.settings import Language, Theme

SLIDES = {
    "minimax": ("..o/.ox/xox x", Setup(switches=Switches(False, False, False))),
    "open-lines": (None, Setup(2, Evaluation.OPEN_LINES, Switches(prune=False, symmetry=True))),
}


def save_tab(path: Path) -> None:
    panel = SearchPanel()
    panel.attach(Runner())
    panel.resize(980, 620)
    panel.show_position(tictactoe.position("classic", LECTURE))
    panel.show()
    QApplication.processEvents()
    panel.stepSlider.setValue(LECTURES_CUT)
    panel.tree.setFocus()
    panel.grab().save(str(path))
    panel.close()


def main() -> None:
    images = ROOT / "docs" / "images"
    application = QApplication(["lesson", "-platform", "offscreen"])
    QApplication.setStyle(Style())
    theme.apply(Theme.LIGHT, Qt.ColorScheme.Light)
    for spoken, ending in ((Language.ENGLISH, ".png"), (Language.CHINESE, ".zh-CN.png")):
        if translator := language.use(spoken):
            application.installTranslator(translator)
        for name, (board, setup) in SLIDES.items():
            narrator = narrate(tictactoe.position("classic", board=board), setup)
            slide.save_slide(images / f"{name}{ending}", slide.overview(narrator))
        save_tab(images / f"tree{ending}")


if __name__ == "__main__":
    with isolated_home():
        main()
