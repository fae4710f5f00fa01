# A hit and a near miss for each motif, made for this project. Some lines are not best play.

- name: A knight forks king and rook
  fen: r3k3/8/8/3N4/8/8/8/4K3 w - - 0 1
  line: Nc7+ Kd7 Nxa8
  headline: [fork]

- name: A fork that the line stops short of cashing
  fen: r3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1
  line: Nc7+
  found: [fork]

- name: A pawn forks two knights
  fen: 6k1/8/2n1n3/8/3P4/8/8/6K1 w - - 0 1
  line: d5 Ne5 dxe6
  headline: [fork]

- name: The king forks a piece and its guard
  fen: 7k/7p/8/2n5/4b3/4K3/P4PPP/4N3 w - - 0 1
  line: Kd4 Bb1 Kxc5
  headline: [fork]

- name: The forker is taken
  fen: r3k3/8/3b4/3N4/8/8/8/4K3 w - - 0 1
  line: Nc7+ Bxc7
  rejected: {fork: forkerLost}

- name: The bishop steps aside and guards the knight
  fen: 6k1/8/8/8/1n3b2/8/8/4R2K w - - 0 1
  line: Re4 Bd6 Kg2
  rejected: {fork: oneMoveSavesBoth}

- name: A bishop pins the queen to the king
  fen: 4k3/8/2q5/8/P7/8/8/4KB2 w - - 0 1
  line: Bb5 Qxb5 axb5
  headline: [pin]

- name: A pawn attacks a knight that is pinned to a rook
  fen: 3r2k1/pp3pp1/7p/3n4/8/7P/PPP2PP1/2BR2K1 w - - 0 1
  line: c4 Kf8 cxd5
  headline: [pin]

- name: A pinned pawn guards nothing
  fen: 6k1/5pp1/7n/8/8/8/3Q4/4K1R1 w - - 0 1
  line: Qxh6
  found: [pin]

- name: A pin that wins nothing
  fen: 4k3/1p6/2n5/8/8/8/7P/4KB2 w - - 0 1
  line: Bb5 Kd8 h3
  rejected: {pin: winsNothing}

- name: The pinning bishop is taken
  fen: 4k3/8/p1n5/8/8/8/7P/4KB2 w - - 0 1
  line: Bb5 axb5
  rejected: {pin: attackerLost}

- name: A rook skewers king and queen
  fen: 8/8/8/3k3q/8/8/8/RK6 w - - 0 1
  line: Ra5+ Kd6 Rxh5
  headline: [skewer]

- name: The king guards the rook behind it
  fen: 8/8/8/3kr3/8/8/8/RK6 w - - 0 1
  line: Ra5+ Kd4 Kb2
  rejected: {skewer: winsNothing}

- name: The skewering rook is taken
  fen: 8/8/1p6/3k3q/8/8/8/RK6 w - - 0 1
  line: Ra5+ bxa5
  rejected: {skewer: attackerLost}

- name: The queen is backed up through their rook
  fen: R2r3k/6p1/7p/8/8/8/5QPP/7K w - - 0 1
  line: Qf8+ Rxf8 Rxf8+
  rejected: {xRayAttack: winsNothing}

- name: An X-ray mates on the back rank
  fen: R2r3k/6pp/8/8/8/8/5QPP/7K w - - 0 1
  line: Qf8+ Rxf8 Rxf8#
  found: [xRayAttack, backRankMate]

- name: A checking bishop uncovers the rook on the queen
  fen: 3q2k1/5ppp/8/8/8/3B4/5PPP/3R2K1 w - - 0 1
  line: Bxh7+ Kxh7 Rxd8
  headline: [discoveredAttack, sacrifice]

- name: The uncovered attack is simply sidestepped
  fen: 3q2k1/5pp1/7p/8/8/3B4/5PPP/3R2K1 w - - 0 1
  line: Bc2 Qe7 h3
  rejected: {discoveredAttack: winsNothing}

- name: A discovered check wins the queen
  fen: 4k3/7q/8/8/4N3/8/8/K3R3 w - - 0 1
  line: Ng5+ Kd8 Nxh7
  headline: [discoveredCheck]
  found: [discoveredAttack]

