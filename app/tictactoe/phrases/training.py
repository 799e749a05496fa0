"""The words of the beginners' path, and of progress at puzzles. A child reads these."""

from itertools import takewhile

from tictactoe.coach.motifs import Motif
from tictactoe.coach.puzzles import Attempt, Judgement, Ruling, Task
from tictactoe.coach.reasons import reason_on_the_board
from tictactoe.coach.training import schedule
from tictactoe.coach.training.course import Course, Exercise
from tictactoe.coach.training.ideas import Idea, first_that_fits
from tictactoe.coach.training.path import PATH, STEPS, Duel, Lesson, part_of
from tictactoe.coach.training.schedule import Counts
from tictactoe.engine import is_unbeatable
from tictactoe.game.attempts import Occasion, Success
from tictactoe.level import Level
from tictactoe.phrases import coaching, lessons, puzzles
from tictactoe.phrases.game import listed, sentences
from tictactoe.phrases.language import say, tr
from tictactoe.phrases.sides import renamed, side
from tictactoe.text import Text

_NAMES = {
    Idea.WIN: Text("Win"),
    Idea.BLOCK: Text("Block"),
    Idea.FORK: Text("Fork"),
    Idea.STOP_A_FORK: Text("Stop a fork"),
    Idea.STOP_TWO_FORKS: Text("Stop two forks"),
    Idea.CENTRE: Text("Take the centre"),
    Idea.CORNER: Text("Take a corner"),
    Idea.WHOLE_GAME: Text("A whole game"),
    Idea.OPEN_THREE: Text("Open three"),
    Idea.STOP_A_THREE: Text("Stop an open three"),
    Idea.FOUR_THREE: Text("Four-three"),
    Idea.RUN_OF_FOURS: Text("Run of fours"),
    Idea.FIRST_SEND: Text("Where next?"),
    Idea.SMALL_BOARD: Text("Win a board"),
    Idea.SENDING: Text("Sending"),
    Idea.SENDING_TO_WIN: Text("Send to win"),
}
_IDEAS = {
    Idea.WIN: Text("When you have two in a line and the third cell is free, take it and win."),
    Idea.BLOCK: Text("When {them} has two in a line, take the third cell before {them} does."),
    Idea.FORK: Text("A fork makes two lines of two at once, and {them} can block only one."),
    Idea.STOP_A_FORK: Text("When there is just one cell where {them} could fork, take it first."),
    Idea.STOP_TWO_FORKS: Text(
        "When {them} could fork in two places, attack: make two in a line, so {them} must block. "
        "Check that the block is not a fork!"
    ),
    Idea.CENTRE: Text(
        "With nothing to win, block or fork, take the centre: four lines meet there."
    ),
    Idea.CORNER: Text("When the centre is taken, take a corner: three lines meet there."),
    Idea.ANY_CELL: Text("Nothing is going on, so any cell will do."),
    Idea.WHOLE_GAME: Text(
        "Each turn, do the first of these that you can: "
        "win, block, fork, stop a fork, take the centre, take a corner."
    ),
    Idea.OPEN_THREE: Text(
        "Here five in a row wins. Three with room at both ends is an open three: "
        "make it four, and {them} cannot block both ends."
    ),
    Idea.STOP_A_THREE: Text("When {them} has an open three, block one end of it at once."),
    Idea.FOUR_THREE: Text(
        "Make a four and an open three with one move: while {them} blocks the four, "
        "your three stays open."
    ),
    Idea.RUN_OF_FOURS: Text(
        "Every four has to be blocked, so {them} gets no time to attack "
        "while you make one four after another."
    ),
    Idea.FIRST_SEND: Text(
        "There are nine small boards. Play a top left cell, and {them} must play in the top left "
        "board. It is the same for every cell."
    ),
    Idea.SMALL_BOARD: Text("Three in a row on a small board makes that whole board yours."),
    Idea.SENDING: Text(
        "Three boards in a row win. The cell that you pick sends {them} to the board "
        "in the same place, or anywhere if that one is won."
    ),
    Idea.SENDING_TO_WIN: Text(
        "Send {them} to a board where {them} has no choice, and must send you just where you want."
    ),
}
_PRAISE = {
    Idea.WIN: Text("Three in a row!"),
    Idea.BLOCK: Text("Blocked, and just in time!"),
    Idea.FORK: Text("Your fork won the game!"),
    Idea.STOP_A_FORK: Text("Yes! That is where {them} wanted to fork."),
    Idea.STOP_TWO_FORKS: Text("Yes! Now {them} has to block, and has no time to fork."),
    Idea.CENTRE: Text("Yes! Start there too, when you go first."),
    Idea.CORNER: Text("Yes! On an edge, you would have been forked."),
    Idea.WHOLE_GAME: Text("A draw, against a computer that never slips!"),
    Idea.OPEN_THREE: Text("Five in a row! Nothing stops an open four."),
    Idea.STOP_A_THREE: Text("Yes! That three can never be an open four now."),
    Idea.FOUR_THREE: Text("That is the four-three. Well done!"),
    Idea.RUN_OF_FOURS: Text("Four after four, and {them} never had a free move!"),
    Idea.FIRST_SEND: Text("Yes! Now {them} must play in the board that is lit."),
    Idea.SMALL_BOARD: Text("That board is yours! Three boards in a row win the game."),
    Idea.SENDING: Text("Yes! You kept {them} out of the board that would win the game."),
    Idea.SENDING_TO_WIN: Text("Three boards in a row!"),
}
_DRILLS = {
    Idea.FIRST_SEND: (
        Text("Send {them} to the top right board."),
        Text("Pick any small board, and look at its top right corner."),
    ),
    Idea.SMALL_BOARD: (
        Text("Win the small board that is lit."),
        Text("Find the two marks of yours that stand in a line."),
    ),
}
"""The task and the clue of each step that only tries out a rule."""
_SOURCES = {
    Occasion.DAILY: Text("Puzzle of the day"),
    Occasion.AGAIN: Text("A second chance"),
    Occasion.BLUNDER: Text("From your own game"),
    Occasion.FILE: Text("From your file"),
}
_TELLING_NOTHING = (Motif.FORCED_WIN, Motif.ONLY_MOVE, Motif.DRAW, Motif.ESTIMATE)


