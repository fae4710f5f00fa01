// What every view of the site uses: the library with its engines, the settings, and the words.

import { Client } from "../package/client.js";
import { Engines } from "../package/engines.js";
import { remember } from "../page/address.js";
import { filledIn } from "../page/dom.js";

export const LANGUAGES = { en: "English", de: "Deutsch", es: "Español" };
/** Each engine takes some 60 MB, and one game has no work for more. */
const MOST_ENGINES = 6;

/** What has gone wrong, by its kind, for `causeOf` to word. */
export class Trouble extends Error {
  /** @param {Fault} fault */
  constructor(fault) {
    super(fault.kind);
    this.fault = fault;
  }
}

/** An engine whose file does not load says nothing, so the file is tried first. */
async function tryEngineFile() {
  const response = await fetch(new URL("../engine/stockfish.wasm", import.meta.url), { cache: "no-cache" });
  if (!response.ok || response.headers.get("content-type") !== "application/wasm" || !WebAssembly.validate(await response.arrayBuffer())) throw new Error();
}

/** @type {Promise<void> | undefined} */
let engineFile;

/** @returns {import("../package/index.js").Engine} */
function stockfish() {
  engineFile ??= tryEngineFile();
  const worker = engineFile.then(() => new Worker(new URL("../engine/stockfish.js", import.meta.url)));
  return {
    send: (line) => void worker.then((it) => it.postMessage(line), () => {}),
    listen(hear, fail) {
      const giveUp = () => {
        engineFile = undefined;
        fail(new Trouble({ kind: "engineMissing" }));
      };
      const attach = (/** @type {Worker} */ it) => {
        it.onmessage = ({ data }) => hear(data);
        it.onerror = () => {
          it.terminate();
          giveUp();
        };
      };
      worker.then(attach, giveUp);
    },
  };
}

function library() {
  /** @type {Worker | undefined} */
  let worker;
  /** @type {((reply: unknown) => void)[]} Replies come in the order of their requests. */
  const waiting = [];
  const start = () => {
    const started = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    started.onmessage = ({ data }) => waiting.shift()?.(data);
    started.onerror = () => {
      worker = undefined;
      waiting.splice(0).forEach((reply) => reply({ error: "kibitzer could not be loaded", fault: { kind: "engineMissing" } }));
    };
    return started;
  };
  return (/** @type {unknown} */ request) =>
    new Promise((resolve) => {
      waiting.push(resolve);
      (worker ??= start()).postMessage(request);
    });
}

export const client = new Client(library(), new Engines(Array(Math.min(navigator.hardwareConcurrency || 1, MOST_ENGINES)).fill(stockfish)));

/** @type {Record<string, unknown>} The host's config.json, and the visitor's language. */
export let config = {};

/** @type {{site: Record<SiteWord, string>, faults: Record<string, string>, motifs: string[][], index: Index, maia: {url: string, files: [number, string][]} | null}} */
export let words;

/** @param {string} [chosen] A language to speak from now on. */
export function languageOf(chosen) {
  const wishes = [remember("localStorage", "language", chosen), chosen, ...navigator.languages.map((it) => it.slice(0, 2))];
  return wishes.find((it) => Object.keys(LANGUAGES).includes(it ?? "")) ?? "en";
}

/** @param {string} language */
export async function loadWords(language) {
  const response = await fetch("config.json");
  if (!response.ok) throw new Error(`config.json: ${response.status}`);
  config = { ...(await response.json()), language };
  words = await client.call({ words: {} }, { config });
  document.documentElement.lang = language;
}

/**
 * @param {SiteWord} key
 * @param {Record<string, string | number>} values
 */
export function tell(key, values = {}) {
  return filledIn(words.site[key], values);
}

/** @param {Fault} fault */
export function worded(fault) {
  return filledIn(words.faults[fault.kind] ?? words.faults.other, { detail: fault.kind, ...fault });
}

/**
 * @param {unknown} error
 * @returns {Fault}
 */
export function faultOf(error) {
  const detail = error instanceof Error ? error.message : String(error);
  const fault = error instanceof Error && "fault" in error ? /** @type {Fault | undefined} */ (error.fault) : undefined;
  return { detail, ...(fault ?? { kind: error instanceof DOMException ? "notKept" : "other" }) };
}

/** @param {unknown} error */
export function causeOf(error) {
  return worded(faultOf(error));
}

/**
 * Goes to another view with no new page load, which would start the game in hand again.
 * @param {string} address
 */
export function navigate(address) {
  const isWithin = new URL(address, location.href).search === location.search && address.includes("#");
  if (isWithin) return location.assign(address);
  history.pushState(null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}

/**
 * Does `work` while no other tab does work of that name. A site on plain http has no locks.
 * @template T
 * @param {string} name
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function alone(name, work) {
  return navigator.locks ? await navigator.locks.request(`kibitzer ${name}`, work) : work();
}
