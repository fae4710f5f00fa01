# What the comment on a move must say. These need Stockfish.

- name: A sacrifice for the attack is told with the capture that it invites
  fen: rn2kb1r/p3qppp/2p2n2/1p2p1B1/2B1P3/1QN5/PPP2PPP/R3K2R w KQkq - 0 10
  move: Nxb5
  says: 10...cxb5

- name: Castling can pile on a pinned piece
  fen: r3kb1r/p2nqppp/5n2/1B2p1B1/4P3/1Q6/PPP2PPP/R3K2R w KQkq - 1 12
  move: O-O-O
  names: pin

- name: A quiet move brings the last attacker of a pinned rook
  fen: 4kb1r/p2rqppp/5n2/1B2p1B1/4P3/1Q6/PPP2PPP/2K4R w k - 0 14
  move: Rd1
  names: pin

- name: A quiet move is told by its threat
  fen: r2qr1k1/pb3pbp/1p4p1/8/3N4/BPN3P1/P2Q3P/R2R1K2 b - - 2 21
  move: Qd7
  says: [threatens, Qh3+]

- name: A blockade is told by the mate that it prepares
  fen: r3qr1k/pp3pbp/2pn4/7Q/3pP3/2NB3P/PPP3P1/R4RK1 w - - 0 19
  move: Rf6
  says: [e5, mate]

- name: What failed before the move was no threat
  fen: r2q1r1k/pp3pbp/2pn4/4p2Q/3nP3/2NBB2P/PPP3P1/R4RK1 b - - 1 17
  move: Qe8
  says: Rf6
  never: Ignores

- name: An offer that may not be taken is a tactic
  fen: rnbqkb1r/pp2pppp/2p2n2/8/2BP4/2N2N2/PPP3PP/R1BQK2R b KQkq - 0 7
  move: Bg4
  says: Bxf7

- name: A piece that was given up was not hanging
  fen: r1bqkb1r/ppp2ppp/2n5/3np1N1/2B5/8/PPPP1PPP/RNBQK2R w KQkq - 0 6
  previous: Nxf7
  move: Kxf7
  says: Accepts the sacrifice
  never: hanging

- name: A guarded queen is not hanging
  fen: 8/4k1pp/1Q4b1/5p2/2B1qP2/4P3/PP1r2PP/5RK1 w - - 0 1
  move: Qe6+
  says: wins a bishop
  never: hanging

- name: A trade that wins a piece has removed its guard
  fen: r1b2b1r/p2kn1pp/2p1q3/1p1nP1B1/8/1BN2Q2/PPP2PPP/R3R1K1 b - - 1 14
  move: h6
  names: capturingDefender

- name: A discovered attack that wins only a pawn is still named
  fen: r2qkb1r/ppp2ppp/8/3np2b/2B5/2PP1N1P/PP3PP1/R1BQ1RK1 b kq - 0 10
  move: Qd7
  names: discoveredAttack

- name: The line is the best defence, and not one in which the loser gives up
  fen: r2nkbnr/pp3ppp/2p3q1/3P4/6b1/2N1BN2/PP2BPPP/2RQK2R b Kkq - 0 11
  move: c5
  says: wins a knight
  never: wins the queen

- name: A king that gets among the pawns decides a pawn ending
  fen: 8/2p4p/1p4p1/p2k4/P4P1P/1PP3K1/8/8 w - - 0 39
  move: c4+
  says: sends the king after the pawn

- name: The wrong pawn loses the race
  fen: 8/2p5/1p4K1/8/pkP2P1P/8/8/8 w - - 0 45
  move: h5
  says: [wins the race, 45.f5]

- name: The pawn that is about to queen matters more than two that can be won
  fen: 8/2p4P/1p4K1/5P2/1kP5/8/8/q7 b - - 0 48
  move: Kxc4
  says: the passed pawn on h7
  never: two pawns

- name: A rook ending is lost by the trade of rooks
  fen: 1k6/5R2/KP6/7r/8/8/8/8 b - - 0 1
  move: Rc5
  says: a won pawn ending

- name: The king's square that draws is named
  fen: 8/rPK5/8/2k5/8/8/8/8 w - - 0 1
  move: Kb8
  says: Kc8
  never: wins a rook

- name: The move that is faulted is never the one recommended
  fen: rnb1kb1r/pp3ppp/2p2n2/4q3/4N3/3Q4/PPPB1PPP/2KR1BNR b kq - 1 8
  move: Nxe4
  judgment: blunder
  says: [mate in 3, 8...Be7]
  never: was the way to take

- name: A rook that is given away is no combination
  fen: 8/8/1Rp1k3/p3rp2/P1PK4/3B4/8/8 b - - 0 42
  move: Kd7
  says: "no longer guards e5: 43.Kxe5 wins a rook"
  never: removal

