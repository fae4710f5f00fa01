// The board: drawing a frame, and letting the player move by pointer or by keyboard.

import { fill, html, markClass, say, svg } from "./dom.js";

/**
 * @typedef {object} Scene
 * @property {Frame} frame
 * @property {string[]} shapes
 * @property {string} [mark]
 * @property {Choice[]} [choices] The moves that may be made; without them the board is only looked at.
 * @property {boolean} [isOptional] No move is asked for, so the arrow keys are the board's only after Enter.
 */

/**
 * @param {string} board The first field of a FEN.
 * @returns {Map<string, string>} Pieces by square.
 */
export function piecesOf(board) {
  const cells = [...board.replace(/\d/g, (count) => ".".repeat(Number(count))).replaceAll("/", "")];
  const placed = cells.map((piece, at) => /** @type {const} */ (["abcdefgh"[at % 8] + (8 - (at >> 3)), piece]));
  return new Map(placed.filter(([, piece]) => piece !== "."));
}

/** In milliseconds. */
const SLIDE = 200;

/**
 * Each piece that has arrived on a square, with the nearest square that such a piece has left.
 * @param {string} before
 * @param {string} after
 */
function journeys(before, after) {
  const [was, now] = [piecesOf(before), piecesOf(after)];
  const left = [...was].filter(([square, piece]) => now.get(square) !== piece);
  const distance = (/** @type {string} */ a, /** @type {string} */ b) => Math.hypot(a.charCodeAt(0) - b.charCodeAt(0), a.charCodeAt(1) - b.charCodeAt(1));
  return [...now].flatMap(([to, piece]) => {
    const [nearest] = left.filter(([, other]) => other === piece).sort((a, b) => distance(a[0], to) - distance(b[0], to));
    return was.get(to) !== piece && nearest ? [{ from: nearest[0], to }] : [];
  });
}

export class Board {
  /** @param {(candidates: Choice[]) => void} onMove Given several candidates for a promotion. */
  constructor(onMove) {
    this.onMove = onMove;
    this.flipped = false;
    /** @type {Scene} */
    this.scene = { frame: { board: "", last: "", label: "" }, shapes: [] };
    this.picked = "";
    this.cursor = "";
    /** @type {{journeys: {from: string, to: string}[], since: number}} */
    this.sliding = { journeys: [], since: 0 };
    /** Where the player has just put a piece down. It is there already, and does not slide. */
    this.droppedOn = "";
    this.element = svg("svg", {
      id: "board",
      viewBox: "0 0 800 800",
      role: "application",
      "aria-label": say("board"),
      tabindex: 0,
      pointerdown: (/** @type {PointerEvent} */ event) => this.press(event),
      pointermove: (/** @type {PointerEvent} */ event) => this.drag(event),
      pointerup: (/** @type {PointerEvent} */ event) => this.release(event),
      pointercancel: () => this.drop(),
      contextmenu: () => this.drop(),
      keydown: (/** @type {KeyboardEvent} */ event) => this.key(event),
    });
  }

  /** @param {Scene} scene */
  show(scene) {
    const moved = journeys(this.scene.frame.board, scene.frame.board).filter((it) => it.to !== this.droppedOn);
    if (scene.frame.board !== this.scene.frame.board) this.sliding = { journeys: moved, since: performance.now() };
    this.scene = scene;
    this.droppedOn = "";
    this.picked = this.cursor = "";
    this.draw();
  }

  /** @param {Choice[]} choices Moves that may be made in the scene on show. */
  offer(choices) {
    Object.assign(this.scene, { choices, isOptional: true });
    this.draw();
  }

  /** @param {string} square */
  corner(square) {
    const [file, rank] = [square.charCodeAt(0) - 97, Number(square[1]) - 1];
    return this.flipped ? { x: 700 - file * 100, y: rank * 100 } : { x: file * 100, y: 700 - rank * 100 };
  }

