# Every sentence that kibitzer writes about a game. docs/configuration.md explains placeholders.

# {piece} is a man's `the` form, {piece.a} another form, {piece@} adds its square.
pieces:
  pawn: {letter: "", the: the pawn, a: a pawn, won: a pawn, many: pawns, it: it}
  knight: {letter: N, the: the knight, a: a knight, won: a knight, many: knights, it: it}
  bishop: {letter: B, the: the bishop, a: a bishop, won: a bishop, many: bishops, it: it}
  rook: {letter: R, the: the rook, a: a rook, won: a rook, many: rooks, it: it}
  queen: {letter: Q, the: the queen, a: a queen, won: the queen, many: queens, it: it}
  king: {letter: K, the: the king, a: a king, won: the king, many: kings, it: it}

words:
  white: White
  black: Black
  placed: "{piece} on {square}"
  two: "two {pieces}"
  three: "three {pieces}"
  both: "{first} and {second}"
  traded: "{won} for {lost}"
  exchange: the exchange
  material: material
  mateIn: "{name} in {count}"
  forcedMate: a forced mate
  mateBy: "{mate} by {idea}"
  times: {once: once, twice: twice, thrice: three times, four: four times, many: "{count} times"}
  declinedArticles: "-"

# How the motifs' phrases, which start with a verb, are joined into one story.
story:
  clause: "{moves} {does}"
  then: "{first}, then {second}"
  withAttack: "{story}, and the king comes under a strong attack."
  pinned: "{pinned@} is pinned to {behind@}"
  begins: it starts with {moves}
  next: "{first}. Then {second}"
  wins: "{story}, and {moves} wins {gain}"
  nets: "{story}, and after {moves} {us} has won {gain}"
  winning: "{story}, winning {gain}"
  promotes: "{story}, and {moves} queens"
  mates: "{story}, and {moves} mates"
  pattern: "{moves} is {name}"
  and: "{first}, and {second}"
  also: "{first}, and {second}"
  # A reply that they need not choose.
  side: "{first}. {second}"
  if: "if {reply}, {result}"
  ifThen: if {reply}, then {result}
  andThreatens: "{story}, and threatens {threat}"
  which: "{moves}, which {does}"
  after: "after {moves} {stands}"
  does:
    mates: mates
    leadsToMate: leads to mate
    wins: "wins {gain}"
    winsBack: "wins back {gain}"
    goesOnToWin: "goes on to win {gain}"
    promotes: queens
    backRank: mates on the back rank
    givesUp: gives up {piece} and {does}
    offers: offers {piece}
    takes: takes {piece@}
    threatens: threatens {threat}
    draws: saves the draw
  stands:
    winning: "{us} is winning"
    better: "{us} stands better"
    level: "{us} is no worse"
    perpetual: "{us} has perpetual check"
  result:
    so: "So {us} wins at least {gain}."
    defence: "The best defence, {reply}, still loses {gain}."
    parry: Stopping that costs {gain}.
    still: After the best defence, {reply}, {stands}.
  sequel:
    mate: Mate follows by force.
    also: What is more, {moves} {does}.
    then: Then {moves} {does}.
  opens:
    allowed: allows {moves}, which {does}
    missed: misses {moves}, which {does}
  names:
    allowed: allows {moves}
    missed: misses {moves}
  backRank: a back-rank mate with {moves}
  starts:
    allowed: now {moves} {does}
    missed: "misses a chance: {moves} {does}"
  laterOutnumbered: "{story}, when {piece@} is attacked {attacks} and guarded {guards}: {move} wins {gain}."
  laterHanging: "{story}, when {piece@} has no guard: {move} wins {gain}."

