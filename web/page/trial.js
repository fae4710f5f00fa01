// "Try again": asking for a move, answering it on the board, and going on through a combination.

import { pointFigure } from "./board.js";
import { button, fill, html, index, primary, row, say } from "./dom.js";
import { tutor } from "./lessons.js";
import { typedMoves } from "./spelling.js";

/** The player sees their own move for so many milliseconds before the reply is made. */
const PAUSE = 600;

export class Trial {
  /**
   * @param {import("./game.js").GameView} view
   * @param {Move} mistake
   * @param {Riddle[]} riddles
   * @param {import("./lessons.js").Lesson | null} lesson The one that it belongs to.
   */
  constructor(view, mistake, riddles, lesson) {
    this.lesson = lesson;
    /** The first go has been noted. */
    this.isNoted = false;
    this.view = view;
    this.mistake = mistake;
    this.riddles = riddles;
    /** Which riddle is on the board. */
    this.step = 0;
    /** @type {{frames: Frame[], at: number} | null} The move that was tried, and its refutation. */
    this.answered = null;
    this.timer = 0;
  }

  /** @param {number} step */
  solution(step) {
    return /** @type {Choice} */ (this.riddles[step].choices.find((it) => it.answer?.outcome === "best"));
  }

  /** The moves from the position of the mistake to the one that is asked about. */
  get played() {
    return this.riddles.slice(0, this.step).flatMap((_, step) => [this.solution(step), ...(this.solution(step).answer?.line ?? [])]);
  }

  get frame() {
    return this.played.at(-1) ?? this.view.frameAt(this.view.ply - 1);
  }

  stop() {
    clearTimeout(this.timer);
    this.answered = null;
  }

  /** @param {number} step */
  ask(step) {
    this.stop();
    this.step = Math.min(step, this.riddles.length - 1);
    const { view, mistake } = this;
    const prompt = this.step ? this.solution(this.step - 1).answer?.text : say("tryPrompt", { side: say(mistake.white ? "white" : "black"), move: mistake.label });
    view.board.show({ frame: this.frame, shapes: [], choices: this.riddles[this.step].choices });
    view.showPanel([this.heading(say("tryAgain")), html("p", { id: "prompt" }, prompt), this.form(), row(this.reveal(), ...this.exits(false))]);
    view.board.element.focus({ preventScroll: true });
    view.keepPlace();
  }

  /**
   * @param {string} text
   * @param {Record<string, string>} attributes
   */
  heading(text, attributes = {}) {
    const { lesson } = this;
    const progress = lesson && say("progress", { number: String(lesson.at + 1), count: String(lesson.places.length) });
    return html("h3", {}, html("span", attributes, text), progress && html("span", { id: "progress", class: "faint" }, progress));
  }

  /** @param {KeyboardEvent} event After an answer, a letter starts the next try; `t` only asks for it. */
  type(event) {
    if (this.answered) this.ask(this.step);
    if (event.key === "t" && !index.letters.includes("T")) event.preventDefault();
    else document.getElementById("typed")?.focus();
  }

  reveal() {
    return button("solution", () => this.play([this.solution(this.step)], true));
  }

  /** @param {boolean} isDone */
  exits(isDone) {
    const { view, lesson } = this;
    const leave = button(lesson ? "look" : "leave", () => view.go(view.ply));
    const onward = lesson && button(!isDone ? "skip" : lesson.isLast ? "finish" : "next", () => view.goOn(true));
    const exits = onward ? [onward, leave] : [leave];
    if (isDone) primary(exits[0]);
    return exits;
  }

  form() {
    const input = html("input", { id: "typed", placeholder: say("typeMove"), "aria-label": say("typeMove"), autocomplete: "off", autocapitalize: "off" });
    const status = html("span", { class: "fails", role: "status" });
    const submit = (/** @type {Event} */ event) => {
      event.preventDefault();
      const found = typedMoves(input.value, this.riddles[this.step].choices, this.frame.board);
      if (found.length) this.play(found);
      else fill(status, [say("illegal")]);
      input.select();
    };
    return html("form", { class: "row", submit }, input, html("button", {}, say("play")), status);
  }

