// One game: the board and everything that moves with it.

import { Board } from "./board.js";
import { Chart } from "./charts.js";
import { button, card, duration, fill, html, markClass, say, table } from "./dom.js";
import { commentPanel, linePanel, tryPanel } from "./panel.js";

export class GameView {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    /** How many moves of the game are on the board. */
    this.ply = 0;
    /** @type {{frames: Frame[], at: number} | null} A side line that is being stepped through. */
    this.line = null;
    this.board = new Board((candidates) => this.answer(candidates));
    this.board.flipped = game.flipped;
    this.seats = [html("div", { class: "seat" }), html("div", { class: "seat" })];
    this.panel = html("section", { id: "panel", class: "card", "aria-live": "polite", tabindex: -1 });
    this.moveButtons = game.moves.map((move, at) => this.jump(at, move.san + move.mark));
    this.moveList = html("div", { class: "moves" }, ...this.moveRows());
    const go = (/** @type {number} */ ply) => this.go(ply);
    this.charts = [new Chart(game, "eval", say("evaluation"), go)];
    if (game.moves.some((move) => move.spent !== null)) this.charts.push(new Chart(game, "time", say("clock"), go));
    this.element = html("div", { class: "game" }, this.boardColumn(), this.sideColumn());
  }

  /** @returns {Move | undefined} */
  get move() {
    return this.game.moves[this.ply - 1];
  }

  /**
   * @param {number} at
   * @param {string} label
   */
  jump(at, label) {
    return html("button", { type: "button", class: markClass(this.game.moves[at].mark), click: () => this.go(at + 1) }, label);
  }

  moveRows() {
    return this.game.moves.flatMap((move, at, moves) => {
      const startsRow = move.white || at === 0 || Boolean(moves[at - 1].comment);
      this.moveButtons[at].tabIndex = -1;
      return [
        startsRow && html("span", { class: "faint" }, String(move.number)),
        startsRow && !move.white && html("span"),
        this.moveButtons[at],
        move.comment && html("p", { class: "remark faint" }, move.comment),
      ];
    });
  }

  boardColumn() {
    const controls = html(
      "div",
      { class: "controls" },
      button("start", () => this.go(0), "M6 5v14M18 5l-7 7 7 7"),
      button("back", () => this.step(-1), "M15 5l-7 7 7 7"),
      button("forward", () => this.step(1), "M9 5l7 7-7 7"),
      button("end", () => this.go(Infinity), "M18 5v14M6 5l7 7-7 7"),
      button("flip", () => this.flip(), "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4"),
    );
    return html("div", { class: "table" }, this.seats[0], this.board.element, this.seats[1], controls);
  }

  sideColumn() {
    const { moments, moves, figures, story } = this.game;
    const chips = moments.map((at) => this.jump(at, moves[at].label));
    const [evaluation, clock] = this.charts.map((chart) => chart.element);
    return html(
      "div",
      { class: "stack" },
      this.panel,
      card(say("moments"), story && html("p", { id: "story" }, story), evaluation, html("div", { id: "moments", class: "row" }, ...(chips.length ? chips : [say("noMoments")]))),
      html("div", { class: "pair" }, card(say("moves"), this.moveList), html("section", { class: "card" }, table("figures", ["", say("white"), say("black")], figures))),
      clock && card(say("clock"), clock),
    );
  }

  /**
   * Replaces the panel without losing a keyboard user's place.
   * @param {import("./dom.js").Child[]} children
   */
  showPanel(children) {
    const hadFocus = this.panel.contains(document.activeElement);
    fill(this.panel, children);
    if (hadFocus) this.panel.focus({ preventScroll: true });
  }

  /** @param {number} ply */
  go(ply) {
    this.moveButtons[this.ply - 1]?.removeAttribute("aria-current");
    this.ply = Math.max(0, Math.min(ply, this.game.moves.length));
    this.line = null;
    const { move } = this;
    this.board.show({ frame: move ?? this.game.start, shapes: move?.shapes ?? [], mark: move?.mark });
    this.showPanel(commentPanel(this, move));
    this.charts.forEach((chart) => chart.mark(this.ply));
    this.showSeats();
    const current = this.moveButtons[this.ply - 1];
    current?.setAttribute("aria-current", "true");
    this.moveList.scrollTop = (current?.offsetTop ?? 0) - 70;
  }

  showSeats() {
    this.seats.forEach((seat, at) => {
      const white = (at === 1) !== this.board.flipped;
      const clock = this.game.moves.slice(Math.max(0, this.ply - 2), this.ply).find((move) => move.white === white)?.clock;
      const left = typeof clock === "number" && html("span", { class: "faint" }, say("left", { time: duration(clock) }));
      fill(seat, [html("span", {}, white ? this.game.white : this.game.black), left]);
    });
  }

  /** @param {number} by */
  step(by) {
    if (!this.line) this.go(this.ply + by);
    else if (this.line.at + by < 0) this.go(this.ply);
    else this.follow(this.line.frames, Math.min(this.line.at + by, this.line.frames.length - 1));
  }

  flip() {
    this.board.flipped = !this.board.flipped;
    this.board.draw();
    this.showSeats();
  }

  /**
   * @param {Frame[]} frames
   * @param {number} at
   */
  follow(frames, at) {
    if (!this.move) return;
    this.line = { frames, at };
    this.board.show({ frame: frames[at], shapes: [] });
    this.showPanel(linePanel(this, this.move, this.line));
  }

  tryAgain() {
    if (!this.move?.tries.length) return;
    this.line = null;
    this.board.show({ frame: this.game.moves[this.ply - 2] ?? this.game.start, shapes: [], tries: this.move.tries });
    this.showPanel(tryPanel(this, this.move, []));
    this.board.element.focus();
  }

  /** @param {Try[]} tried */
  answer(tried) {
    if (!this.move) return;
    if (tried.length === 1) this.board.show({ frame: tried[0], shapes: tried[0].shapes });
    this.showPanel(tryPanel(this, this.move, tried));
    this.panel.querySelector("button")?.focus({ preventScroll: true });
  }

  /**
   * @param {string} key
   * @returns {boolean} Whether the key has a meaning here.
   */
  press(key) {
    const plies = this.game.moments.map((at) => at + 1);
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      arrowleft: () => this.step(-1),
      arrowright: () => this.step(1),
      home: () => this.go(0),
      end: () => this.go(Infinity),
      escape: () => this.go(this.ply),
      f: () => this.flip(),
      t: () => this.tryAgain(),
      n: () => this.go(plies.find((ply) => ply > this.ply) ?? this.ply),
      p: () => this.go(plies.findLast((ply) => ply < this.ply) ?? this.ply),
    };
    actions[key.toLowerCase()]?.();
    return key.toLowerCase() in actions;
  }
}
