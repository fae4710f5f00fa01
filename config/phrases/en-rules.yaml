# What `kibitzer motifs` and `kibitzer explain --motif` say: when each motif is found, and what a
# candidate must satisfy at each gate. A gate that a motif does not list is taken from `gates`.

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
  notTheCause: with it undone, a third of the swing or more comes back
  tooSlight: the swing is more than noise, and no more than such a thing is ever worth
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
    found: A piece threatens something, or gains or loses time, a square or a line; or a trade suits one side.
  pawns:
    found: A pawn is passed or stopped, a square is given up, the structure is spoilt, or the centre is taken or opened.
  ending:
    found: A race, the square of a pawn, the opposition, an active king or rook, the wrong bishop or the last trade decides an ending.
  rule:
    found: Repetition, fifty moves, stalemate or too little material draws for the side that stood worse.
  opening:
    found: The move walks into a named trap, or leaves a named line that the better move keeps to.

# Why `kibitzer explain` says that something is not in a comment.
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
  notTheCause: With it undone, the evaluation is much the same.
  tooSlight: It is worth too little for the change in the evaluation.
  tooFine: It is too fine a point for the player's level.
