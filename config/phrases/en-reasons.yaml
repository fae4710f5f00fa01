# The sentences for reasons that are no tactic, for what the better move does, and for a game's
# story. A feature's phrases follow a move, like a motif's; one that starts with `own` speaks of the
# mistake itself.

comments:
  cause:
    own: "{does}."
    answered: "{does}, and allows {moves}."
    allowed: Allows {moves}, which {does}.
    missed: Misses {moves}, which {does}.
    played: "{moves} {does}."
    changed: "{change}, and {moves} {does}."
    slip: "{effect}: {moves} {does}."
    slipChanged: "{effect}: {change}, and {moves} {does}."
    shown: "{does}, as {moves} shows."
    exploited: "{change}: {moves} {does}."
    after: "{does} ({moves})."
  change:
    unguards: "{piece} no longer guards {square}"
    blocks: the move cuts {piece@} off from {square}
    opens: the move opens the way for {piece@}
    uncovers: the move opens a line to {piece@}
  advice:
    recapture: "{better} takes back first."
    wins: Instead, {better} wins {gain}.
    idea: Instead, {better} gives {idea}.
    alsoLoses: The move also loses {gain} to {reply}.
    alsoAllows: The move also allows {idea}, with {reply}.
    also: Now {reply} {does}.
    trades: "{better} trades {piece@} off first."
    does: Instead, {better} {does}.
    keepsWin: "{better} keeps the win."
    draws: "{better} holds the draw."
    holds: "{better} holds the ending."
    saves: "{better} takes {piece} out of reach."
    guards: "{better} keeps {piece@} safe."
    removes: "{better} takes {piece} first."
    stops: "{better} prevents that."
    otherCapture: "{better} was the way to take."
    plain: "{better} was better."
    alsoDoes: The move also {does}.
  result:
    draw: Now it is a draw.
    loss: Now the ending is lost.
    onlyWin: The only move that wins.
    onlyDraw: The only move that draws.
  haste: The move was played {haste}.
  slip:
    advised: "{effect} after {reply}."
  allowed:
    changed: "{change}: {moves} wins {gain}."
    terse: Drops {gain} to {moves}.
  missed:
    terse: Misses {moves}, winning {gain}.

game:
  theory: "{name}: {move} is the first move out of book."
  allTheory: "{name}: every move is theory."
  even: No single mistake decides the game.
  turn: The game turns on {move}, which {why}.
  turnOnly: The game turns on {move}.
  first:
    turn: "The game first turns on {move}, which {why}."
    turnOnly: "The game first turns on {move}."
    turnReply: "The game first turns on {move}: the reply {moves} {does}."
    turnInstead: "The game first turns on {move}: instead, {moves} {does}."
  second:
    turn: "It turns again on {move}, which {why}."
    turnOnly: "It turns again on {move}."
    turnReply: "It turns again on {move}: the reply {moves} {does}."
    turnInstead: "It turns again on {move}: instead, {moves} {does}."
  engine: Analysed by {name}.
  builtin: Analysed by the built-in engine, Fairy-Stockfish, which is weaker than Stockfish.
  hasty: "{move} (played {haste})"
  lesson: "For {side} to learn: {lesson}."
  otherLesson: "For {side} to learn from the other mistakes: {lesson}."
  lessons:
    loose: before each move, check what can be taken
    replies: look for the opponent's checks, captures and threats before moving
    chances: look for your own checks, captures and threats first
    clock: slow down at the critical moves, and keep time for them
    king: ask of each move what it does to the safety of both kings
    pieces: put the pieces on squares where they are active and can stay
    pawns: a change in the pawns lasts, so ask what each move does to both pawn structures
    ending: in the ending, count the moves before choosing one
    opening: learn this opening line a few moves further
    rule: when ahead, watch for repetition, stalemate and the last pawn
    threats: before each move, ask what the opponent threatens
    guards: before a piece or pawn moves, ask what it guards
    allowed: before a move, check whether it allows {idea}
    missed: look for {idea} before settling on another move
  haste:
    instant: in a second
    last: in the last second
    trouble: with {seconds} seconds left
    delay: "in {seconds} seconds or less"
  why:
    allows: allows {what}
    misses: misses {what}
    loses: loses {what}
    missesGain: misses the chance to win {what}
    stalemates: stalemates
    draws: lets the game be drawn
    lost: leaves a lost ending
  turnReply: "The game turns on {move}: the reply {moves} {does}."
  turnInstead: "The game turns on {move}: instead, {moves} {does}."
  mainTheory: "{name}: every move of the main line is theory."

