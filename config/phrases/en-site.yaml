# The words of the site.

site:
  tagline: An engine tells you that a move was bad. kibitzer says why.
  private: Your games are analysed in this browser, and are sent nowhere.
  home: Start
  language: Language
  paste: Or paste a PGN, or drop a file here
  file: Choose a file
  example: Try an example
  account: Your user name, or the address of a game
  service: Site
  last: How many
  effort: Effort
  fast: Fast
  normal: Normal
  deep: Deep
  review: Review
  empty: Paste a PGN, choose a file or type a name first.
  fetching: Fetching the games…
  running: "Games to review: {count}"
  cancel: Cancel
  unfinished: This review was stopped early. It holds the games that were finished.
  getPgn: Download the annotated PGN
  getPuzzles: Download the puzzles
  getRejected: Download the rejected text
  messages: "Warnings ({count})"
  saved: Earlier reviews
  gameCount: "Games: {count}"
  remove: Delete
  sure: "Delete the review \"{title}\" from this browser?"
  gone: This review is not in this browser. Reviews stay where they were made; to share one, download its PGN.
  later: A later version of kibitzer has stored these games. Reload the page while online to get that version.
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
  start: Review your games
  addGames: Add games
  variations: Check the side lines too
  halted: "Stopped. Games that wait: {count}"
  sureCancel: Drop the games that are still waiting? Those that are reviewed stay.
  retryRun: Try again
  close: Close
  myGames: My games
  today: Today
  due: "Mistakes to practise today: {count}"
  doneToday: "You are done for today. More is due on {date}."
  nothingDue: None of your mistakes makes an exercise yet. Add more games.
  learnt: "Exercises tried: {tried} of {all}. Found at once: {learnt}."
  practise: Practise now
  fetchNew: Fetch my new games
  latest: Latest games
  allGames: "All games ({count})"
  whoAreYou: "For a training plan: which of these is you?"
  notMe: Not me
  seenAs: "You seem to be {name}. If not, change that under \"My games\"."
  youAre: "You are {names}."
  nobody: Say who you are to get a training plan and daily practice.
  unmatched: None of the games has that name. Is it spelled as in the games?
  changeName: Change
  sayWho: Choose my name
  namesHint: Tick every name that you play under. No game is analysed again.
  otherName: Another name
  saveNames: Save
  leftOut: "Game {number} ({players}) is left out. {cause}"
  cutShort: "Game {number} ({players}) is reviewed only up to a faulty move. {cause}"
  reviewedInPart: "This game is reviewed only up to a faulty move, and its download is your text unchanged. {cause}"
  notReviewed: "{players} is left out. {cause}"
  moreFaulty: "More games with a fault: {count}. \"My games\" names them."
  known: "Games that you had already, and that are not added twice: {count}."
  nothingNew: "Nothing is new: you have all of these games."
  keeping: Your data
  keptSafely: Your games and your practice are kept in this browser only. Export them to move to another, or as a backup.
  keptLoosely: Your games and your practice are kept in this browser only, and it may clear them when space runs short. Export them now and then.
  restoreHint: Have you exported your games from another browser? Import the file here.
  export: Export everything
  import: Import
  imported: "The file is imported. Games that were new: {count}."
  savedHint: These stay as they are. Their games count for your plan and your practice once they are reviewed again.
  join: Review again for my games
  sureGame: "Delete {title} and its exercises from this browser?"
  otherLanguage: Some of this was written in another language.
  translate: Review again in this language
  deepen: Review again, deeper
  getText: Download its text
  downloads: Downloads
  homework: Exercises on
  wholePlan: The whole plan
  anyTheme: Every theme
  getSheet: Download a sheet to print
  comparisons: Progress and repertoire
  split: Compare the games before and since
  compare: Compare
  repertoire: Choose a repertoire
  repertoireHint: With a PGN of your prepared lines, the results say where each game left them.
  repertoireIs: "Your repertoire is {name}."
  dropRepertoire: Stop using it
  newVersion: A new version of kibitzer is ready.
  update: Switch to it
  offerTitle: Comments for your level
  offer: "With Maia, a model of how people play, kibitzer says what a player of your rating would find, and you can play positions out. It is a download of 6 MB from {host}, once."
  getNetworks: Download Maia
  noThanks: No, thanks
  gotNetworks: Maia is here, and is used for the games that you add from now on.
  withNetworks: Review again for my level
  playOut: Play it out
  letSlip: "{name} stood to win before {move}, and did not win."
  opponent: Opponent's rating
  yourSide: You play
  begin: Start
  against: "Against a player rated {rating}"
  yourTurn: Your move.
  theirTurn: Your opponent is thinking…
  answered: "Your opponent played {move}."
  comments: Comments on the last moves
  takeBack: Take back
  stopPlaying: Stop
  youWin: Checkmate. You have won.
  youLose: Checkmate. You have lost.
  stalemate: Stalemate, and so a draw.
  repetition: A draw by repetition.
  fiftyMoves: A draw by the fifty-move rule.
  noMaterial: A draw, since neither side can mate.

