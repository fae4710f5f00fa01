// Taking games into the library: from text, from a file, or from an account.

import { base64 } from "../package/client.js";
import { download, isAccount } from "./accounts.js";
import { change, changeSettings, editSettings, settings, stored } from "./library.js";
import { Trouble, alone, client, config, faultOf } from "./services.js";

/** "What is new" is at most so many games of an account. */
const MOST_NEW = 500;

/**
 * @typedef {object} Surveyed A game in a text.
 * @property {number} place From 1.
 * @property {string[]} players
 * @property {string} pgn
 * @property {unknown} [fingerprint]
 * @property {string | null} [day]
 * @property {Fault | null} [cut] Why only a part of it can be reviewed.
 * @property {Fault} [fault] Why none of it can.
 */

/**
 * @typedef {object} Receipt What has come of a text.
 * @property {Surveyed[]} games
 * @property {number[]} numbers Of the games that can be reviewed, the new ones first.
 * @property {number} added
 * @property {Fault[]} faults Of the text as a whole.
 * @property {string | null} [user] Whose account it is from.
 */

/**
 * For each of `games`, the index of its first copy.
 * @param {{fingerprint?: unknown}[]} games
 * @returns {Promise<number[]>}
 */
export function originals(games) {
  return client.call({ originals: games.map((it) => it.fingerprint) }, { config });
}

/** What is in the library, or on its way there. */
export async function knownGames() {
  const waiting = (await stored.all("queue")).map((it) => ({ ...it, size: it.pgn.length }));
  return [...waiting, ...(await stored.all("games"))];
}

/**
 * A game that is there already is taken again only if this copy holds more.
 * @param {Surveyed[]} games
 * @param {Record<string, unknown>} wishes
 */
async function enqueue(games, wishes) {
  const [known, unread, readable] = [await knownGames(), await stored.all("unread"), games.filter((it) => !it.fault)];
  const firsts = (await originals([...known, ...readable])).slice(known.length);
  /** @type {{number: number, size: number}[]} */
  const places = [...known];
  const added = new Set();
  await change("games", (stores) =>
    editSettings(stores.settings, ({ lastNumber }) => {
      for (const game of games) {
        const { pgn, players, fingerprint, fault } = game;
        if (fault) {
          if (unread.every((it) => it.pgn !== pgn)) stores.unread.put({ number: ++lastNumber, pgn, players, fault });
          continue;
        }
        const place = places[firsts[places.length - known.length]] ?? { number: ++lastNumber, size: 0 };
        places.push(place);
        if (pgn.length <= place.size) continue;
        place.size = pgn.length;
        added.add(place.number);
        stores.queue.put({ number: place.number, added: Date.now(), pgn, players, fingerprint, config: { ...config, ...wishes }, isUrgent: games.length === 1 });
      }
      return { lastNumber };
    }),
  );
  const numbers = places.slice(known.length).map((it) => it.number);
  return { numbers: numbers.sort((a, b) => Number(added.has(b)) - Number(added.has(a))), added: added.size };
}

/**
 * @param {string | Uint8Array} pgn
 * @param {Record<string, unknown>} wishes Keys of a config.
 * @returns {Promise<Receipt>}
 */
export async function addText(pgn, wishes) {
  /** @type {{games: Surveyed[], faults: Fault[]}} */
  const { games, faults } = await client.call({ survey: base64(pgn) }, { config });
  if (!games.length) throw new Trouble(faults[0]);
  // Some browsers ask the visitor, so it waits until there is something to keep.
  navigator.storage?.persist?.().catch(() => {});
  return { games, faults, ...(await alone("add", () => enqueue(games, wishes))) };
}

/**
 * @param {{input: string, last: number, since?: string}} wanted
 * @param {Record<string, unknown>} wishes
 * @returns {Promise<Receipt>}
 */
async function addDownload(wanted, wishes) {
  const { accounts, names } = await settings();
  const player = accounts.find((it) => it.input.startsWith("chesscom:") && names.includes(it.user))?.user ?? names.find((it) => /^[\w-]+$/.test(it));
  const { name: input, user, pgn, isPartial } = await download(wanted, player);
  const receipt = await addText(pgn, wishes);
  // Where older games are missing, the next fetch must still look for them.
  const days = isPartial && wanted.since ? [wanted.since] : receipt.games.flatMap((it) => it.day ?? []);
  if (user) await changeSettings((now) => ({ accounts: [...now.accounts.filter((it) => it.input.toLowerCase() !== input.toLowerCase()), { input, user, wishes, since: days.sort().at(-1) }] }));
  return { ...receipt, user, faults: isPartial ? [...receipt.faults, { kind: "partial" }] : receipt.faults };
}

/**
 * @param {string} typed A name on `service`, or an address.
 * @param {{service: string, last: number}} choice
 * @param {Record<string, unknown>} wishes
 */
export async function addAccount(typed, { service, last }, wishes) {
  const input = (await isAccount(typed)) ? typed : `${service}:${typed.replace(/^@/, "")}`;
  return addDownload({ input, last }, wishes);
}

/** @param {Settings} own */
export function ownAccounts({ accounts, names }) {
  return accounts.filter(({ user }) => names.some((it) => it.toLowerCase() === user.toLowerCase()));
}

/**
 * The games since the last fetch.
 * @param {Settings["accounts"][number]} account
 * @returns {Promise<Receipt>}
 */
export async function addNew({ input, since, wishes }) {
  try {
    return await addDownload({ input, since, last: since ? MOST_NEW : 10 }, wishes);
  } catch (error) {
    if (faultOf(error).kind !== "noGames") throw error;
    return { games: [], numbers: [], added: 0, faults: [] };
  }
}

/**
 * With the visitor's language of today.
 * @param {number} number
 * @param {Record<string, unknown>} wishes
 */
export async function reviewAgain(number, wishes) {
  const [game, page] = [await stored.get("games", number), await stored.get("pages", number)];
  if (!game || !page) return;
  const item = { number, added: Date.now(), pgn: page.pgn, players: game.players, fingerprint: game.fingerprint, isUrgent: true };
  await change("queue", ({ queue }) => queue.put({ ...item, config: { ...page.config, ...config, effort: page.config.effort, ...wishes } }));
}