  /**
   * @param {Choice[]} choices Several where the player has still to say which.
   * @param {boolean} isRevealed
   */
  async play(choices, isRevealed = false) {
    const { view } = this;
    this.stop();
    if (choices.length > 1) {
      view.showPanel([this.heading(say("tryAgain")), chooser(choices, (it) => this.play([it])), row(button("retry", () => this.ask(this.step)), ...this.exits(false))], true);
      return;
    }
    const [choice] = choices;
    const answer = choice.answer ?? (await view.askAbout(choice, this));
    if (!answer) return;
    const isRight = !isRevealed && ["best", "works"].includes(answer.outcome);
    const goesOn = answer.outcome === "best" && this.step + 1 < this.riddles.length;
    if (!isRight || !goesOn) this.note(isRight);
    if (goesOn) {
      view.board.show({ frame: choice, shapes: [] });
      view.showPanel([this.heading(isRevealed ? say("revealed", { move: choice.label }) : `✓ ${choice.label}`, { class: isRevealed ? "" : "best" })]);
      this.timer = setTimeout(() => this.ask(this.step + 1), PAUSE);
      return;
    }
    // The arrows show the reply and what it hits, so they stay when it is made.
    this.answered = { frames: [choice, ...answer.line].map((it, at) => (at < 2 ? { ...it, shapes: answer.shapes } : it)), at: 0 };
    this.showAnswer(choice, answer, isRevealed);
    this.stepTo(0);
    if (answer.line.length) this.timer = setTimeout(() => this.stepTo(1), PAUSE);
  }

  /** @param {boolean} wasAtOnce */
  note(wasAtOnce) {
    if (!this.isNoted) tutor.note(this.view.place, wasAtOnce);
    this.isNoted = true;
  }

  /**
   * @param {Choice} choice
   * @param {Answer} answer
   * @param {boolean} isRevealed
   */
  showAnswer(choice, { outcome, text, line }, isRevealed) {
    const isDone = outcome === "best" || outcome === "works";
    const title = isRevealed ? say("revealed", { move: choice.label }) : `${isDone ? "✓" : "✗"} ${choice.label}`;
    const steps = [choice, ...line].map(({ label }, at) => html("button", { id: `step-${at}`, type: "button", click: () => this.stepTo(at) }, label));
    if (this.lesson) this.lesson.isOver = isDone;
    const { point } = this.view.extras;
    const retry = outcome !== "best" && button("retry", () => this.ask(this.step));
    const actions = isDone ? [...this.exits(true), retry, retry && this.reveal()] : [retry && primary(retry), this.reveal(), ...this.exits(false)];
    this.view.showPanel(
      [
        this.heading(title, { id: "outcome", class: isRevealed ? "revealed" : outcome }),
        html("p", { id: "verdict" }, text),
        line.length > 0 && html("div", { class: "row steps" }, ...steps),
        row(...actions),
        isDone && point && html("div", { id: "point" }, html("h4", {}, say("point")), pointFigure(point)),
      ],
      true,
    );
  }

  /** @param {number} at */
  stepTo(at) {
    if (!this.answered) return;
    clearTimeout(this.timer);
    const { frames } = this.answered;
    this.answered.at = Math.max(0, Math.min(at, frames.length - 1));
    const frame = frames[this.answered.at];
    this.view.board.show({ frame, shapes: frame.shapes ?? [] });
    this.view.panel.querySelectorAll(".steps button").forEach((it, step) => it.setAttribute("aria-current", String(step === this.answered?.at)));
  }
}

/**
 * The moves that a gesture or a text may mean, in an order and a spelling that hint at nothing.
 * @param {Choice[]} choices
 * @param {(choice: Choice) => void} choose
 */
export function chooser(choices, choose) {
  const order = (/** @type {Choice} */ it) => "qrbn".indexOf(it.last[4] ?? "q");
  const buttons = choices.toSorted((a, b) => order(a) - order(b)).map((it, at) => html("button", { id: `promote-${at}`, type: "button", click: () => choose(it) }, it.label.replace(/[+#]/, "")));
  return row(choices[0].last.length > 4 && say("promote"), ...buttons);
}
