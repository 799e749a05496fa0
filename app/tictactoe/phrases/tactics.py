"""The coach's sentences for each tactic. `coaching` fills them in."""

from tictactoe.coach.motifs import Motif
from tictactoe.coach.why import Why
from tictactoe.text import Text

REASONS = {
    Why.WINS: Text("{cell} wins the game."),
    Why.FORCES_FOUL: Text("{cell} makes a four that {them} may not block: {point} is forbidden."),
    Why.OPEN_FOUR: Text("{cell} makes an open four, and {them} can block only one end."),
    Why.DOUBLE_FOUR: Text("{cell} makes two fours at once, and {them} can block only one."),
    Why.FORKS: Text("{cell} makes two threats at once, and {them} can block only one."),
    Why.SENDS_TO_LOSE: Text(
        "{cell} sends {them} to {board}, where every move lets {me} win the game."
    ),
    Why.BLOCKS: Text("{cell} blocks a line that {them} is about to finish."),
    Why.BLOCKS_FOUR: Text("{cell} blocks {them}'s four."),
    Why.SAVES_GAME: Text(
        "{cell} blocks the line that would win {board} for {them}, and with it the game."
    ),
    Why.FOUR_THREE: Text(
        "{cell} makes a four-three: while {them} blocks the four, the open three still stands."
    ),
    Why.RUN_TO_FOUL: Text(
        "{cell} starts a run of fours. {them} may not block the last one, since {point} is "
        "then forbidden."
    ),
    Why.RUN_OF_FOURS: Text("{cell} starts a run of fours, each of which {them} must block."),
    Why.DOUBLE_THREE: Text("{cell} makes two open threes at once."),
    Why.RUN_OF_THREATS: Text(
        "{cell} starts a run of threes and fours that leaves {them} no free move."
    ),
    Why.STOPS_THREE: Text("{cell} stops {them}'s open three before it becomes an open four."),
    Why.TAKES_FORK_CELL: Text("{cell} takes the cell where {them} would make {shape}."),
    Why.SPOILS_FORK: Text("{cell} keeps {them} from making {shape} at {point}."),
    Why.TAKES_RUN_CELL: Text(
        "{cell} takes the cell where {them} would start a winning run of fours."
    ),
    Why.STOPS_RUN: Text(
        "{cell} breaks up the winning run of fours that {them} would start at {point}."
    ),
    Why.OPEN_THREE: Text("{cell} makes an open three, which {them} must answer."),
    Why.FOUR: Text("{cell} makes a four, which {them} must block."),
    Why.PREPARES_SHAPE: Text("{cell} threatens {shape} at {point}."),
    Why.PREPARES_RUN: Text("{cell} threatens a winning run of fours, from {point}."),
    Why.LINES_UP_REGIONS: Text(
        "{cell} wins {board}. Now {other} would make three boards in a row."
    ),
    Why.TAKES_NEEDED_REGION: Text(
        "{cell} wins {board}, which {them} needed for three boards in a row."
    ),
    Why.TAKES_REGION: Text("{cell} wins {board}."),
    Why.SENDS_TO_CONCEDE: Text(
        "{cell} sends {them} to {board}, where every move gives {me} a board or a free choice."
    ),
    Why.STOPS_FORK: Text("{cell} stops a fork: {them} was about to make two threats at once."),
    Why.NO_TIME_TO_FORK: Text("{cell} makes a threat, so {them} must block instead of forking."),
    Why.ONLY_DRAW: Text("{cell} is the only move that holds the draw."),
    Why.SAVES_REGION: Text("{cell} blocks {them}'s line in {board}."),
    Why.ONLY_DEFENCE: Text("{cell} is the only move that may hold: all the others lose by force."),
    Why.AVOIDS_LINE: Text("{cell} stays clear of the lines that would lose."),
    Why.THREATENS: Text("{cell} threatens to finish a line."),
    Why.PREPARES_FORK: Text("{cell} prepares a fork: two threats at once, at {point}."),
    Why.JOINS: Text("{cell} joins two of {me}'s lines, and each can still grow to five."),
    Why.TAKES_KEY_CELL: Text("{cell} takes the cell where {them} would make {shape}."),
    Why.THREATENS_LAST_REGION: Text("{cell} threatens to win {board}, and with it the game."),
    Why.FORKS_REGION: Text("{cell} makes two threats at once in {board}."),
    Why.DENIES_GAME: Text(
        "{cell} sends {them} to {board}. Most moves give more away: {point} would let {them} "
        "win the game in {other}."
    ),
    Why.DENIES_REGION: Text(
        "{cell} sends {them} to {board}. Most moves give more away: {point} would let {them} "
        "win {other}."
    ),
    Why.DENIES_CHOICE: Text(
        "{cell} sends {them} to {board}. Most moves give more away: {point} would let {them} "
        "choose any board."
    ),
    Why.SAFE_THREAT: Text(
        "{cell} threatens to win {board}. {point} makes a threat too, but would give {them} a "
        "board or a free choice."
    ),
    Why.THREATENS_AND_CUTS: Text("{cell} threatens to win {board}, and cuts {them}'s line there."),
    Why.COSTLY_REGION: Text(
        "{cell} sends {them} to {board}. Winning it at {point} would give {me} a board or a "
        "free choice."
    ),
    Why.COSTLY_BLOCK: Text(
        "{cell} sends {them} to {board}. Blocking there at {point} would give {me} a board or a "
        "free choice."
    ),
    Why.SQUEEZES: Text(
        "{cell} sends {them} to {board}, where most moves give {me} a board or a free choice."
    ),
    Why.TAKES_REGION_CENTRE: Text("{cell} takes the centre of {board}, where four lines cross."),
    Why.CUTS_LINE: Text("{cell} cuts the line that {them} has begun in {board}."),
    Why.THREATENS_REGION: Text("{cell} makes two in a row, and threatens to win {board}."),
    Why.STOPS_REGION_FORK: Text(
        "{cell} takes the cell where {them} would make two threats in {board}."
    ),
    Why.DENIES_FORK: Text(
        "{cell} sends {them} to {board}. Most moves give more away: {point} would let {them} "
        "make two threats at once in {other}."
    ),
    Why.SENDS_UNDER_CENTRE: Text(
        "{cell} sends {them} to {board}, where {me} already holds the centre."
    ),
    Why.DENIES_BLOCK: Text(
        "{cell} sends {them} to {board}. Most moves give more away: {point} would let {them} "
        "block {me}'s line in {other}."
    ),
    Why.DENIES_THREAT: Text(
        "{cell} sends {them} to {board}. Most moves give more away: {point} would let {them} "
        "make two in a row in {other}."
    ),
    Why.SENDS_TO_FEWER_LINES: Text(
        "{cell} sends {them} to {board}, which is on fewer lines of boards than most other choices."
    ),
    Why.SENDS_ASIDE: Text(
        "{cell} sends {them} to {board}, which can no longer be part of a line of boards for "
        "{them}."
    ),
    Why.TAKES_CENTRE: Text("{cell} takes the centre, where lines have the most room."),
    Why.HOLDS_DRAW: Text("{cell} leads to a draw if both sides play their best."),
    Why.HOLDS_OUT: Text("{cell} is worth a try, but {them} can force a win against any move."),
    Why.LOOKS_BEST: Text("{cell} looks best to the search, but that is an estimate, not a proof."),
}
"""Each begins with `{cell}`, so that a review can say whose move that is."""

