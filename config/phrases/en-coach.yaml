# The words of a player's report beyond the plan, and of paper.

game:
  sideLines:
    unchecked: The side lines were not checked.
    sound: The side lines were checked, and no error was found in them.
    inexact: The side lines were checked, and have nothing worse than an inaccuracy.
    faulty: "In the side lines, look at {moves} again."
    many: "The side lines have {count} mistakes and blunders, with {moves} the first."
report:
  habits:
    byPawn: by a pawn
    byKnight: by a knight
    byBishop: by a bishop
    byRook: by a rook
    byQueen: by the queen
    backRank: on the back rank
    mateInOne: in one move
    pawnAttack: on a square that a pawn attacks
    justMoved: on the square that you had just moved to
    justOffered: on the square that your opponent had just moved to
    threatened: with the threat already on the board
    guardMoved: after your own move took a guard away
    lineOpened: after your own move opened a line
    outnumbered: on a square with more attackers than guards
    backward: starting with a move backwards
    check: starting with a check
    kingsPawn: by moving a pawn near your own king
    chased: by putting a piece where it is chased
    trade: by starting a trade
    pawnEnding: in a pawn ending
    rookEnding: in a rook ending
  remedies:
    byKnight: look at each square that a knight can reach next, and at what it would attack from there
    backRank: before a rook leaves the back rank, check whether the king has a square to flee to
    mateInOne: go through every check, for both sides, before you move
    pawnAttack: before each move, look at the squares that the enemy pawns attack
    justMoved: before you let go of a piece, count who attacks and who guards its new square
    justOffered: after each move of your opponent's, ask first whether that man can be taken
    threatened: before you go on with your own plan, ask what your opponent threatens
    guardMoved: before a piece or pawn moves, ask what it guards
    lineOpened: before a piece or pawn moves, ask what stands behind it
    outnumbered: count the attackers and the guards of each square that both sides aim at
    backward: look at what your pieces can do by going backwards, too
    check: go through every check, for both sides, before you move
    kingsPawn: leave the pawns near your king where they are, unless you have a concrete reason
    chased: before you place a piece, ask what can attack it there
    trade: before a trade, ask whose position is better once it is over
    pawnEnding: study key squares, the opposition and pawn races
    rookEnding: study the basic rook endings, and keep the rook active
  census:
    unplayed: "Left out of the figures as a bye, a forfeit or a game that was called off ({count}): {games}."
    duplicates: "Left out of the figures as a duplicate ({count}): {games}."
    failed: "Games of yours that could not be reviewed, and are left out: {count}."
    others: "Games of other players, which are left out: {count}."
    similar: "These names in them are close to yours: {names}."
    corrected: "The board shows another result than the file, and the board counts ({count}): {games}."
    unfinished: "With no result, and so in no score ({count}): {games}."
  repeated:
    position: "You went wrong in this position in {count} games"
    answer: "You met {question} wrongly in {count} games"
    way: "It arises after {moves}."
    oneWay: "The positions differ. One arises after {moves}."
    always: "Each time you played {played}."
    sometimes: "In {times} of them you played {played}."
    better: "{better} is better."
    betterThere: "In the position shown, {better} is better."
  repertoire:
    title: Your repertoire
    counts: "Games in which you left it first: {player}. In which your opponent did: {opponent}. In which a prepared line ran out: {end}."
    player: "After {moves} you left it with {played}; you had prepared {prepared} ({games})."
    opponent: "After {moves} your opponent left it with {played}; it has only {prepared} ({games})."
    ownStart: "You opened with {played}, which it does not cover ({games})."
    theirStart: "Your opponent opened with {played}, which it does not cover ({games})."
    end: "The prepared line ends after {moves}, and {played} followed ({games})."
    never: "Ended within the prepared lines, or started from a position outside them: {games}."
    own: Where you left it
    uncovered: "Games that you opened with a move that it does not have: {count}."
  progress:
    title: Progress
    periods: "Games before {date}: {earlier}. From then on: {later}."
    undated: "Left out for lack of a date: {count}."
    empty: There is nothing to compare until both periods have games.
    method: The figures are mistakes and blunders for each 100 moves, with their number in brackets. The themes count as the plan does. A difference that could be chance may well be gone next month.
    before: Before
    since: Since
    change: Change
    blunders: Blunders alone
    chance: could be chance
    same: none
    unknown: not known
    better: really better
    worse: really worse
  paper:
    before: "Before {move}"
    after: "After {move}"
    end: The final position
    figures: "{side}: accuracy {accuracy}, mistakes {mistakes}, blunders {blunders}."
    brackets: A mark in brackets is the one that the game came with.
    exercises: Exercises
    exercisesOf: "Exercises for {name}"
    answers: Answers
