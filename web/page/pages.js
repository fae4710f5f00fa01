// Which page the address shows, with its header, and with the scroll and focus that it was left with.

import { href, lastVisit, readAddress, remember, writeAddress } from "./address.js";
import { button, byId, fill, html, icon, index, isSingleGame, numberedGames, say } from "./dom.js";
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
   * @param {Loader} load Games are counted from 1.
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

  /**
   * For an index that has changed. A game that is being read stays as it is, unless it has changed too.
   * @param {string} stamp Differs between two states of the game on show.
   */
  refresh(stamp) {
    if (this.signal?.aborted) return;
    const { view } = this;
    const typing = document.activeElement?.closest("#view :is(input, select, form)");
    if (view && stamp === view.game.packed + view.game.side + view.game.story) this.showHeader(view.game);
    else if (typing && !view) typing.addEventListener("focusout", () => setTimeout(() => this.view || this.refresh(""), 500), { once: true });
    else this.route(true);
  }

  leave() {
    const visit = { hash: this.shown.hash, scroll: scrollY, focus: document.activeElement?.id };
    remember("sessionStorage", `${this.name}#${this.shown.game}`, JSON.stringify(visit));
  }

  /** @param {string} hash */
  keepPlace(hash) {
    this.shown.hash = hash;
    writeAddress(hash);
  }

  async route(isAnew = false) {
    const [address, turn, hash] = [readAddress(), ++this.turn, location.hash || "#"];
    const wanted = isSingleGame() ? 1 : numberedGames().some((it) => it.number === address.game) ? address.game : 0;
    if (this.view && wanted === this.shown.game && !isAnew) return this.view.show(address);
    const data = (wanted && (await this.load(wanted))) || null;
    const [game, extras] = [data ? wanted : 0, data && (await unpacked(data.packed))];
    const [notices, tools] = [(await this.coach?.notices(data)) ?? [], (await this.coach?.tools(data)) ?? []];
    if (turn !== this.turn) return;
    this.leave();
    this.view?.close();
    this.shown = { game, hash };
    const keepPlace = (/** @type {string} */ place) => this.keepPlace(place);
    this.view = data && extras && new GameView(game, data, extras, keepPlace, this.coach);
    this.showHeader(data);
    const gone = address.game > 0 && !game && html("p", { id: "gone", class: "notice", role: "alert" }, say("noSuchGame", { number: String(address.game) }));
    fill(byId("view"), [gone, ...notices, this.view?.element ?? overview(address.more, keepPlace), html("div", { class: "tools" }, ...tools)]);
    scrollTo(0, 0);
    this.view?.show(address);
    const visit = lastVisit(game);
    if (address.more.has("show") && !isAnew) document.getElementById(`part-${address.more.get("show")}`)?.scrollIntoView();
    else if (visit.hash === hash && !this.view?.trial) {
      document.getElementById(visit.focus ?? "")?.focus({ preventScroll: true });
      scrollTo(0, visit.scroll ?? 0);
    }
  }

  /** @param {Game | null} game */
  showHeader(game) {
    const { player } = index;
    const title = game ? [`${game.white} – ${game.black}, `, html("span", { class: "result" }, game.result)] : [player?.title ?? say("title")];
    const details = game ? [game.occasion, game.opening].filter(Boolean).join(" · ") : player?.overview.join(" ");
    const up = say(player ? "plan" : "games");
    const heading = html("h1", {}, ...title);
    document.title = heading.textContent ?? "";
    fill(byId("top"), [
      html("div", {}, heading, html("p", { class: "faint" }, details)),
      game && !isSingleGame() && html("a", { id: "up", class: "button", href: lastVisit(0).hash ?? href(0), "aria-label": up }, icon("M4 6h16M4 12h16M4 18h16"), html("span", {}, up)),
      (game ? game.book : index.paper !== undefined) && button("print", () => this.printer.print(), "M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7z"),
      themeSwitch(),
    ]);
  }
}
