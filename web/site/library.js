// The visitor's games, as the browser keeps them in storage format 2, and as one player's.

import { Database, result } from "./database.js";
import { client, config } from "./services.js";

export const FORMAT = 2;

/** @type {Database<Stores>} */
export const stored = new Database("kibitzer-library", {
  games: { keyPath: "number" },
  pages: { keyPath: "number" },
  queue: { keyPath: "number" },
  unread: { keyPath: "number" },
  cards: { keyPath: ["game", "index"] },
  settings: {},
});

/** Sends `change` when this tab or another has written. */
export const changes = new EventTarget();
const otherTabs = new BroadcastChannel("kibitzer");

/** @type {{language: unknown, view: ReturnType<typeof assess>} | undefined} */
let assessed;
/** @type {Promise<Shelved[]> | undefined} */
let shelved;

/** @param {Change} what */
function announce(what) {
  if (what === "games") assessed = shelved = undefined;
  changes.dispatchEvent(new CustomEvent("change", { detail: what }));
}

otherTabs.addEventListener("message", ({ data }) => announce(data));

/**
 * @template T
 * @param {Change} what
 * @param {(stores: Record<keyof Stores, IDBObjectStore>) => T | Promise<T>} edit
 */
export async function change(what, edit) {
  const outcome = await stored.write(edit);
  otherTabs.postMessage(what);
  announce(what);
  return outcome;
}

/** @type {Settings} */
const USUAL = { format: FORMAT, lastNumber: 0, names: [], accounts: [], notMine: [] };

/** @returns {Promise<Settings>} */
export async function settings() {
  return { ...USUAL, ...(await stored.get("settings", "all")) };
}

/**
 * Within a change.
 * @param {IDBObjectStore} store
 * @param {(now: Settings) => Partial<Settings>} edit
 */
export async function editSettings(store, edit) {
  const now = { ...USUAL, ...(await result(store.get("all"))) };
  store.put({ ...now, ...edit(now) }, "all");
}

/** @param {(now: Settings) => Partial<Settings>} edit */
export function changeSettings(edit) {
  return change("games", (stores) => editSettings(stores.settings, edit));
}

/** @param {Shelved} game */
export function forShelf({ number, players, sides }) {
  return { number, players, sides };
}

/** They are read once until they change, and can be asked for while the library still loads. */
export function shelvedGames() {
  shelved ??= stored.all("games");
  shelved.catch(() => (shelved = undefined));
  return shelved;
}

async function assess() {
  const [own, games] = await Promise.all([settings(), shelvedGames()]);
  const { names, split, repertoire } = own;
  /** @type {(string | null)[]} */
  const sides = await client.call({ sides: { names, games: games.map((it) => it.players) } }, { config });
  // The opponents' records would double what must be copied.
  const ownOnly = games.map((game, at) => ({ ...forShelf(game), sides: ["white", "black"].map((side, which) => (side === sides[at] ? game.sides[which] : "")) }));
  /** @type {{index: Index, seats: Pick<Entry, "side" | "points">[]}} */
  const { index, seats } = await client.call({ index: { names, games: ownOnly } }, { config, split, repertoire: repertoire?.pgn });
  const entries = games.map(({ entry, number }, at) => ({ ...entry, ...seats[at], number }));
  return { settings: own, games, index: { ...index, games: entries, isLibrary: true } };
}

/** The games, with the plan of whoever the visitor is now. */
export function view() {
  const known = assessed;
  if (known && known.language === config.language) return known.view;
  const fresh = assess();
  assessed = { language: config.language, view: fresh };
  fresh.catch(() => (assessed = undefined));
  return fresh;
}

/**
 * @param {Entry} entry
 * @returns {Promise<Game | undefined>} Seen from the visitor's side.
 */
export async function pageOf(entry) {
  const [kept, flipped] = [await stored.get("pages", entry.number ?? 0), entry.side === "black"];
  return kept && { ...kept.page, ...entry, flipped, book: kept.books[Number(flipped)], kept };
}

/** @param {number} number */
export function removeGame(number) {
  return change("games", ({ games, pages, queue, unread, cards }) => {
    [games, pages, queue, unread].forEach((store) => store.delete(number));
    cards.delete(IDBKeyRange.bound([number, 0], [number, Infinity]));
  });
}
