// The evaluation and clock graphs. A click on either goes to that move.

import { markClass, svg } from "./dom.js";

const WIDTH = 600;

export class Chart {
  /**
   * @param {Game} game
   * @param {"eval" | "time"} kind
   * @param {string} label
   * @param {(ply: number) => void} go Ply 0 is the start.
   */
  constructor(game, kind, label, go) {
    const height = kind === "eval" ? 110 : 64;
    this.step = WIDTH / Math.max(1, game.moves.length);
    this.now = svg("line", { class: "now", y1: 0, y2: height });
    const click = (/** @type {MouseEvent} */ event) => {
      const box = this.element.getBoundingClientRect();
      go(Math.round(((event.clientX - box.left) / box.width) * game.moves.length));
    };
    const marks = kind === "eval" ? this.evaluation(game, height) : this.times(game, height);
    const middle = svg("line", { class: "middle", x1: 0, x2: WIDTH, y1: height / 2, y2: height / 2 });
    const attributes = { id: kind, class: `chart ${kind}`, viewBox: `0 0 ${WIDTH} ${height}`, role: "img", "aria-label": label, click };
    this.element = svg("svg", attributes, marks[0], middle, this.now, ...marks.slice(1));
  }

  /**
   * @param {Game} game
   * @param {number} height
   */
  evaluation(game, height) {
    const level = (/** @type {number} */ chance) => 5 + ((height - 10) * (100 - chance)) / 100;
    const chances = [game.startChance, ...game.moves.map((move) => move.chance)];
    const outline = chances.map((chance, ply) => `L${ply * this.step} ${level(chance)}`).join("");
    const dots = game.moves.flatMap((move, at) => {
      const dot = { cx: (at + 1) * this.step, cy: level(move.chance), r: 4.5, class: markClass(move.mark) };
      return move.mark && move.mark !== "?!" ? [svg("circle", dot)] : [];
    });
    return [svg("path", { class: "white", d: `M0 ${height}${outline}V${height}z` }), ...dots];
  }

  /**
   * White's thinking time upwards, Black's downwards.
   * @param {Game} game
   * @param {number} height
   */
  times(game, height) {
    const longest = game.moves.reduce((most, move) => Math.max(most, move.spent ?? 0), 1);
    return game.moves.map((move, at) => {
      const size = Math.max(1, (Math.sqrt((move.spent ?? 0) / longest) * height) / 2);
      const place = { x: (at + 0.25) * this.step, y: height / 2 - (move.white ? size : 0) };
      return svg("rect", { ...place, width: this.step * 1.5, height: size, class: move.white ? "white" : "black" });
    });
  }

  /** @param {number} ply */
  mark(ply) {
    this.now.setAttribute("x1", String(ply * this.step));
    this.now.setAttribute("x2", String(ply * this.step));
  }
}