- name: What falls after the better move too is not the reason
  fen: 2rq1rk1/1b2bpp1/p2ppn1p/8/3PP3/1P3N2/1BnNBPPP/R2QR1K1 w - - 1 17
  move: Rc1
  says: 17...Nxe1
  never: just hanging

- name: A pawn that attacks a pinned man takes no guard from it
  fen: 3r2k1/pb1rqp2/1pn1pbpp/8/3PP2P/P4NPB/QB1R1P2/3R2K1 b - - 1 21
  move: Kh7
  says: 22.d5
  never: takes a guard away

- name: What a winning side gives away of its own will is not lost
  fen: 8/1ppk1R2/1p1p4/4p3/1Pq5/8/6P1/6K1 b - - 1 37
  move: Kc6
  says: Qxf7
  never: Loses the queen

- name: A pawn that forks two rooks deflects neither
  fen: r1r3k1/p5p1/1Pp4p/q2p1b2/4p3/P3P1BP/2Q2PP1/R4RK1 w - - 1 23
  move: b7
  names: fork
  never: deflection

- name: A pin explains nothing where another man takes back
  fen: r2qkb1r/1b3ppp/p2p1n2/1pp1p1B1/4P3/1PNP1N2/1PPQ1PPP/R4RK1 b kq - 4 11
  move: Rc8
  says: 11...Be7 unpins the knight
  never: wins the queen

- name: A piece with too few guards falls without any pin
  fen: 5rk1/pp3rpp/1b6/2PRpP2/4P3/2Q4P/5qP1/3R3K b - - 0 29
  move: Bd8
  says: Rxd8
  never: a pin

- name: A piece that stops guarding a square never stood on it
  fen: 2r1r1k1/p4pp1/1p2p2p/6q1/3Pn3/P3P2P/1Pb1BPPB/R3QRK1 w - - 3 23
  move: Bf3
  says: Ba6
  never: off b5

- name: A rook behind another adds an attacker
  fen: r1b1k1nr/pppp2pp/8/8/8/2P1RN2/P4PPP/R5K1 b kq - 0 16
  move: Ne7
  says: 17.Rae1 attacks the knight on e7, which is pinned

- name: A pawn that is still attacked is not out of reach
  fen: 4r1k1/3n1q1p/3Q2pB/2pP4/1p2B3/1P6/r4PPP/4RK2 w - - 0 24
  move: Bg5
  says: Qxf2#
  never: out of reach

- name: A trade of queens with check forks nothing
  fen: r3k2r/pp2bppp/2p1bn2/q2p2B1/2PpP1B1/1P1P2P1/P4P1P/R2QK1NR w KQkq - 4 14
  move: Qd2
  judgment: blunder
  says: [14...Qxd2+, wins a bishop]
  never: a fork

- name: A side line is followed by the best defence
  fen: r4rk1/p3nbpp/2pN2n1/6p1/2PP4/1P4P1/P6P/R2Q2K1 w - - 1 23
  move: Qh5
  says: After the best defence
  never: either way

- name: A piece that has nowhere to go is named before it falls
  fen: rn1qk2r/ppp1ppbp/3p1np1/8/2PP2bN/2NBPP2/PP4PP/R1BQK2R b KQkq - 0 8
  move: Bh5
  says: without a safe square

