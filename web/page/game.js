// One game: the board and everything that moves with it.

import { href, lastVisit, whole } from "./address.js";
import { Board } from "./board.js";
import { Chart } from "./charts.js";
import { button, card, duration, fill, html, icon, index, isSingleGame, markClass, primary, row, say, table } from "./dom.js";
import { Lesson, drillHref, tutor } from "./lessons.js";
import { planCards } from "./overview.js";
import { commentPanel, linePanel } from "./panel.js";
import { Trial } from "./trial.js";

export class GameView {
  /**
   * @param {number} number
   * @param {Game} game
   * @param {Record<number, Extras>} allExtras By the index of the move.
   * @param {(hash: string) => void} onPlace
   * @param {Coach | null} coach
   */
  constructor(number, game, allExtras, onPlace, coach) {
    this.number = number;
    this.game = game;
    this.allExtras = allExtras;
    this.onPlace = onPlace;
    this.coach = coach;
    /** How many moves of the game are on the board. */
    this.ply = 0;
    /** @type {number[][]} The side lines that are open, each within the last: its index, and how many of its moves are made. */
    this.path = [];
    /** @type {Trial | null} */
    this.trial = null;
    /** @type {Lesson | null} It is kept while the player looks at the game. */
    this.lesson = null;
    /** @type {string[] | null} Who sits in for White and for Black while a position is played out. */
    this.standIns = null;
    this.mistakes = game.moves.flatMap(({ white }, at) => (allExtras[at]?.riddles.length && game.side !== (white ? "black" : "white") ? [{ game: number, index: at }] : []));
    this.board = new Board((choices) => (this.trial ? this.trial.play(choices) : coach?.play(this, choices)));
    this.board.flipped = game.flipped;
    this.seats = [html("div", { class: "seat" }), html("div", { class: "seat" })];
    this.panel = html("section", { id: "panel", class: "card", "aria-live": "polite", tabindex: -1 });
    // The second click of a double one would land on whatever has taken the button's place.
    this.panel.addEventListener("click", (event) => event.detail > 1 && event.target instanceof HTMLButtonElement && event.stopPropagation(), true);
    this.moveButtons = game.moves.map((move, at) => this.jump(at, `move-${at + 1}`, move.san + move.mark));
    game.moves.forEach(({ symbols, mark }, at) => symbols && symbols !== mark && this.moveButtons[at].append(html("i", { class: "own", title: say("owner") }, symbols)));
    this.moveList = html("div", { class: "moves" }, ...this.moveRows());
    const go = (/** @type {number} */ ply) => this.go(ply);
    this.charts = [new Chart(game, "eval", say("evaluation"), go)];
    if (game.moves.some((move) => move.spent !== undefined)) this.charts.push(new Chart(game, "time", say("clock"), go));
    this.element = html("div", { class: "game" }, this.boardColumn(), this.sideColumn());
  }

  /** @returns {Move | undefined} */
  get move() {
    return this.game.moves[this.ply - 1];
  }

  /** The player has turned the board round. */
  get isTurned() {
    return this.board.flipped !== this.game.flipped;
  }

  /** The move on show, as a mistake to be practised. */
  get place() {
    return { game: this.number, index: this.ply - 1, fen: this.frameAt(this.ply - 1).board };
  }

  /** @returns {Extras} */
  get extras() {
    return this.allExtras[this.ply - 1] ?? { lines: [], whyNot: [], riddles: [] };
  }

  /**
   * @param {number} ply
   * @returns {Frame}
   */
  frameAt(ply) {
    return this.game.moves[ply - 1] ?? this.game.start;
  }

  /**
   * @param {number} at
   * @param {string} id
   * @param {string} label
   */
  jump(at, id, label) {
    return html("button", { id, type: "button", class: markClass(this.game.moves[at].mark), click: () => this.go(at + 1) }, label);
  }

  /**
   * @param {number} at The move of the game that the line hangs on.
   * @param {number[][]} path
   * @param {string} label
   * @param {string} [mark]
   */
  lineLink(at, path, label, mark = "") {
    const click = () => {
      this.go(at + 1);
      this.follow(path);
      this.revealPanel();
    };
    return html("button", { type: "button", class: `aside ${markClass(mark)}`, click }, label);
  }

