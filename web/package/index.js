// kibitzer for JavaScript, with the caller's engine. index.d.ts says what each function does.

import { Client } from "./client.js";
import { Engines } from "./engines.js";
import { loadLibrary } from "./library.js";

/** @typedef {import("./index.js").Options} Options */

/**
 * The library keeps its engines' answers, so each set of engines has a library of its own.
 * @type {WeakMap<object, {client: Promise<Client>, engines: import("./index.js").Engine[]}>}
 */
const sets = new WeakMap();
const NO_ENGINE = {};

/** @param {Partial<Options>} options */
function clientOf({ engine }) {
  const engines = [...new Set([engine ?? []].flat())];
  const keys = engines.length ? engines : [NO_ENGINE];
  const known = keys.map((it) => sets.get(it)).find(Boolean);
  if (known && engines.some((it) => !known.engines.includes(it))) throw new Error("give all engines together the first time that one of them is used");
  const connect = async () => new Client(await loadLibrary(), new Engines(engines.map((it) => () => it)));
  const set = known ?? { client: connect(), engines };
  keys.forEach((it) => sets.set(it, set));
  return set.client;
}

/**
 * @param {string | Uint8Array} pgn
 * @param {"pgn" | "json" | "book" | "homework"} output
 * @param {Options & import("./client.js").Settings} options
 */
async function parts(pgn, output, options) {
  if (![options?.engine ?? []].flat().length) throw new Error("give an engine in the options");
  const all = [];
  for await (const part of (await clientOf(options)).run("the PGN", pgn, [output], options)) {
    options.onProgress?.(part.done, part.games);
    all.push(part);
  }
  return { all, messages: all.flatMap((part) => part.messages) };
}

/** @type {typeof import("./index.js").annotate} */
export async function annotate(pgn, options) {
  const { all, messages } = await parts(pgn, "pgn", options);
  return { pgn: all.map((part) => part.pgn).join(""), rejected: all.map((part) => part.rejected).join(""), messages };
}

/** @type {typeof import("./index.js").review} */
export async function review(pgn, options) {
  const { all, messages } = await parts(pgn, "json", options);
  const reviewed = all.filter((part) => part.json);
  return { games: reviewed.map((part) => part.json), player: all.at(-1)?.player ?? null, messages };
}

/** @type {typeof import("./index.js").book} */
export async function book(pgn, options) {
  const { all, messages } = await parts(pgn, "book", options);
  return { html: all.at(-1)?.text ?? "", messages };
}

/** @type {typeof import("./index.js").puzzles} */
export async function puzzles(pgn, options) {
  const homework = { theme: options.theme, max: options.max, sheet: options.format === "sheet" };
  const { all, messages } = await parts(pgn, "homework", { ...options, homework });
  return { text: all.at(-1)?.text ?? "", messages };
}

/** @type {typeof import("./index.js").explain} */
export async function explain(topic, options = {}) {
  const hasEngine = [options.engine ?? []].flat().length > 0;
  return (await (await clientOf(options)).call({ explain: { ...topic, hasEngine } }, options)).json;
}
