# Phrases that are no longer used, and those that have lost a placeholder. A user's config may still name them.

words:
  combination: a combination
story:
  where: '{first}, where {second}'
  sacrificing: '{moves} gives up {piece} and {does}'
  goesOn: '{moves} and so on'
  threatens: '{moves} threatens {threat}'
  offers: '{moves} offers {piece}'
  sequel:
    attack: The attack on the king then goes on.
    promotion: A pawn is then on its way to queen.
    material: More falls after that.
report:
  plan:
    evidence: "{cases} times in {games} games that were still open. That cost {points} points of win%, {share} of all that your mistakes gave away."
  player:
    none: None.
  attempt:
    chance: There is something to be won here, and this lets it go.
    works: "{move} works: it is about as good as {best}, or better."
    cleared: It is the game's move, and a deeper search does not bear its mark out.
  page:
    patterns: Patterns
  puzzle:
    prompt: '{us} to play.'
comments:
  allowed:
    initiative: 'Allows a strong reply: {story}.'
    unsound: 'Gives up {piece} for too little: {moves} wins {gain}.'
    again: Still allows {move}, which wins {gain}.
    mateAgain: Again allows {idea}, with {move}.
  missed:
    initiative: 'Misses a strong move: {story}.'
    again: Misses the chance to win {gain} with {move}.
    mateAgain: Misses {idea}, with {move}.
  played:
    again: '{idea}: {story}.'
  slip:
    ground: Gives ground
  advice:
    stops: '{better} prevents {reply}.'
    winsBy: Instead, {better} wins {gain} by {idea}.
motifs:
  distraction:
    if:
      line: '{defender} is out of the way of {piece@}'
  discoveredCheck:
    text: moves {mover} and uncovers a check from {piece@}
  discoveredAttack:
    text: moves {mover} and opens the line from {piece@} to {target@}
    offered: opens the line from {piece@} to {target@}
  pin:
    named: ties {pinned@} to {behind@}
    guard: works because {pinned@} is pinned to {behind@} and does not really guard {square}
    block: works because {pinned@} is pinned to {behind@} and cannot block on {square}
  king:
    ownCover: loosens the pawns in front of the king, and {threat} can follow
    castlesInto: castles into an attack, with {threat} to come
    opensFile: opens the file of {piece@} against the king
    mate: threatens mate on {square}
  pieces:
    traps: leaves {target@} without a safe square
    goesAfter: goes after {target@}
    trades: trades off {target@}
    offersQueens: offers to trade queens
    develops: develops {piece}
  pawns:
    takes: picks up {pawn@}
    goesAfter: goes after {pawn@}
    hole: gives up {square} for good, and {piece} heads there
game:
  why:
    king: misjudges the safety of a king
    pieces: gives up ground in the play of the pieces
    pawns: misjudges the pawns
    ending: misjudges the ending
    opening: leaves the known line
    rule: lets a rule decide the result
site:
  running: "Reviewing game {number} of {count}…"
  whose: 'chess.com files its games by player. Type the user name of either side under "{field}".'
  refused: "{host} answered with status {status}. Try again later, or download the PGN there and drop it here."
  busy: "{host} asks for a pause. Try again in a minute."
  unreachable: "{host} cannot be reached. Check your connection and try again, or download the PGN there and drop it here."
  notKept: "This browser will not store the review ({cause}). Download its PGN before you leave."
  noPuzzles: No missed tactic or defence makes a puzzle in these games.
  setting: "Looking for puzzles in game {number} of {count}…"
  pasted: the pasted text
  player: Your name in the games, for a training plan
  confirmed: Confirmed
  rejected: Rejected
  absent: No move of the line has that shape
