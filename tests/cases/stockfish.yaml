# Cases that need Stockfish: the built-in engine misjudges bare pawn endings.

- name: The engine finds the zugzwang
  fen: 8/4k3/8/3K4/4P3/8/8/8 w - - 0 1
  line: Ke5
  engine: true
  found: [zugzwang]
