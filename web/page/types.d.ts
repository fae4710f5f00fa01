// The data that src/report/html writes into the page.

/** Every phrase that the script may ask for. A test finds each in every language. */
type Word =
  | "games" | "moves" | "clock" | "board" | "start" | "back" | "forward" | "end" | "flip" | "theme" | "hint"
  | "keys" | "showTactic" | "showBetter" | "leave" | "tryAgain" | "tryPrompt" | "typeMove" | "play" | "illegal"
  | "retry" | "solution" | "promote" | "whyNot" | "copyCase" | "copied" | "copyByHand" | "left" | "noScript"
  | "plan" | "learn" | "practise" | "progress" | "next" | "skip" | "finish" | "revealed" | "thinking" | "search"
  | "allResults" | "allOpenings" | "allColours" | "sort" | "inOrder" | "newest" | "oldest" | "byOpening"
  | "byResult" | "mostAccurate" | "leastAccurate" | "won" | "drawn" | "lost" | "round" | "shown" | "title"
  | "evaluation" | "moments" | "noMoments" | "accuracy" | "positions" | "white" | "black" | "game"
  | "sideLines" | "point" | "owner" | "print" | "resume" | "look" | "done" | "noSuchGame" | "parts" | "planPart"
  | "resultsPart" | "tablesPart" | "startKey" | "backKey" | "forwardKey" | "endKey" | "flipKey";

interface Frame {
  board: string;
  last: string;
  label: string;
  mark?: string;
  eval?: string;
  comment?: string | null;
  symbols?: string;
  note?: string;
  shapes?: string[];
  lines?: SideLine[];
  claim?: Claim;
}

interface SideLine {
  title: string;
  name?: string;
  text: string;
  follows: boolean;
  /** It stands in the file, and is none that a comment cites. */
  isOwners?: boolean;
  start: number;
  frames: Frame[];
}

interface Answer {
  outcome: "best" | "works" | "close" | "fails" | "played";
  text: string;
  shapes: string[];
  line: Frame[];
}

interface Choice extends Frame {
  castles?: string[];
  answer?: Answer;
}

interface Riddle {
  hasTactic: boolean;
  choices: Choice[];
}

interface LookAlike {
  question: string;
  answer: string;
  case: string;
}

interface Extras {
  lines: SideLine[];
  whyNot: LookAlike[];
  riddles: Riddle[];
  claim?: Claim;
  point?: Point;
}

/** A diagram with its words. */
interface Point {
  board: string;
  last: string;
  shapes: string[];
  flipped: boolean;
  caption: string;
  text: string;
}

/** The first motif that a comment names, as `explain` takes it. */
type Claim = Record<"fen" | "previous" | "line" | "motif", string | null>;

interface Move extends Frame {
  number: number;
  white: boolean;
  san: string;
  mark: string;
  eval: string;
  chance: number;
  judgment?: string;
  clock?: number;
  spent?: number;
}

interface Entry {
  /** In the site's library, where it lasts. Elsewhere games are counted from 1. */
  number?: number;
  white: string;
  black: string;
  result: string;
  points: number | null;
  side: "white" | "black" | null;
  event: string;
  round: string;
  date: string;
  family: string;
  /** Older reviews on the site lack these two. */
  names?: string;
  when?: Record<"date" | "time", number[]>;
  accuracy: (number | null)[];
}

interface Game extends Entry {
  occasion: string;
  opening: string | null;
  story: string | null;
  flipped: boolean;
  figures: string[][];
  fen: string;
  chess960: boolean;
  start: Frame;
  startChance: number;
  moves: Move[];
  moments: number[];
  /** On the site: what is known of each position, which only the library reads. Older reviews have none. */
  records?: unknown[];
  packed: string;
  /** For White and for Black: after how many half-moves they last stood to win, if they did not win. */
  letSlip?: (number | null)[];
  sideFaults?: { index: number; path: number[][]; label: string; mark: string; comment: string | null }[];
  /** Its chapter of the book, as HTML. */
  book?: string;
  /** In the site's library: all that is stored of it. */
  kept?: Kept;
}

type Loader = (number: number) => Game | undefined | Promise<Game | undefined>;

/** Remembers which mistakes the player has found at once. */
interface Tutor {
  isDone(place: { game: number; index: number; fen?: string }): boolean;
  note(place: { game: number; index: number; fen?: string }, wasAtOnce: boolean): unknown;
  /** The mistakes of today's practice. */
  due(): { game: number; index: number }[];
  finishDue(): void;
}

interface Place {
  game: number;
  index: number;
  label: string;
}

interface Section {
  title: string;
  sentences: string[];
  items?: string[];
  example?: (Point & { place: Place }) | null;
  table: string[][];
  caption: string;
  places: Place[];
  drills: boolean;
}

interface Player {
  title: string;
  overview: string[];
  plan?: unknown[];
  progress?: { split: string } | null;
  /** The plan, and the results. */
  sections: [Section[], Section[]];
  tables: { title: string; note?: string; shown?: number; columns: string[]; rows: { name: string; figures: { of: number; text?: string; places: Place[] }[] }[] }[];
}

interface Index {
  words: Record<Word, string>;
  /** The piece letters, from the pawn up. */
  letters: string[];
  games: Entry[];
  player: Player | null;
  /** The plan for paper, as HTML. */
  paper?: string | null;
  isLibrary?: boolean;
}

/** A position with its history. An empty move is a pass. */
interface Position {
  fen: string;
  chess960: boolean;
  moves: string[];
}

type Children = import("./dom.js").Child[];

/** The site around the page, with an engine to ask. */
interface Coach {
  /** What stands above a game or the overview, and below it. */
  notices(game: Game | null): Children | Promise<Children>;
  tools(game: Game | null): Children | Promise<Children>;
  /** What stands among the cards beside the board. */
  cards(view: import("./game.js").GameView): Children;
  /** What went wrong, for the player. */
  word(error: unknown): string;
  /** `frames` lead from the start of the game to the position of the riddle. */
  attempt(view: import("./game.js").GameView, frames: Frame[], riddle: { solution: string; hasTactic: boolean }, move: string): Promise<Answer>;
  /** Lets moves be made on the board, which shows the last of `frames`. */
  offer(view: import("./game.js").GameView, frames: Frame[]): void;
  /** `moves` is from the address: 1 if they follow the move on show and 0 if they replace it, then each as UCI. */
  replay(view: import("./game.js").GameView, moves: string): void;
  play(view: import("./game.js").GameView, choices: Choice[]): void;
}