faults:
  noPgn: "That is no chess game. Paste moves such as \"1. e4 e5 2. Nf3\", or a game exported as PGN. A user name goes in the field for it."
  onlyFen: "That is one position, and no game. You can try moves in it here:"
  archive: That is an archive. Unpack it, and choose the PGN file inside.
  guessedEncoding: "The file is not in UTF-8, and is read as {name}. If names look wrong, save it as UTF-8 in a text editor and add it again."
  looseText: "The text at line {line} belongs to no game, and is skipped."
  variant: "It is a game of {name}, and kibitzer knows only chess and Chess960."
  badFen: "\"{fen}\" is no legal position. Copy the FEN again."
  illegalMove: "{word} is not legal there. Check it and the moves before it."
  ambiguousMove: "{word} could be made by two pieces. Say which, as in Nbd2."
  unreadableMove: "{word} cannot be read as a move there. Check its spelling."
  ambiguousLetters: Its piece letters fit two languages. Export it with English letters.
  badTag: "The header line {word} is broken. Mend it or take it out."
  brackets: A bracket in it has no partner. Check its comments and variations.
  tooLarge: It is too long for kibitzer. Shorten it.
  laterFormat: A later version of kibitzer has annotated it. Reload the page while online.
  unknownWord: "\"{word}\" in the text is no move, and is kept as a comment."
  resultSignal: "The last move, {word}, is only how an electronic board shows the result."
  lostRecord: The game has older notes by kibitzer, which now show as yours.
  doubtfulLetters: The piece letters fit two languages. Check that the moves are the ones that were played.
  twoResults: "The header gives the result as {given}, and the moves end in {counted}, which is what counts."
  wrongResult: "The result is given as {given}, but the board shows {counted}, which is what counts."
  badName: "\"{name}\" is no user name: those have only letters, digits, _ and -."
  badAddress: Games cannot be fetched from that address. Give one of a game, a profile or a study on Lichess or chess.com, or download the PGN there and drop it here.
  noLichessUser: "Lichess has no user {name}. Check the spelling, or choose chess.com as the site."
  noChessComUser: "chess.com has no user {name}. Check the spelling, or choose Lichess as the site."
  closed: "The Lichess account {name} is closed, so its games cannot be fetched."
  blocked: "Lichess knows {name}, but gives no games. Download them there and drop the file here."
  noGames: "{name} has no games there."
  noGame: Lichess has no game at that address. Copy it again.
  noStudy: That study is private, or does not exist. Open it on Lichess, download its PGN, and drop the file here.
  cutOff: The download was cut off. Try again.
  badAnswer: chess.com gave an answer that cannot be read. Try again later.
  needsPlayer: chess.com files its games by player. Fetch by your user name first, or paste the game's PGN.
  notInArchives: "That game is not among those of {name}. Paste its PGN instead."
  partial: Some older games could not be fetched. The newer ones are added; fetch again later for the rest.
  unreachable: "{host} cannot be reached. Check your connection and try again, or download the PGN there and drop it here."
  busy: "{host} asks for a pause. Try again in a minute."
  refused: "{host} answered with status {status}. Try again later, or download the PGN there and drop it here."
  engineMissing: The chess engine could not be loaded. Check your connection and try again. Your games are kept.
  engine: The chess engine has stopped. Try again. Your games are kept.
  config: "The settings of this site have a fault. Tell whoever runs it: {detail}"
  notKept: This browser will not store your games. Allow this site to keep data, or free some space, and try again.
  noPuzzles: No missed tactic or defence makes such an exercise yet.
  badRepertoire: "That file cannot be used as a repertoire: it has no moves, or one that is not legal. Add it as a game to see where."
  badBackup: That export is damaged, and nothing of it is imported. Export it again.
  laterBackup: A later version of kibitzer made that export. Reload the page while online.
  other: "That did not work. If it happens again, please report it with these words: {detail}"
  noNetworks: "Maia could not be fetched from {host}. Check your connection, and try again."
  badNetworks: "The files from {host} are not Maia's published ones, so they are not used."