  moveRows() {
    const remarks = this.game.moves.map(({ comment, note }, at) => {
      const variations = (this.allExtras[at]?.lines ?? []).flatMap((line, number) => (line.isOwners ? [this.lineLink(at, [[number, 1]], `(${line.frames.map((it) => it.label + (it.symbols ?? "")).join(" ")})`)] : []));
      const said = [comment && html("p", { class: "remark faint" }, comment), note && html("p", { class: "remark faint own" }, note), variations.length > 0 && html("p", { class: "remark faint own" }, ...variations)];
      return said.filter(Boolean);
    });
    return this.game.moves.flatMap((move, at) => {
      const startsRow = move.white || at === 0 || remarks[at - 1].length > 0;
      this.moveButtons[at].tabIndex = -1;
      return [
        startsRow && html("span", { class: "faint number" }, String(move.number)),
        startsRow && !move.white && html("span"),
        this.moveButtons[at],
        ...remarks[at],
      ];
    });
  }

  boardColumn() {
    /** @type {[Word, Word, string, () => void, string][]} */
    const keys = [
      ["start", "startKey", "Home", () => this.step(-Infinity), "M6 5v14M18 5l-7 7 7 7"],
      ["back", "backKey", "←", () => this.step(-1), "M15 5l-7 7 7 7"],
      ["forward", "forwardKey", "→", () => this.step(1), "M9 5l7 7-7 7"],
      ["end", "endKey", "End", () => this.step(Infinity), "M18 5v14M6 5l7 7-7 7"],
      ["flip", "flipKey", "F", () => this.flip(), "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4"],
    ];
    const control = (/** @type {typeof keys[number]} */ [id, caption, key, click, picture]) => html("button", { id, type: "button", title: `${say(id)} (${key})`, click }, icon(picture), html("small", {}, say(caption)));
    const controls = html("div", { class: "controls" }, ...keys.map(control));
    return html("div", { class: "table" }, this.seats[0], this.board.element, this.seats[1], controls);
  }

  sideColumn() {
    const { moments, moves, figures, story, sideFaults = [] } = this.game;
    const faults = sideFaults.map((it) => html("li", {}, this.lineLink(it.index, it.path, it.label, it.mark), it.comment && html("p", {}, it.comment)));
    const chips = moments.map((at) => this.jump(at, `moment-${at + 1}`, moves[at].label));
    chips.forEach((chip) => chip.addEventListener("click", () => this.revealPanel()));
    const [evaluation, clock] = this.charts.map((chart) => chart.element);
    const learn = this.mistakes.length > 0 && button("learn", () => location.assign(drillHref(this.mistakes[0], "game", this.isTurned)));
    return html(
      "div",
      { class: "stack" },
      this.panel,
      ...(index.player && isSingleGame() ? planCards(index.player) : []),
      card(say("moments"), story && html("p", { id: "story" }, story), evaluation, html("div", { id: "moments", class: "row" }, ...(chips.length ? chips : [say("noMoments")])), learn && row(learn)),
      ...(this.coach?.cards(this) ?? []),
      faults.length > 0 && card(say("sideLines"), html("ul", { id: "sideLines" }, ...faults)),
      html("div", { class: "pair" }, card(say("moves"), this.moveList), html("section", { class: "card" }, table("figures", ["", say("white"), say("black")], figures))),
      clock && card(say("clock"), clock),
      html("p", { class: "faint keys" }, say("keys")),
    );
  }

  /**
   * Replaces the panel without losing a keyboard user's place.
   * @param {import("./dom.js").Child[]} children
   * @param {boolean} takesFocus
   */
  showPanel(children, takesFocus = false) {
    const focused = this.panel.contains(document.activeElement) ? document.activeElement : null;
    const resume = this.lesson && !this.trial && row(primary(button("resume", () => this.goOn(Boolean(this.lesson?.isOver)))));
    fill(this.panel, [...children, resume]);
    const wanted = takesFocus ? this.panel.querySelector(".primary") ?? this.panel.querySelector("button") : focused && (document.getElementById(focused.id) ?? this.panel);
    if (wanted instanceof HTMLElement) wanted.focus({ preventScroll: true });
    if (this.trial) this.revealPanel();
  }

  /** The page may have been scrolled to the moves, and on a phone the board covers what is above them. */
  revealPanel() {
    const [panel, board] = [this.panel, this.board.element].map((it) => it.getBoundingClientRect());
    if (panel.left < board.right) scrollBy(0, this.element.getBoundingClientRect().top);
    else this.panel.scrollIntoView({ block: "nearest" });
  }