_IDEAS = {
    Text("{me} can win with this move."): (Why.WINS,),
    Text("{them} has a forbidden cell. Aim at it."): (Why.FORCES_FOUL,),
    Text("{me} can make an open four."): (Why.OPEN_FOUR,),
    Text("{me} can make two fours at once."): (Why.DOUBLE_FOUR,),
    Text("{me} can make two threats at once."): (Why.FORKS, Why.FORKS_REGION),
    Text("Send {them} to a board where every move is bad."): (
        Why.SENDS_TO_LOSE,
        Why.SENDS_TO_CONCEDE,
    ),
    Text("{them} is about to finish a line."): (Why.BLOCKS,),
    Text("{them} has a four."): (Why.BLOCKS_FOUR,),
    Text("{them} is one mark away from winning the game."): (Why.SAVES_GAME,),
    Text("{me} can make a four and an open three at once."): (Why.FOUR_THREE,),
    Text("A run of fours can drive {them} onto a forbidden cell."): (Why.RUN_TO_FOUL,),
    Text("{me} can win with one four after another."): (Why.RUN_OF_FOURS,),
    Text("{me} can make two open threes at once."): (Why.DOUBLE_THREE,),
    Text("{me} can win with one threat after another."): (Why.RUN_OF_THREATS,),
    Text("{them} has an open three."): (Why.STOPS_THREE,),
    Text("{them} is about to make {shape}."): (Why.TAKES_FORK_CELL, Why.SPOILS_FORK),
    Text("{them} threatens to win with a run of fours."): (Why.TAKES_RUN_CELL, Why.STOPS_RUN),
    Text("{me} can make an open three."): (Why.OPEN_THREE,),
    Text("{me} can make a four."): (Why.FOUR,),
    Text("{me} can prepare {shape}."): (Why.PREPARES_SHAPE,),
    Text("{me} can prepare a run of fours."): (Why.PREPARES_RUN,),
    Text("{me} can win a board."): (
        Why.LINES_UP_REGIONS,
        Why.TAKES_NEEDED_REGION,
        Why.TAKES_REGION,
    ),
    Text("{me} can force a win."): (Why.FORCES_WIN,),
    Text("{them} is about to make two threats at once."): (Why.STOPS_FORK, Why.NO_TIME_TO_FORK),
    Text("Every move but one loses by force."): (Why.ONLY_DRAW,),
    Text("{them} is one mark away from winning a board."): (Why.SAVES_REGION,),
    Text("All moves but one are proven to lose."): (Why.ONLY_DEFENCE,),
    Text("Some moves would finish a line, and lose."): (Why.AVOIDS_LINE,),
    Text("{me} can threaten to finish a line."): (Why.THREATENS,),
    Text("{me} can prepare a fork."): (Why.PREPARES_FORK,),
    Text("Look for a cell where two of {me}'s lines cross."): (Why.JOINS,),
    Text("{them} would like to make {shape}. Get there first."): (Why.TAKES_KEY_CELL,),
    Text("{them} has begun a line in {board}."): (Why.STOPS_REGION_FORK, Why.CUTS_LINE),
    Text("{me} can threaten to win the game."): (Why.THREATENS_LAST_REGION,),
    Text("Most moves here give something away. Mind where you send {them}."): (
        Why.DENIES_GAME,
        Why.DENIES_REGION,
        Why.DENIES_CHOICE,
        Why.DENIES_FORK,
        Why.DENIES_BLOCK,
        Why.DENIES_THREAT,
    ),
    Text("{me} can threaten to win a board."): (
        Why.THREATENS_REGION,
        Why.SAFE_THREAT,
        Why.THREATENS_AND_CUTS,
    ),
    Text("Send {them} to a board that is of no use to them."): (Why.SENDS_ASIDE,),
    Text("Send {them} to a board that matters less."): (Why.SENDS_TO_FEWER_LINES,),
    Text("Send {them} to a board where {me} has a head start."): (Why.SENDS_UNDER_CENTRE,),
    Text("Begin where lines have the most room."): (Why.TAKES_CENTRE,),
    Text("Take the cell that lies on the most lines."): (Why.TAKES_REGION_CENTRE,),
    Text("Send {them} to a board where the natural move has a price."): (
        Why.SQUEEZES,
        Why.COSTLY_REGION,
        Why.COSTLY_BLOCK,
    ),
    Text("{me} can hold the draw."): (Why.HOLDS_DRAW,),
    Text("{them} can force a win. Make it hard to find."): (Why.HOLDS_OUT,),
    Text("The coach has no tactic to name here, only a move that it likes."): (Why.LOOKS_BEST,),
}
IDEAS = {why: idea for idea, whys in _IDEAS.items() for why in whys}
"""The first step of a hint, which gives no cell away."""

