# Each named mate, and the ones that it resembles. Made for this project.

- name: Smothered
  fen: 6rk/6pp/8/6N1/8/8/8/K7 w - - 0 1
  line: Nf7#
  found: [mate, smotheredMate]
  absent: [cornerMate]

- name: On the back rank
  fen: 6k1/5ppp/8/8/8/8/8/K3R3 w - - 0 1
  line: Re8#
  found: [mate, backRankMate]
  absent: [operaMate, epauletteMate]

- name: Arabian
  fen: 7k/R7/5N2/8/8/8/8/K7 w - - 0 1
  line: Rh7#
  found: [mate, arabianMate]
  absent: [hookMate, vukovicMate]

- name: Anastasia's
  fen: 8/4N1pk/8/8/8/3R4/8/K7 w - - 0 1
  line: Rh3#
  found: [mate, anastasiaMate]
  absent: [arabianMate, backRankMate]

- name: Hook
  fen: R7/4kp2/5N2/4P3/8/8/8/K2R4 w - - 0 1
  line: Re8#
  found: [mate, hookMate]
  absent: [arabianMate, anastasiaMate]

- name: Boden's
  fen: 2kr4/3n4/8/8/5B2/8/8/K4B2 w - - 0 1
  line: Ba6#
  found: [mate, bodenMate]
  absent: [doubleBishopMate]

- name: Two bishops side by side
  fen: 7k/7p/8/3B4/8/8/8/K3B3 w - - 0 1
  line: Bc3#
  found: [mate, doubleBishopMate]
  absent: [bodenMate, morphysMate]

- name: Dovetail
  fen: 8/8/4p3/3pk3/8/6P1/8/K4Q2 w - - 0 1
  line: Qf4#
  found: [mate, dovetailMate]
  absent: [swallowstailMate, triangleMate]

- name: Swallow's tail
  fen: 8/3r1r2/4k3/8/3P4/8/7Q/K7 w - - 0 1
  line: Qe5#
  found: [mate, swallowstailMate]
  absent: [dovetailMate]

- name: Kill box
  fen: 4k3/8/5Q2/8/8/8/8/K2R4 w - - 0 1
  line: Rd8#
  found: [mate, killBoxMate]
  absent: [blindSwineMate]

- name: Triangle
  fen: 4k3/3R4/8/8/8/8/Q7/K4R2 w - - 0 1
  line: Qf7#
  found: [mate, triangleMate]
  absent: [killBoxMate]

- name: Blind swine
  fen: 5rk1/R6R/8/8/8/8/8/K7 w - - 0 1
  line: Rag7#
  found: [mate, blindSwineMate]
  absent: [backRankMate]

- name: Vuković's
  fen: 4k3/R7/4NP2/8/8/8/8/K7 w - - 0 1
  line: Re7#
  found: [mate, vukovicMate]
  absent: [hookMate]

- name: Opera
  fen: 4k3/5p2/8/6B1/8/8/8/K2R4 w - - 0 1
  line: Rd8#
  found: [mate, operaMate]
  absent: [pillsburysMate]

- name: Pillsbury's
  fen: 5rk1/5p1p/8/8/8/8/1B6/K2R4 w - - 0 1
  line: Rg1#
  found: [mate, pillsburysMate]
  absent: [operaMate]

- name: Morphy's
  fen: 7k/7p/8/8/7B/8/8/K5R1 w - - 0 1
  line: Bf6#
  found: [mate, morphysMate]
  absent: [balestraMate]

- name: Balestra
  fen: 4k3/8/5Q2/8/8/8/8/K4B2 w - - 0 1
  line: Bb5#
  found: [mate, balestraMate]
  absent: [morphysMate]

- name: In the corner
  fen: 7k/7p/8/4N3/8/8/8/K5R1 w - - 0 1
  line: Nf7#
  found: [mate, cornerMate]
  absent: [smotheredMate]

- name: Epaulette
  fen: 3rkr2/8/8/8/8/1Q6/8/K7 w - - 0 1
  line: Qe6#
  found: [mate, epauletteMate]
  absent: [swallowstailMate]

- name: An epaulette of the winner's own
  fen: 8/3p1p2/3pkP2/6P1/2P3P1/8/8/K6R w - - 0 1
  line: Re1#
  found: [mate, epauletteMate]

- name: A kill box in which the queen mates
  fen: 4R3/5kp1/8/8/7N/8/2Q5/K7 w - - 0 1
  line: Qg6#
  found: [mate, killBoxMate]

- name: Three men behind the king are a wall, and no tail
  fen: 8/3rbr2/4k3/8/3P4/8/7Q/K7 w - - 0 1
  line: Qe5#
  absent: [swallowstailMate]
