import re

import tictactoe
from tests.isolation import ROOT
from tictactoe.coach.trace import Switches, count_nodes
from tictactoe.engine import Budget

LESSON = (ROOT / "docs" / "alpha-beta.md").read_text(encoding="utf-8")


def test_the_lesson_quotes_the_real_search():
    (quoted,) = re.findall(r"```python\n(.*)\n```", LESSON)
    assert quoted in (ROOT / "app/tictactoe/engine/alphabeta.py").read_text(encoding="utf-8")
    for switches in ((True, False, False), (True, True, False), (True, True, True)):
        assert f"| {count_nodes(tictactoe.position(), Switches(*switches), Budget()):,} |" in LESSON