motifs:
  king:
    name: the king's safety
    not: Not the king's safety
    castling: takes away the king's right to castle
    ownCastling: gives up the right to castle
    castles: gets the king out of the centre before it comes under fire
    cover: breaks up the pawns in front of the king
    ownCover: loosens the pawns in front of the king
    weakens: weakens the kingside
    sacrifice: gives up {piece} to tear open the pawns in front of the king
    castlesInto: castles into an attack, with too few pawns to shelter the king
    castlesIntoStorm: castles into a pawn storm
    opensFile: opens the {title}-file against the king
    storm: sends the pawns forward against the king
    attack: brings {piece} into the attack on the king
    startsAttack: starts an attack on the king
    mate: threatens {blow}
    longMate: threatens mate, starting with {blow}
    defender: removes {guard@}, a defender of the king
    hunt: drives the king into the open
    queensOff: trades queens and so ends the attack on the king
    ownQueensOff: lets the queens come off, which ends the attack on the king
    walk: forces the king to move, so that it cannot castle
    backRank: threatens a back-rank mate with {blow}
    matingAttack: threatens a mating attack with {blow}
    opensLines: offers {piece} to open lines against the king in the centre
  pieces:
    name: the play of the pieces
    not: Not the play of the pieces
    double: attacks both {target@} and {other@}
    takes: takes {target@}
    takesWithTempo: takes {piece@} with an attack on {target@}
    queenless: trades queens into a better ending
    threatens: threatens to win {target@} with {blow}
    attacks: attacks {target@}
    attacksSecond: attacks {target@} while {other@} is attacked too
    backRank: gets {piece} in on the back rank
    tempo: gains time by attacking {target@}
    drivesBack: drives {target@} back
    pin: pins {target@} to {other@}
    pilesOn: attacks {target@}, which is pinned to {other@}
    outpost: gives {piece} an outpost on {piece.square}
    seventh: gets {piece} in on the seventh rank
    file: takes the open file
    strikes: strikes at {target@}
    retreats: takes {piece} back to the first rank, out of play
    minors: trades pieces while ahead in material
    ownMinors: lets pieces be traded while behind in material
    tradesQueens: trades queens
    gives: gives up {piece} for {target@}
    unpins: unpins {piece@}
    guards: protects {piece@}
    covers: takes {square} away from {piece}
    drivesKing: drives the king to {square}
    castles: gets the king out of the centre
    shutIn: shuts in {target@}
    earlyQueen: spends a move on the queen while the minor pieces are still at home
    again: plays {piece} a second time while other pieces are still at home
    pawnMove: spends a move on a wing pawn while pieces are still at home
    queens: trades queens while ahead in material
    rooks: trades rooks while ahead in material
    ownQueens: lets the queens be traded while behind in material
    ownRooks: lets rooks be traded while behind in material
    pair: wins the bishop pair
    ownPair: gives up the bishop pair
    threatensTrap: threatens to trap {target@} with {blow}
    threatensPin: threatens to win {target@} by a pin with {blow}
    guardAttacked: attacks {target@}, the guard of {other@}
    pinnerAttacked: attacks {target@}, whose pin on {pinned@} is all that protects {other@}
    threatensFork: threatens a fork with {blow}
    threatensToHit: prepares {blow}, hitting {target@}
    threatensSkewer: threatens a skewer with {blow}
    threatensDiscovery: threatens a discovered attack with {blow}
    threatensMaterial: threatens to win material with {blow}
    cornered: leaves {target@} without a safe square
    centre: takes the centre
    twoForRook: gives two pieces for a rook and too few pawns
    goodForBad: trades {piece@}, an active piece, for {target@}, a passive one
    helps: takes back and brings {piece} into play
  pawns:
    name: the pawns
    not: Not the pawns
    runs: pushes the passed pawn on
    passed: makes a passed pawn on {square}
    ownPassed: gives the opponent a passed pawn on {square}
    stops: deals with the passed pawn on {pawn.square}
    doubled: doubles the pawns on {square} and {other}
    ownDoubled: leaves doubled pawns on {square} and {other}
    isolated: isolates the pawn on {square}
    ownIsolated: leaves the pawn on {square} isolated
    break: strikes at {pawn@} and opens the centre
    breakWithTempo: opens the centre with an attack on {target@}
    mends: rids the opponent of doubled pawns
    closes: closes the centre
    releases: releases the tension in the centre
    hole: gives up {square} for good
    centre: takes the centre
    threatensToQueen: threatens to queen, starting with {blow}
    threatensQueen: threatens {blow}
  ending:
    name: the ending
    not: Not the ending
    tradeWins: trades into a won pawn ending
    ownTradeLoses: trades into a lost pawn ending
    tradeDraws: trades into a level pawn ending
    ownTradeDraws: trades into a pawn ending that is only level
    wrongBishop: draws, as the king reaches the corner and the bishop cannot cover {square}
    corner: draws, as the king cannot be driven from the corner on {square}
    race: wins the race to promotion, as {pawn@} queens first
    raceCheck: wins the race to promotion, as {pawn@} queens first and with check
    square: forces the promotion of {pawn@}, as the king is outside its square
    queens: gets {pawn@} through to promotion
    key: puts the king on a key square, from which the pawn queens by force
    opposition: takes the opposition
    raid: sends the king after {pawn@}
    king: brings the king to the centre
    cutOff: cuts the king off from {pawn@}
    behind: puts the rook behind the passed pawn on {pawn.square}
  rule:
    name: a draw by rule
    not: Not a draw by rule
    repetition: draws by repetition
    ownRepetition: repeats the position for the third time, which is a draw
    fiftyMoves: draws by the fifty-move rule
    ownFiftyMoves: is the fiftieth move without a capture or a pawn move, which is a draw
    perpetual: holds the draw with a run of checks
    immune: "checks for ever, since taking {piece} is stalemate"
    ownPerpetual: gives up material for no more than a perpetual check
    stalemate: ends in stalemate
    noMaterial: leaves too little material to win with
    ownNoMaterial: leaves too little material to win with
  opening:
    name: the opening
    not: Not the opening
    trap: is a known line ({title})
    theory: is the book move ({title})

reasons:
  fades: what {move} gains does not last
  unused: the best play makes nothing of {move}
  unforced: nothing forces the line to {move}
  inBothLines: it comes about after the other move too
  notTheCause: the evaluation is the same without {move}
  tooSlight: it is too slight for the change in the evaluation
  tooFine: it is too fine a point for this level

reach:
  most: Most players at your level see this. A look at each check and capture finds it.
  hard: "Hard to see: {odds} at your level finds it."
  five: about one in five
  ten: about one in ten
