// Engines that go through the library's scripts, each taking the next one when it is free.

/** @typedef {import("./index.js").Engine} Engine */
/** @typedef {{send: string, until: string}} Exchange */
/** @typedef {{id: number, exchanges: Exchange[]}} Script */

/** An engine may say nothing for so many milliseconds. A phone can take that long to load one. */
const PATIENCE = 120_000;

/** One engine, and what is awaited of it. */
class Seat {
  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
    this.greeting = "";
    /** @type {Error | null} */
    this.failure = null;
    /** @type {(line: string) => void} */
    this.hear = () => {};
    /** @type {(error: Error) => void} */
    this.fail = () => {};
    engine.listen(
      (text) => String(text).split("\n").forEach((line) => this.hear(line.trim())),
      (error) => this.fail((this.failure = error)),
    );
  }

  /**
   * @param {Exchange} exchange
   * @returns {Promise<string[]>}
   */
  exchange({ send, until }) {
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    const wait = () => {
      clearTimeout(timer);
      timer = setTimeout(() => this.fail((this.failure = Object.assign(new Error(`the engine hung: it did not answer "${until}"`), { fault: { kind: "engine" } }))), PATIENCE);
    };
    return new Promise((resolve, reject) => {
      if (this.failure) throw this.failure;
      /** @type {string[]} */
      const lines = [];
      this.fail = reject;
      this.hear = (line) => {
        lines.push(line);
        if (!line.startsWith(until)) return wait();
        this.hear = () => {};
        resolve(lines);
      };
      wait();
      send.split("\n").forEach((line) => this.engine.send(line));
    }).finally(() => clearTimeout(timer));
  }

  /**
   * @param {Script} script
   * @param {Exchange[]} greeting
   */
  async perform(script, greeting) {
    if (this.greeting !== JSON.stringify(greeting)) for (const exchange of greeting) await this.exchange(exchange);
    this.greeting = JSON.stringify(greeting);
    const printed = [];
    for (const exchange of script.exchanges) printed.push(await this.exchange(exchange));
    return printed;
  }
}

export class Engines {
  /** @param {(() => Engine)[]} starters Each is called when its engine is first needed, and again after that has failed. */
  constructor(starters) {
    /** @type {{start: () => Engine, seat?: Seat}[]} */
    this.free = starters.map((start) => ({ start }));
    /** @type {((place: Engines["free"][number]) => void)[]} */
    this.queue = [];
    /** @type {(() => void)[]} */
    this.watchers = [];
  }

  /**
   * @param {Script} script
   * @param {Exchange[]} greeting
   * @param {boolean} isUrgent It goes before those that wait.
   * @param {AbortSignal} [signal]
   * @returns {Promise<string[][] | null>} What the engine printed; nothing if the script was no longer wanted.
   */
  async perform(script, greeting, isUrgent, signal) {
    /** @type {Engines["free"][number]} */
    const place = this.free.pop() ?? (await new Promise((resolve) => this.queue[isUrgent ? "unshift" : "push"](resolve)));
    try {
      if (signal?.aborted) return null;
      if (!place.seat || place.seat.failure) place.seat = new Seat(place.start());
      return await place.seat.perform(script, greeting);
    } finally {
      const next = this.queue.shift();
      if (next) next(place);
      else this.free.push(place);
      if (!next) this.watchers.splice(0).forEach((tell) => tell());
    }
  }

  /** @returns {Promise<void>} When an engine has nothing to do. */
  idle() {
    return new Promise((resolve) => (this.free.length ? resolve() : this.watchers.push(resolve)));
  }
}