  /** @param {{x: number, y: number}} point */
  squareAt({ x, y }) {
    const [column, row] = [x, y].map((at) => Math.min(7, Math.max(0, Math.floor(at / 100))));
    return "abcdefgh"[this.flipped ? 7 - column : column] + (this.flipped ? row + 1 : 8 - row);
  }

  /** @param {PointerEvent} event */
  pointOf(event) {
    const box = this.element.getBoundingClientRect();
    return { x: ((event.clientX - box.left) * 800) / box.width, y: ((event.clientY - box.top) * 800) / box.height };
  }

  /** @param {string} square */
  movesFrom(square) {
    return square ? (this.scene.choices ?? []).filter((it) => it.last.startsWith(square)) : [];
  }

  /** @param {string} square A king castles by going to its new square, unless it could also walk there, or onto its rook. */
  choose(square) {
    const moves = this.movesFrom(this.picked);
    const plain = moves.filter((it) => !it.castles && it.last.slice(2, 4) === square);
    const candidates = plain.length ? plain : moves.filter((it) => it.castles?.includes(square));
    if (candidates.length) return this.onMove(candidates);
    this.picked = this.movesFrom(square).length ? square : "";
    this.draw();
  }

  /** Puts the piece that is held back. */
  drop() {
    this.picked = "";
    this.draw();
  }

  /** @param {PointerEvent} event */
  press(event) {
    if (!this.scene.choices) return;
    if (event.button !== 0 || event.ctrlKey) return this.drop();
    this.element.setPointerCapture(event.pointerId);
    this.cursor = "";
    this.choose(this.squareAt(this.pointOf(event)));
  }

  /** @param {PointerEvent} event */
  drag(event) {
    const piece = event.buttons ? this.element.querySelector(`[data-on="${this.picked}"]`) : null;
    const { x, y } = this.pointOf(event);
    piece?.setAttribute("x", String(x - 50));
    piece?.setAttribute("y", String(y - 50));
    if (piece?.nextSibling) this.element.append(piece);
  }

  /** @param {PointerEvent} event */
  release(event) {
    if (!this.picked) return;
    const { x, y } = this.pointOf(event);
    if (event.button !== 0 || Math.min(x, y) < 0 || Math.max(x, y) >= 800) return this.drop();
    const square = this.squareAt({ x, y });
    this.droppedOn = square === this.picked ? "" : square;
    this.choose(square);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const steps = { ArrowLeft: [-100, 0], ArrowRight: [100, 0], ArrowUp: [0, -100], ArrowDown: [0, 100] };
    const step = steps[/** @type {keyof steps} */ (event.key)];
    if (!this.scene.choices || !(step || event.key === "Enter" || event.key === " ")) return;
    const isWaking = this.scene.isOptional && !this.cursor;
    if (isWaking && step) return;
    event.preventDefault();
    event.stopPropagation();
    const { x, y } = this.corner(this.cursor || "e4");
    this.cursor = this.squareAt(step && this.cursor ? { x: x + step[0], y: y + step[1] } : { x, y });
    this.element.setAttribute("aria-label", `${say("board")} ${this.cursor}`);
    if (step || isWaking) this.draw();
    else this.choose(this.cursor);
  }

  /**
   * @param {string} square
   * @param {string} kind
   */
  tile(square, kind) {
    return square ? svg("rect", { ...this.corner(square), width: 100, height: 100, class: kind }) : null;
  }

  /** @param {string} shape As in a PGN: `Rg3` or `Gf8c5`. */
  shape(shape) {
    const [colour, from] = [{ R: "red", B: "blue", Y: "yellow" }[shape[0]] ?? "green", this.corner(shape.slice(1))];
    if (shape.length === 3 || shape.slice(1, 3) === shape.slice(3)) return svg("circle", { cx: from.x + 50, cy: from.y + 50, r: 45, class: `ring ${colour}` });
    const to = this.corner(shape.slice(3));
    const tip = Math.hypot(to.x - from.x, to.y - from.y) - 18;
    const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    return svg("path", {
      class: `arrow ${colour}`,
      d: `M24 -8H${tip - 34}V-22L${tip} 0L${tip - 34} 22V8H24z`,
      transform: `translate(${from.x + 50} ${from.y + 50}) rotate(${angle})`,
    });
  }

