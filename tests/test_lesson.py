import re

import tictactoe
from tests.isolation import ROOT
from tests.searches import narrate
from tictactoe.coach.experiment import Setup, Switches

LESSON = (ROOT / "docs" / "alpha-beta.md").read_text(encoding="utf-8")


def test_the_lesson_quotes_the_real_search():
    (quoted,) = re.findall(r"```python\n(.*)\n```", LESSON)
    assert quoted in (ROOT / "app/tictactoe/engine/alphabeta.py").read_text(encoding="utf-8")
    for switches in ((True, False, False), (True, True, False), (True, True, True)):
        assert (
            f"| {narrate(tictactoe.position(), Setup(switches=Switches(*switches))).trace.nodes:,} |"
            in LESSON
        )
