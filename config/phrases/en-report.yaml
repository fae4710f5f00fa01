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
    missed: Tactics missed, out of the chances to play them
    allowed: Tactics allowed, out of the moves played
    none: None.
    material: a plain win of material
    all: All
    plenty: Over ½ of the clock
    short: ⅕ to ½ of the clock
    scramble: Under ⅕ of the clock
    earlier: Earlier games
    later: Later games
    positions: Positions

  attempt:
    best: "{move} is the best move."
    works: "{move} works: it is about as good as {best}."
    close: "{move} is playable, but there is a better move."
    fails: "{move} does not work."
    played: "{move} is what was played."
    answer: "{them} answers {reply}, and the evaluation goes from {before} to {after}."
    ends: "The evaluation goes from {before} to {after}."

  puzzle:
    event: "{game}, move {move}"
    prompt: "{us} to play."
    instead: "In the game, {us} played {move}."

  page:
    games: Games
    patterns: Patterns
    moves: Moves
    clock: Time per move
    board: Board
    start: First move
    back: Previous move
    forward: Next move
    end: Last move
    flip: Flip the board
    theme: Light or dark
    hint: Step through the game with the arrow keys, or pick a key moment.
    keys: "Keys: ← → step, Home End jump, N P key moments, T try again, F flip, Esc back to the game."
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