comments:
  allowed:
    motif: "Allows {idea}: {story}."
    spared: "{pin}, so {move} wins {gain}."
    outnumbered: "{piece@} is attacked {attacks} and guarded {guards}: {moves} wins {gain}."
    unsound: "Loses {gain} to {move}."
    hanging: "{piece@} is just hanging: {moves} wins {gain}."
    free: "{piece@} is just hanging: {moves} takes {piece.it}."
    material: "Loses {gain} to {moves}."
    reminder: "Still allows {idea}: {story}."
    changedMotif: "{change}, allowing {idea}: {story}."
    changedStory: "{change}: {story}."
    walksInto: "Walks into {idea}: {story}."
  ignored:
    motif: "Ignores the threat of {idea}: {story}."
    hanging: "Ignores the threat to {piece@}, which is just hanging: {moves} wins {gain}."
    free: "Ignores the threat to {piece@}, which is just hanging: {moves} takes {piece.it}."
    material: "Ignores the threat of {moves}, which wins {gain}."
    story: "Ignores the threat: {story}."
  missed:
    motif: "Misses {idea}: {story}."
    spared: "Misses {move}, which wins {gain}, as {pin}."
    outnumbered: "{piece@} was attacked {attacks} and guarded {guards}: {moves} wins {gain}."
    hanging: "{piece@} was just hanging: {moves} wins {gain}."
    free: "{piece@} was just hanging, and {moves} takes {piece.it}."
    material: "Misses {moves}, which wins {gain}."
    recapture: "Fails to take back: {moves} regains the material."
    reminder: "Misses {idea}: {story}."
  played:
    motif: "{idea}: {story}."
    spared: "Wins {gain}, as {pin}."
    initiative: "{story}."
    outnumbered: "Wins {gain}: {piece@} was attacked {attacks} and guarded {guards}."
    recapture: "Takes back: {moves}."
    hanging: "Wins {gain}: {piece@} was just hanging."
    free: "Takes {piece@}, which was just hanging."
    material: "Wins {gain}: {moves}."
    mate: "{idea}."
  stalemates: "Stalemate: {them} has no legal move, and the game is drawn."
  draws: "Lets {them} escape with a draw; {better} kept the game going."
  accepts: "Accepts the sacrifice of {piece}."
  slip:
    win: "Lets the win slip"
    advantage: "Lets the advantage slip"
    worse: "Hands {them} the advantage"
    losing: "Leaves {us} with a losing position"
    quiet: "{effect}; {better} was better."
    sharp: "{effect} after {reply}; {better} was better."
    answered: Allows {reply}.
    bare: Allows {reply}; {better} was better.
  only:
    wins: "The only move that keeps the win."
    leads: "The only move that keeps the advantage."
    holds: "The only move that holds."
    sacrifice: "Gives up {piece}, and is the only good move."
  rejection: "{not}: {why}."

