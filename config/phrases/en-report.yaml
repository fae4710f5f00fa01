# The words of `kibitzer review` and `kibitzer puzzles`.

report:
  code: en
  title: Game review
  game: "Game {number}"
  opening: "Opening: {name}"
  accuracy: Accuracy
  phases: {opening: Opening, middlegame: Middlegame, endgame: Endgame}
  judgments: {inaccuracy: Inaccuracy, mistake: Mistake, blunder: Blunder}
  counts: {inaccuracy: Inaccuracies, mistake: Mistakes, blunder: Blunders}
  evaluation: Evaluation
  moments: Key moments
  noMoments: No move decided this game.
  better: "Better: {moves}"

  player:
    title: "Patterns in the games of {name}"
    overview: "Games: {games}. Moves: {moves}. Mean accuracy: {accuracy}."
    trend: "Accuracy went from {earlier} in the earlier games to {later} in the later ones."
    missed: Tactics that you missed
    allowed: Tactics allowed to your opponents
    material: a plain win of material
    all: Times
    plenty: Over half the time left
    short: Under half left
    scramble: Under a fifth left
    earlier: Earlier games
    later: Later games
    positions: Positions
    planTitle: "Training plan for {name}"
    names: "These names are taken as one player: {names}."
    others: Other reasons
    tactic: another strong move
    unknown: no reason found
    chances: "\"3 of 8\" means that you had the chance 8 times and missed it 3 times."
    counted: Small errors and decided games count here, unlike in the plan.

  plan:
    evidence: "These are mistakes and blunders from {games} games, made while the game was undecided. They are {share} of all that your mistakes cost you."
    among: "They are: {ideas}."
    exercises: Exercises, the easiest first
    costliest: Costliest mistakes
    tooFew: No kind of mistake comes often enough to be called a weakness. These cost the most.
    noMore: No other kind of mistake comes often enough to be called a weakness. Of the rest, these cost the most.
    flawless: There was no mistake while a game was still open.
    allowed:
      hangingPiece: You leave pieces hanging
      material: You drop pawns, or lose material in trades
      tactic: You overlook your opponent's tactics
      motif: "You allow {idea}"
      otherTactics: You overlook other tactics of your opponent's
    missed:
      hangingPiece: You do not take pieces that hang
      material: You pass up plain wins of material
      tactic: You miss your own tactics
      motif: "You miss {idea}"
      otherTactics: You miss other tactics of your own
    kinds:
      king: You misjudge the safety of the kings
      pieces: You put pieces on the wrong squares, or trade the wrong ones
      pawns: You misjudge pawn moves and pawn trades
      ending: You go wrong in endings
      opening: You go wrong as you leave theory
      rule: You overlook draws by rule
    counted: "{headline}: {count} times"
    always: "always {how}"
    some: "{count} of them {how}"
    besides: Also more than once
    times: "{count} times {how}"
    also: "It happened {ways}."
  results:
    openings: By opening
    openingAs: "{name}, as {side}"
    otherOpenings: All others
    weakOpening: "Of the openings that you have played five times or more, you score worst in {opening}: you lost {losses} of {games} games."
    coloursAndPhases: By colour and phase
    phaseGames: The games of a phase are those that ended in it.
    games: Games
    record: Won, drawn, lost
    score: Score
    clock: Use of the clock
    moves: Moves
    errors: Mistakes and blunders
    rushed: You go wrong far more often once your time runs short.
    lostOnTime: "Games lost on time: {count}."
    hasty: "Blunders played at once, with time to spare: {count}."
    unconverted: Won positions
    conversion: "Games in which you stood to win: {winning}. Of those, not won: {spoiled}."
    lastWinning: Your last winning position in each
    branch: "of those, {moves}"
    transpositions: A game that transposes counts with the opening that it reaches.
  lines:
    reply: "After {move}"
    whatIf: "What if {move}?"
    threat: "The threat: {move}"
    variation: "Variation: {move}"
    only: "The move: {moves}."
    best: "Against the best defence: {moves}."
    passes: "If {them} does nothing, {move} follows."
    accepts: "If {them} takes: {moves}."
    recaptures: "If {them} takes back: {moves}."
    defends: "If {them} defends with {move}: {moves}."
    wins: "{us} wins {gain}."
    mates: "{us} mates."
    pass: (no move)

  attempt:
    best: "{move} is the best move."
    works: "{move} works: it is about as good as the best move."
    close: "{move} is playable, but there is a better move."
    fails: "{move} does not work."
    played: "{move} is what was played."
    answer: "{them} answers {reply}, and the evaluation goes from {before} to {after}."
    ends: "The evaluation goes from {before} to {after}."
    slower: "{move} still wins, but there is a mate."
    line: "It may go on: {moves} ({score})."
    stalemate: It is stalemate, and the game is drawn.
    goesOn: "{them} answers {reply}. How does it go on?"
    threat: "It does nothing against the threat of {reply}, and the evaluation goes from {before} to {after}."
    mates: "{move} is mate."
    longer: "{move} leads to mate too, but there is a faster way."
    natural: "{move} is as good as any move here."

  puzzle:
    event: "{game}, move {move}"
    instead: "In the game, {us} played {move}."
    mate: "{us} to play and mate in {count}."
    win: "{us} to play, to win."
    material: "{us} to play, to win material."
    draw: "{us} to play, to draw."
    defence: "{us} to play: find the defence."
    alternative: This holds too.
    refutation: "{us} to play: what did {move} allow?"
    fight: "{us} to play, to stay in the game."
    balance: "{us} to play, to keep the game level."
    edge: "{us} to play, to get the better game."
    keep: "{us} to play, to keep the win in hand."
    alternatives: "Also good: {moves}."
    rating: "Puzzle rating: about {rating}."

  page:
    games: Games
    moves: Moves
    clock: Time per move
    board: Board
    start: First move
    back: Previous move
    forward: Next move
    end: Last move
    flip: Flip the board
    theme: Light or dark
    hint: Step through the game with the buttons or the arrow keys, or pick a key moment.
    keys: "Keys: ← and → step through the moves. Home and End jump. N and P go to the next and the previous key moment. T tries a mistake again. F flips the board. Esc goes back to the game."
    showTactic: Show the tactic
    showBetter: Show the better line
    leave: Back to the game
    tryAgain: Try again
    tryPrompt: "{side} to move. Find something better than {move}."
    typeMove: Or type a move
    play: Play
    illegal: That is not a legal move here.
    retry: Try another move
    solution: Show the solution
    promote: Promote to
    whyNot: "Why not {idea}?"
    copyCase: Copy as a case
    copied: Copied. Paste it into your bug report.
    copyByHand: Copy this text into your bug report.
    left: "{time} left"
    noScript: This page needs JavaScript. It makes no network request.
    plan: Training plan
    learn: Learn from your mistakes
    practise: Practise these
    progress: "Mistake {number} of {count}"
    next: Next mistake
    skip: Skip
    finish: Finish
    revealed: "Solution: {move}"
    thinking: Thinking…
    search: Search the games
    allResults: All results
    allOpenings: All openings
    allColours: Both colours
    sort: Sort by
    inOrder: Order in the file
    newest: Newest first
    oldest: Oldest first
    byOpening: By opening
    byResult: By result
    mostAccurate: Most accurate first
    leastAccurate: Least accurate first
    won: Won
    drawn: Drawn
    lost: Lost
    round: "Round {round}"
    shown: "{shown} of {count}"
    sideLines: Errors in the side lines
    point: What went wrong in the game
    owner: Note in the file
    print: Print as a book
    resume: Back to the lesson
    look: Look at the game
    done: "Found at once: {done} of {count}"
    noSuchGame: "There is no game {number} here. It may have been deleted, or be in another browser."
    parts: Parts of this page
    planPart: Plan
    resultsPart: Results
    tablesPart: Tables
    startKey: Start
    backKey: Back
    forwardKey: Next
    endKey: End
    flipKey: Flip
