"""Each reason is checked here from the marks alone, without the rules' own description."""

from functools import cache, lru_cache
from itertools import accumulate

from renju.check_forbid import get_foul_type

from tictactoe.coach.why import Why

EXACT = {("gomoku-standard", "x"), ("gomoku-standard", "o"), ("renju", "x")}
VAGUE = (Why.HOLDS_DRAW, Why.HOLDS_OUT, Why.LOOKS_BEST)
STEPS = ((1, 0), (0, 1), (1, 1), (1, -1))
ROWS = [{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}]


def is_true(reason, values):
    """`values` is each move's value, by name."""
    position, name = reason.position, reason.position.variant.grid.name(reason.move)
    mine, others = values[name].value, {v.value for n, v in values.items() if n != name}
    by_value = {
        Why.WINS: position.after(reason.move).result == position.to_move,
        Why.FORCES_WIN: mine == "win",
        Why.ONLY_DRAW: mine == "draw" and others == {"loss"},
        Why.ONLY_DEFENCE: mine != "loss" and others == {"loss"},
        Why.HOLDS_DRAW: mine == "draw",
        Why.HOLDS_OUT: {mine, *others} == {"loss"},
        Why.CANNOT_BLOCK: reason.why is Why.CANNOT_BLOCK
        and reason.point not in position.moves()
        and played(position, (reason.move, reason.point))[-1].result == "o",
        Why.LOOKS_BEST: mine == "unproven",
        Why.TAKES_CENTRE: not position.crosses | position.noughts
        and all(
            abs(2 * place + 1 - side) <= 1
            for place, side in zip(
                divmod(reason.move, position.variant.grid.width)[::-1],
                position.variant.grid,
                strict=True,
            )
        ),
    }
    if reason.why in by_value:
        return by_value[reason.why]
    if position.variant.name == "ultimate":
        return bool(_at_ultimate(reason)[reason.why]())
    checks = _on_lines if position.variant.length != 5 else _at_five
    return bool(checks(reason)[reason.why]())


@lru_cache(maxsize=256)
def cells_of(position, mark):
    return frozenset(c for c in range(position.variant.grid.size) if position.mark_at(c) == mark)


def played(position, moves):
    """Every position along the moves, each of which must be legal."""
    names = position.variant.grid.names(moves)
    return list(accumulate(names, lambda before, name: before.play(name), initial=position))


# Any small board


@cache
def straight_lines(game):
    width, height = game.grid
    runs = [
        [(x + i * across, y + i * down) for i in range(game.length)]
        for x in range(width)
        for y in range(height)
        for across, down in STEPS
    ]
    inside = [run for run in runs if all(0 <= x < width and 0 <= y < height for x, y in run)]
    lines = [frozenset(y * width + x for x, y in run) for run in inside]
    return [line for line in lines if game.name != "ultimate" or len(set(map(board_of, line))) == 1]


def finishers(position, mark, extra=()):
    """The free cells on which `mark` would complete a line, given `extra` marks."""
    mine, free = {*cells_of(position, mark), *extra}, cells_of(position, None) - set(extra)
    if position.variant.name == "vanishing" and len(mine) == 3:
        mine.remove(next(cell for cell in position.marked if cell in mine))
    gaps = (line - mine for line in straight_lines(position.variant))
    return {cell for gap in gaps if len(gap) == 1 for cell in gap & free}


def fork_cells(position, mark):
    return {c for c in cells_of(position, None) if len(finishers(position, mark, [c])) > 1}


def _on_lines(reason):
    position, move = reason.position, reason.move
    me, them, after = position.to_move, position.to_move.other, position.after(move)
    return {
        Why.FORKS: lambda: (
            len(finishers(after, me)) > 1
            and all(
                any(reply.after(cell).result == me for cell in reply.moves())
                for reply in map(after.after, after.moves())
            )
        ),
        Why.BLOCKS: lambda: move in finishers(position, them),
        Why.STOPS_FORK: lambda: fork_cells(position, them) and not fork_cells(after, them),
        Why.NO_TIME_TO_FORK: lambda: (
            fork_cells(position, them)
            and finishers(after, me)
            and not finishers(after, me) & fork_cells(after, them)
        ),
        Why.AVOIDS_LINE: lambda: finishers(position, me) and move not in finishers(position, me),
        Why.THREATENS: lambda: finishers(after, me),
        Why.PREPARES_FORK: lambda: reason.point in fork_cells(after, me),
    }


