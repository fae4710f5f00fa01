# Comments that once gave the wrong reason, or none. These need Stockfish.

- name: The job of the piece that is attacked is told
  fen: 8/4kp2/p4p2/3r4/2qP1Q1P/5P2/1P1R2K1/8 b - - 0 44
  move: Re5
  says: [45.b3, pin on the pawn on d4, the rook on e5]
  never: gains time

- name: A mate in one that is missed comes before a long one that is allowed
  fen: 5rk1/5p2/4pn1Q/2N1B1p1/3P4/2q2P2/6PP/4R1K1 b - - 0 1
  move: Ra8
  says: "Misses mate in 1: 1...Qxe1#"

- name: A queen that cannot be taken is told by the back rank
  fen: 1r2r1k1/Qp3ppp/8/1P1Rn3/4p1P1/2P4P/P6q/1K1R4 w - - 0 1
  move: Qxb8
  says: [1...Rxb8, back rank]
  never: [pin, decoy]

- name: Of two men that are offered, the queen is told
  fen: r3r1k1/pp3pbp/1qp3p1/2B5/2BP2b1/Q1n2N2/P4PPP/3R1K1R b - - 0 17
  move: Be6
  says: [offers the queen, 18.Bxb6, Bxc4+]

- name: A plain fork is told although other moves win too
  fen: r3k3/5ppp/r3qn2/1N2p3/4P3/4Q3/5PPP/1R3RK1 w - - 0 1
  move: Nc7+
  names: fork

- name: A plain pin is told although the engine is in no hurry to take
  fen: r3kbnr/pbp2ppp/1pnp1q2/1B2p3/3PP3/2N2N2/PPP2PPP/R1BQK2R w - - 0 1
  move: d5
  names: pin

- name: A pawn that is passed in name only is no reason
  fen: rnb1kb1r/p2p1ppp/2p5/1B3Nqn/4Pp2/3P4/PPP3PP/RNBQ1K1R w kq - 0 10
  move: g4
  game: 1. e4 e5 2. f4 exf4 3. Bc4 Qh4+ 4. Kf1 b5 5. Bxb5 Nf6 6. Nf3 Qh6 7. d3 Nh5 8. Nh4 Qg5 9. Nf5 c6 10. g4 Nf6 11. Rg1 cxb5 12. h4 Qg6 13. h5 Qg5 14. Qf3 Ng8 15. Bxf4 Qf6 16. Nc3 Bc5 17. Nd5 Qxb2 18. Bd6 Bxg1 19. e5 Qxa1+ 20. Ke2 Na6 21. Nxg7+ Kd8 22. Qf6+ Nxf6 23. Be7# 1-0
  says: weakens the kingside
  never: passed pawn

- name: A quiet move is told by the trap that it threatens
  fen: rnb1kb1r/p2p1ppp/5n2/1p3NqP/4PpP1/3P4/PPP5/RNBQ1KR1 w kq - 1 14
  move: Qf3
  says: threatens to trap the queen

- name: A mate by checks is no clearance
  fen: r1b1k1nr/p2p1ppp/n2B4/1p1NPN1P/6P1/3P1Q2/P1P1K3/q5b1 w kq - 2 21
  move: Nxg7+
  says: 23.Be7#
  never: clearance

- name: A rare mate pattern is not named
  fen: rn1qkb1r/ppp2ppp/5n2/4p3/2B1P3/1Q6/PPP2PPP/RNB1K2R b KQkq - 3 7
  move: Nc6
  says: 8.Bxf7+
  never: [swallow, clearance]

- name: A double attack on two pawns is told
  fen: rn1qkbnr/ppp2ppp/8/4p3/2B1P3/5Q2/PPP2PPP/RNB1K2R b KQkq - 1 6
  move: Nf6
  says: [7.Qb3, b7, f7]

- name: A piece is given for the lines to a king in the centre
  fen: rn2kb1r/pp2qppp/2p2n2/4p1B1/2B1P3/1QN5/PPP2PPP/R3K2R b KQkq - 1 9
  move: b5
  says: [10.Nxb5, the king in the centre]

