// The data that src/report/html writes into the page.

interface Frame {
  board: string;
  last: string;
  label: string;
}

interface Try extends Frame {
  spellings: string[];
  outcome: "best" | "works" | "close" | "fails" | "played";
  text: string;
  shapes: string[];
}

interface LookAlike {
  question: string;
  answer: string;
  case: string;
}

interface Move extends Frame {
  number: number;
  white: boolean;
  san: string;
  mark: string;
  judgment: string | null;
  eval: string;
  chance: number;
  clock: number | null;
  spent: number | null;
  comment: string | null;
  note: string;
  shapes: string[];
  tactic: Frame[];
  better: Frame[];
  whyNot: LookAlike[];
  tries: Try[];
}

interface Game {
  white: string;
  black: string;
  result: string;
  occasion: string;
  opening: string | null;
  story: string | null;
  flipped: boolean;
  figures: string[][];
  start: Frame;
  startChance: number;
  moves: Move[];
  moments: number[];
}

interface Figure {
  of: number;
  places: { game: number; index: number; label: string }[];
}

interface Patterns {
  title: string;
  overview: string[];
  tables: { title: string; columns: string[]; rows: [string, Figure[]][] }[];
}

interface Index {
  words: Record<string, string>;
  /** White, Black, result, occasion, accuracies. */
  games: string[][];
  patterns: Patterns | null;
}
