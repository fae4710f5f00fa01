/** A UCI engine. kibitzer calls `listen` once, and must then be the only one to talk to it. */
export interface Engine {
  /** One command, with no line end. */
  send(line: string): void;
  /** Call `hear` with each line that the engine prints, and `fail` if it dies. */
  listen(hear: (line: string) => void, fail: (error: Error) => void): void;
}

export interface Options {
  /** Several search at once. Engines that are first given together stay together. */
  engine: Engine | Engine[];
  /** With the keys of a config file, such as `{effort: "fast", language: "de"}`. */
  config?: Record<string, unknown>;
  /** Only this player's moves get words. */
  player?: string;
  /** Some of Maia's published files `maia-NNNN.pb.gz`, as they are. The comments then speak to the players' ratings. */
  networks?: Uint8Array[];
  signal?: AbortSignal;
  onProgress?(done: number, games: number): void;
}

export interface ReportOptions extends Options {
  /** With `player`: a day such as "2024-03-31". The games before it are set against those from it on. */
  split?: string;
  /** With `player`: PGN. The record says where each game left its lines. */
  repertoire?: string;
}

export interface PuzzleOptions extends Options {
  /** A motif or a kind of reason; with `player` also "plan", or the number of one of its parts. */
  theme?: string;
  max?: number;
  format?: "pgn" | "sheet";
}

/** From White's side. */
export type Score = { cp: number } | { mate: number };

export interface Finding {
  motif: string;
  /** From 0. */
  ply: number;
  squares: string[];
  text: string;
}

export interface Verdict {
  fen: string;
  line: string[];
  /** The material, in pawns, that the side to move has won at the end of the line. */
  gain: number;
  headline: string[];
  found: Finding[];
  rejected: (Finding & { reason: string })[];
}

export interface Explanation extends Verdict {
  gates: { motif: string; reason: string; requires: string; state: "passed" | "failed" | "skipped" }[];
  comment?: string | null;
  /** Where a motif is asked about. With `kin`, `motif` is the name that the strict rules give it. */
  answer?: { verdict: "yes" | "kin" | "no"; motif: string; text: string; continued?: string[] };
  /** Of the first move, where there is an engine and a single move or a motif. */
  judgment?: MoveRecord["judgment"];
  praise?: MoveRecord["praise"];
}

export interface MoveRecord {
  /** Before the move. */
  fen: string;
  san: string;
  /** After the move. */
  eval: Score;
  best: string | null;
  judgment: "inaccuracy" | "mistake" | "blunder" | null;
  praise: "onlyMove" | "brilliant" | null;
  phase: "opening" | "middlegame" | "endgame";
  comment: string | null;
  reason: { kind: string; motifs: string[] } | null;
  tactics: (Verdict & { role: "played" | "missed" | "allowed" })[];
  /** With `networks`, on a marked move: how likely a player so rated is to play it, and to play a good one. */
  human?: { rating: number; played: number; better: number };
  /** With `variations` in the config: the moves of each side line on this move. */
  variations?: MoveRecord[][];
}

export interface GameRecord {
  tags: Record<string, string>;
  opening: { eco: string; name: string } | null;
  story: string | null;
  accuracy: { white: number | null; black: number | null };
  nodes: number;
  /** Indices into `moves`. */
  moments: number[];
  moves: MoveRecord[];
}

export interface PlayerRecord {
  name: string;
  games: number;
  score: number | null;
  accuracy: number | null;
  plan: { role: string | null; theme: string; cases: number; lost: number; text: string; advice: string }[];
  repeated: { fen: string; games: number; played: string; better: string; comment: string }[];
  repertoire: { game: number; index: number; left: "player" | "opponent" | "end" | "never"; played: string | null; prepared: string[] }[] | null;
  progress: { split: string; games: number[]; rows: { name: string; errors: number[]; rates: (number | null)[]; couldBeChance: boolean }[] } | null;
}

/**
 * The PGN with evaluations, marks and reasons. Bytes may be in any encoding. A game that cannot be read comes
 * back unchanged, with a message; `rejected` is text that would corrupt the games around it.
 * @throws If the text holds no game, the config is at fault, or the engine fails.
 */
export function annotate(pgn: string | Uint8Array, options: Options): Promise<{ pgn: string; rejected: string; messages: string[] }>;

/**
 * What there is to say of each game, and of the player if one is named.
 * @throws As `annotate` does.
 */
export function review(pgn: string | Uint8Array, options: ReportOptions): Promise<{ games: GameRecord[]; player: PlayerRecord | null; messages: string[] }>;

/**
 * The games as a chess book sets them: one HTML file to print.
 * @throws As `annotate` does.
 */
export function book(pgn: string | Uint8Array, options: ReportOptions): Promise<{ html: string; messages: string[] }>;

/**
 * Exercises from the games' mistakes, the easiest first: PGN, or one HTML file to print. It is empty if there is none.
 * @throws As `annotate` does, or if the theme is unknown.
 */
export function puzzles(pgn: string | Uint8Array, options: PuzzleOptions): Promise<{ text: string; messages: string[] }>;

/**
 * Which motifs a line holds, and why the others are only look-alikes. An engine continues a single move, or none.
 * @throws If the position, a move or the motif cannot be read.
 */
export function explain(topic: { fen: string; previous?: string; line?: string; motif?: string }, options?: Partial<Options>): Promise<Explanation>;