- name: An underpromotion that saves the game wins nothing
  fen: 8/8/8/8/8/2K5/1p5R/2k5 b - - 0 60
  move: b1=Q
  says: b1=N+ holds the draw
  never: wins

- name: A line stops when the rook is won
  fen: r5k1/3P1pp1/7p/8/8/7P/5PP1/3R2K1 w - - 0 30
  move: Kh2
  says: 31.Rxd8+ wins a rook
  never: Qg8

- name: A rook that is given for a dead draw gets no word
  fen: 4b3/8/8/8/6k1/1R6/3K4/8 w - - 0 84
  move: Rg3+
  judgment: none
  silent: true

- name: A king that is forced to walk is the point, and not a pawn
  fen: r1bqkbnr/pppp1ppp/2n5/8/1P2PP2/8/P1PP3P/RNBQKBNR w KQkq - 1 6
  move: b5
  says: [6...Qh4+, forces the king to move]
  never: clearance

- name: A square that is given up for good is named
  fen: rnbqkb1r/ppp2pp1/3p3p/3Pp3/2P5/5N2/P1P2PPP/R1BQKB1R b KQkq - 1 7
  move: f6
  says: [g6, 8.Nh4]
  never: develops

- name: Giving up a perpetual check is the fault, however few checks the engine shows
  fen: 4r1k1/4pp1p/3p2pB/1Rn5/2PP4/6q1/4P3/3Q1R1K b - - 1 23
  move: Ne4
  says: holds the draw with a run of checks

- name: A sacrifice for a perpetual check says so
  fen: 4r1k1/4pp1p/3p2pB/1Rn1b3/2PP4/6Pq/4PP2/3Q1RK1 b - - 0 21
  move: Bxg3
  says: perpetual check

- name: A capture that a pinned pawn cannot take back starts with the pin
  fen: r2qk2r/ppp1b3/2bpp3/5p2/P2P4/2PB1N2/5PPP/R2QR1K1 b kq - 0 16
  move: Bh4
  says: the pawn on e6 is pinned to the king

- name: A rook that a block can save is not trapped
  fen: r2qkb1r/ppp1nppp/2n5/1B1pBb2/8/1P2P3/P1PP1PPP/RN1QK1NR w KQkq - 1 6
  move: g4
  says: kingside
  never: safe square

- name: A mate needs no word on a pawn that the mating move also attacks
  fen: 7R/pp4k1/5r2/2Q3b1/6p1/1P3qPp/P4N1P/4R1K1 w - - 2 32
  move: Ne4
  says: Qg2#
  never: a2

- name: Advice counts only what its one move takes
  fen: 8/6bk/4p1p1/pN3RP1/3N4/6P1/8/3R2K1 b - - 0 34
  move: Bf6
  says: exf5 wins a rook.

- name: A trade decides an ending for the side that is ahead
  fen: 8/p1p1k1p1/1p2p1p1/4P1P1/1P1R1r2/2PK1b2/P7/2R5 b - - 3 37
  move: Rxd4+
  says: while behind in material

- name: A pawn that falls in an attack is not the point
  fen: 1r3rk1/p5pp/Q1nqp3/8/6P1/2P1PP2/P6P/R4RK1 b - - 2 27
  move: Rb2
  says: a strong attack

- name: A mate needs no word of the pawns that it breaks up
  fen: 2r2rk1/1b1nbP1p/p2p3Q/1pq5/3pP3/P1N2P2/BPP5/2KR3R b - - 1 23
  previous: Kh8
  move: Qxh7#
  silent: true

- name: A blow that attacks one piece and cuts another off is no fork
  fen: 1r3rk1/pp3pp1/2b1q2p/8/3P1PnP/1P2P1P1/PB4B1/1R1Q1RK1 w - - 1 21
  move: d5
  says: [Qxe3+]
  never: [fork with 22.f5]

- name: The loser does not take back with a queen that is then lost
  fen: 2q3k1/4rpb1/6pp/p7/Q2pP3/3b1NP1/1P3PBP/5RK1 w - - 0 27
  move: Nxd4
  says: [Bxf1]
  never: [the queen]
