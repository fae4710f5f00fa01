/** Every phrase that the site may ask for. A test finds each in every language. */
type SiteWord =
  | "tagline" | "private" | "home" | "language" | "paste" | "file" | "example" | "account" | "service" | "last"
  | "effort" | "fast" | "normal" | "deep" | "review" | "empty" | "fetching" | "running" | "cancel" | "unfinished"
  | "getPgn" | "getPuzzles" | "getRejected" | "messages" | "saved" | "gameCount" | "remove" | "sure" | "gone"
  | "later" | "yourMoves" | "moveHint" | "bestMove" | "matingMove" | "fineMove" | "weakerMove" | "label"
  | "labelHint" | "fen" | "previous" | "line" | "motif" | "anyMotif" | "check" | "rule" | "nothing" | "passed"
  | "failed" | "skipped" | "others" | "shareHint" | "licences" | "sources" | "start" | "addGames" | "variations"
  | "halted" | "sureCancel" | "retryRun" | "close" | "myGames" | "today" | "due" | "doneToday" | "nothingDue"
  | "learnt" | "practise" | "fetchNew" | "latest" | "allGames" | "whoAreYou" | "notMe" | "seenAs" | "youAre"
  | "nobody" | "unmatched" | "changeName" | "sayWho" | "namesHint" | "otherName" | "saveNames" | "leftOut"
  | "cutShort" | "otherLanguage" | "reviewedInPart" | "notReviewed" | "moreFaulty" | "known" | "nothingNew" | "keeping"
  | "keptSafely" | "keptLoosely" | "restoreHint" | "export" | "import" | "imported" | "savedHint" | "join"
  | "sureGame" | "translate" | "deepen" | "getText" | "downloads" | "homework" | "wholePlan" | "anyTheme"
  | "getSheet" | "comparisons" | "split" | "compare" | "repertoire" | "repertoireHint" | "repertoireIs"
  | "dropRepertoire" | "newVersion" | "update" | "offerTitle" | "offer" | "getNetworks" | "noThanks"
  | "gotNetworks" | "withNetworks" | "playOut" | "letSlip" | "opponent" | "yourSide" | "begin" | "against"
  | "yourTurn" | "theirTurn" | "answered" | "comments" | "takeBack" | "stopPlaying" | "youWin" | "youLose"
  | "stalemate" | "repetition" | "fiftyMoves" | "noMaterial";

/** What went wrong: the key of a phrase under `faults`, and its placeholders. */
interface Fault {
  kind: string;
  [value: string]: unknown;
}

/** What has been written. Only `games` changes the plan. */
type Change = "games" | "queue" | "cards";

/** Storage format 2. A game has one number in all of these. */
type Stores = { games: Shelved; pages: Kept; queue: Waiting; unread: Unread; cards: PracticeCard; settings: Settings };

/** What the list and the plan need of a game. */
interface Shelved {
  format: number;
  number: number;
  added: number;
  players: string[];
  /** Only the library reads these two. */
  fingerprint: unknown;
  sides: string[];
  /** Of its text. */
  size: number;
  entry: Entry;
  /** Why only its first moves were reviewed. */
  cut: Fault | null;
  language?: unknown;
  /** Its mistakes that make good exercises. */
  cards: { index: number; isWhite: boolean; difficulty: number }[];
}

/** The rest of a game, which is read when it is opened. */
interface Kept {
  number: number;
  pgn: string;
  config: Record<string, unknown>;
  hasNetworks?: boolean;
  page: Game;
  /** From White's side and from Black's. */
  books: string[];
  annotated: string;
  cut: Fault | null;
  warnings: Fault[];
  puzzles?: string;
  sets?: unknown;
}

interface Waiting {
  number: number;
  added: number;
  pgn: string;
  players: string[];
  fingerprint: unknown;
  config: Record<string, unknown>;
  isUrgent: boolean;
  /** Only its exercises are still to be found. */
  isReviewed?: boolean;
  /** It was reviewed with them, so its exercises must be too. */
  hasNetworks?: boolean;
}

interface Unread {
  number: number;
  pgn: string;
  players: string[];
  fault: Fault;
}

interface PracticeCard {
  game: number;
  index: number;
  /** When it was first asked. */
  started: number;
  wasAtOnce?: boolean;
  schedule?: import("ts-fsrs").Card;
}

interface Settings {
  format: number;
  lastNumber: number;
  /** All that the visitor is called, and the names that they have said are not theirs. */
  names: string[];
  notMine: string[];
  /** The names that they are being asked about. */
  question?: string[];
  wasAsked?: boolean;
  /** `since` is the day of the latest game that was fetched. */
  accounts: { input: string; user: string; since?: string; wishes: Record<string, unknown> }[];
  split?: string;
  repertoire?: { name: string; pgn: string };
}

interface Backup {
  kibitzerLibrary: number;
  settings: Settings;
  games: Shelved[];
  pages: Kept[];
  queue: Waiting[];
  unread: Unread[];
  cards: PracticeCard[];
  reviews: { review: Omit<Review, "pgn"> & { pgn: string }; games: Game[] }[];
}

/** What a review is made from. */
interface Order {
  name: string;
  pgn: Uint8Array;
  player?: string;
  config: Record<string, unknown>;
}

/** A review of storage format 1, without its games' pages. */
interface Review extends Order {
  id: string;
  format: number;
  created: number;
  title: string;
  index: Index;
  annotated: string;
  rejected: string;
  messages: string[];
  isFinished: boolean;
  puzzles?: string;
}

/** The library's answer to "Check a label". */
interface Checked {
  json: import("../package/index.js").Explanation;
  page: VerdictPage;
  mark: string | null;
  /** The moves that were asked about, as the visitor writes them. */
  moves: string;
  case: string;
}

interface VerdictPage {
  text: string | null;
  rule: string | null;
  gates: { state: "passed" | "failed" | "skipped"; requires: string }[];
  others: string[];
  flipped: boolean;
  frames: Frame[];
  shown: number;
}
