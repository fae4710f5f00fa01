// Playing a position out against an opponent who moves as people of a rating do.

import { remember } from "../page/address.js";
import { button, card, html, primary, row, say } from "../page/dom.js";
import { action, field, options, problem } from "./controls.js";
import { download, networks, offerText } from "./networks.js";
import { causeOf, client, config, tell, words } from "./services.js";

/** @typedef {import("../page/game.js").GameView} View */
/** @typedef {import("./live.js").LiveBoard} LiveBoard */

/** The player sees their own move for so many milliseconds before the reply is made. */
const PAUSE = 500;

/** @param {View} view Maia knows only ordinary chess. */
export function canPlayOut(view) {
  return Boolean(words.maia) && !view.game.chess960;
}

/**
 * Asks for the opponent and the side, and first for the download if there are no networks.
 * @param {LiveBoard} live
 * @param {View} view
 * @param {Frame[]} frames From the start of the game to the position.
 * @param {boolean} isWhite The side that is proposed.
 * @returns {Promise<unknown>}
 */
export async function setUp(live, view, frames, isWhite) {
  const [heading, back] = [html("h3", {}, tell("playOut")), button("leave", () => view.go(view.ply))];
  if (!(await networks()).length) {
    const accept = () => download().then(() => back.isConnected && setUp(live, view, frames, isWhite));
    return view.showPanel([heading, offerText(), row(primary(action("getNetworks", accept)), back)], true);
  }
  const rating = html("select", { id: "opponent" }, ...options((words.maia?.files ?? []).map(([it]) => [String(it), String(it)])));
  const side = html("select", { id: "yourSide" }, ...options([["white", say("white")], ["black", say("black")]]));
  [rating.value, side.value] = [remember("localStorage", "opponent") ?? "1500", isWhite ? "white" : "black"];
  const begin = () => {
    remember("localStorage", "opponent", rating.value);
    live.playout = new Playout(live, view, Number(rating.value), side.value === "black", frames.length);
    if (view.board.flipped !== live.playout.isBlack) view.flip();
    view.followOwn(tell("yourMoves"), frames);
  };
  view.showPanel([heading, html("div", { class: "fields" }, field("opponent", rating), field("yourSide", side)), row(primary(action("begin", begin)), back)], true);
  view.revealPanel();
}

/**
 * Offers each win that the player let slip, or either side where it is not known who they are.
 * @param {LiveBoard} live
 * @param {View} view
 */
export function slipCards(live, view) {
  const { game } = view;
  return (game.letSlip ?? []).flatMap((ply, at) => {
    if (ply === null || !canPlayOut(view) || game.side === (at ? "white" : "black")) return [];
    const play = () => {
      view.go(ply);
      return setUp(live, view, view.walk([])?.frames ?? [], !at);
    };
    const text = tell("letSlip", { name: at ? game.black : game.white, move: game.moves[ply].label });
    return [card(tell("playOut"), html("p", {}, text), row(action("playOut", play, { id: `convert-${at}` })))];
  });
}

/** The moves are the player's own line, so the keys step through them and they stay when the game is over. */
export class Playout {
  /**
   * @param {LiveBoard} live
   * @param {View} view
   * @param {number} rating
   * @param {boolean} isBlack The player's side.
   * @param {number} start How many frames there were before the first move.
   */
  constructor(live, view, rating, isBlack, start) {
    this.live = live;
    this.view = view;
    this.rating = rating;
    this.isBlack = isBlack;
    this.start = start;
    this.showsComments = false;
    this.comments = html("div", { id: "comment" });
    /** @type {Frame[]} */
    this.frames = [];
    /** @type {import("../page/dom.js").Child[]} */
    this.panel = [];
  }

  /** The board still shows the line that is being played. */
  get isOn() {
    const { path, extras, element } = this.view;
    return element.isConnected && path.length === 1 && extras.lines[path[0][0]].name === "own";
  }

  /** Of White and of Black. */
  get names() {
    const maia = `Maia ${this.rating}`;
    return this.isBlack ? [maia, say("black")] : [say("white"), maia];
  }

  showComments() {
    this.comments.replaceChildren(...this.frames.slice(this.start).slice(-2).map((it) => html("p", {}, it.comment)));
  }

  /**
   * @param {Frame[]} frames From the start of the game to the board on show.
   * @param {{choices: Choice[], isBlack: boolean, ending: "mate" | SiteWord | null}} position
   */
  show(frames, { choices, isBlack, ending }) {
    const [{ view }, isMine] = [this, isBlack === this.isBlack];
    const isLatest = view.path[0][1] === view.extras.lines[view.path[0][0]].frames.length;
    const state = ending === "mate" ? (isMine ? "youLose" : "youWin") : (ending ?? (isMine ? "yourTurn" : isLatest && "theirTurn"));
    const answered = isMine && frames.length > this.start && tell("answered", { move: frames[frames.length - 1].label.replace(/[?!]+$/, "") });
    const details = html("details", { toggle: () => (this.showsComments = details.open) }, html("summary", { id: "comments" }, tell("comments")), this.comments);
    details.open = this.showsComments;
    const kept = frames.length - (isMine ? 2 : 1);
    const stop = () => {
      this.live.playout = null;
      view.follow(view.path);
    };
    this.frames = frames;
    this.showComments();
    this.panel = [
      html("h3", {}, tell("against", { rating: this.rating })),
      html("p", { id: "state" }, [answered, state && tell(state)].filter(Boolean).join(" ")),
      row(kept >= this.start && action("takeBack", () => view.followOwn(tell("yourMoves"), frames.slice(0, kept))), action("stopPlaying", stop)),
      frames.length > this.start && details,
    ];
    view.showPanel(this.panel);
    if (state === "yourTurn") view.board.offer(choices);
    if (state === "theirTurn") this.reply(frames, choices).catch((error) => view.panel.append(problem(causeOf(error))));
  }

  /**
   * @param {Frame[]} frames
   * @param {Choice[]} choices
   */
  async reply(frames, choices) {
    const [{ view, rating }, { scene }] = [this, this.view.board];
    const asked = client.call({ reply: { place: view.placeOf(frames), rating, draw: Math.random() } }, { config, networks: await networks() });
    const [move] = await Promise.all([asked, new Promise((done) => setTimeout(done, PAUSE))]);
    if (view.board.scene === scene && this.isOn) await this.live.play(view, choices.filter((it) => it.last === move));
  }
}