def title(exercise: Exercise) -> str:
    puzzle = exercise.puzzle
    if exercise.retries:
        return tr("Try again")
    if exercise.lesson:
        return say(_NAMES[exercise.lesson.idea])
    if problem := exercise.problem:
        return tr("Problem {number} of {total}", number=problem.number, total=problem.total)
    if puzzle.goal is Task.WIN:
        return tr("Win in {moves}", moves=puzzle.moves)
    return tr("Find the only move") if len(puzzle.answers) == 1 else tr("Find a defence")


def lesson_name(lesson: Lesson) -> str:
    alike, name = [other for other in PATH if other.idea is lesson.idea], say(_NAMES[lesson.idea])
    return f"{name} {alike.index(lesson) + 1}" if len(alike) > 1 else name


def source(exercise: Exercise) -> str:
    words = [say(exercise.puzzle.variant.title)]
    if exercise.lesson:
        number = STEPS.index(exercise.lesson) + 1
        words.insert(0, tr("Step {number} of {total}", number=number, total=len(STEPS)))
    elif exercise.retries:
        words.append(tr("Move {number}", number=exercise.retries[0].fault.number))
    elif exercise.source in _SOURCES:
        words.insert(0, say(_SOURCES[exercise.source]))
    else:
        words.append(tr("Difficulty {number} of 5", number=exercise.puzzle.difficulty))
    return " · ".join(words)


def idea(exercise: Exercise, finished: bool = False) -> str:
    """What the lesson teaches, or the puzzle has. Before that the rules, which may be new."""
    if exercise.lesson:
        return _about(_IDEAS[exercise.lesson.idea], exercise.begin())
    if exercise.retries:
        return ""
    if finished and (named := _motif(exercise)):
        return named
    if exercise.source is Occasion.BLUNDER:
        played = exercise.puzzle.variant.grid.name(exercise.puzzle.tempting.line[0])
        return tr("You played {cell} here. Can you do better now?", cell=played)
    return renamed(say(exercise.puzzle.variant.summary), exercise.puzzle.variant)


def task(exercise: Exercise) -> str:
    puzzle = exercise.puzzle
    if exercise.retries:
        return lessons.task(exercise.retries[0].fault)
    if not exercise.lesson:
        return puzzles.task(puzzle)
    you = tr("You are {mark}.", mark=side(puzzle.position.to_move, exercise.puzzle.variant))
    if exercise.lesson.idea in _DRILLS:
        return sentences(you, _about(_DRILLS[exercise.lesson.idea][0], exercise.begin()))
    if exercise.lesson.idea is Idea.WHOLE_GAME:
        return sentences(you, tr("Play to the end without losing."))
    if puzzle.goal is Task.HOLD:
        return sentences(you, tr("Where is it safe to play?"))
    if puzzle.moves == 1:
        return sentences(you, tr("Where do you win?"))
    return sentences(you, tr("Can you win in {count} moves?", count=puzzle.moves))


def clue(exercise: Exercise, attempt: Attempt) -> str:
    """The first step of a hint, which stops short of the move."""
    lesson = exercise.lesson
    if lesson and lesson.idea is Idea.WHOLE_GAME:
        fitting, moves = first_that_fits(attempt.position)
        if attempt.line[0] in moves:
            return _about(_IDEAS[fitting], attempt)
    elif lesson and lesson.idea in _DRILLS:
        return _about(_DRILLS[lesson.idea][1], attempt)
    elif not (lesson or attempt.played) and (named := _motif(exercise)):
        return named
    return coaching.idea(reason_on_the_board(attempt.position, attempt.line[0]))


