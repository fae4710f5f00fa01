/** Every phrase that the site may ask for. A test finds each in every language. */
type SiteWord =
  | "tagline" | "private" | "home" | "language" | "paste" | "file" | "example" | "account" | "service" | "last"
  | "player" | "effort" | "fast" | "normal" | "deep" | "review" | "empty" | "pasted" | "fetching" | "running"
  | "setting" | "cancel" | "unfinished" | "getPgn" | "getPuzzles" | "getRejected" | "noPuzzles" | "messages"
  | "saved" | "gameCount" | "remove" | "sure" | "gone" | "later" | "notKept" | "unreachable" | "busy" | "refused"
  | "yourMoves" | "moveHint" | "bestMove" | "matingMove" | "fineMove" | "weakerMove" | "label" | "labelHint" | "fen" | "previous"
  | "line" | "motif" | "anyMotif" | "check" | "rule" | "nothing" | "passed" | "failed"
  | "skipped" | "others" | "shareHint" | "licences" | "sources" | "whose";

/** What a review is made from. */
interface Order {
  name: string;
  pgn: Uint8Array;
  player?: string;
  config: Record<string, unknown>;
}

/** A review as it is stored, without its games' pages. */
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