  /** @param {import("./address.js").Address} address */
  show({ ply, more }) {
    this.board.flipped = this.game.flipped !== more.has("flip");
    const lesson = more.has("learn") ? new Lesson(more.get("learn") ?? "", this.mistakes, whole(more.get("at"))) : null;
    this.lesson = lesson?.places[lesson.at] ? lesson : null;
    this.go(ply);
    const numbers = more.get("line")?.split(".").map(whole) ?? [];
    if (numbers.length) this.follow(numbers.flatMap((line, at) => (at % 2 ? [] : [[line, numbers[at + 1] ?? 1]])));
    if (more.has("own")) this.coach?.replay(this, more.get("own") ?? "");
    if (more.has("try")) this.tryAgain(whole(more.get("try")));
  }

  keepPlace() {
    const { trial, path } = this;
    const line = this.extras.lines[path[0]?.[0]];
    const own = line?.name === "own" && [Number(line.follows), ...line.frames.slice(0, path[0][1]).map((it) => it.last)].join(".");
    const more = {
      flip: this.isTurned && "",
      line: !own && path.length > 0 && path.flat().join("."),
      own,
      try: trial !== null && String(trial.step || ""),
      learn: this.lesson?.name,
      at: this.lesson?.at ? String(this.lesson.at) : undefined,
    };
    this.onPlace(href(this.number, this.ply, more));
  }

  /** Ends whatever has been going on beside the game. */
  close() {
    this.trial?.stop();
    this.trial = null;
    this.path = [];
    this.element.classList.remove("solving");
    this.seat(null);
  }

  /** @param {number} ply */
  go(ply) {
    this.close();
    this.moveButtons[this.ply - 1]?.removeAttribute("aria-current");
    this.ply = Math.max(0, Math.min(ply, this.game.moves.length));
    const frame = this.frameAt(this.ply);
    this.board.show({ frame, shapes: frame.shapes ?? [], mark: this.move?.mark });
    this.showPanel(commentPanel(this));
    this.charts.forEach((chart) => chart.mark(this.ply));
    this.showSeats();
    const current = this.moveButtons[this.ply - 1];
    current?.setAttribute("aria-current", "true");
    this.moveList.scrollTop = (current?.offsetTop ?? 0) - 70;
    this.coach?.offer(this, this.walk([])?.frames ?? []);
    this.keepPlace();
  }

  /** @param {string[] | null} standIns */
  seat(standIns) {
    this.standIns = standIns;
    this.showSeats();
  }

  showSeats() {
    this.seats.forEach((seat, at) => {
      const white = (at === 1) !== this.board.flipped;
      if (this.standIns) return fill(seat, [html("span", {}, this.standIns[Number(!white)])]);
      const clock = this.game.moves.slice(Math.max(0, this.ply - 2), this.ply).find((move) => move.white === white)?.clock;
      const left = clock !== undefined && html("span", { class: "faint" }, say("left", { time: duration(clock) }));
      fill(seat, [html("span", {}, white ? this.game.white : this.game.black), left]);
    });
  }

  /**
   * The frames from the start of the game to the end of a path, and the innermost line of that.
   * @param {number[][]} path
   */
  walk(path) {
    /** @type {Frame[]} */
    let frames = [this.game.start, ...this.game.moves.slice(0, this.ply)];
    /** @type {SideLine | undefined} */
    let line;
    for (const [number, at] of path) {
      line = (line ? frames.at(-1)?.lines : this.extras.lines)?.[number];
      if (!line || at > line.frames.length) return null;
      frames = [...frames.slice(0, line.follows ? undefined : -1), ...line.frames.slice(0, at)];
    }
    return { frames, line };
  }

  /** @param {number[][]} path */
  follow(path) {
    const { frames = [], line } = this.walk(path) ?? {};
    if (!line) return this.go(this.ply);
    this.close();
    this.path = path;
    const [frame, [, at]] = [frames[frames.length - 1], path[path.length - 1]];
    this.board.show({ frame, shapes: (at && frame.shapes) || [], mark: at ? frame.mark : "" });
    this.showPanel(linePanel(this, line, at));
    this.coach?.offer(this, frames);
    this.keepPlace();
  }

