"""Writes resources/swap2-openings.txt: three stones on 15×15 that a deep search finds level.

About one random opening in ten is level, so a short turn is too short to find one. The searches
are limited by depth, so the same engine always writes the same file.
"""

from random import Random

from tictactoe import engine, paths
from tictactoe.engine.openings import most_balanced, scattered
from tictactoe.rules import find_variant
from tictactoe.rules.symmetry import mirrors

COUNT, DEPTH, LEVEL = 48, 14, 0.05


def main() -> None:
    variant, rng = find_variant("gomoku"), Random(1)
    method, grid = engine.method_for(variant), variant.grid
    seen: set[tuple[int, ...]] = set()
    lines: list[str] = []
    while len(lines) < COUNT:
        moves = most_balanced(
            lambda: scattered(variant.start(), rng, 3), method, engine.Limit(), LEVEL
        )
        position = variant.start().after(moves[0]).after(moves[1]).after(moves[2])
        found = method.search(position, engine.Limit(depth=DEPTH), engine.Query(engine.Goal.MOVE))
        if abs(found.moves[found.best].outlook) <= LEVEL and moves not in seen:
            images = [moves, *(tuple(image[cell] for cell in moves) for image in mirrors(grid))]
            seen |= {*images, *(image[::-1] for image in images)}
            lines.append(" ".join(grid.names(moves)) + "\n")
    paths.bundled("resources", "swap2-openings.txt").write_text("".join(lines), encoding="ascii")


if __name__ == "__main__":
    main()