- name: A discovered check that wins nothing
  fen: 4k3/7p/8/8/4N3/8/8/K3R3 w - - 0 1
  line: Nc3+ Kd7 Kb2
  rejected: {discoveredCheck: winsNothing}

- name: A double check wins the queen
  fen: 4k3/7q/8/8/4N3/8/8/K3R3 w - - 0 1
  line: Nf6+ Kf7 Nxh7
  headline: [doubleCheck]

- name: A double check that wins nothing
  fen: 4k3/p7/8/8/4N3/8/8/K3R3 w - - 0 1
  line: Nf6+ Kd8 Kb2
  rejected: {doubleCheck: winsNothing}

- name: The sacrifice draws the king to h8, where the knight forks it
  fen: 3q2k1/5pp1/8/4N3/8/8/6P1/6KR w - - 0 1
  line: Rh8+ Kxh8 Nxf7+ Kg8 Nxd8
  headline: [attraction, fork]
  found: [sacrifice]

- name: The king is drawn out for a check and no more
  fen: 6k1/5pp1/8/4N3/8/8/6P1/6KR w - - 0 1
  line: Rh8+ Kxh8 Ng6+ fxg6
  rejected: {attraction: winsNothing, sacrifice: winsNothing}

- name: The knight that guards the bishop is taken
  fen: 6k1/5pp1/5n2/3b2B1/8/8/5PPP/3R2K1 w - - 0 1
  line: Bxf6 gxf6 Rxd5
  headline: [capturingDefender]

- name: A plain trade removes no defender
  fen: 6k1/5pp1/5n2/6B1/8/8/5PPP/3R2K1 w - - 0 1
  line: Bxf6 gxf6 Rd7
  absent: [capturingDefender, sacrifice]

- name: The defender that is taken was just hanging
  fen: 6k1/6p1/8/1r2p1N1/8/8/4BPPP/4R1K1 w - - 0 1
  line: Bxb5 Kf8 Rxe5
  headline: [hangingPiece]
  rejected: {capturingDefender: justHanging}

- name: The rook guards a knight and the back rank
  fen: 3r2k1/5ppp/8/3n4/8/1Q6/5PPP/4R1K1 w - - 0 1
  line: Qxd5 Rxd5 Re8#
  found: [overloading]
  headline: [mate, deflection]

- name: A bishop's check cuts the line between rook and knight
  fen: 8/r5n1/4k3/8/B3P3/8/5P2/3R1KR1 w - - 0 1
  line: Bd7+ Ke5 Rxg7
  found: [interference]

- name: The cut line did not matter to a guarded knight
  fen: 7b/r5n1/4k3/8/B3P3/8/5P2/3R1KR1 w - - 0 1
  line: Bd7+ Ke5 Rxg7
  rejected: {interference: winsNothing}

- name: The bishop takes a pawn with check before the recapture
  fen: 6k1/5ppp/8/8/1b6/2NB4/1P3PPP/6K1 b - - 0 1
  previous: Bxc3
  line: Bxh7+ Kxh7 bxc3
  rejected: {intermezzo: winsNothing}

- name: The queen takes a pawn with check before the recapture
  fen: 6k1/5p1p/6p1/3p4/1b6/2N5/1P3PPP/3Q2K1 b - - 0 1
  previous: Bxc3
  line: Qxd5 Kg7 bxc3
  rejected: {intermezzo: notForcing}

- name: A capture with check comes before the recapture
  fen: 6k1/6pp/8/3p4/1b6/2N5/1P3PPP/3Q2K1 b - - 0 1
  previous: Bxc3
  line: Qxd5+ Kf8 bxc3
  headline: [intermezzo]

- name: A bishop that took a rook's pawn is shut in
  fen: 6k1/5ppp/8/8/8/1P6/b1P5/2K5 w - - 0 1
  line: Kb2 Bxb3 cxb3
  headline: [trappedPiece]

- name: The attacked knight gets away by its one safe square
  fen: 6k1/5ppp/8/7n/8/8/5PP1/2B3K1 w - - 0 1
  line: g4 Nf6 f3
  rejected: {trappedPiece: canEscape}

- name: A rook is traded, not given
  fen: 3r2k1/2q2ppp/8/8/8/8/3R1PPP/3R2K1 w - - 0 1
  line: Rxd8+ Qxd8 Rxd8#
  absent: [sacrifice]

