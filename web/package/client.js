// Making a call of the library again and again, with the engines' answers, until it has all that it needs.

/**
 * @typedef {object} Settings
 * @property {Record<string, unknown>} [config]
 * @property {string} [player]
 * @property {string} [split]
 * @property {string} [repertoire]
 * @property {{theme?: string, max?: number, sheet?: boolean}} [homework]
 * @property {Uint8Array[]} [networks]
 * @property {AbortSignal} [signal]
 */

/**
 * What comes of one game, or of the text between two.
 * @typedef {object} Part
 * @property {string[]} messages
 * @property {number} done
 * @property {number} games
 * @property {string} [pgn]
 * @property {string} [rejected]
 * @property {string} [puzzles]
 * @property {string} [text] On the last part: the book or the homework.
 * @property {any} [json]
 * @property {any} [player] On the last part.
 */

/** @param {string | Uint8Array} pgn */
export function base64(pgn) {
  const bytes = typeof pgn === "string" ? new TextEncoder().encode(pgn) : pgn;
  let text = "";
  for (let at = 0; at < bytes.length; at += 8192) text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(text);
}

let runs = 0;

export class Client {
  /**
   * @param {(request: unknown) => any} send
   * @param {import("./engines.js").Engines} engines
   */
  constructor(send, engines) {
    this.send = send;
    this.engines = engines;
    /** @type {Map<number, Promise<void>>} The scripts that have been started, until the library has their answers. */
    this.started = new Map();
    /** @type {[number, string[][]][]} */
    this.heard = [];
  }

  /**
   * @param {Record<string, unknown>} call
   * @param {Settings} settings
   */
  async call(call, { config = {}, player, split, repertoire, networks = [], signal }) {
    // The networks are large, so they are sent only when the library says that it lacks them.
    for (let files; ; ) {
      signal?.throwIfAborted();
      const heard = this.heard.splice(0);
      const reply = await this.send({ config, player, split, repertoire, sizes: networks.map((it) => it.length), networks: files, call, heard });
      heard.forEach(([id]) => this.started.delete(id));
      signal?.throwIfAborted();
      if (reply.error) throw Object.assign(new Error(reply.error), { fault: reply.fault });
      files = reply.wantsNetworks && networks.map(base64);
      if (files) continue;
      if (!reply.scripts) return reply.value;
      /** @type {import("./engines.js").Script[]} */
      const scripts = reply.scripts;
      // Someone is watching a question about one move, and a run can wait.
      const waits = scripts.map((script) => this.start(script, reply.greeting, !(call.step || call.shelve || call.exercises), signal));
      // An engine that is out of work need not wait for the others: the answers so far may lead to more.
      await Promise.race([Promise.all(waits), Promise.race(waits).then(() => this.engines.idle())]);
    }
  }

  /**
   * Fails unless each is one of Maia's published files.
   * @param {Uint8Array[]} networks
   */
  async checkNetworks(networks) {
    const { error } = await this.send({ config: {}, sizes: networks.map((it) => it.length), networks: networks.map(base64), call: { originals: [] } });
    if (error) throw new Error(error);
  }

  /**
   * @param {import("./engines.js").Script} script
   * @param {import("./engines.js").Exchange[]} greeting
   * @param {boolean} isUrgent
   * @param {AbortSignal} [signal]
   */
  start(script, greeting, isUrgent, signal) {
    const perform = async () => {
      let printed = null;
      try {
        printed = await this.engines.perform(script, greeting, isUrgent, signal);
      } finally {
        if (printed) this.heard.push([script.id, printed]);
        else this.started.delete(script.id);
      }
    };
    const started = this.started.get(script.id) ?? perform();
    this.started.set(script.id, started);
    return started;
  }

  /**
   * Goes through the games of a PGN. The first part only says how many there are.
   * @param {string} name What messages call the PGN.
   * @param {string | Uint8Array} pgn
   * @param {("pgn" | "json" | "puzzles" | "book" | "homework")[]} outputs
   * @param {Settings} settings
   * @returns {AsyncGenerator<Part>}
   */
  async *run(name, pgn, outputs, settings) {
    const run = ++runs;
    try {
      const games = await this.call({ open: { run, name, pgn: base64(pgn), outputs, homework: settings.homework } }, settings);
      let [done, isOver] = [0, false];
      yield { messages: [], done, games };
      while (!isOver) {
        const part = await this.call({ step: { run } }, { ...settings, repertoire: undefined });
        [done, isOver] = [done + Number(part.isGame ?? 0), part.isOver];
        yield { ...part, done, games };
      }
    } finally {
      await this.send({ config: {}, call: { close: { run } } });
    }
  }
}
