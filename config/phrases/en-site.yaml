# The words of the site.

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
  running: "Reviewing game {number} of {count}…"
  setting: "Looking for puzzles in game {number} of {count}…"
  cancel: Cancel
  unfinished: This review was stopped early. It holds the games that were finished.
  getPgn: Download the annotated PGN
  getPuzzles: Download the puzzles
  getRejected: Download the rejected text
  noPuzzles: No missed tactic or defence makes a puzzle in these games.
  messages: "Warnings ({count})"
  saved: Your reviews
  gameCount: "Games: {count}"
  remove: Delete
  sure: "Delete the review \"{title}\" from this browser?"
  gone: This review is not in this browser. Reviews stay where they were made; to share one, download its PGN.
  later: A later version of kibitzer made this review. Reload the page while online to get that version.
  notKept: "This browser will not store the review ({cause}). Download its PGN before you leave."
  unreachable: "{host} cannot be reached. Check your connection and try again, or download the PGN there and drop it here."
  busy: "{host} asks for a pause. Try again in a minute."
  refused: "{host} answered with status {status}. Try again later, or download the PGN there and drop it here."
  whose: 'chess.com files its games by player. Type the user name of either side under "{field}".'
  yourMoves: Your moves
  moveHint: Make any move on the board to hear what it allows or misses.
  bestMove: "{move} is the best move ({score})."
  matingMove: "{move} is mate."
  fineMove: "{move} is sound ({score}). The engine would play {best}."
  weakerMove: "{move} is a little weaker ({score}) than {best}."
  label: Check a label
  labelHint: Is that move really a fork, a pin or a deflection? Give a position and a move, or make the move on the board.
  fen: Position (FEN)
  previous: A move to play first (optional)
  line: The move, or a line
  motif: Motif
  anyMotif: Whatever is there
  check: Check
  rule: The rule, step by step
  nothing: No motif is found.
  passed: Passed
  failed: Failed
  skipped: Skipped
  others: Also in this line
  shareHint: The address of this page holds the whole question. Send it as your report.
  licences: Licences
  sources: Source code