- name: A knight that is taken and taken back is a trade
  fen: 6k1/5ppp/2n5/8/8/5N2/1B3PPP/6K1 w - - 0 1
  line: Ne5 Nxe5 Bxe5
  rejected: {sacrifice: justTrade}

- name: A new queen that is taken costs a pawn
  fen: 7k/P7/8/8/8/8/1R4K1/r7 w - - 0 1
  line: Rb8+ Kg7 a8=Q Rxa8 Rxa8
  absent: [sacrifice]

- name: The rook leaves the queening square with check
  fen: 4K3/8/6k1/8/8/8/2p4R/2r5 b - - 0 1
  line: Re1+ Kd7 c1=Q
  found: [clearance, promotion]

- name: The rook leaves the queening square without tempo
  fen: 4K3/8/6k1/8/8/8/2p5/2r5 b - - 0 1
  line: Rb1 Kd7 c1=Q
  rejected: {clearance: notForcing}

- name: The king takes the opposition
  fen: 8/4k3/8/3K4/4P3/8/8/8 w - - 0 1
  line: Ke5
  scores: {Ke5: 900, "--": 0}
  headline: [zugzwang]

- name: Passing would lose too
  fen: 4k3/8/8/4K3/4P3/8/8/8 w - - 0 1
  line: Ke6
  scores: {Ke6: 900, "--": 800}
  rejected: {zugzwang: passingLosesToo}

- name: The queen checks for ever, two rooks down
  fen: 6k1/6p1/8/7Q/8/8/rr4PP/q4BK1 w - - 0 1
  line: Qe8+ Kh7 Qh5+ Kg8 Qe8+
  headline: [perpetualCheck]

- name: Repeating checks a queen up saves nothing
  fen: 6k1/6p1/8/7Q/8/8/6PP/6K1 w - - 0 1
  line: Qe8+ Kh7 Qh5+ Kg8 Qe8+
  rejected: {perpetualCheck: notWorse}

- name: The rook gives itself up for stalemate
  fen: 6k1/8/8/8/8/1q6/7R/K7 w - - 0 1
  line: Rh8+ Kxh8
  headline: [stalemate]

- name: The knight is given to stop the mate
  fen: 6k1/4qp1p/6pP/8/8/8/3Q1PP1/6K1 w - - 0 1
  line: Qd4 Qe5 Qxe5
  headline: [mateThreat]

- name: The threatened bishop checks, and the knight still hangs
  fen: 6k1/6pp/8/8/n1p5/3B4/5PPP/R5K1 w - - 0 1
  line: Bxc4+ Kf8 Rxa4
  found: [doubleAttack]

- name: The king cannot catch the pawn
  fen: 8/8/8/P7/6k1/8/8/K7 w - - 0 1
  line: a6
  headline: [advancedPawn]

- name: The king is in the square of the pawn
  fen: 8/8/3k4/P7/8/8/8/K7 w - - 0 1
  line: a6
  absent: [advancedPawn]

- name: Two checks pick up the rook
  fen: 6k1/6pp/8/8/8/7r/5P2/Q5K1 w - - 0 1
  line: Qa2+ Kh8 Qa8#
  absent: [kingHunt]

- name: Two checks bring the queen to the rook
  fen: 8/6k1/8/8/8/7r/5P2/Q5K1 b - - 0 1
  previous: Kg8
  line: Qa2+ Kh8 Qa8+ Kg7 Qg2+ Kf6 Qxh3
  found: [kingHunt]

- name: The king walks up to a pawn
  fen: 7k/8/8/p7/P7/3K4/8/8 w - - 0 1
  line: Kc4 Kg7 Kb5 Kf6 Kxa5
  found: [activeKing]

- name: Taking back a pawn is no raid
  fen: 7k/8/8/p7/1P6/3K4/8/8 w - - 0 1
  line: Kc4 axb4 Kxb4
  absent: [activeKing]

- name: The queen threatens mate and a knight
  fen: 5rk1/n4ppp/8/8/8/8/1B3PPP/3Q2K1 w - - 0 1
  line: Qd4 f6 Qxa7
  headline: [fork]