def _motif(exercise: Exercise) -> str:
    motif = exercise.puzzle.motif
    return (
        ""
        if motif in _TELLING_NOTHING
        else tr("The idea: {motif}.", motif=coaching.motif_name(motif))
    )


def answer(exercise: Exercise, attempt: Attempt) -> str:
    names = attempt.puzzle.variant.grid.names(attempt.line)
    shown = tr("The answer: {moves}.", moves=listed(names))
    comes_back = not (exercise.problem or exercise.retries)
    again = tr("You will get another chance tomorrow.") if comes_back else ""
    return sentences(shown, puzzles.foul(attempt.position, attempt.line), again)


def reaction(exercise: Exercise, judged: Judgement) -> str:
    lesson, attempt, graded = exercise.lesson, judged.attempt, judged.graded
    if exercise.retries and attempt.solved:
        return sentences(tr("Well done!"), coaching.comment(graded) if graded else "")
    if exercise.retries:
        return sentences(
            coaching.why(graded) if graded else tr("Not that one."), tr("Try another move.")
        )
    if lesson and judged.ruling is Ruling.SOLVED:
        return sentences(_about(_PRAISE[lesson.idea], attempt), _milestone(lesson))
    if lesson and lesson.idea is Idea.WHOLE_GAME and judged.reply is not None:
        them, cell = (
            side(attempt.position.to_move.other, exercise.puzzle.variant),
            attempt.puzzle.variant.grid.name(judged.reply),
        )
        return sentences(tr("{mark} played {cell}.", mark=them, cell=cell), tr("Your turn."))
    if lesson and lesson.idea in _DRILLS:
        return sentences(coaching.destination(attempt.position.after(judged.move)), task(exercise))
    if lesson and lesson.idea in (Idea.WIN, Idea.BLOCK) and judged.ruling is Ruling.WRONG:
        return sentences(tr("Not that one."), tr("Look for two in a line."))
    return puzzles.judgement(judged)


def reward(exercise: Exercise, success: Success, before: Course, after: Course) -> str:
    """The one piece of news that a solved puzzle brings."""
    variant, today = exercise.puzzle.variant, after.today
    if before.stars[today] < schedule.DAILY_GOAL <= after.stars[today]:
        return tr("That is all five for today!")
    if after.streak > max(1, before.streak):
        return tr("That is {days} days in a row!", days=after.streak)
    if exercise.lesson or exercise.retries:
        return ""
    if exercise.day == today:
        return tr("There is a new one tomorrow.")
    if exercise.problem or exercise.day:
        return tr("Well done!")
    if success is not Success.SOLVED:
        return tr("It comes back tomorrow. Can you get it at the first try?")
    if exercise.source is not Occasion.FRESH:
        return tr("This time you saw it!")
    new = [a for a in after.attempts if a.source is Occasion.FRESH]
    if not exercise.selection.difficulty and after.difficulty(variant) > max(
        a.difficulty for a in new if a.variant == variant.name
    ):
        return tr("You are ready for harder ones!")
    run = len(list(takewhile(lambda a: a.success is Success.SOLVED, reversed(new))))
    return tr("That is {count} without a slip!", count=run) if run > 2 else tr("Well done!")


def streak(course: Course) -> str:
    if not course.streak:
        return tr("A star starts a streak")
    return (
        tr("1 day in a row")
        if course.streak == 1
        else tr("{days} days in a row", days=course.streak)
    )


def stars(course: Course) -> str:
    count = min(course.stars[course.today], schedule.DAILY_GOAL)
    return tr("{count} of {total} for today", count=count, total=schedule.DAILY_GOAL)


def step_name(step: Lesson | Duel) -> str:
    if isinstance(step, Lesson):
        return lesson_name(step)
    name = lessons.character_name(step.level)
    if step.level is Level.BEST and is_unbeatable(step.variant):
        return tr("Draw with {name}", name=name)
    return tr("Beat {name}", name=name)


def path_so_far(course: Course) -> str:
    return tr("{done} of {total} steps", done=course.steps_done, total=len(STEPS))


def counts(counted: Counts) -> str:
    return tr("{solved} at the first try, {helped} with help, {missed} missed", **counted._asdict())


def _about(sentence: Text, attempt: Attempt) -> str:
    return say(
        Text(
            sentence.template,
            them=side(attempt.puzzle.position.to_move.other, attempt.puzzle.variant),
        )
    )


def _milestone(lesson: Lesson) -> str:
    if lesson is PATH[-1]:
        return tr("That was the last lesson. From now on, there are new puzzles every day.")
    if lesson is part_of(PATH[0])[-1]:
        return tr("Keep to these ideas, and you need never lose at this game again.")
    return ""