SHAPES = {
    Motif.OPEN_FOUR: Text("an open four"),
    Motif.DOUBLE_FOUR: Text("two fours"),
    Motif.FOUR_THREE: Text("a four-three"),
    Motif.DOUBLE_THREE: Text("two open threes"),
    Motif.FOUR: Text("a four"),
    Motif.OPEN_THREE: Text("an open three"),
    Motif.JOIN: Text("two lines meet"),
}

MOTIF_NAMES = {
    Motif.WIN: Text("Win"),
    Motif.BLOCK: Text("Block"),
    Motif.THREAT: Text("Threat"),
    Motif.FORK: Text("Fork"),
    Motif.STOP_FORK: Text("Stop a fork"),
    Motif.FORCED_WIN: Text("Forced win"),
    Motif.ONLY_MOVE: Text("The only move"),
    Motif.AVOID_LINE: Text("Avoid a line"),
    Motif.JOIN: Text("Join two lines"),
    Motif.KEY_CELL: Text("Take the key cell"),
    Motif.CENTRE: Text("Take the centre"),
    Motif.OPEN_THREE: Text("Open three"),
    Motif.STOP_THREE: Text("Stop an open three"),
    Motif.FOUR: Text("Four"),
    Motif.OPEN_FOUR: Text("Open four"),
    Motif.FOUR_THREE: Text("Four-three"),
    Motif.DOUBLE_THREE: Text("Two open threes"),
    Motif.DOUBLE_FOUR: Text("Two fours"),
    Motif.RUN_OF_FOURS: Text("Run of fours"),
    Motif.RUN_OF_THREATS: Text("Run of threats"),
    Motif.FOUL: Text("Forbidden cell"),
    Motif.WIN_BOARD: Text("Win a board"),
    Motif.SAVE_BOARD: Text("Save a board"),
    Motif.SEND: Text("Sending"),
    Motif.DRAW: Text("Hold the draw"),
    Motif.HOLD_OUT: Text("Hold out"),
    Motif.ESTIMATE: Text("Estimate"),
}
