# Positions made for this project: promotion, deflection and their neighbours. Some lines are not best play.

- name: A pawn queens
  fen: 8/4P3/8/8/8/2k5/8/K7 w - - 0 1
  line: e8=Q
  headline: [promotion]
  absent: [underPromotion]

- name: A rook where a queen would do
  fen: 8/4P3/8/8/8/2k5/8/K7 w - - 0 1
  line: e8=R
  found: [promotion]
  rejected: {underPromotion: queenWouldDo}

- name: A knight without check where a queen would do
  fen: 8/4P3/8/8/8/2k5/8/K7 w - - 0 1
  line: e8=N
  found: [promotion]
  rejected: {underPromotion: queenWouldDo}

- name: The rook scores only a shade above the queen
  fen: 8/4P3/8/8/8/2k5/8/K7 w - - 0 1
  line: e8=R
  scores: {e8=R: 820, e8=Q: 800}
  found: [promotion]
  rejected: {underPromotion: queenWouldDo}

- name: The rook scores far above the queen (Saavedra)
  fen: 8/2P5/8/8/3r4/8/2K5/k7 w - - 0 1
  line: c8=R
  scores: {c8=R: 900, c8=Q: 0}
  found: [underPromotion]

- name: A queen would stalemate
  fen: 8/5P1k/5K2/8/8/8/8/8 w - - 0 1
  line: f8=R
  headline: [underPromotion]

- name: A queen would be mated in two
  fen: 8/K1k1P3/7P/8/8/7n/2r5/8 w - - 0 1
  line: e8=N+
  headline: [underPromotion]

- name: The promotion is the mating move
  fen: 6k1/8/8/8/8/8/3p1PPP/4R1K1 b - - 0 1
  line: dxe1=Q#
  headline: [mate, promotion]

- name: A pawn with a free square is taken for nothing
  fen: 7k/Pr6/8/8/8/8/8/6K1 w - - 0 1
  line: Kg2 Rxa7
  rejected: {promotion: takenForFree}

- name: Taking one pawn frees the other
  fen: 1r6/6P1/1P6/8/8/k7/8/6K1 w - - 0 1
  line: b7 Rxb7
  found: [promotion]

- name: A pawn on the seventh that stays blocked
  fen: r5k1/8/P7/8/8/8/8/R5K1 w - - 0 1
  line: a7 Kf7 Kf2 Ke6
  rejected: {promotion: neverQueens}

- name: The threatened rook could stay on its file
  fen: 6k1/8/1r6/8/8/4N3/8/1n2R1K1 w - - 0 1
  line: Nc4 Ra6 Rxb1
  rejected: {deflection: canKeepGuarding}
  absent: [distraction, overloading]

- name: An uncovered rook makes the threat
  fen: 6k1/8/8/2b4b/8/6B1/1K2B1P1/RN5r w - - 0 1
  line: Nc3 Rg1 Bxh5
  found: [deflection]

- name: The recapture is en passant
  fen: 6k1/8/8/8/3p4/2r5/1P2P3/6K1 w - - 0 1
  line: e4 dxe3 bxc3
  found: [deflection]

- name: The capture is worth the same with the guard at home
  fen: 6k1/8/8/p2n4/1r6/P7/8/1N4K1 w - - 0 1
  line: Nc3 Nf6 axb4
  rejected: {deflection: spareGuard}
  absent: [distraction, overloading]

- name: The square keeps more defenders than we have attackers
  fen: 3q2k1/8/2p1p3/3p4/4P3/8/1B6/6K1 w - - 0 1
  line: Bf6 Qxf6 exd5
  rejected: {deflection: stillDefended}
  absent: [distraction, overloading]

- name: A quiet attack on a pawn forces nothing
  source: modelled on lichess.org/ekna9t19, 33...Rcc6
  fen: 5k2/1p3P1R/3r3P/8/8/2r5/6K1/7R b - - 0 33
  line: Rcc6 Rh8+ Kxf7 Rh7+ Kg8 Rxb7
  rejected: {deflection: notForcing}
  absent: [distraction, overloading]

- name: Our bishop can be taken, but nothing presses the knight
  source: modelled on lichess.org/EJXXpVI0, 26...Bg4
  fen: r5k1/pp3ppp/4b1q1/8/1Q1p4/4n1R1/PP1N2PP/5R1K b - - 0 26
  line: Bg4 Nc4 Nxf1
  rejected: {deflection: pressureElsewhere}
  absent: [distraction, overloading]

- name: A check in a fortress wins nothing
  source: modelled on lichess.org/MEZTnWYD, 70.Ne4
  fen: 8/8/7p/6b1/3k4/5K2/5N2/8 w - - 0 70
  line: Ne4 Kd5 Nc3+ Kd4 Ne4
  rejected: {deflection: winsNothing}
  absent: [distraction, overloading]

- name: The pawn falls ten plies after the forcing ends
  source: modelled on chess.com game 180036973624, 18...Nxa1
  fen: r3k2r/pp2bppp/4p3/8/8/Pn2PN2/1B2BPPP/R3K2R b KQkq - 0 18
  line: Nxa1 Bxa1 O-O O-O Rac8 Rd1 Rfd8 Rxd8+ Rxd8 g3 Bxa3
  headline: [hangingPiece]
  rejected: {deflection: payoffTooLate}
  absent: [distraction, overloading]

- name: The rook was just hanging
  fen: r3k2r/pp2bppp/4p3/8/8/Pn2PN2/1B2BPPP/R3K2R b KQkq - 0 18
  line: Nxa1 Bxa1 Bxa3
  headline: [hangingPiece]
  rejected: {deflection: justHanging}
  absent: [distraction, overloading]

- name: A recapture is no hanging piece
  fen: rnb1kb1r/ppp1pppp/5n2/3q4/8/2N5/PPPP1PPP/R1BQKBNR w KQkq - 2 4
  previous: Nxd5
  line: Nxd5
  rejected: {hangingPiece: justRecapture}

- name: The back-rank guard is lured away, and the mate needs it
  fen: 3r2k1/5ppp/8/3n4/8/1Q6/5PPP/4R1K1 w - - 0 1
  line: Qxd5 Rxd5 Re8#
  found: [mate, deflection]
  absent: [distraction, hangingPiece]

- name: Taking a sacrificed queen is no hanging piece
  fen: rn1qkbnr/ppp2p1p/3p2p1/4N3/2B1P1b1/2N5/PPPP1PPP/R1BQK2R b KQkq - 0 5
  line: Bxd1 Bxf7+ Ke7 Nd5#
  rejected: {hangingPiece: givenBack}

- name: The piece that stops the pawn is lured away
  fen: 6k1/P1n3pp/8/8/8/2N5/6PP/6K1 w - - 0 1
  line: Nd5 Nxd5 a8=Q+
  found: [promotion, distraction]
  absent: [deflection]
