"""Time management: on a clock for the whole game, an easy move saves time for a hard one."""

from tictactoe.rules import Cell

_STEADY_ROUNDS = 6
_WORRYING_FALL = 60
# A round takes about as long as all before it, so an ordinary search stops past half its time.
_EASY, _ORDINARY, _HARD = 0.3, 0.6, 1.5


class TimeManagement:
    """Watches a search's rounds. A move is hard while the choice changes or its score falls."""

    def __init__(self, usual_seconds: float) -> None:
        self._usual = usual_seconds
        self._rounds: list[tuple[Cell, int]] = []

    def worth_another_round(self, best: Cell, score: int, seconds_used: float) -> bool:
        self._rounds.append((best, score))
        cells, scores = zip(*self._rounds[-_STEADY_ROUNDS:], strict=True)
        if len(set(cells[-2:])) > 1 or max(scores[-3:]) - score > _WORRYING_FALL:
            share = _HARD
        else:
            share = _EASY if cells.count(best) == _STEADY_ROUNDS else _ORDINARY
        return seconds_used < share * self._usual