# Five in a row, by walking along the lines


class Side:
    def __init__(self, game, mark, mine, theirs):
        self.variant, self.mark, self.mine, self.theirs = game, mark, mine, theirs

    @classmethod
    def of(cls, position, mark):
        return cls(position.variant, mark, cells_of(position, mark), cells_of(position, mark.other))

    def plus(self, cell):
        return Side(self.variant, self.mark, self.mine | {cell}, self.theirs)

    def other(self):
        return Side(self.variant, self.mark.other, self.theirs, self.mine)

    def ray(self, cell, step, reach):
        width, height = self.variant.grid
        spots = ((cell % width + i * step[0], cell // width + i * step[1]) for i in reach)
        return [y * width + x for x, y in spots if 0 <= x < width and 0 <= y < height]

    def free_near(self, cell, step):
        return [c for c in self.ray(cell, step, range(-4, 5)) if c not in self.mine | self.theirs]

    def free(self):
        return {c for cell in self.mine for step in STEPS for c in self.free_near(cell, step)}

    def run(self, cell, step):
        """The unbroken run that a mark on the cell would be part of."""
        run = {cell}
        for reach in (range(1, 9), range(-1, -9, -1)):
            for near in self.ray(cell, step, reach):
                if near not in self.mine:
                    break
                run.add(near)
        return run

    def is_five(self, run):
        return len(run) == 5 or (len(run) > 5 and (self.variant.name, self.mark) not in EXACT)

    def allowed(self, cell):
        if (self.variant.name, self.mark) != ("renju", "x"):
            return True
        width, height = self.variant.grid
        stones = dict.fromkeys(self.mine, 1) | dict.fromkeys(self.theirs, 2)
        board = [[stones.get(y * width + x, 0) for y in range(height)] for x in range(width)]
        return not get_foul_type(board, cell % width, cell // width)

    def fives(self):
        return {c for c in self.free() if any(self.is_five(self.run(c, s)) for s in STEPS)}

    def ends(self, cell, step):
        """Where a five through this mark can be completed."""
        runs = ((end, self.run(end, step)) for end in self.free_near(cell, step))
        return {end for end, run in runs if cell in run and self.is_five(run)}

    def all_ends(self, cell):
        return {end for step in STEPS for end in self.ends(cell, step)}

    def open_four(self, cell, step):
        return len(self.run(cell, step)) == 4 and len(self.ends(cell, step)) == 2

    def open_three(self, cell, step):
        return not self.ends(cell, step) and any(
            self.plus(c).open_four(cell, step) and self.allowed(c)
            for c in self.free_near(cell, step)
        )

    def open_fours_to_make(self):
        return {
            c
            for c in self.free()
            if any(self.plus(c).open_four(c, step) for step in STEPS) and self.allowed(c)
        }

    def grows(self, cell, step):
        """Another mark of ours shares a possible five with this one."""
        windows = (self.ray(cell, step, range(start, start + 5)) for start in range(-4, 1))
        return any(
            len(w) == 5 and not self.theirs & set(w) and len(self.mine & set(w)) > 1
            for w in windows
        )

    def makes(self, cell, shape):
        if cell in self.mine | self.theirs:
            return False
        after = self.plus(cell)
        ends, threes = len(after.all_ends(cell)), sum(after.open_three(cell, s) for s in STEPS)
        return (
            self.allowed(cell)
            and {
                "open-four": any(after.open_four(cell, step) for step in STEPS),
                "double-four": ends > 1,
                "four-three": ends and threes,
                "double-three": threes > 1,
                "four": ends,
                "open-three": threes,
                "join": sum(after.grows(cell, step) for step in STEPS) > 1,
            }[shape]
        )

    def wins_by_fours(self, first=None, seen=None):
        seen, urgent = set() if seen is None else seen, self.other().fives()
        for cell in self.free() if first is None else [first]:
            after = self.plus(cell)
            if urgent <= {cell} and (ends := after.all_ends(cell)) and self.allowed(cell):
                block, *more = ends
                if more or not after.other().allowed(block):
                    return True
                after = after.other().plus(block).other()
                if (key := (after.mine, after.theirs)) not in seen:
                    seen.add(key)
                    if after.wins_by_fours(None, seen):
                        return True
        return False


def _at_five(reason):
    position, move, point = reason.position, reason.move, reason.point
    me = position.to_move
    mine, theirs = Side.of(position, me), Side.of(position, me.other)
    mine_after, theirs_after = mine.plus(move), mine.plus(move).other()

    def attack():
        """Our side after each of its moves, in a line that must end in its win."""
        positions = played(position, reason.line)
        assert positions[-1].result == me
        return [Side.of(step, me) for step in positions[1:-1:2]]

    def ends_in_a_foul():
        return attack()[-1].fives() == {point} and not attack()[-1].other().allowed(point)

    def makes_its_motif():
        return mine.makes(move, reason.motif)

    made = (Why.OPEN_FOUR, Why.DOUBLE_FOUR, Why.FOUR_THREE, Why.DOUBLE_THREE, Why.OPEN_THREE)
    return dict.fromkeys((*made, Why.FOUR, Why.JOINS), makes_its_motif) | {
        Why.FORCES_FOUL: lambda: len(attack()) == 1 and ends_in_a_foul(),
        Why.RUN_TO_FOUL: lambda: all(side.fives() for side in attack()) and ends_in_a_foul(),
        Why.RUN_OF_FOURS: lambda: len(attack()) > 1 and all(side.fives() for side in attack()),
        Why.RUN_OF_THREATS: lambda: all(s.fives() or s.open_fours_to_make() for s in attack()),
        Why.BLOCKS_FOUR: lambda: move in theirs.fives(),
        Why.STOPS_THREE: lambda: (
            theirs.open_fours_to_make() - theirs_after.open_fours_to_make()
            and (reason.value.value == "loss" or not theirs_after.open_fours_to_make())
        ),
        Why.TAKES_FORK_CELL: lambda: theirs.makes(move, reason.shape),
        Why.TAKES_KEY_CELL: lambda: theirs.makes(move, reason.shape),
        Why.SPOILS_FORK: lambda: (
            theirs.makes(point, reason.shape) and not theirs_after.makes(point, reason.shape)
        ),
        Why.TAKES_RUN_CELL: lambda: theirs.wins_by_fours(move),
        Why.STOPS_RUN: lambda: theirs.wins_by_fours(point) and not theirs_after.wins_by_fours(),
        Why.PREPARES_SHAPE: lambda: (
            mine_after.makes(point, reason.shape) and not mine.makes(point, reason.shape)
        ),
        Why.PREPARES_RUN: lambda: mine_after.wins_by_fours(point) and not mine.wins_by_fours(),
    }


# Ultimate, by playing the moves out


def board_of(cell):
    return cell // 27 * 3 + cell % 9 // 3


def boards_won(position, mark):
    mine = cells_of(position, mark)
    return {board_of(min(line)) for line in straight_lines(position.variant) if line <= mine}


def boards_to_hope_for(position, mark):
    theirs, lines = cells_of(position, mark.other), straight_lines(position.variant)
    hopes = {board_of(min(line)) for line in lines if not line & theirs}
    return hopes - boards_won(position, mark.other)


def gifts(position):
    """What the side to move can do here, and in which board."""
    me, moves = position.to_move, set(position.moves())
    mine, theirs, found = finishers(position, me), finishers(position, me.other), set()
    for move in moves:
        lines = [line for line in straight_lines(position.variant) if move in line]
        open_lines = [line for line in lines if not line & cells_of(position, me.other)]
        begun = sum(len(line & cells_of(position, me)) == 1 for line in open_lines)
        can = {
            "game": position.after(move).result == me,
            "board": move in mine,
            "choice": len(set(map(board_of, moves))) > 1,
            "block": move in theirs,
            "threat": begun > 0,
            "fork": begun > 1,
        }
        found |= {(gift, board_of(move)) for gift, true in can.items() if true}
    return found


def worst_gift(position):
    order = ["threat", "block", "fork", "choice", "board", "game"]
    return max((order.index(gift) for gift, _ in gifts(position)), default=-1)


def _at_ultimate(reason):
    position, move = reason.position, reason.move
    me, them, after = position.to_move, position.to_move.other, position.after(move)
    board, *other = (board_of(region.cells[0]) for region in reason.regions)
    here, sent = board == board_of(move), set(map(board_of, after.moves())) == {board}
    wins_it = here and board in boards_won(after, me) - boards_won(position, me)
    blocks = here and move in finishers(position, them)

    def concedes(reached):
        return any(gift in ("board", "choice") for gift, _ in gifts(reached))

    def costs(cells):
        tempting = cells & set(after.moves())
        return sent and reason.point in tempting and all(concedes(after.after(c)) for c in tempting)

    def threats_made(mark, cell=move):
        lines = (line - {cell} for line in straight_lines(position.variant) if cell in line)
        held, free = cells_of(position, mark), cells_of(position, None)
        return here * sum(bool(line & held and line & free) for line in lines)

    def decides(mark, *boards):
        return any(set(boards) <= row <= {*boards_won(position, mark), *boards} for row in ROWS)

    def every_reply_gives(*wanted):
        replies = map(after.after, after.moves())
        return sent and all(any(gift in wanted for gift, _ in gifts(reply)) for reply in replies)

    def prospects(reached):
        hopes = boards_to_hope_for(reached, them)
        boards = set(map(board_of, reached.moves()))
        return max((sum(b in row and row <= hopes for row in ROWS) for b in boards), default=0)

    def sends_to_fewer_lines():
        rivals = [position.after(cell) for cell in position.moves() if cell != move]
        return sent and 2 * sum(prospects(r) > prospects(after) for r in rivals) > len(rivals)

    def denies(gift):
        rivals = [position.after(cell) for cell in position.moves() if cell != move]
        worse = sum(worst_gift(rival) > worst_gift(after) for rival in rivals)
        given = {where for what, where in gifts(position.after(reason.point)) if what == gift}
        return sent and 2 * worse > len(rivals) and given and set(other) <= given

    return {
        Why.TAKES_REGION: lambda: wins_it,
        Why.LINES_UP_REGIONS: lambda: (
            wins_it and decides(me, board, *other) and other[0] in boards_to_hope_for(after, me)
        ),
        Why.TAKES_NEEDED_REGION: lambda: wins_it and decides(them, board),
        Why.SAVES_REGION: lambda: blocks,
        Why.SAVES_GAME: lambda: blocks and decides(them, board),
        Why.THREATENS_REGION: lambda: threats_made(me),
        Why.THREATENS_LAST_REGION: lambda: threats_made(me) and decides(me, board),
        Why.SAFE_THREAT: lambda: (
            threats_made(me)
            and threats_made(me, reason.point)
            and concedes(position.after(reason.point))
            and not concedes(after)
        ),
        Why.THREATENS_AND_CUTS: lambda: threats_made(me) and threats_made(them),
        Why.CUTS_LINE: lambda: threats_made(them),
        Why.TAKES_REGION_CENTRE: lambda: here and move % 3 == move // 9 % 3 == 1,
        Why.COSTLY_REGION: lambda: costs(finishers(after, them)),
        Why.COSTLY_BLOCK: lambda: costs(finishers(after, me)),
        Why.SQUEEZES: lambda: (
            sent and 2 * sum(concedes(after.after(m)) for m in after.moves()) > len(after.moves())
        ),
        Why.FORKS_REGION: lambda: threats_made(me) > 1,
        Why.STOPS_REGION_FORK: lambda: threats_made(them) > 1,
        Why.SENDS_TO_LOSE: lambda: every_reply_gives("game"),
        Why.SENDS_TO_CONCEDE: lambda: every_reply_gives("board", "choice"),
        Why.SENDS_ASIDE: lambda: (
            sent and not any(board in r and r <= boards_to_hope_for(after, them) for r in ROWS)
        ),
        Why.SENDS_TO_FEWER_LINES: sends_to_fewer_lines,
        Why.DENIES_GAME: lambda: denies("game"),
        Why.DENIES_REGION: lambda: denies("board"),
        Why.DENIES_CHOICE: lambda: denies("choice"),
        Why.DENIES_FORK: lambda: denies("fork"),
        Why.SENDS_UNDER_CENTRE: lambda: (
            sent and after.mark_at(board // 3 * 27 + board % 3 * 3 + 10) == me
        ),
        Why.DENIES_BLOCK: lambda: denies("block"),
        Why.DENIES_THREAT: lambda: denies("threat"),
    }