- name: The pawn takes back, but the second square has another guard
  fen: 6k1/5pp1/2b5/3n4/4P1B1/2p5/1P6/6K1 w - - 0 1
  line: Bd7 Bxd7 exd5
  absent: [overloading]

- name: The recapture leaves a square that is guarded twice more
  fen: 3q2k1/8/2p1pn2/3p4/4P3/8/1B6/6K1 w - - 0 1
  line: Bxf6 Qxf6 exd5
  rejected: {overloading: stillDefended}

- name: Mate is no mere threat
  fen: 7k/4q1pp/8/8/8/8/5PPP/R5K1 w - - 0 1
  line: Ra8+ Qf8 Rxf8#
  headline: [mate]
  absent: [mateThreat]

- name: Taking the loose knight needs no second threat
  fen: 6k1/6pp/8/8/n7/8/5PPP/R5K1 w - - 0 1
  line: Rxa4
  absent: [doubleAttack]

- name: Getting stalemated with the better army saves nothing
  fen: 8/8/8/8/8/P1k5/P7/K7 w - - 0 1
  line: Kb1 Kd2 Ka1 Kc2 a4 Kc1
  absent: [stalemate]

- name: Both queens hang, and so does a bishop
  fen: 6k1/p3bppp/1q6/8/8/1Q6/4RPPP/6K1 w - - 0 1
  line: Qxb6 axb6 Rxe7
  headline: [desperado]

- name: The queen is guarded, so the bishop could have been taken at once
  fen: 6k1/p3bppp/1q6/8/8/1Q6/P3RPPP/6K1 w - - 0 1
  line: Qxb6 axb6 Rxe7
  absent: [desperado]

- name: The knight cannot leave the bishop
  fen: 6k1/3b1ppp/5n2/8/4PP2/8/6PP/3R2K1 w - - 0 1
  line: e5 Kf8 exf6
  found: [tiedDefender]

- name: A check forces the rooks off, with a pawn more
  fen: 8/4k1r1/6p1/8/6P1/5P2/5K2/R7 w - - 0 1
  line: Ra7+ Kf6 Rxg7 Kxg7
  headline: [simplification]

- name: The same trade a pawn down
  fen: 8/4k1r1/6pp/8/6P1/8/5K2/R7 w - - 0 1
  line: Ra7+ Kf6 Rxg7 Kxg7
  absent: [simplification]

- name: The extra pawn does not win the ending
  fen: 8/R5r1/5k2/8/8/7P/5K2/8 w - - 0 1
  line: Rxg7 Kxg7
  scores: {Rxg7: 0}
  rejected: {simplification: winsNothing}

- name: The king takes the opposition and walks round
  fen: 8/8/4k3/8/8/3K4/4P3/8 w - - 0 1
  line: Ke4 Kd6 Kf5
  headline: [opposition]

- name: The king takes the opposition and makes nothing of it
  fen: 8/8/4k3/8/8/3K4/4P3/8 w - - 0 1
  line: Ke4 Kd6 Ke3
  absent: [opposition]

- name: A rook that blocked one check is pinned, and cannot block the next
  fen: 6k1/pb4pp/4Pr2/8/8/1B6/6PP/3R3K w - - 0 1
  line: Rd8+ Rf8 e7+ Bd5 Bxd5+ Kh8 Rxf8#
  found: [mate, pin]

- name: The knight has safe squares that leave nothing loose
  fen: 6k1/5ppp/5n2/8/4PP2/8/6PP/3R2K1 w - - 0 1
  line: e5 Kf8 exf6
  absent: [tiedDefender]

- name: A knight that shields the queen is pinned, not tied
  fen: 3q2k1/5pp1/5n1p/8/4P2B/8/5PPP/6K1 w - - 0 1
  line: e5 Kf8 exf6
  found: [pin]
  absent: [tiedDefender]

- name: The bishop attacks a knight whose guard is pinned
  fen: 4k3/4p2p/3n4/8/8/8/6P1/2B1R1K1 w - - 0 1
  line: Bf4 h6 Bxd6
  found: [pin]

- name: The check can be answered only by giving up the queen or walking into a fork
  fen: r5k1/6pp/8/7q/3n4/8/PPP2NPP/R1B2QK1 b - - 0 1
  line: Ne2+ Qxe2 Qxe2
  found: [mateThreat]
