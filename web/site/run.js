// Making a review, game by game, and then its puzzles. One thing runs at a time.

import { download } from "./accounts.js";
import { causeOf, client, config, tell, words } from "./services.js";
import { FORMAT, store } from "./store.js";

/**
 * @typedef {object} Wish What the front page's form asks for.
 * @property {{name: string, pgn: Uint8Array} | {typed: string, service: string, last: number}} source
 * @property {string} [player]
 * @property {string} effort
 */

/** Sends `progress` when its state changes, and `game` when a review has one more. */
class Runner extends EventTarget {
  /** @type {{text: string, done?: number, games?: number, stop: AbortController} | null} */
  progress = null;
  /** @type {Review | null} The latest, which may not be stored. */
  review = null;
  /** @type {Review | null} The one that is being worked on, once its games are known. */
  subject = null;
  /** @type {Game[]} The games of the latest. */
  games = [];
  /** @type {string[]} Why the last run failed. */
  problems = [];

  cancel() {
    this.progress?.stop.abort();
    this.subject = null;
    this.report(null);
  }

  /** @param {string} id A review that is being deleted, and must not be stored again. */
  forget(id) {
    if (this.subject?.id === id) this.cancel();
    if (this.review?.id === id) [this.review, this.games] = [null, []];
  }

  /** @param {Runner["progress"]} progress */
  report(progress) {
    this.progress = progress;
    this.dispatchEvent(new Event("progress"));
  }

  /** @param {(stop: AbortController) => Promise<void>} work */
  async alone(work) {
    this.cancel();
    const stop = new AbortController();
    this.problems = [];
    this.report({ text: "", stop });
    try {
      await work(stop);
    } catch (error) {
      if (!stop.signal.aborted) this.problems.push(causeOf(error));
    }
    if (this.progress?.stop === stop) this.cancel();
  }

  /**
   * @param {Review} review
   * @param {Game} [game]
   */
  async keep(review, game) {
    await store(review, game).catch((error) => (this.problems = [tell("notKept", { cause: causeOf(error) })]));
  }

  /** @param {Wish} wish */
  start({ source, player, effort }) {
    return this.alone(async (stop) => {
      /** @type {Order & {messages: string[]}} */
      let order = { name: "", pgn: new Uint8Array(), player, config: { ...config, effort }, messages: [], ...source };
      if ("typed" in source) {
        this.report({ text: tell("fetching"), stop });
        const { name, user, pgn, messages } = await download({ ...source, player }, stop.signal);
        order = { ...order, name, pgn: new TextEncoder().encode(pgn), player: user ?? player, messages };
      }
      const blank = { title: "", index: words.index, annotated: "", rejected: "", isFinished: false };
      const review = { ...order, ...blank, id: Date.now().toString(36), format: FORMAT, created: Date.now() };
      await this.analyse(review, stop);
      await this.findPuzzles(review, stop);
    });
  }

  /**
   * @param {Review} review
   * @param {AbortController} stop
   */
  async analyse(review, stop) {
    this.subject = review;
    /** @type {Game[]} */
    const pages = [];
    try {
      for await (const part of client.run(review.name, review.pgn, ["pgn", "page"], { ...review, signal: stop.signal })) {
        const { done, games, page } = part;
        review.annotated += part.pgn ?? "";
        review.rejected += part.rejected ?? "";
        review.messages.push(...part.messages);
        this.report({ text: tell("running", { number: Math.min(done + 1, games), count: games }), done, games, stop });
        if (!page) continue;
        pages.push(page);
        review.index = part.index;
        review.title = review.player ?? `${pages[0].white} – ${pages[0].black}`;
        [this.review, this.games] = [review, pages];
        await this.keep(review, page);
        this.dispatchEvent(new Event("game"));
      }
    } finally {
      // With no game to show them beside, the messages are all that there is to say.
      if (!pages.length && !stop.signal.aborted) this.problems.push(...review.messages);
    }
    review.isFinished = true;
    if (pages.length) await this.keep(review);
    else stop.abort();
  }

  /**
   * @param {Review} review
   * @param {AbortController} stop
   */
  async findPuzzles(review, stop) {
    this.subject = review;
    let puzzles = "";
    for await (const { done, games, ...part } of client.run(review.name, review.annotated, ["puzzles"], { ...review, signal: stop.signal })) {
      puzzles += part.puzzles ?? "";
      this.report({ text: tell("setting", { number: Math.min(done + 1, games), count: games }), done, games, stop });
    }
    review.puzzles = puzzles;
    await this.keep(review);
  }
}

export const runner = new Runner();
