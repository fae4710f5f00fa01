// Which page the address shows, with its header, and with the scroll and focus that it was left with.

import { href, readAddress, remember, writeAddress } from "./address.js";
import { button, byId, fill, html, icon, index, say } from "./dom.js";
import { GameView } from "./game.js";
import { overview } from "./overview.js";
import { Printer } from "./print.js";

export function themeSwitch() {
  const { style } = document.documentElement;
  style.colorScheme = remember("localStorage", "theme") ?? style.colorScheme;
  const click = () => {
    const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    style.colorScheme = isDark ? "light" : "dark";
    remember("localStorage", "theme", style.colorScheme);
  };
  return button("theme", click, "M12 3a9 9 0 1 0 9 9 7 7 0 0 1-9-9z");
}

/**
 * @param {string} packed JSON, in gzip and base 64.
 * @returns {Promise<Record<number, Extras>>}
 */
export function unpacked(packed) {
  const bytes = Uint8Array.from(atob(packed), (sign) => sign.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

export class Pages {
  /**
   * @param {(number: number) => Game | Promise<Game>} load Games are counted from 1.
   * @param {Coach | null} coach An engine to ask about any move, where there is one.
   * @param {AbortSignal} [signal] Ends the pages, where something else takes their place.
   */
  constructor(load, coach = null, signal = undefined) {
    this.load = load;
    this.coach = coach;
    this.signal = signal;
    /** @type {GameView | null} */
    this.view = null;
    /** The game on show, 0 for the overview, and the address that it has there. */
    this.shown = { game: -1, hash: "" };
    this.turn = 0;
    this.printer = new Printer(load, () => this.view, signal);
    history.scrollRestoration = "manual";
    /** Its own, since the address may have moved on by the time that it is left. */
    this.name = location.pathname + location.search;
    addEventListener("hashchange", () => this.route(), { signal });
    addEventListener("pagehide", () => this.leave(), { signal });
    addEventListener("keydown", (event) => this.view?.press(event), { signal });
    signal?.addEventListener("abort", () => {
      this.turn++;
      this.leave();
      this.view?.close();
    });
  }

  /** For an index that has grown. A game that is being read stays as it is. */
  refresh() {
    if (this.signal?.aborted) return;
    // A plan from one game stood beside it.
    this.view?.element.querySelectorAll(".weakness").forEach((card) => card.remove());
    const filters = document.activeElement?.closest(".filters");
    if (this.view) this.showHeader(this.view.game);
    else if (filters) filters.addEventListener("focusout", () => setTimeout(() => this.refresh(), 500), { once: true });
    else this.route();
  }

  /** @param {number} game */
  key(game) {
    return `${this.name}#${game}`;
  }

  /**
   * @param {number} game
   * @returns {{hash?: string, scroll?: number, focus?: string}}
   */
  lastVisit(game) {
    return JSON.parse(remember("sessionStorage", this.key(game)) ?? "{}");
  }

  leave() {
    const visit = { hash: this.shown.hash, scroll: scrollY, focus: document.activeElement?.id };
    remember("sessionStorage", this.key(this.shown.game), JSON.stringify(visit));
  }

  /** @param {string} hash */
  keepPlace(hash) {
    this.shown.hash = hash;
    writeAddress(hash);
  }

  async route() {
    const [address, turn, hash] = [readAddress(), ++this.turn, location.hash || "#"];
    const game = index.games.length === 1 ? 1 : address.game <= index.games.length ? address.game : 0;
    if (this.view && game === this.shown.game) return this.view.show(address);
    const data = game ? await this.load(game) : null;
    const extras = data && (await unpacked(data.packed));
    if (turn !== this.turn) return;
    this.leave();
    this.view?.close();
    this.shown = { game, hash };
    const keepPlace = (/** @type {string} */ place) => this.keepPlace(place);
    this.view = data && extras && new GameView(game, data, extras, keepPlace, this.coach);
    this.showHeader(data);
    fill(byId("view"), [this.view?.element ?? overview(address.more, keepPlace)]);
    scrollTo(0, 0);
    this.view?.show(address);
    const visit = this.lastVisit(game);
    if (visit.hash !== hash) return;
    document.getElementById(visit.focus ?? "")?.focus({ preventScroll: true });
    scrollTo(0, visit.scroll ?? 0);
  }

  /** @param {Game | null} game */
  showHeader(game) {
    const { player, games } = index;
    const title = game ? [`${game.white} – ${game.black}, `, html("span", { class: "result" }, game.result)] : [player?.title ?? say("title")];
    const details = game ? [game.occasion, game.opening].filter(Boolean).join(" · ") : player?.overview.join(" ");
    const up = say(player ? "plan" : "games");
    const heading = html("h1", {}, ...title);
    document.title = heading.textContent ?? "";
    fill(byId("top"), [
      html("div", {}, heading, html("p", { class: "faint" }, details)),
      game && games.length > 1 && html("a", { id: "up", class: "button", href: this.lastVisit(0).hash ?? href(0), "aria-label": up }, icon("M4 6h16M4 12h16M4 18h16"), html("span", {}, up)),
      (game ? game.book : index.paper !== undefined) && button("print", () => this.printer.print(), "M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7z"),
      themeSwitch(),
    ]);
  }
}
