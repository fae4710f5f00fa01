// Printing the page gives the book: of the game on show, or else of the plan and all the games.

import { html, index, say } from "./dom.js";

/** @param {string} markup Set by the library, which has escaped all text in it. */
function parsed(markup) {
  return Object.assign(html("template"), { innerHTML: markup }).content;
}

export class Printer {
  /**
   * @param {(number: number) => Game | Promise<Game>} load
   * @param {() => import("./game.js").GameView | null} view
   * @param {AbortSignal} [signal]
   */
  constructor(load, view, signal) {
    this.load = load;
    this.view = view;
    /** @type {Game[]} A browser prints at once, so games that come from storage are fetched beforehand. */
    this.fetched = [];
    addEventListener("beforeprint", () => this.set(), { signal });
    addEventListener("afterprint", () => document.getElementById("paper")?.remove(), { signal });
  }

  async print() {
    if (!this.view()) this.fetched = await Promise.all(index.games.map((_, at) => this.load(at + 1)));
    window.print();
  }

  set() {
    const view = this.view();
    const numbers = view ? [view.number] : index.games.map((_, at) => at + 1);
    const chapters = numbers.flatMap((number) => {
      const game = view?.game ?? this.fetched[number - 1] ?? this.load(number);
      return "book" in game && game.book ? [html("article", {}, html("p", { class: "number" }, say("game", { number: String(number) })), parsed(game.book))] : [];
    });
    const plan = index.paper && (!view || index.games.length === 1) && parsed(index.paper);
    document.getElementById("paper")?.remove();
    if (plan || chapters.length) document.body.append(html("div", { id: "paper", class: "paper" }, plan, ...chapters));
  }
}