  /**
   * Shows the moves that the player has made, as a side line of the move on show.
   * @param {string} title
   * @param {Frame[]} frames From the start of the game.
   */
  followOwn(title, frames) {
    const { lines } = (this.allExtras[this.ply - 1] = this.extras);
    const follows = frames[this.ply] === this.frameAt(this.ply);
    const own = { title, name: "own", text: "", follows, start: 1, frames: frames.slice(this.ply + Number(follows)) };
    const at = lines.at(-1)?.name === own.name ? lines.length - 1 : lines.length;
    lines[at] = own;
    this.follow([[at, own.frames.length]]);
  }

  /**
   * @param {Frame[]} frames From the start of the game.
   * @returns {Position}
   */
  placeOf(frames) {
    return { fen: this.game.fen, chess960: this.game.chess960, moves: frames.slice(1).map((it) => it.last) };
  }

  /** @param {number} by Within a line, infinity goes to its end. */
  step(by) {
    const { trial, path } = this;
    if (trial) return trial.stepTo((trial.answered?.at ?? 0) + by);
    const line = this.walk(path)?.line;
    if (!line) return this.go(this.ply + by);
    const [outer, [number, at]] = [path.slice(0, -1), path[path.length - 1]];
    this.follow(at === 0 && by === -1 ? outer : [...outer, [number, Math.max(0, Math.min(at + by, line.frames.length))]]);
  }

  flip() {
    this.board.flipped = !this.board.flipped;
    this.board.draw();
    this.showSeats();
    this.keepPlace();
  }

  tryAgain(step = 0) {
    if (!this.move || !this.extras.riddles.length) return;
    this.close();
    const lesson = this.lesson?.turnTo(this.place) ? this.lesson : null;
    // The moves, the story and the graph would give the answer away.
    this.element.classList.add("solving");
    this.trial = new Trial(this, this.move, this.extras.riddles, lesson);
    this.trial.ask(step);
  }

  /**
   * To the lesson's mistake, or to its end: where it was started from.
   * @param {boolean} isToNext
   */
  goOn(isToNext) {
    if (!this.lesson) return;
    const { name, places, at } = this.lesson;
    const place = places[at + Number(isToNext)];
    if (place) location.assign(drillHref(place, name, this.isTurned));
    else if (name === "due") tutor.finishDue();
    else location.assign(name === "game" || isSingleGame() ? href(this.number, this.ply, { flip: this.isTurned && "" }) : (lastVisit(0).hash ?? href(0)));
  }

  /**
   * The answer to a try that was not judged in advance; nothing if the player has moved on since.
   * @param {Choice} choice
   * @param {Trial} trial
   */
  async askAbout(choice, trial) {
    this.board.show({ frame: choice, shapes: [] });
    this.showPanel([html("p", { id: "thinking" }, say("thinking"))]);
    const { scene } = this.board;
    const frames = [this.game.start, ...this.game.moves.slice(0, this.ply - 1), ...trial.played];
    const riddle = { solution: trial.solution(trial.step).last, hasTactic: trial.riddles[trial.step].hasTactic };
    try {
      choice.answer = await this.coach?.attempt(this, frames, riddle, choice.last);
    } catch (error) {
      this.showPanel([html("p", { class: "fails", role: "alert" }, this.coach?.word(error)), row(button("retry", () => trial.ask(trial.step)))]);
    }
    return this.trial === trial && this.board.scene === scene ? choice.answer : undefined;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const isTyping = event.target instanceof Element && event.target.matches("input, textarea, select");
    if (event.ctrlKey || event.metaKey || event.altKey || (isTyping && event.key !== "Escape")) return;
    // In "Try again" a letter is the start of a move, and no shortcut.
    if (this.trial && /^[\p{L}\d]$/u.test(event.key)) return this.trial.type(event);
    const plies = this.game.moments.map((at) => at + 1);
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      arrowleft: () => this.step(-1),
      arrowright: () => this.step(1),
      home: () => this.step(-Infinity),
      end: () => this.step(Infinity),
      escape: () => this.go(this.ply),
      f: () => this.flip(),
      t: () => this.tryAgain(),
      n: () => this.go(plies.find((ply) => ply > this.ply) ?? this.ply),
      p: () => this.go(plies.findLast((ply) => ply < this.ply) ?? this.ply),
    };
    const action = actions[event.key.toLowerCase()];
    if (action) event.preventDefault();
    action?.();
  }
}
