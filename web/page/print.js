// Printing the page gives the book: of the game on show, or else of the plan and all the games.

import { html, index, isSingleGame, numberedGames, say } from "./dom.js";

/** What the library sets a book in. A library of games that was imported could hold anything else. */
const PARTS = "div, section, header, h1, h2, p, b, i, br, span, ul, li, table, tbody, tr, td, figure, figcaption, svg, g, use, path, circle, text";

/** @param {string} markup */
function parsed(markup) {
  const { content } = Object.assign(html("template"), { innerHTML: markup });
  content.querySelectorAll(`:not(${PARTS})`).forEach((it) => it.remove());
  return content;
}

export class Printer {
  /**
   * @param {Loader} load
   * @param {() => import("./game.js").GameView | null} view
   * @param {AbortSignal} [signal]
   */
  constructor(load, view, signal) {
    this.load = load;
    this.view = view;
    /** @type {Map<number, Game | undefined>} A browser prints at once, so games that come from storage are fetched beforehand. */
    this.fetched = new Map();
    addEventListener("beforeprint", () => this.set(), { signal });
    addEventListener("afterprint", () => document.getElementById("paper")?.remove(), { signal });
  }

  async print() {
    if (!this.view()) for (const { number } of numberedGames()) this.fetched.set(number, await this.load(number));
    window.print();
  }

  set() {
    const view = this.view();
    const numbers = view ? [view.number] : numberedGames().map((it) => it.number);
    const chapters = numbers.flatMap((number) => {
      const game = view?.game ?? this.fetched.get(number) ?? this.load(number);
      return game && "book" in game && game.book ? [html("article", {}, html("p", { class: "number" }, say("game", { number: String(number) })), parsed(game.book))] : [];
    });
    const plan = index.paper && (!view || isSingleGame()) && parsed(index.paper);
    document.getElementById("paper")?.remove();
    if (plan || chapters.length) document.body.append(html("div", { id: "paper", class: "paper" }, plan, ...chapters));
  }
}