  squares() {
    return Array.from({ length: 64 }, (_, at) => {
      const [x, y] = [(at % 8) * 100, (at >> 3) * 100];
      const [square, isLight] = [this.squareAt({ x, y }), (x + y) % 200 === 0];
      const ink = isLight ? "dark" : "light";
      return [
        this.tile(square, isLight ? "light" : "dark"),
        x === 0 && svg("text", { x: 5, y: y + 19, class: ink }, square[1]),
        y === 700 && svg("text", { x: x + 85, y: 794, class: ink }, square[0]),
      ];
    }).flat();
  }

  draw() {
    const { frame, shapes, mark, choices } = this.scene;
    const pieces = [...piecesOf(frame.board)].map(([square, piece]) => {
      const kind = `piece ${piece < "a" ? "white" : "black"}`;
      const place = { ...this.corner(square), width: 100, height: 100, "data-on": square };
      return svg("use", { ...place, href: `#${piece.toLowerCase()}`, class: kind });
    });
    const targets = this.movesFrom(this.picked).map((move) => {
      const { x, y } = this.corner(move.castles?.at(-1) ?? move.last.slice(2));
      return svg("circle", { cx: x + 50, cy: y + 50, r: 15, class: "picked" });
    });
    const landed = frame.last.slice(2, 4);
    const badge = () => {
      const { x, y } = this.corner(landed);
      const transform = `translate(${Math.min(x + 90, 778)} ${Math.max(y + 10, 22)})`;
      return svg("g", { class: `badge ${markClass(mark ?? "")}`, transform }, svg("circle", { r: 20 }), svg("text", { y: 8 }, mark));
    };
    this.element.setAttribute("class", choices ? "board live" : "board");
    fill(this.element, [
      ...this.squares(),
      this.tile(frame.last.slice(0, 2), "last"),
      this.tile(landed, "last"),
      this.tile(this.picked, "picked"),
      ...pieces,
      ...targets,
      ...shapes.map((shape) => this.shape(shape)),
      mark && landed && badge(),
      this.tile(this.cursor, "cursor"),
    ]);
    this.slide();
  }

  /** The board may be drawn anew in mid-slide, so each slide goes on from where it had come to. */
  slide() {
    const elapsed = performance.now() - this.sliding.since;
    if (elapsed >= SLIDE || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const { from, to } of this.sliding.journeys) {
      const [start, end] = [this.corner(from), this.corner(to)];
      const transform = [`translate(${start.x - end.x}px, ${start.y - end.y}px)`, "none"];
      this.element.querySelector(`[data-on="${to}"]`)?.animate({ transform }, { duration: SLIDE, delay: -elapsed, easing: "ease-out" });
    }
  }
}

/**
 * A small board that is only looked at, beside its words.
 * @param {Point} point
 * @param {import("./dom.js").Child} title
 */
export function pointFigure({ board, last, shapes, flipped, caption, text }, title = caption) {
  const small = new Board(() => {});
  small.flipped = flipped;
  small.show({ frame: { board, last, label: "" }, shapes });
  const picture = svg("svg", { class: "board", viewBox: "0 0 800 800", role: "img", "aria-label": caption }, ...small.element.children);
  // The board's own pieces are found by their squares, and these are none of them.
  picture.querySelectorAll("[data-on]").forEach((it) => it.removeAttribute("data-on"));
  return html("figure", { class: "point" }, picture, html("figcaption", {}, html("strong", {}, title), html("p", {}, text)));
}