- name: A Greek gift is no win of a pawn
  fen: r1bqk2r/pp3ppp/2n1pb2/3n4/3P3P/P1NB1N2/1P3PP1/R1BQK2R b KQkq - 0 10
  move: O-O
  says: [11.Bxh7+ Kxh7, Qh7#]
  never: picks up

- name: A sacrifice that draws is no loss of material
  fen: r3k2r/ppqn1pp1/2pbpn2/7p/3P2bP/P1N1BNP1/1PP1BP2/R2Q1RK1 b kq - 0 12
  move: Bxg3
  says: perpetual check
  never: Loses a bishop

- name: A trade of queens is no desperado
  fen: 2r2rk1/1ppq1pB1/p6p/3p1pp1/3P2P1/2PQP2P/PP1N1n2/2KR3R w - - 0 17
  move: Qxf5
  says: 17...Qxf5 18.gxf5 Kxg7
  never: desperado

- name: A king that runs from a check interferes with nothing
  fen: r4r1k/p6p/1p3P2/6Q1/3pp3/2PbP3/qP1K1R1P/6R1 b - - 0 28
  move: Qxb2+
  says: Mate in 3
  never: interference

- name: A king that takes back is not attracted
  fen: 1r4k1/p4rb1/3pp3/2p5/4P3/PpPP4/BP4q1/1K4RR b - - 1 25
  move: bxa2+
  says: a1=Q#
  never: attraction

- name: A piece that is won back at once is not taken
  fen: r1bqk2r/pppp1ppp/2n2n2/1Bb1N3/4P3/2N5/PPPP1PPP/R1BQK2R b KQkq - 0 5
  move: Bxf2+
  says: 5...Nxe5
  never: takes the bishop

- name: A line does not stop before the queen is won back
  fen: r3k1nr/pp2q1pp/2p1bpn1/6B1/2BPN3/8/PPP3PP/R2Q1RK1 w kq - 0 15
  move: Nc5
  says: 15...Bxc4
  never: two bishops

- name: A break that hits a piece says so
  fen: r2qk1nr/pppb1ppp/1bnp4/1B6/3PP3/2N2N2/PP3PPP/R1BQ1RK1 b kq - 2 8
  move: Nf6
  says: an attack on the knight on f6

- name: A trade can open a file against the king
  fen: r3k1nr/pp1n1pp1/2p1p3/7p/3P2bq/P1N1B3/1PP1B2N/R2Q2RK w kq - 0 17
  move: Bxg4
  says: Opens the h-file

- name: A trade can mend the other side's pawns
  fen: r1bqkb1r/5ppp/p1p1p3/2p1Pn2/3p1P2/2PP1N2/PP4PP/RNBQ1RK1 w kq - 1 10
  move: cxd4
  says: doubled pawns

- name: Castling can be the mistake
  fen: r3k3/pp1bn2r/1q3bpp/5p2/3p1B2/5N2/PP2QPPP/RN2R1K1 b q - 1 19
  move: O-O-O
  says: into an attack

- name: A move can cut a guard off
  fen: 3qnr2/5pk1/p3p1pp/3pP3/p2P1Q1P/6N1/1r3PPN/5RK1 w - - 0 25
  move: Ng4
  says: cuts the queen on f4 off from h4

- name: A move can open the way for the reply
  fen: 2rqnr2/1p3pkp/p3p1p1/1b1pP3/3P4/5N1P/PP1QNPP1/2R2RK1 w - - 0 19
  move: Ng3
  says: opens the way for the bishop on b5

- name: A wing pawn is not blamed where another was best
  fen: rn1qkb1r/ppp2ppp/5n2/3p1b2/3PpN2/2P1P2P/PP3PP1/RNBQKB1R b KQkq - 4 6
  move: h6
  silent: true
  never: wing pawn

- name: A piece that they give away after a quiet move is not lost by force
  fen: 2kr4/pp1n1p2/2p1pnqr/6p1/3P4/P1N2QB1/1PP3KN/2R3R1 w - - 5 24
  move: Rge1
  says: 24...Nh5
  never: Loses a knight

- name: The better capture is told by what it wins
  fen: r3k1n1/pp1n1p2/2p1p2r/6pq/3P2p1/P1N3B1/1PP3KN/R2Q2R1 w q - 4 21
  move: Qxg4
  says: the rook on h6

- name: A win is counted when the captures have ended
  fen: 2r2rk1/1ppq1pB1/p6p/3p1pp1/3P2P1/2PQP2P/PP1N1n2/2KR3R w - - 0 17
  move: Qxf5
  says: Loses a rook

- name: A sacrifice that puts off a mate in one gets no word
  fen: 5k2/p5b1/1ppr1qP1/8/P4p2/5Q2/1PP5/1K3R2 b - - 1 37
  move: Rd1+
  silent: true
  never: sacrifice

- name: What a long defence loses is not counted
  fen: 5rk1/3RQpp1/7p/3N4/8/5nP1/5PKP/1q6 b - - 21 42
  move: Ng5
  says: [43.Qxf8+, 44.Rd8#]
  never: two pawns

- name: A rook that is on the seventh rank does not get in there
  fen: 8/R4p2/4kn1p/6p1/P3P3/5P1P/r5PK/8 w - - 1 33
  move: a5
  silent: true
  never: seventh rank

- name: Doubled pawns that are gone at once are no reason
  fen: rnbqk2r/pp3pp1/2pb4/3p4/3Q3p/4BNP1/PPP1PPBP/R4RK1 b kq - 1 11
  move: hxg3
  says: 12.Qxg7
  never: doubled

- name: A knight that goes home is out of play
  fen: r3k3/pp1q4/2n1pn1r/1Q1pP3/4p1pp/4P1P1/PP3PBP/R1B2RK1 b q - 0 20
  move: Ng8
  says: back to the first rank

- name: A push that locks the centre is named
  fen: r1bq1rk1/pp3pbp/2n2np1/3pp3/2P1P3/PP4PP/1BP2PB1/RN1QK1NR b KQ - 0 10
  move: d4
  says: the centre

- name: A check before the recapture is an in-between move where taking at once fails
  fen: 1kr4r/ppq1bp2/2b3pp/3pP3/2B2P2/P7/1B2Q1PP/1RR3K1 w - - 0 22
  move: Bxd5
  says: an in-between move

- name: A sacrifice that frees a pawn is told by the promotion
  fen: 3N4/2r1n1kp/Rp2B1p1/bP3p2/2P2P2/6P1/5PK1/8 w - - 0 1
  move: Rxa5
  says: b8=Q makes a new queen
