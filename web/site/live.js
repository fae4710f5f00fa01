// The live board: any move can be made, and the engine says what it allows or misses.

import { html, row, say } from "../page/dom.js";
import { unpacked } from "../page/pages.js";
import { chooser } from "../page/trial.js";
import { action, problem } from "./controls.js";
import { labelAddress } from "./label.js";
import { canPlayOut, setUp, slipCards } from "./playout.js";
import { causeOf, client, navigate, tell } from "./services.js";

/** @typedef {import("../page/game.js").GameView} View */

/**
 * Where the games on show are stored.
 * @typedef {Pick<Coach, "notices" | "tools"> & {
 *   config(game: Game): Record<string, unknown>,
 *   keepRecord(number: number, ply: number, record: unknown): Promise<unknown>,
 * }} Keeper
 */

/**
 * @param {Choice} choice
 * @returns {Frame}
 */
function unjudged(choice) {
  return { ...choice, comment: say("thinking") };
}

/** @implements {Coach} */
export class LiveBoard {
  /** @param {Keeper} keeper */
  constructor(keeper) {
    this.keeper = keeper;
    this.notices = keeper.notices;
    this.tools = keeper.tools;
    this.word = causeOf;
    /** @type {Frame[]} From the start of the game to the board on show. */
    this.frames = [];
    /** @type {import("./playout.js").Playout | null} */
    this.playout = null;
  }

  /** @param {View} view */
  cards(view) {
    return slipCards(this, view);
  }

  /** @type {Coach["attempt"]} */
  async attempt(view, frames, riddle, tried) {
    const place = view.placeOf(frames);
    return (await this.withRecord(view, frames, (record) => ({ attempt: { place: { ...place, record }, ...riddle, tried } }))).answer;
  }

  /**
   * Asks about a move. Where it is made in a position of the game, the review's record goes with it, and keeps what is found.
   * @param {View} view
   * @param {Frame[]} frames From the start of the game to that position.
   * @param {(record: unknown) => Record<string, unknown>} call
   */
  async withRecord({ game, number }, frames, call) {
    const isInGame = frames.slice(1).every((it, at) => it.last === game.moves[at]?.last);
    const [records, ply] = [(isInGame && game.records) || [], frames.length - 1];
    const reply = await client.call(call(records[ply]), { config: this.keeper.config(game) });
    if (reply.record) {
      records[ply] = reply.record;
      // The answer stands even where the browser keeps nothing.
      await this.keeper.keepRecord(number, ply, reply.record).catch(() => {});
    }
    return reply;
  }

  /**
   * @param {View} view
   * @param {Frame[]} frames
   */
  async offer(view, frames) {
    const { scene } = view.board;
    this.frames = frames;
    if (!this.playout?.isOn) this.playout = null;
    // The usual panel would flash the comment, which the player may not want yet.
    if (this.playout) view.showPanel(this.playout.panel);
    if (this.playout) view.seat(this.playout.names);
    const { topic, ...position } = await client.call({ choices: view.placeOf(frames) }, { config: this.keeper.config(view.game) });
    if (view.board.scene !== scene) return;
    if (this.playout) return this.playout.show(frames, position);
    const { choices, isBlack, ending } = position;
    view.board.offer(choices);
    if (view.ply === 0 && !view.path.length) view.panel.append(html("p", { class: "faint" }, tell("moveHint")));
    // A comment's label is about its own line, which starts with the reply or the better move.
    const claim = view.path.length ? scene.frame.claim : view.extras.claim;
    const isWhite = view.game.side ? view.game.side === "white" : !isBlack;
    // Nobody wants to go on from their own mistake, so the game is taken up before it.
    const isOwnFault = !view.path.length && view.move?.white === isWhite && view.move.mark.startsWith("?");
    const playOut = () => {
      if (isOwnFault) view.go(view.ply - 1);
      return setUp(this, view, isOwnFault ? frames.slice(0, -1) : frames, isWhite);
    };
    if (view.panel.querySelector("#begin, #getNetworks")) return;
    const buttons = [topic && action("label", () => navigate(labelAddress(claim ?? topic))), !ending && canPlayOut(view) && action("playOut", playOut)];
    const [last] = [...view.panel.querySelectorAll(":scope > .row:not(:has(#resume))")].slice(-1);
    if (last) last.append(...buttons.filter(Boolean));
    else if (!view.panel.querySelector("#resume")) view.panel.append(row(...buttons));
  }

  /**
   * @param {View} view
   * @param {Choice[]} choices
   */
  async play(view, choices) {
    if (choices.length > 1) {
      view.showPanel([chooser(choices, (it) => this.play(view, [it]))], true);
      return view.revealPanel();
    }
    const [choice] = choices;
    if (!view.path.length && view.game.moves[view.ply]?.last === choice.last) return view.go(view.ply + 1);
    await this.show(view, [...this.frames, unjudged(choice)], this.frames.length);
  }

  /**
   * @param {View} view
   * @param {string} moves
   */
  async replay(view, moves) {
    const [[follows, ...rest], { scene }] = [moves.split("."), view.board];
    const frames = [view.game.start, ...view.game.moves].slice(0, Math.max(1, view.ply + Number(follows === "1")));
    const start = frames.length;
    for (const move of rest) {
      /** @type {{choices: Choice[]}} */
      const { choices } = await client.call({ choices: view.placeOf(frames) }, { config: this.keeper.config(view.game) });
      const choice = choices.find((it) => it.last === move);
      if (!choice || view.board.scene !== scene) return;
      frames.push(unjudged(choice));
    }
    if (frames.length > start) await this.show(view, frames, start);
  }

  /**
   * Shows the player's own moves at once, and then judges them, the last first.
   * @param {View} view
   * @param {Frame[]} frames From the start of the game.
   * @param {number} start The first frame that is not judged yet.
   */
  async show(view, frames, start) {
    view.followOwn(tell("yourMoves"), frames);
    view.revealPanel();
    for (let at = frames.length - 1; at >= start; at--) {
      try {
        Object.assign(frames[at], await this.judged(view, frames.slice(0, at + 1)));
      } catch (error) {
        frames.slice(start, at + 1).forEach((frame) => delete frame.comment);
        return view.panel.append(problem(causeOf(error)));
      }
      // Drawing the board anew would drop a piece that the player has picked up.
      this.playout?.showComments();
      if (this.playout || !view.element.isConnected || !view.path.length || !frames.includes(view.board.scene.frame)) continue;
      view.follow(view.path);
      if (view.board.scene.frame === frames[at]) view.revealPanel();
    }
  }

  /**
   * @param {View} view
   * @param {Frame[]} frames From the start of the game to the move.
   */
  async judged(view, frames) {
    /** @type {{page: Game, best: string | null}} */
    const { page, best } = await this.withRecord(view, frames.slice(0, -1), (record) => ({ review: { ...view.placeOf(frames), record } }));
    const last = page.moves.length - 1;
    const { label, mark, shapes, comment, judgment, eval: score } = page.moves[last];
    const values = { move: label, score, best: best ?? "" };
    const plain = tell(label.includes("#") ? "matingMove" : judgment ? "weakerMove" : best ? "fineMove" : "bestMove", values);
    const { lines, claim } = (await unpacked(page.packed))[last] ?? {};
    const scored = label.includes("#") ? label : `${label} (${score})`;
    return { label, mark, shapes, comment: comment ? `${scored}: ${comment}` : plain, lines, claim };
  }
}
