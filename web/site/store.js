// Reviews in the browser's database: one record for each, and one for the page of each of its games.

/** Of a stored review. One of an earlier format must still open; one of a later format is left alone. */
export const FORMAT = 1;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @param {IDBTransactionMode} mode */
async function transaction(mode) {
  if (!database) {
    const request = indexedDB.open("kibitzer");
    request.onupgradeneeded = () => ["reviews", "games"].forEach((name) => request.result.createObjectStore(name));
    database = result(request);
  }
  const all = (await database).transaction(["reviews", "games"], mode);
  return { all, reviews: all.objectStore("reviews"), games: all.objectStore("games") };
}

/**
 * @param {(reviews: IDBObjectStore, games: IDBObjectStore) => void} change
 * @returns {Promise<unknown>}
 */
async function write(change) {
  const { all, reviews, games } = await transaction("readwrite");
  change(reviews, games);
  return new Promise((resolve, reject) => {
    all.oncomplete = resolve;
    all.onabort = () => reject(all.error);
  });
}

/** @returns {Promise<Review[]>} The newest first. */
export async function storedReviews() {
  return (await result((await transaction("readonly")).reviews.getAll())).sort((a, b) => b.created - a.created);
}

/**
 * @param {string} id
 * @returns {Promise<Review | undefined>}
 */
export async function storedReview(id) {
  return result((await transaction("readonly")).reviews.get(id));
}

/**
 * @param {string} id
 * @param {number} number
 * @returns {Promise<Game>}
 */
export async function storedGame(id, number) {
  return result((await transaction("readonly")).games.get([id, number]));
}

/**
 * @param {Review} review
 * @param {Game} [game] Its latest.
 */
export function store(review, game) {
  return write((reviews, games) => {
    reviews.put(review, review.id);
    if (game) games.put(game, [review.id, review.index.games.length]);
  });
}

/**
 * Changes one position's record in a game, if that is still stored.
 * @param {string} id
 * @param {number} number
 * @param {number} ply
 * @param {unknown} record
 */
export function storeRecord(id, number, ply, record) {
  return write((_, games) => {
    const request = games.get([id, number]);
    request.onsuccess = () => {
      /** @type {Game | undefined} */
      const game = request.result;
      if (game?.records) games.put({ ...game, records: game.records.with(ply, record) }, [id, number]);
    };
  });
}

/** @param {string} id */
export function remove(id) {
  return write((reviews, games) => {
    reviews.delete(id);
    games.delete(IDBKeyRange.bound([id, 0], [id, Infinity]));
  });
}
