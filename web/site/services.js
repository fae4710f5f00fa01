// What every view of the site uses: the library with its engines, the settings, and the words.

import { Client } from "../package/client.js";
import { Engines } from "../package/engines.js";
import { remember } from "../page/address.js";

export const LANGUAGES = { en: "English", de: "Deutsch", es: "Español" };

/** @returns {import("../package/index.js").Engine} */
function stockfish() {
  const worker = new Worker(new URL("../engine/stockfish.js", import.meta.url));
  return {
    send: (line) => worker.postMessage(line),
    listen(hear, fail) {
      worker.onmessage = ({ data }) => hear(data);
      worker.onerror = ({ message }) => {
        worker.terminate();
        fail(new Error(`the engine exited: ${message ?? "it could not be loaded"}`));
      };
    },
  };
}

function library() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {((reply: unknown) => void)[]} Replies come in the order of their requests. */
  const waiting = [];
  worker.onmessage = ({ data }) => waiting.shift()?.(data);
  worker.onerror = ({ message }) => waiting.splice(0).forEach((reply) => reply({ error: message ?? "kibitzer could not be loaded" }));
  return (/** @type {unknown} */ request) =>
    new Promise((resolve) => {
      waiting.push(resolve);
      worker.postMessage(request);
    });
}

export const client = new Client(library(), new Engines(Array(navigator.hardwareConcurrency || 1).fill(stockfish)));

/** @type {Record<string, unknown>} The host's config.json, and the visitor's language. */
export let config = {};

/** @type {{site: Record<SiteWord, string>, motifs: string[][], index: Index}} */
export let words;

/** @param {string} [chosen] A language to speak from now on. */
export async function loadWords(chosen) {
  const wishes = [remember("localStorage", "language", chosen), chosen, ...navigator.languages.map((it) => it.slice(0, 2))];
  const language = wishes.find((it) => Object.keys(LANGUAGES).includes(it ?? "")) ?? "en";
  config = { ...(await (await fetch("config.json")).json()), language };
  words = await client.call({ words: {} }, { config });
  document.documentElement.lang = language;
}

/**
 * @param {SiteWord} key
 * @param {Record<string, string | number>} values
 */
export function tell(key, values = {}) {
  return words.site[key].replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/** @param {unknown} error */
export function causeOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Goes to another view with no new page load, which would end a run.
 * @param {string} address
 */
export function navigate(address) {
  history.pushState(null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}
