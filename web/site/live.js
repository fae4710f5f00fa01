// The live board: any move can be made, and the engine says what it allows or misses.

import { html, say } from "../page/dom.js";
import { unpacked } from "../page/pages.js";
import { chooser } from "../page/trial.js";
import { labelAddress } from "./label.js";
import { causeOf, client, navigate, tell } from "./services.js";
import { action, problem } from "./status.js";

/** @typedef {import("../page/game.js").GameView} View */

/** @implements {Coach} */
export class LiveBoard {
  /** @param {Review} review */
  constructor({ config }) {
    this.config = config;
    /** @type {Frame[]} From the start of the game to the board on show. */
    this.frames = [];
  }

  /** @type {Coach["attempt"]} */
  attempt(place, riddle, tried) {
    return client.call({ attempt: { place, ...riddle, tried } }, { config: this.config });
  }

  /**
   * @param {View} view
   * @param {Frame[]} frames
   */
  async offer(view, frames) {
    const { scene } = view.board;
    this.frames = frames;
    const { choices, topic } = await client.call({ choices: view.placeOf(frames) }, { config: this.config });
    if (view.board.scene !== scene) return;
    view.board.offer(choices);
    if (view.ply === 0 && !view.path.length) view.panel.append(html("p", { class: "faint" }, tell("moveHint")));
    if (topic) [...view.panel.querySelectorAll(":scope > .row")].at(-1)?.append(action("label", () => navigate(labelAddress(topic))));
  }

  /**
   * @param {View} view
   * @param {Choice[]} choices
   */
  async play(view, choices) {
    if (choices.length > 1) return view.showPanel([chooser(choices, (it) => this.play(view, [it]))], true);
    const [choice] = choices;
    if (!view.path.length && view.game.moves[view.ply]?.last === choice.last) return view.go(view.ply + 1);
    await this.show(view, this.frames, choice);
  }

  /**
   * @param {View} view
   * @param {string} moves
   */
  async replay(view, moves) {
    const [[follows, ...rest], { scene }] = [moves.split("."), view.board];
    const frames = [view.game.start, ...view.game.moves].slice(0, Math.max(1, view.ply + Number(follows === "1")));
    for (const [at, move] of rest.entries()) {
      /** @type {{choices: Choice[]}} */
      const { choices } = await client.call({ choices: view.placeOf(frames) }, { config: this.config });
      const choice = choices.find((it) => it.last === move);
      if (!choice || view.board.scene !== scene) return;
      if (at === rest.length - 1) return this.show(view, frames, choice);
      frames.push(choice);
    }
  }

  /**
   * @param {View} view
   * @param {Frame[]} before
   * @param {Choice} choice
   */
  async show(view, before, choice) {
    /** @type {Frame} */
    const frame = { ...choice, comment: say("thinking") };
    const frames = [...before, frame];
    view.followOwn(tell("yourMoves"), frames);
    try {
      Object.assign(frame, await this.judged(view.placeOf(frames)));
    } catch (error) {
      frame.comment = undefined;
      return view.panel.append(problem(causeOf(error)));
    }
    if (view.element.isConnected && view.board.scene.frame === frame) view.follow(view.path);
  }

  /** @param {Position} place */
  async judged(place) {
    /** @type {{page: Game, best: string | null}} */
    const { page, best } = await client.call({ review: place }, { config: this.config });
    const last = page.moves.length - 1;
    const { label, mark, shapes, comment, judgment, eval: score } = page.moves[last];
    const values = { move: label, score, best: best ?? "" };
    const plain = tell(judgment ? "weakerMove" : best ? "fineMove" : "bestMove", values);
    return { label, mark, shapes, comment: comment ? `${label} (${score}): ${comment}` : plain, lines: (await unpacked(page.packed))[last]?.lines };
  }
}