# `name` follows "allows" or "misses". `text` and its variants follow the moves; `named`
# stands in for `text` straight after the name, and `offered` after "gives up the rook and".
# `if` follows a reply that takes the bait and need not be played.
# `rejected` says why a look-alike is not the motif; a reason that is missing there is taken from
# `reasons`.
motifs:
  mate:
    name: mate
    text: is mate in {count}
  hangingPiece:
    name: a hanging piece
    guarded: takes {piece@}, which is not guarded well enough
    text: takes {piece@}, which is just hanging
    not: Not a free piece
    rejected:
      justRecapture: "{move} only takes back"
      givenBack: taking {piece@} does not pay
  doubleCheck:
    name: a double check
    text: gives check with both {mover} and {piece@}
    not: The double check is no tactic
  discoveredCheck:
    name: a discovered check
    text: uncovers a check from {piece@}
    offered: uncovers a check from {piece@}
    not: The discovered check is no tactic
  fork:
    name: a fork
    text: forks {target@} and {other@}
    named: attacks both {target@} and {other@}
    mateThreat: attacks {target@} and threatens mate on {square}
    not: Not a fork
    rejected:
      forkerLost: "{forker@} can be taken"
      oneMoveSavesBoth: "{reply} meets both threats"
      winsNothing: the attack on {target@} and {other@} wins neither
      justHanging: the man that falls was just hanging
  skewer:
    name: a skewer
    text: skewers {front@} to {behind@}
    named: attacks {front@}, with {behind@} behind it
    not: Not a skewer
    rejected:
      attackerLost: "{reply} takes the attacker"
      winsNothing: "{behind@} is not won"
  discoveredAttack:
    name: a discovered attack
    text: uncovers an attack on {target@}
    offered: uncovers an attack on {target@}
    not: The discovered attack is no tactic
  pin:
    name: a pin
    text: pins {pinned@} to {behind@}
    bared: takes a guard away from {pinned@}, which is pinned to {behind@}
    piled: attacks {pinned@}, which is pinned to {behind@}
    guard: works because {pinned@} is pinned to {behind@}
    block: works because {pinned@} is pinned to {behind@} and cannot block
    not: The pin is no tactic
    rejected:
      attackerLost: "{reply} takes {pinner}"
      winsNothing: "{pinned@} is not won"
  trappedPiece:
    name: a trapped piece
    text: traps {piece@}
    not: Not a trapped piece
    rejected:
      canEscape: "{reply} gets away"
      winsNothing: "{piece@} is not won"
  deflection:
    name: a deflection
    overloaded: overloads {defender@}, which cannot guard both {guarded.square} and {square}
    if:
      text: "{defender} no longer guards {square}"
      driven: "{defender} no longer guards {square}"
      overloaded: "{defender} no longer guards {square}"
    text: deflects {defender} from guarding {square}
    driven: drives {defender} away from guarding {square}
    not: Not a deflection
    rejected:
      winsNothing: "{payoff} is only a check, and wins nothing on {square}"
    named: pulls {defender} away from guarding {square}
    offered: pulls {defender} away from guarding {square}
  overloading:
    name: an overloading tactic
    if: {text: "{defender} no longer guards {square}"}
    text: overloads {defender@}, which cannot guard both {guarded.square} and {square}
    not: Not an overloaded piece
  capturingDefender:
    name: the removal of a defender
    text: removes {defender@}, the defender of {square}
    not: Not the removal of a defender
    rejected:
      spareGuard: "{payoff} wins as much with {defender@} on the board"
  interference:
    name: an interference
    if: {text: "{defender@} is cut off from {square}"}
    text: cuts {defender@} off from {square}
    not: Not an interference
    rejected:
      notForcing: nothing forces the line to stay cut
      spareGuard: "{payoff} wins as much with the line open"
  xRayAttack:
    name: an X-ray
    text: works because {piece@} covers {square} through {defender@}
    not: The X-ray is no tactic
  distraction:
    name: a distraction
    mate: lures {defender} from {defender.square}, where it kept off the mate
    if:
      mate: "{defender} has left {defender.square}"
      text: "{defender} no longer stops {pawn@}"
      line: "the line is open for {piece@}"
    text: lures {defender} away from stopping {pawn@}
    line: lures {defender} out of the way of {piece@}
    not: Not a distraction
    rejected:
      stillDefended: "{payoff} does not pay, as {square} is still covered"
      spareGuard: the pawn would queen with {defender} on {defender.square} too
      outranked: luring {defender} from {square} is a deflection
    called: a deflection
  attraction:
    name: an attraction
    if: {text: "{defender} is drawn to {square}"}
    text: lures {defender} to {square}
    not: Not an attraction
    rejected:
      winsNothing: drawing {defender} to {square} wins nothing
      payoffTooLate: "{them} has time to recover before anything is won"
    called: a decoy
  clearance:
    name: a clearance
    text: frees {square} for {piece@} with tempo
    line: opens the way through {square} for {piece@} with tempo
    not: Not a clearance
    rejected:
      notForcing: "{move} frees {square} without tempo"
      winsNothing: freeing {square} wins nothing
  intermezzo:
    name: an in-between move
    text: comes before taking {piece@}
    not: Not an in-between tactic
    rejected:
      notForcing: "{move} forces nothing"
      winsNothing: taking {piece@} at once wins as much
  underPromotion:
    name: an underpromotion
    unchecked: promotes to {piece.a}
    text: promotes to {piece.a}, which is stronger here than a queen
    onlyMate: promotes to {piece.a}, the only piece that mates
    stalemate: promotes to {piece.a}, since a queen would stalemate
    check: promotes to {piece.a} with check, which a queen would not give
    mated: promotes to {piece.a}, since a queen would walk into mate
    not: Not an underpromotion tactic
    rejected:
      queenWouldDo: a queen would do as well
  promotion:
    name: a promotion
    queen: makes a new queen
    mate: queens with mate
    text: "promotes to {piece.a}"
    costly: threatens to queen, and stopping {pawn@} with {reply} costs material
    free: leaves {pawn@} free to queen
    not: Not a promotion
    rejected:
      takenForFree: "{reply} simply takes the pawn"
      neverQueens: "{pawn@} does not get to queen"
  mateThreat:
    name: an attack on the king
    text: threatens mate on {square}
    double: attacks {target@} and threatens mate on {square}
    longer: threatens a mate that starts on {square}
    forced: can be met only by giving up material
    costly: costs material whatever the answer
    check: leaves {them} only the choice between mate and giving up material
  tiedDefender:
    name: an attack on a tied defender
    text: attacks {piece@}, which cannot leave without allowing mate or losing material
    mate: attacks {piece@}, which cannot leave without allowing mate
    guard: attacks {piece@}, which cannot leave without losing {guarded@}
  doubleAttack:
    name: a double attack
    text: attacks {target@} while {other@} is under attack too
  desperado:
    name: a desperado
    text: sells {piece@} first, as {target@} can be taken later
  simplification:
    name: a simplification
    text: trades into a pawn ending with more pawns for {us}
    passed: trades into a pawn ending in which only {us} gets a passed pawn
    king: trades into a pawn ending in which {us} has the more active king
    not: Not a winning simplification
    rejected:
      winsNothing: the pawn ending after {move} is not won
  advancedPawn:
    name: a passed pawn
    text: leaves {pawn@} running, out of the king's reach
    costly: threatens to queen, and stopping {pawn@} costs material
  kingHunt:
    name: a king hunt
    text: starts a run of checks
  activeKing:
    name: a king raid
    text: heads for the pawn on {square}
  opposition:
    name: the opposition
    text: takes the opposition against {king@}
  sacrifice:
    name: a sacrifice
    text: gives up {piece@}
    left: lets {piece@} go
    not: Not a sacrifice
    rejected:
      justTrade: it is a trade on {piece.square}
      winsNothing: the line gets nothing back for {piece}
  zugzwang:
    name: a zugzwang
    text: leaves {them} only moves that lose, where passing would hold
    not: Not a zugzwang
    rejected:
      passingLosesToo: "{them} would lose even if passing were allowed"
  perpetualCheck:
    name: a perpetual check
    text: repeats the position with checks, and draws
    not: Not a saving perpetual
    rejected:
      canEscape: "{them} can get out of the checks"
  stalemate:
    name: a stalemate trick
    text: leaves {us} without a move, and draws
    not: Not a saving stalemate
  smotheredMate: {name: a smothered mate}
  backRankMate: {name: a back-rank mate}
  arabianMate: {name: an Arabian mate}
  anastasiaMate: {name: Anastasia's mate}
  hookMate: {name: a hook mate}
  bodenMate: {name: Boden's mate}
  doubleBishopMate: {name: a two-bishop mate}
  dovetailMate: {name: a dovetail mate}
  swallowstailMate: {name: a swallow's-tail mate}
  killBoxMate: {name: a kill-box mate}
  triangleMate: {name: a triangle mate}
  blindSwineMate: {name: a blind-swine mate}
  vukovicMate: {name: Vuković's mate}
  operaMate: {name: an opera mate}
  pillsburysMate: {name: Pillsbury's mate}
  morphysMate: {name: Morphy's mate}
  balestraMate: {name: a balestra mate}
  cornerMate: {name: a corner mate}
  epauletteMate: {name: an epaulette mate}

reasons:
  winsNothing: "{move} wins nothing"
  notForcing: "{move} forces nothing, so {defender@} need not leave"
  pressureElsewhere: "{move} does not attack {defender@}, so {reply} is a free choice"
  payoffTooLate: "{them} has time to guard {square} again"
  canKeepGuarding: "{defender} could go to {refuge} and still cover {square}"
  stillDefended: "{square} is still well defended"
  spareGuard: "{payoff} wins as much with {defender} still on {defender.square}"
  justHanging: what {move} takes is just hanging
  notWorse: "{us} is not worse"
