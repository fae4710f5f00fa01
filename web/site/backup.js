// All that the site keeps, as one file, and that file joined to what is here.

import { base64 } from "../package/client.js";
import { save } from "./controls.js";
import { result } from "./database.js";
import { earlier } from "./earlier.js";
import { knownGames, originals } from "./intake.js";
import { FORMAT, change, editSettings, forShelf, settings, stored } from "./library.js";
import { Trouble, alone, client, config } from "./services.js";

const MARK = '{"kibitzerLibrary":';

/** @param {Uint8Array} bytes */
export function isBackup(bytes) {
  return new TextDecoder().decode(bytes.subarray(0, 64)).replace(/\s/g, "").startsWith(MARK);
}

export async function exportLibrary() {
  const reviews = await Promise.all(
    (await earlier.all("reviews")).map(async (review) => ({
      review: { ...review, pgn: base64(review.pgn) },
      games: await Promise.all(review.index.games.map((_, at) => earlier.get("games", [review.id, at + 1]))),
    })),
  );
  const names = /** @type {const} */ (["games", "pages", "queue", "unread", "cards"]);
  // In one transaction, so that a game which is just being finished is in the file whole.
  const rows = await stored.write((stores) => Promise.all(names.map((name) => result(stores[name].getAll()))));
  const parts = names.map((name, at) => `,\n"${name}":${JSON.stringify(rows[at])}`);
  const head = `${MARK}${FORMAT},"settings":${JSON.stringify(await settings())},\n"reviews":${JSON.stringify(reviews)}`;
  save(`kibitzer-${new Date().toISOString().slice(0, 10)}.json`, [head, ...parts, "}\n"]);
}

/**
 * Nothing is stored of a file that the library could not read back.
 * @param {Uint8Array} bytes
 * @returns {Promise<Backup>}
 */
async function checked(bytes) {
  try {
    /** @type {Backup} */
    const backup = JSON.parse(new TextDecoder().decode(bytes));
    if (backup.kibitzerLibrary > FORMAT) throw new Trouble({ kind: "laterBackup" });
    const { games, pages, queue, unread, cards, reviews, settings: own } = backup;
    const paged = new Set(pages.filter((it) => it.page.packed && it.page.moves && it.books).map((it) => it.number));
    const isWhole = games.every((it) => paged.has(it.number) && it.cards.length >= 0 && it.entry.accuracy) && [queue, unread, cards, reviews, own.accounts, own.notMine].every(Array.isArray);
    if (!isWhole) throw new Error();
    await client.call({ index: { names: own.names, games: games.map(forShelf) } }, { config, split: own.split, repertoire: own.repertoire?.pgn });
    await originals([...games, ...queue]);
    return backup;
  } catch (error) {
    throw error instanceof Trouble ? error : new Trouble({ kind: "badBackup" });
  }
}

/** @param {Backup["reviews"]} reviews */
function importReviews(reviews) {
  return earlier.write((stores) => {
    for (const { review, games } of reviews) {
      stores.reviews.put({ ...review, pgn: Uint8Array.from(atob(review.pgn), (sign) => sign.charCodeAt(0)) }, review.id);
      games.forEach((game, at) => stores.games.put(game, [review.id, at + 1]));
    }
  });
}

/** @param {PracticeCard | undefined} card */
function lastAsked(card) {
  return new Date(card?.schedule?.last_review ?? 0).getTime();
}

/**
 * A game that is here stays as it is. Of two cards for one mistake, the one that was asked last counts.
 * @param {Uint8Array} bytes
 * @returns {Promise<number>} How many games were new.
 */
export async function importLibrary(bytes) {
  const backup = await checked(bytes);
  await importReviews(backup.reviews);
  navigator.storage?.persist?.().catch(() => {});
  return alone("add", async () => {
    const [known, unread, coming] = [await knownGames(), await stored.all("unread"), [...backup.games, ...backup.queue]];
    const firsts = (await originals([...known, ...coming])).slice(known.length);
    return change("games", async (stores) => {
      /** @type {Map<number, number>} The number here, by the number in the file. */
      const numbers = new Map();
      const fresh = new Set();
      await editSettings(stores.settings, (now) => {
        // An empty library keeps the file's numbers, so that links and notes on paper still hold.
        const shift = now.lastNumber;
        coming.forEach(({ number }, at) => {
          numbers.set(number, known[firsts[at]]?.number ?? number + shift);
          if (!known[firsts[at]]) fresh.add(number);
        });
        backup.unread.filter((it) => unread.every(({ pgn }) => pgn !== it.pgn)).forEach((it) => stores.unread.put({ ...it, number: it.number + shift }));
        const accounts = backup.settings.accounts.filter((it) => now.accounts.every(({ input }) => input !== it.input));
        const lastNumber = shift + Math.max(0, ...[...coming, ...backup.unread].map((it) => it.number));
        return { ...backup.settings, ...now, lastNumber, names: [...new Set([...now.names, ...backup.settings.names])], accounts: [...now.accounts, ...accounts] };
      });
      for (const name of /** @type {const} */ (["games", "pages", "queue"])) {
        for (const row of backup[name]) if (fresh.has(row.number)) stores[name].put({ ...row, number: numbers.get(row.number) });
      }
      for (const card of backup.cards) {
        const game = numbers.get(card.game);
        if (game && lastAsked(card) >= lastAsked(await result(stores.cards.get([game, card.index])))) stores.cards.put({ ...card, game });
      }
      return fresh.size;
    });
  });
}
