// Reviewing the games that wait. They wait in storage, so a run goes on after a reload, or in another tab.

import { result } from "./database.js";
import { FORMAT, change, changes, stored } from "./library.js";
import { networks } from "./networks.js";
import { alone, client, faultOf } from "./services.js";

/** These are no fault of a game, and would befall the next one too. */
const HALTS = ["engineMissing", "engine", "notKept", "config"];

/**
 * Changes the stores, unless the game has been taken off the queue or put on it anew.
 * @param {Change} what
 * @param {Waiting} item
 * @param {(stores: Record<keyof Stores, IDBObjectStore>) => unknown} edit
 */
function ifStillWanted(what, item, edit) {
  return change(what, async (stores) => {
    if ((await result(stores.queue.get(item.number)))?.added === item.added) await edit(stores);
  });
}

/**
 * @param {Waiting} item
 * @param {AbortSignal} signal
 */
async function review(item, signal) {
  const { number, pgn, players, fingerprint, config, added } = item;
  const files = await networks();
  const [{ entry, sides, ...rest }, hasNetworks] = [await client.call({ shelve: pgn }, { config, networks: files, signal }), files.length > 0];
  await ifStillWanted("games", item, ({ games, pages, queue }) => {
    games.put({ format: FORMAT, number, added, players, fingerprint, size: pgn.length, entry, sides, cut: rest.cut, language: config.language, cards: [] });
    pages.put({ number, pgn, config, hasNetworks, ...rest });
    queue.put({ ...item, isReviewed: true, hasNetworks });
  });
}

/**
 * @param {Waiting} item
 * @param {AbortSignal} signal
 */
async function setExercises(item, signal) {
  const { cards, ...exercises } = await client.call({ exercises: item.pgn }, { config: item.config, networks: item.hasNetworks ? await networks() : [], signal });
  await ifStillWanted("games", item, async ({ games, pages, queue }) => {
    games.put({ ...(await result(games.get(item.number))), cards });
    pages.put({ ...(await result(pages.get(item.number))), ...exercises });
    queue.delete(item.number);
  });
}

/**
 * A game that is in hand is finished first. Then comes one that was added by itself, since someone is waiting for it.
 * @param {Waiting[]} waiting
 */
function nextOf(waiting) {
  return waiting.find((it) => it.isReviewed) ?? waiting.find((it) => it.isUrgent) ?? waiting.at(0);
}

/** Sends `progress` when `waiting` or `halt` changes. */
class Queue extends EventTarget {
  /** How many games are not done. */
  waiting = 0;
  /** @type {Fault | null} Why the run cannot go on. */
  halt = null;
  isWorking = false;
  /** @type {{number: number, stop: AbortController} | null} */
  inHand = null;

  /** Looks at what waits, and works on it if no other tab does. */
  async look() {
    const waiting = await stored.all("queue");
    this.waiting = waiting.length;
    if (!waiting.length) this.halt = null;
    if (!waiting.some((it) => it.number === this.inHand?.number)) this.inHand?.stop.abort();
    this.dispatchEvent(new Event("progress"));
    if (this.isWorking || this.halt || !waiting.length) return;
    this.isWorking = true;
    await alone("run", () => this.work()).catch((error) => (this.halt = faultOf(error)));
    this.isWorking = false;
    await this.look();
  }

  async work() {
    for (let item; (item = nextOf(await stored.all("queue"))); ) {
      const { signal } = (this.inHand = { number: item.number, stop: new AbortController() }).stop;
      try {
        await (item.isReviewed ? setExercises : review)(item, signal);
      } catch (error) {
        if (!signal.aborted) await this.giveUp(item, error);
      }
    }
  }

  /**
   * @param {Waiting} item
   * @param {unknown} error
   */
  giveUp(item, error) {
    const [fault, { number, pgn, players }] = [faultOf(error), item];
    if (HALTS.includes(fault.kind)) throw error;
    return ifStillWanted("games", item, ({ queue, unread }) => {
      queue.delete(number);
      if (!item.isReviewed) unread.put({ number, pgn, players, fault });
    });
  }

  retry() {
    this.halt = null;
    this.look();
  }

  /** The games that have been reviewed stay, and the one in hand still gets its exercises. */
  cancel() {
    return change("queue", async ({ queue }) => {
      /** @type {Waiting[]} */
      const waiting = await result(queue.getAll());
      waiting.filter((it) => !it.isReviewed || this.halt).forEach((it) => queue.delete(it.number));
    });
  }
}

export const queue = new Queue();
changes.addEventListener("change", () => queue.look());
