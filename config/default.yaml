# kibitzer's defaults. Your own file needs only the keys that it changes.

# en, de or es.
language: en

engine:
  # A UCI engine, or "builtin". With null: a Stockfish if one is found, else the built-in engine.
  path: null
  # Where to look for Stockfish after PATH.
  search_folders: [/usr/games, /usr/local/games, /usr/local/bin, /opt/homebrew/bin, /opt/local/bin, /snap/bin]
  hash_megabytes: 16
  # How long an engine may stay silent. A search gets a second more for each 50,000 nodes.
  timeout_seconds: 10
  # Centipawns are multiplied by these, to bring them to the scale of Stockfish 15.1.
  score_scale: 1.0
  builtin_score_scale: 0.75
  # UCI options, such as {SyzygyPath: /tables}. More than one thread makes results unrepeatable.
  options: {}

# Engines to run at once. With null: one for each core.
jobs: null

# fast, normal or deep.
effort: normal
# The same budget for every position, instead of an effort.
nodes: null

# Every position gets `scan` nodes. Each pass then searches again around the moves whose loss, in
# points of win%, lies between `from` and `to`, the closest calls first, for as long as the game
# stays within `limit` nodes a move. `screen` and `confirm` pay for second-best moves and threats.
efforts:
  fast:
    scan: 5500
    passes:
      - {nodes: 12000, from: 5, to: 10}
    limit: 8500
    screen: 700
    confirm: 4000
  normal:
    scan: 8000
    passes:
      - {nodes: 32000, from: 4, to: 100}
      - {nodes: 80000, from: 6.5, to: 17}
      - {nodes: 160000, from: 8.5, to: 12}
    limit: 62000
    screen: 3000
    confirm: 24000
  deep:
    scan: 50000
    passes:
      - {nodes: 200000, from: 2.5, to: 100}
      - {nodes: 600000, from: 6.5, to: 16}
      - {nodes: 1200000, from: 8.5, to: 12}
    limit: 440000
    screen: 15000
    confirm: 120000

# In points of win%.
thresholds:
  inaccuracy: 5
  mistake: 10
  blunder: 15
  # How far ahead of every other move one must be for its tactic to be told.
  clearly_better: 7
  # How far ahead it must be for "!".
  only_move: 18

comments:
  # Rejected look-alikes: off, brief (at most one, where it is instructive) or all.
  why_not: brief
  # The length of the better line, unless its tactic needs more.
  variation_plies: 6

motifs:
  mate: true
  hangingPiece: true
  doubleCheck: true
  discoveredCheck: true
  fork: true
  skewer: true
  discoveredAttack: true
  pin: true
  trappedPiece: true
  deflection: true
  overloading: true
  capturingDefender: true
  interference: true
  xRayAttack: true
  distraction: true
  attraction: true
  clearance: true
  intermezzo: true
  underPromotion: true
  promotion: true
  mateThreat: true
  doubleAttack: true
  advancedPawn: true
  kingHunt: true
  activeKing: true
  sacrifice: true
  zugzwang: true
  perpetualCheck: true
  stalemate: true
  smotheredMate: true
  backRankMate: true
  arabianMate: true
  anastasiaMate: true
  hookMate: true
  bodenMate: true
  doubleBishopMate: true
  dovetailMate: true
  swallowstailMate: true
  killBoxMate: true
  triangleMate: true
  blindSwineMate: true
  vukovicMate: true
  operaMate: true
  pillsburysMate: true
  morphysMate: true
  balestraMate: true
  cornerMate: true
  epauletteMate: true

cache:
  enabled: true
  # With null: KIBITZER_CACHE_DIR, else "kibitzer" in your cache folder.
  folder: null
  most_megabytes: 512

limits:
  game_bytes: 4000000
  comment_bytes: 1000000
  tag_bytes: 65000
  nesting: 200
  # Half-moves in the main line. No legal game has more than 17,697.
  plies: 20000
  # What an archive may expand to before the next game starts.
  expansion_bytes: 32000000

accounts:
  lichess_url: https://lichess.org
  chesscom_url: https://api.chess.com
  # An e-mail address or URL for the User-Agent. chess.com may refuse requests without one.
  contact: null
  # The wait after "429 Too Many Requests".
  wait_seconds: 60
  timeout_seconds: 30

# Sentences to change, with the keys of config/phrases/en.yaml.
phrases: {}
