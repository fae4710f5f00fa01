/** Every phrase that the site may ask for. A test finds each in every language. */
type SiteWord =
  | "tagline" | "private" | "home" | "language" | "paste" | "file" | "example" | "account" | "service" | "last"
  | "player" | "effort" | "fast" | "normal" | "deep" | "review" | "empty" | "pasted" | "fetching" | "running"
  | "setting" | "cancel" | "unfinished" | "getPgn" | "getPuzzles" | "getRejected" | "noPuzzles" | "messages"
  | "saved" | "gameCount" | "remove" | "sure" | "gone" | "later" | "notKept" | "unreachable" | "busy" | "refused"
  | "yourMoves" | "moveHint" | "bestMove" | "matingMove" | "fineMove" | "weakerMove" | "label" | "labelHint" | "fen" | "previous"
  | "line" | "motif" | "anyMotif" | "check" | "confirmed" | "rejected" | "absent" | "nothing" | "passed" | "failed"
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

interface VerdictPage {
  status: "confirmed" | "rejected" | "absent" | null;
  text: string | null;
  rule: string | null;
  gates: { state: "passed" | "failed" | "skipped"; requires: string }[];
  others: string[];
  flipped: boolean;
  frames: Frame[];
  shown: number;
}
