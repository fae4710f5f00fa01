# A config for 68a9c5f that overrides every phrase. It is never regenerated.
phrases:
  words:
    combination: a combination
    white: White
    black: Black
    placed: '{piece} on {square}'
    two: two {pieces}
    three: three {pieces}
    both: '{first} and {second}'
    traded: '{won} for {lost}'
    exchange: the exchange
    material: material
    mateIn: '{name} in {count}'
    forcedMate: a forced mate
    mateBy: '{mate} by {idea}'
    times:
      once: once
      twice: twice
      thrice: three times
      many: '{count} times'
  story:
    where: '{first}, where {second}'
    clause: '{moves} {does}'
    sacrificing: '{moves} gives up {piece} and {does}'
    then: '{first}, then {second}'
    wins: '{story}, and {moves} wins {gain}'
    nets: '{story}, and after {moves} {us} has won {gain}'
    winning: '{story}, winning {gain}'
    promotes: '{story}, and {moves} queens'
    mates: '{story}, and {moves} mates'
    goesOn: '{moves} and so on'
    pattern: '{moves} is {name}'
    and: '{first}, and {second}'
    also: '{first}, and {second}'
    side: '{first}, and {second}'
    if: if {reply}, {result}
    ifThen: if {reply}, then {result}
    threatens: '{moves} threatens {threat}'
    andThreatens: '{story}, and threatens {threat}'
    which: '{moves}, which {does}'
    offers: '{moves} offers {piece}'
    after: after {moves} {stands}
    does:
      mates: mates
      leadsToMate: leads to mate
      wins: wins {gain}
      winsBack: wins back {gain}
      goesOnToWin: goes on to win {gain}
      promotes: queens
    stands:
      winning: '{us} is winning'
      better: '{us} stands better'
      level: '{us} has enough for it'
    result:
      so: So {us} wins at least {gain}.
      defence: The best defence, {reply}, still loses {gain}.
      still: After the best defence, {reply}, {stands} too.
    sequel:
      attack: The attack on the king then goes on.
      promotion: A pawn is then on its way to queen.
      material: More falls after that.
  report:
    player:
      none: None.
      title: Patterns in the games of {name}
      overview: 'Games: {games}. Moves: {moves}. Mean accuracy: {accuracy}.'
      trend: Accuracy went from {earlier} in the earlier games to {later} in the later ones.
      missed: Tactics missed, out of the chances to play them
      allowed: Tactics allowed, out of the moves played
      material: a plain win of material
      all: All
      plenty: Over ½ of the clock
      short: ⅕ to ½ of the clock
      scramble: Under ⅕ of the clock
      earlier: Earlier games
      later: Later games
      positions: Positions
      planTitle: Training plan for {name}
      names: 'These names are taken as one player: {names}.'
      others: Other reasons, out of the moves played
      tactic: another strong move
      unknown: no reason found
    page:
      patterns: Patterns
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
      hint: Step through the game with the arrow keys, or pick a key moment.
      keys: 'Keys: ← → step, Home End jump, N P key moments, T try again, F flip, Esc back to the game.'
      showTactic: Show the tactic
      showBetter: Show the better line
      leave: Back to the game
      tryAgain: Try again
      tryPrompt: '{side} to move. Find something better than {move}.'
      typeMove: Or type a move
      play: Play
      illegal: That is not a legal move here.
      retry: Try another move
      solution: Show the solution
      promote: Promote to
      whyNot: Why not {idea}?
      copyCase: Copy as a case
      copied: Copied. Paste it into your bug report.
      copyByHand: Copy this text into your bug report.
      left: '{time} left'
      noScript: This page needs JavaScript. It makes no network request.
      plan: Training plan
      learn: Learn from your mistakes
      practise: Practise these
      progress: Mistake {number} of {count}
      next: Next mistake
      skip: Skip
      finish: Finish
      revealed: 'Solution: {move}'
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
      round: Round {round}
      shown: '{shown} of {count}'
    puzzle:
      prompt: '{us} to play.'
      event: '{game}, move {move}'
      instead: In the game, {us} played {move}.
      mate: '{us} to play and mate in {count}.'
      win: '{us} to play, to win.'
      material: '{us} to play, to win material.'
      draw: '{us} to play, to draw.'
      defence: '{us} to play: find the defence.'
      alternative: This holds too.
      refutation: '{us} to play: what did {move} allow?'
      fight: '{us} to play, to stay in the game.'
      balance: '{us} to play, to keep the game level.'
      edge: '{us} to play, to get the better game.'
    code: en
    title: Game review
    game: Game {number}
    opening: 'Opening: {name}'
    accuracy: Accuracy
    phases:
      opening: Opening
      middlegame: Middlegame
      endgame: Endgame
    judgments:
      inaccuracy: Inaccuracy
      mistake: Mistake
      blunder: Blunder
    counts:
      inaccuracy: Inaccuracies
      mistake: Mistakes
      blunder: Blunders
    evaluation: Evaluation
    moments: Key moments
    noMoments: No move decided this game.
    better: 'Better: {moves}'
    plan:
      evidence: '{cases} times in {games} games that were still open. That cost {points} points of win%, {share} of all that your mistakes gave away.'
      among: 'Among them: {ideas}.'
      exercises: Exercises
      costliest: Costliest mistakes
      tooFew: No kind of mistake comes often enough to be called a weakness. These cost the most.
      noMore: No other kind of mistake comes often enough to be called a weakness. Of the rest, these cost the most.
      flawless: There was no mistake while a game was still open.
      allowed:
        hangingPiece: You leave pieces hanging
        material: You lose material to simple captures and exchanges
        tactic: You overlook your opponent's tactics
        motif: You allow {idea}
      missed:
        hangingPiece: You do not take pieces that hang
        material: You pass up plain wins of material
        tactic: You miss your own tactics
        motif: You miss {idea}
      kinds:
        king: You misjudge the safety of the kings
        pieces: You lose ground in the play of the pieces
        pawns: You misjudge pawn moves and pawn trades
        ending: You go wrong in endings
        opening: You go wrong as you leave theory
        rule: You overlook draws by rule
    results:
      openings: By opening
      openingAs: '{name}, as {side}'
      otherOpenings: All others
      weakOpening: 'Your weakest opening is {opening}: you lost {losses} of {games} games.'
      coloursAndPhases: By colour and phase
      phaseGames: The games of a phase are those that ended in it.
      games: Games
      record: Results
      score: Score
      clock: Use of the clock
      moves: Moves
      errors: Mistakes and blunders
      rushed: You go wrong far more often once your time runs short.
      lostOnTime: 'Games lost on time: {count}.'
      hasty: 'Blunders played in a second, with time to spare: {count}.'
      unconverted: Won positions
      conversion: 'Games in which you stood to win: {winning}. Of those, not won: {spoiled}.'
      lastWinning: Your last winning position in each
    lines:
      reply: After {move}
      whatIf: What if {move}?
      threat: 'The threat: {move}'
      variation: 'Variation: {move}'
      only: 'The move: {moves}.'
      best: 'Against the best defence: {moves}.'
      passes: If {them} does nothing, {move} follows.
      accepts: 'If {them} takes: {moves}.'
      recaptures: 'If {them} takes back: {moves}.'
      defends: 'If {them} defends with {move}: {moves}.'
      wins: '{us} wins {gain}.'
      mates: '{us} mates.'
      pass: (no move)
    attempt:
      best: '{move} is the best move.'
      works: '{move} works: it is about as good as {best}, or better.'
      close: '{move} is playable, but there is a better move.'
      fails: '{move} does not work.'
      played: '{move} is what was played.'
      answer: '{them} answers {reply}, and the evaluation goes from {before} to {after}.'
      ends: The evaluation goes from {before} to {after}.
      slower: '{move} still wins, but there is a mate.'
      line: 'It may go on: {moves} ({score}).'
      chance: There is something to be won here, and this lets it go.
      stalemate: It is stalemate, and the game is drawn.
      goesOn: '{them} answers {reply}. How does it go on?'
      cleared: It is the game's move, and a deeper search does not bear its mark out.
      threat: It does nothing against the threat of {reply}, and the evaluation goes from {before} to {after}.
  pieces:
    pawn:
      letter: ''
      the: the pawn
      a: a pawn
      won: a pawn
      many: pawns
      it: it
    knight:
      letter: N
      the: the knight
      a: a knight
      won: a knight
      many: knights
      it: it
    bishop:
      letter: B
      the: the bishop
      a: a bishop
      won: a bishop
      many: bishops
      it: it
    rook:
      letter: R
      the: the rook
      a: a rook
      won: a rook
      many: rooks
      it: it
    queen:
      letter: Q
      the: the queen
      a: a queen
      won: the queen
      many: queens
      it: it
    king:
      letter: K
      the: the king
      a: a king
      won: the king
      many: kings
      it: it
  comments:
    allowed:
      motif: 'Allows {idea}: {story}.'
      initiative: 'Allows a strong reply: {story}.'
      outnumbered: '{piece@} is attacked {attacks} and guarded {guards}: {moves} wins {gain}.'
      unsound: 'Gives up {piece} for too little: {moves} wins {gain}.'
      hanging: '{piece@} is just hanging: {moves} wins {gain}.'
      free: '{piece@} is just hanging: {moves} takes {piece.it}.'
      material: Loses {gain} to {moves}.
      again: Still allows {move}, which wins {gain}.
      reminder: 'Still allows {idea}: {story}.'
      mateAgain: Again allows {idea}, with {move}.
      changed: '{change}: {moves} wins {gain}.'
      terse: Drops {gain} to {moves}.
    ignored:
      motif: 'Ignores a threat and allows {idea}: {story}.'
      hanging: 'Ignores the threat to {piece@}, which is just hanging: {moves} wins {gain}.'
      free: 'Ignores the threat to {piece@}, which is just hanging: {moves} takes {piece.it}.'
      material: Ignores the threat of {moves}, which wins {gain}.
    missed:
      motif: 'Misses {idea}: {story}.'
      initiative: 'Misses a strong move: {story}.'
      outnumbered: '{piece@} was attacked {attacks} and guarded {guards}: {moves} wins {gain}.'
      hanging: '{piece@} was just hanging: {moves} wins {gain}.'
      free: '{piece@} was just hanging, and {moves} takes {piece.it}.'
      material: Misses {moves}, which wins {gain}.
      recapture: 'Fails to take back: {moves} regains the material.'
      again: Misses the chance to win {gain} with {move}.
      reminder: 'Misses {idea}: {story}.'
      mateAgain: Misses {idea}, with {move}.
      terse: Misses {moves}, winning {gain}.
    played:
      motif: '{idea}: {story}.'
      again: '{idea}: {story}.'
      initiative: '{story}.'
      outnumbered: 'Wins {gain}: {piece@} was attacked {attacks} and guarded {guards}.'
      recapture: 'Takes back: {moves}.'
      hanging: 'Wins {gain}: {piece@} was just hanging.'
      free: Takes {piece@}, which was just hanging.
      material: 'Wins {gain}: {moves}.'
      mate: '{idea}.'
    stalemates: 'Stalemate: {them} has no legal move, and the game is drawn.'
    draws: Lets {them} escape with a draw; {better} kept the game going.
    accepts: Accepts the sacrifice of {piece}.
    slip:
      win: Lets the win slip
      advantage: Lets the advantage slip
      worse: Hands {them} the advantage
      losing: Leaves {us} with a losing position
      ground: Gives ground
      quiet: '{effect}; {better} was better.'
      sharp: '{effect} after {reply}; {better} was better.'
      advised: '{effect} after {reply}.'
    only:
      wins: The only move that keeps the win.
      leads: The only move that keeps the advantage.
      holds: The only move that holds.
      sacrifice: Gives up {piece}, and is the only good move.
    rejection: '{not}: {why}.'
    cause:
      own: '{does}.'
      allowed: Allows {moves}, which {does}.
      missed: Misses {moves}, which {does}.
      played: '{moves} {does}.'
      changed: '{change}, and {moves} {does}.'
      slip: '{effect}: {moves} {does}.'
      slipChanged: '{effect}: {change}, and {moves} {does}.'
    change:
      unguards: '{piece} no longer guards {square}'
      blocks: the move cuts {piece@} off from {square}
      opens: the move opens the way for {piece@}
      uncovers: the move opens a line to {piece@}
    advice:
      recapture: '{better} takes back first.'
      wins: Instead, {better} wins {gain}.
      idea: Instead, {better} brings {idea}.
      winsBy: Instead, {better} wins {gain} by {idea}.
      alsoLoses: The move also loses {gain} to {reply}.
      alsoAllows: The move also allows {idea}, with {reply}.
      also: The move also allows {reply}, which {does}.
      trades: '{better} trades {piece@} off first.'
      does: Instead, {better} {does}.
      keepsWin: '{better} keeps the win.'
      draws: '{better} holds the draw.'
      holds: '{better} holds the ending.'
      saves: '{better} takes {piece} out of reach.'
      guards: '{better} keeps {piece@} safe.'
      removes: '{better} takes {piece} first.'
      stops: '{better} prevents {reply}.'
      otherCapture: '{better} was the way to take.'
      plain: '{better} was better.'
    result:
      draw: Now it is a draw.
      loss: Now the ending is lost.
      onlyWin: The only move that wins.
      onlyDraw: The only move that draws.
    haste: It was played {haste}.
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
        justRecapture: '{move} only takes back'
        givenBack: taking {piece@} does not pay
    doubleCheck:
      name: a double check
      text: gives check with both {mover} and {piece@}
      not: The double check is no tactic
    discoveredCheck:
      name: a discovered check
      text: moves {mover} and uncovers a check from {piece@}
      offered: uncovers a check from {piece@}
      not: The discovered check is no tactic
    fork:
      name: a fork
      text: forks {target@} and {other@}
      named: attacks {target@} and {other@} at once
      mateThreat: attacks {target@} and threatens mate on {square}
      not: Not a fork
      rejected:
        forkerLost: '{forker@} can be taken'
        oneMoveSavesBoth: '{reply} meets both threats'
        winsNothing: the attack on {target@} and {other@} wins neither
        justHanging: the man that falls was just hanging
    skewer:
      name: a skewer
      text: skewers {front@} to {behind@}
      named: attacks {front@} in line with {behind@}
      not: Not a skewer
      rejected:
        attackerLost: '{reply} takes the attacker'
        winsNothing: '{behind@} is not won'
    discoveredAttack:
      name: a discovered attack
      text: moves {mover} and opens the line from {piece@} to {target@}
      offered: opens the line from {piece@} to {target@}
      not: The discovered attack is no tactic
    pin:
      name: a pin
      text: pins {pinned@} to {behind@}
      named: ties {pinned@} to {behind@}
      bared: takes a guard away from {pinned@}, which is pinned to {behind@}
      piled: piles up on {pinned@}, which is pinned to {behind@}
      guard: works because {pinned@} is pinned to {behind@} and does not really guard {square}
      block: works because {pinned@} is pinned to {behind@} and cannot block on {square}
      not: The pin is no tactic
      rejected:
        attackerLost: '{reply} takes {pinner}'
        winsNothing: '{pinned@} is not won'
    trappedPiece:
      name: a trapped piece
      text: leaves {piece@} without a safe square
      not: Not a trapped piece
      rejected:
        canEscape: '{reply} gets away'
        winsNothing: '{piece@} is not won'
    deflection:
      name: a deflection
      overloaded: overloads {defender@}, which cannot guard both {guarded.square} and {square}
      if:
        text: '{defender} no longer guards {square}'
        driven: '{defender} no longer guards {square}'
        overloaded: '{defender} no longer guards {square}'
      text: drags {defender} away from guarding {square}
      driven: forces {defender} away from guarding {square}
      not: Not a deflection
      rejected:
        winsNothing: '{payoff} is only a check, and wins nothing on {square}'
    overloading:
      name: an overloading tactic
      if:
        text: '{defender} no longer guards {square}'
      text: overloads {defender@}, which cannot guard both {guarded.square} and {square}
      not: Not an overloaded piece
    capturingDefender:
      name: the removal of a defender
      text: removes {defender@}, which guarded {square}
      not: Not the removal of a defender
      rejected:
        spareGuard: '{payoff} wins as much with {defender@} on the board'
    interference:
      name: an interference
      if:
        text: '{defender@} is cut off from {square}'
      text: cuts {defender@} off from {square}
      not: Not an interference
      rejected:
        notForcing: nothing forces the line to stay cut
        spareGuard: '{payoff} wins as much with the line open'
    xRayAttack:
      name: an X-ray
      text: works because {piece@} covers {square} through {defender@}
      not: The X-ray is no tactic
    distraction:
      name: a distraction
      mate: lures {defender} from {defender.square}, where it kept off the mate
      if:
        mate: '{defender} has left {defender.square}'
        text: '{defender} no longer stops {pawn@}'
        line: '{defender} is out of the way of {piece@}'
      text: lures {defender} away from stopping {pawn@}
      line: lures {defender} out of the way of {piece@}
      not: Not a distraction
      rejected:
        stillDefended: '{payoff} does not pay, as {square} is still covered'
        spareGuard: the pawn would queen with {defender} on {defender.square} too
        outranked: luring {defender} from {square} is a deflection
    attraction:
      name: an attraction
      if:
        text: '{defender} is drawn to {square}'
      text: draws {defender} to {square}
      not: Not an attraction
      rejected:
        winsNothing: drawing {defender} to {square} wins nothing
        payoffTooLate: '{them} has time to recover before anything is won'
    clearance:
      name: a clearance
      text: frees {square} for {piece@} with tempo
      line: opens the way through {square} for {piece@} with tempo
      not: Not a clearance
      rejected:
        notForcing: '{move} frees {square} without tempo'
        winsNothing: freeing {square} wins nothing
    intermezzo:
      name: an in-between move
      text: comes first, while {piece@} waits to be taken
      not: Not an in-between tactic
      rejected:
        notForcing: '{move} forces nothing'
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
      queen: queens
      mate: queens with mate
      text: promotes to {piece.a}
      costly: threatens to queen, and stopping {pawn@} with {reply} costs material
      free: leaves {pawn@} free to queen
      not: Not a promotion
      rejected:
        takenForFree: '{reply} simply takes the pawn'
        neverQueens: '{pawn@} does not get to queen'
    mateThreat:
      name: an attack on the king
      text: threatens mate on {square}
      double: attacks {target@} and threatens mate on {square}
      longer: threatens a mate that starts on {square}
      forced: is a check that can be met only by giving up material
      costly: is a check that costs material whatever the answer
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
      text: gets what it can for {piece@} before {target@} is taken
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
        passingLosesToo: '{them} would lose even if passing were allowed'
    perpetualCheck:
      name: a perpetual check
      text: repeats the position with checks, and draws
      not: Not a saving perpetual
      rejected:
        canEscape: '{them} can get out of the checks'
    stalemate:
      name: a stalemate trick
      text: leaves {us} without a move, and draws
      not: Not a saving stalemate
    smotheredMate:
      name: a smothered mate
    backRankMate:
      name: a back-rank mate
    arabianMate:
      name: an Arabian mate
    anastasiaMate:
      name: Anastasia's mate
    hookMate:
      name: a hook mate
    bodenMate:
      name: Boden's mate
    doubleBishopMate:
      name: a two-bishop mate
    dovetailMate:
      name: a dovetail mate
    swallowstailMate:
      name: a swallow's-tail mate
    killBoxMate:
      name: a kill-box mate
    triangleMate:
      name: a triangle mate
    blindSwineMate:
      name: a blind-swine mate
    vukovicMate:
      name: Vuković's mate
    operaMate:
      name: an opera mate
    pillsburysMate:
      name: Pillsbury's mate
    morphysMate:
      name: Morphy's mate
    balestraMate:
      name: a balestra mate
    cornerMate:
      name: a corner mate
    epauletteMate:
      name: an epaulette mate
    king:
      name: the king's safety
      not: Not the king's safety
      castling: takes away the king's right to castle
      ownCastling: gives up the right to castle while an attack is still possible
      castles: gets the king out of the centre before it comes under fire
      cover: breaks up the pawns in front of the king
      ownCover: loosens the pawns in front of the king, and {threat} can follow
      sacrifice: gives up {piece} to tear open the pawns in front of the king
      castlesInto: castles into an attack, with {threat} to come
      opensFile: opens the file of {piece@} against the king
      storm: sends the pawns forward against the king
      attack: brings {piece} into the attack on the king
      mate: threatens mate on {square}
      longMate: threatens a mating attack with {blow}
      defender: removes {guard@}, a defender of the king
      hunt: drives the king about with checks
      queensOff: trades queens and so ends the attack on the king
      ownQueensOff: lets the queens come off, which ends the attack on the king
    pieces:
      name: the play of the pieces
      not: Not the play of the pieces
      double: attacks both {target@} and {other@}
      takes: takes {target@}
      queenless: trades queens into a better ending
      threatens: threatens to win material with {blow}
      threatensFork: threatens a fork with {blow}
      traps: leaves {target@} without a safe square
      goesAfter: goes after {target@}
      attacks: attacks {target@}
      pilesOn: piles up on {target@} while it is pinned to {other@}
      backRank: gets {piece} in on the back rank
      tempo: gains time by attacking {target@}
      drivesBack: drives {target@} back
      pin: pins {target@} to {other@}
      outpost: plants {piece@}, where no pawn can attack it
      seventh: gets {piece} in on the seventh rank
      file: takes the open file
      strikes: strikes at {target@}
      retreats: takes {piece} back to the first rank, out of play
      minors: trades pieces while ahead in material
      ownMinors: lets pieces be traded while behind in material
      trades: trades off {target@}
      tradesQueens: trades queens
      offersQueens: offers to trade queens
      gives: gives up {piece} for {target@}
      unpins: unpins {piece@}
      guards: protects {piece@}
      castles: gets the king out of the centre
      shutIn: shuts in {target@}
      earlyQueen: spends a move on the queen while the minor pieces are still at home
      again: moves {piece} again while other pieces are still at home
      pawnMove: spends a move on a wing pawn while pieces are still at home
      develops: develops {piece}
      queens: trades queens while ahead in material
      rooks: trades rooks while ahead in material
      ownQueens: lets the queens come off while behind in material
      ownRooks: lets a pair of rooks come off while behind in material
      pair: wins the bishop pair
      ownPair: gives up the bishop pair
    pawns:
      name: the pawns
      not: Not the pawns
      takes: picks up {pawn@}
      goesAfter: goes after {pawn@}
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
      hole: gives up {square} for good, and {piece} heads there
      centre: takes the centre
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
    winsNothing: '{move} wins nothing'
    notForcing: '{move} forces nothing, so {defender@} need not leave'
    pressureElsewhere: '{move} does not attack {defender@}, so {reply} is a free choice'
    payoffTooLate: '{them} has time to guard {square} again'
    canKeepGuarding: '{defender} could go to {refuge} and still cover {square}'
    stillDefended: '{square} is still well defended'
    spareGuard: '{payoff} wins as much with {defender} still on {defender.square}'
    justHanging: what {move} takes is just hanging
    notWorse: '{us} is not worse'
    fades: what {move} gains does not last
    unused: the best play makes nothing of {move}
    unforced: nothing forces the line to {move}
    inBothLines: it comes about after the other move too
    notTheCause: the evaluation is the same without {move}
    tooSlight: it is too slight for the change in the evaluation
    tooFine: it is too fine a point for this level
  game:
    theory: '{name}: {move} is the first move out of book.'
    allTheory: '{name}: every move is theory.'
    even: No single mistake decides the game.
    turn: The game turns on {move}, which {why}.
    turnOnly: The game turns on {move}.
    hasty: '{move} (played {haste})'
    lesson: 'For {side} to learn: {lesson}.'
    otherLesson: 'For {side} to learn from the other mistakes: {lesson}.'
    lessons:
      loose: before each move, check what can be taken
      replies: look for the opponent's checks, captures and threats before moving
      chances: look for your own checks, captures and threats first
      clock: keep time for the critical moves, and use it
      king: ask of each move what it does to the safety of both kings
      pieces: put the pieces on squares where they are active and can stay
      pawns: a change in the pawns lasts, so ask what each move does to both pawn structures
      ending: in the ending, count the moves before choosing one
      opening: learn this opening line a few moves further
      rule: when ahead, watch for repetition, stalemate and the last pawn
    haste:
      instant: in a second
      last: in the last second
      trouble: with {seconds} seconds left
    why:
      allows: allows {what}
      misses: misses {what}
      loses: loses {what}
      missesGain: misses the chance to win {what}
      king: misjudges the safety of a king
      pieces: gives up ground in the play of the pieces
      pawns: misjudges the pawns
      ending: misjudges the ending
      opening: leaves the known line
      rule: lets a rule decide the result
  gates:
    winsNothing: the line mates or wins material through it
    notForcing: our move checks, threatens something, or can be taken
    pressureElsewhere: our move checks, is taken by the reply, or newly puts this defender in danger
    payoffTooLate: each of our moves until the payoff is forcing
    canKeepGuarding: a defender that left under a threat had no safe square from which to do its duty
    stillDefended: we have at least as many attackers on the key square as they have defenders
    spareGuard: the payoff nets more than it would with the defender at home
    justHanging: our move does not simply take a hanging piece
    attackerLost: the reply does not take the attacker
    notWorse: we are behind in material or threatened with mate, and not winning
    outranked: the same reply is not a deflection
    fades: it is still so a few moves after the line has come to rest
    unused: the engine's play makes use of it
    unforced: the moves that lead to it force
    inBothLines: it does not come about in the other move's line
    notTheCause: without the move that brings it about, a quarter of the swing or more comes back
    tooSlight: it is worth two fifths of the swing or more
    tooFine: it is of use at the player's level
  rules:
    mate:
      found: The line ends in our mate.
    hangingPiece:
      found: Our first move takes a piece, guarded or not, for an exchange value of 2 or more, and the line is no mate.
      justRecapture: a recapture gains at least 2 more than the move before took
      givenBack: the line keeps the gain, and we are not mated
    doubleCheck:
      found: The man that moves and the one that it uncovers both give check.
    discoveredCheck:
      found: A man steps off a line, and the piece behind it gives check.
    fork:
      found: One man attacks two targets (the king, a man that it could take with a profit, or a mating square), and one falls.
      forkerLost: the forker is not simply taken
      oneMoveSavesBoth: the reply does not save every target
      winsNothing: the line wins one of the targets, and keeps the gain
      justHanging: the target could not have been taken as well at once
    skewer:
      found: A bishop, rook or queen attacks a piece that must move, and wins the man behind it, which is worth no more.
      winsNothing: the attacker takes the man behind, and the line keeps the gain
    discoveredAttack:
      found: A man steps off a line, and the piece behind it attacks the king or a man that it could win.
      winsNothing: the uncovered piece wins its target, or the man that moved profits from the tempo
    pin:
      found: A man is pinned to the king or a bigger piece, and the pin wins it or voids its guard of a square.
      winsNothing: the pinned man or the piece behind it is won, or we use a square that it seems to guard
    trappedPiece:
      found: We attack a piece, without check, and every move that it has loses it.
      canEscape: the piece has no safe square
      winsNothing: the line wins the piece
    deflection:
      found: A reply moves a defender off a key square, and a later move of ours lands there with a capture or a check.
      winsNothing: the move onto the key square is a capture, or a mate that needs the square
      spareGuard: where the defender left under a threat, the capture nets more than with it at home
    overloading:
      found: A defender takes back on one square, and so gives up another that we then capture or mate on.
    capturingDefender:
      found: We take the defender that a man cannot do without, and another of ours takes that man next.
      spareGuard: the second capture nets more than it would with the defender on the board
    interference:
      found: A man of either side cuts the line between a guard and a square, and we take or mate there.
      notForcing: our move is forcing, or is itself the cut and puts the guarded man in danger
      spareGuard: the capture nets more than it would with the line open
    xRayAttack:
      found: Our piece supports a square through an enemy piece, and takes back there when that piece has moved up.
    distraction:
      found: A reply lures a man from stopping a pawn, blocking a line or spoiling a mate, and the pawn promotes, the line is used or the mate follows.
      stillDefended: the promotion or capture pays on its square
      spareGuard: the pawn would not queen as well with the defender at home
    attraction:
      found: A king, queen or rook takes our man, and our next move hits it on that square.
    clearance:
      found: Our move vacates a square or line that another of our men uses next; not a battery, and not a discovered attack.
      notForcing: our move checks, threatens something, or is taken
      winsNothing: the man that uses the square mates, promotes or wins material by force
    intermezzo:
      found: They have just captured or put a piece en prise, and we take back only after another move.
      notForcing: the move in between is forcing
      winsNothing: the line gains more than taking back at once, or as much after saving or trading a man
    underPromotion:
      found: A pawn becomes a rook, bishop or knight.
      queenWouldDo: a queen would stalemate, be mated, fail to mate or to give a winning check, or score 10 points of win% less
    promotion:
      found: One of our moves promotes; or a pawn on the seventh rank costs material to stop, or is left free to queen.
      takenForFree: they do not take the pawn for nothing
      neverQueens: a pawn queens, costs them material, or is free to queen when the line ends
    mateThreat:
      found: They give up material because any other reply allows a mate by checks within three moves, or a second check that wins a piece.
    tiedDefender:
      found: We attack a piece and win it, because each of its safe moves allows a mate by checks within three moves or loses a piece.
    doubleAttack:
      found: One move leaves two threats by different men; the reply meets the new one, and the other man falls.
    desperado:
      found: Each side has a piece under attack. Ours captures and is taken, and then we take theirs, which wins more than taking it at once.
    simplification:
      found: We trade the last pieces, or force their trade, into a pawn ending with more pawns, the only passed pawn, or the king that is first to a loose pawn.
      winsNothing: the engine, where there is one, gives us 70% or more
    advancedPawn:
      found: The line pushes or frees a passed pawn that their king cannot catch, and that no piece holds back; or a piece is given up for it.
    kingHunt:
      found: Two or more checks in a row end in the win of material.
    activeKing:
      found: In an ending with at most one piece a side, our king walks up to a pawn and wins it.
    opposition:
      found: In a pawn ending our king steps to face theirs with one square between, theirs gives way, and ours moves forward at once.
    sacrifice:
      found: They take a piece of ours, and when the exchange on its square has settled we are 2 or more down.
      justTrade: the exchange does not come out even
      winsNothing: the line then mates, wins material or ends in a saving stalemate
    zugzwang:
      found: In an ending with at most one piece a side, our quiet move wins. It needs an engine, or a case's scores.
      passingLosesToo: they would hold if they could pass
    perpetualCheck:
      found: We check until the position repeats.
      canEscape: the engine, if there is one, agrees that it draws
    stalemate:
      found: The line ends with us stalemated.
      notWorse: we are behind in material
    smotheredMate:
      found: A knight mates a king that is walled in by its own men.
    backRankMate:
      found: A rook or queen mates along the back rank, while the king's own men bar the way forward.
    arabianMate:
      found: A rook mates a cornered king from the next square, protected by a knight that also holds the flight square.
    anastasiaMate:
      found: A rook or queen mates along the side of the board, while a knight holds the squares on both sides of the man that stands next to the king.
    hookMate:
      found: A rook mates from the next square, protected by a knight that stands by the king on a pawn's protection.
    bodenMate:
      found: Two bishops mate on crossing diagonals.
    doubleBishopMate:
      found: Two bishops mate from the same side, on neighbouring diagonals.
    dovetailMate:
      found: A queen alone mates from the next diagonal square, and the two squares that she misses hold the king's own men.
    swallowstailMate:
      found: A queen mates face to face, and the king's own men stand diagonally behind it, with a gap between them.
    killBoxMate:
      found: A rook and the queen that protects it stand at opposite corners of a box of three by three squares, and the king is mated inside it.
    triangleMate:
      found: Queen and rook stand two squares apart, each diagonally next to the king.
    blindSwineMate:
      found: Two rooks side by side, both next to the king, mate it between them.
    vukovicMate:
      found: A protected rook mates face to face, and a knight behind it holds the squares on both sides of the king.
    operaMate:
      found: A rook mates from the next square, protected by a bishop.
    pillsburysMate:
      found: A rook mates, and a bishop that is not there to protect it takes away the flight square.
    morphysMate:
      found: A bishop mates a king that a rook confines.
    balestraMate:
      found: A bishop mates a king on the edge, and a queen close by takes away every square that it leaves.
    cornerMate:
      found: A knight mates a king that a rook or queen confines to the edge.
    epauletteMate:
      found: A queen or rook mates head on, and men stand at both the king's shoulders. A comment uses the name only where they are the king's own.
    king:
      found: A king loses its cover, its right to castle or a defender, or attackers gather, while there is enough left to attack with.
    pieces:
      found: A piece gains time, a square or a line, or loses them; or a trade suits one side.
    pawns:
      found: A pawn is won, passed or stopped, the structure is spoilt, or the centre is taken or opened.
    ending:
      found: A race, the square of a pawn, the opposition, an active king or rook, the wrong bishop or the last trade decides an ending.
    rule:
      found: Repetition, fifty moves, stalemate or too little material draws for the side that stood worse.
    opening:
      found: The move walks into a named trap, or leaves a named line that the better move keeps to.
  unsaid:
    noGain: The best defence loses no material for good.
    notForced: The win leaves the other side too many free moves to be called forced.
    unconfirmed: Another search, or another sound defence, does not show the win.
    noDifference: The other move wins, or loses, as much.
    tooSmall: The gain is too small to explain the change in the evaluation.
    notBorneOut: The evaluation does not bear the gain out.
    replyHolds: It is found only after a reply that loses nothing.
    incidental: It is true of the line, and explains nothing.
    superseded: A closer description of the same move stands in its place.
    justTakes: The first capture wins as much by itself.
    afterFreeMove: It comes only after a move that leaves the other side a free choice.
    despair: It comes only after the loser has given material away.
    smallPart: It accounts for too little of what the line wins.
    outranked: Another idea comes first, and a comment names at most two.
    lesser: The comment gives the move's larger fault.
    ordinary: The move is no mistake, and another is about as good.
    book: The move is known theory.
    obvious: The move needs no explaining.
    onlyRegains: It only gets back what the last moves cost.
    decided: The game has long been decided.
    toldBefore: An earlier comment has said it.
    otherPlayer: Prose was asked for the other player only.
    guarded: The piece has a guard, and why that cannot take back is the point.
    inBetween: The capture works as an in-between move, before a recapture.
    noHelp: The pawn was ready to promote, and the move does nothing for it.
    onlyPawn: It only opens a line on a pawn, on the way to something else.
    unchecked: No search has checked it.
    fades: It is gone again when the line has come to rest.
    unused: The engine's play makes nothing of it.
    unforced: It comes only after a move that forces nothing.
    inBothLines: It comes about after the other move too.
    notTheCause: Without the move that brings it about, the evaluation is much the same.
    tooSlight: It is worth too little for the change in the evaluation.
    tooFine: It is too fine a point for the player's level.
  site:
    tagline: An engine tells you that a move was bad. kibitzer says why.
    private: Your games are analysed in this browser, and are sent nowhere.
    home: Start
    language: Language
    paste: Paste a PGN, or drop a file here
    file: Choose a file
    example: Try an example
    account: Or a user name, or the address of a game
    service: Site
    last: Latest games
    player: Your name in the games, for a training plan
    effort: Effort
    fast: Fast
    normal: Normal
    deep: Deep
    review: Review
    empty: Paste a PGN, choose a file or type a name first.
    pasted: the pasted text
    fetching: Fetching the games…
    running: Reviewing game {number} of {count}…
    setting: Looking for puzzles in game {number} of {count}…
    cancel: Cancel
    unfinished: This review was stopped early. It holds the games that were finished.
    getPgn: Download the annotated PGN
    getPuzzles: Download the puzzles
    getRejected: Download the rejected text
    noPuzzles: No missed tactic or defence makes a puzzle in these games.
    messages: Warnings ({count})
    saved: Your reviews
    gameCount: 'Games: {count}'
    remove: Delete
    sure: Delete the review "{title}" from this browser?
    gone: This review is not in this browser. Reviews stay where they were made; to share one, download its PGN.
    later: A later version of kibitzer made this review. Reload the page while online to get that version.
    notKept: This browser will not store the review ({cause}). Download its PGN before you leave.
    unreachable: '{host} cannot be reached. Check your connection and try again, or download the PGN there and drop it here.'
    busy: '{host} asks for a pause. Try again in a minute.'
    refused: '{host} answered with status {status}. Try again later, or download the PGN there and drop it here.'
    whose: chess.com files its games by player. Type the user name of either side under "{field}".
    yourMoves: Your moves
    moveHint: Make any move on the board to hear what it allows or misses.
    bestMove: '{move} is the best move ({score}).'
    matingMove: '{move} is mate.'
    fineMove: '{move} is sound ({score}). The engine would play {best}.'
    weakerMove: '{move} is a little weaker ({score}) than {best}.'
    label: Check a label
    labelHint: Is that move really a fork, a pin or a deflection? Give a position and a move, or make the move on the board.
    fen: Position (FEN)
    previous: A move to play first (optional)
    line: The move, or a line
    motif: Motif
    anyMotif: Whatever is there
    check: Check
    confirmed: Confirmed
    rejected: Rejected
    absent: No move of the line has that shape
    nothing: No motif is found.
    passed: Passed
    failed: Failed
    skipped: Skipped
    others: Also in this line
    shareHint: The address of this page holds the whole question. Send it as your report.
    licences: Licences
    sources: Source code
