// One of the browser's databases, with promises.

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @template {Record<string, unknown>} Rows What each store holds. */
export class Database {
  /**
   * @param {string} name
   * @param {Record<keyof Rows & string, IDBObjectStoreParameters>} stores
   */
  constructor(name, stores) {
    this.name = name;
    this.stores = stores;
    /** @type {Promise<IDBDatabase> | undefined} */
    this.opened = undefined;
  }

  /** @param {IDBTransactionMode} mode */
  async transaction(mode) {
    if (!this.opened) {
      const request = indexedDB.open(this.name);
      request.onupgradeneeded = () => Object.entries(this.stores).forEach(([name, keys]) => request.result.createObjectStore(name, keys));
      this.opened = result(request);
    }
    return (await this.opened).transaction(Object.keys(this.stores), mode);
  }

  /**
   * @template {keyof Rows & string} S
   * @param {S} store
   * @param {IDBValidKey} key
   * @returns {Promise<Rows[S] | undefined>}
   */
  async get(store, key) {
    return result((await this.transaction("readonly")).objectStore(store).get(key));
  }

  /**
   * @template {keyof Rows & string} S
   * @param {S} store
   * @returns {Promise<Rows[S][]>} In the order of their keys.
   */
  async all(store) {
    return result((await this.transaction("readonly")).objectStore(store).getAll());
  }

  /**
   * All of the change is made, or none. It may wait for requests to the stores, and for nothing else.
   * @template T
   * @param {(stores: Record<keyof Rows & string, IDBObjectStore>) => T | Promise<T>} change
   */
  async write(change) {
    const all = await this.transaction("readwrite");
    const done = new Promise((resolve, reject) => {
      all.oncomplete = resolve;
      all.onabort = () => reject(all.error);
    });
    const stores = /** @type {Parameters<typeof change>[0]} */ (Object.fromEntries(Object.keys(this.stores).map((name) => [name, all.objectStore(name)])));
    const changed = (async () => change(stores))().catch((error) => {
      if (!all.error) all.abort();
      throw error;
    });
    return (await Promise.all([changed, done]))[0];
  }
}
