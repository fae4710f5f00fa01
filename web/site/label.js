// "Check a label": one move or line against one motif, with the whole question in the address.

import { writeAddress } from "../page/address.js";
import { Board } from "../page/board.js";
import { fill, html, primary, say } from "../page/dom.js";
import { caseCopier } from "../page/panel.js";
import { typedMoves } from "../page/spelling.js";
import { chooser } from "../page/trial.js";
import { field, options, problem } from "./controls.js";
import { causeOf, client, config, tell, words } from "./services.js";

const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const EMPTY = "8/8/8/8/8/8/8/8";
const SIGNS = { passed: "✓", failed: "✗", skipped: "–" };

/** @param {Record<string, string | null>} topic `fen`, `previous`, `line` and `motif`. */
export function labelAddress(topic) {
  return `?label#${new URLSearchParams(Object.entries(topic).flatMap(([key, value]) => (value ? [[key, value]] : [])))}`;
}

/**
 * @param {string} fen
 * @param {string[]} moves
 * @returns {Promise<{choices: Choice[], start: string, isBlack: boolean}>}
 */
function position(fen, moves) {
  return client.call({ choices: { fen, chess960: false, moves } }, { config });
}

/**
 * A link must mean the same in every language, so moves in the visitor's piece letters become UCI.
 * What cannot be read stays, for the library to say why.
 * @param {string} fen
 * @param {string[]} before
 * @param {string} typed
 */
async function spelledForAll(fen, before, typed) {
  const moves = typed.split(/[\s,]+/).filter((it) => !/^(\d+[.…]*)?$/.test(it));
  for (const [at, word] of moves.entries()) {
    const { choices, start } = await position(fen, [...before, ...moves.slice(0, at)]);
    const found = typedMoves(word, choices, start);
    if (found.length !== 1) break;
    moves[at] = found[0].last;
  }
  return moves.join(" ");
}

/**
 * @param {Checked} checked
 * @param {number} shown The frame to show first.
 * @param {(frames: Frame[]) => void} showLast
 */
function verdict({ json: { answer }, mark, page: { text, rule, gates, others, frames } }, shown, showLast) {
  const steps = frames.map(({ label }, at) => html("button", { id: `step-${at}`, type: "button", click: () => show(at) }, at ? label : say("start")));
  const show = (/** @type {number} */ at) => {
    showLast(frames.slice(0, at + 1));
    steps.forEach((step, number) => step.setAttribute("aria-current", String(number === at)));
  };
  show(shown);
  const gate = (/** @type {VerdictPage["gates"][number]} */ { state, requires }) =>
    html("li", { class: state }, html("span", { role: "img", "aria-label": tell(state) }, SIGNS[state]), html("span", {}, requires));
  return [
    html("p", { id: "verdict", class: answer?.verdict ?? "" }, answer?.text ?? text ?? tell("nothing")),
    mark && html("p", { id: "mark" }, mark),
    html("div", { class: "row steps" }, ...steps),
    rule && html("details", { id: "rule" }, html("summary", {}, tell("rule")), html("p", { class: "faint" }, rule), html("ol", { class: "gates" }, ...gates.map(gate))),
    others.length > 0 && html("details", { open: !answer }, html("summary", {}, tell("others")), ...others.map((it) => html("p", {}, it))),
  ];
}

export function labelChecker() {
  const given = new URLSearchParams(location.hash.slice(1));
  const input = (/** @type {string} */ id, value = "") => html("input", { id, value: given.get(id) ?? value, autocapitalize: "off", autocomplete: "off", spellcheck: "false" });
  const [fen, previous, line] = [input("fen", START), input("previous"), input("line")];
  const motif = html("select", { id: "motif" }, ...options([["", tell("anyMotif")], ...words.motifs.toSorted((a, b) => a[1].localeCompare(b[1]))]));
  // A name that is not in the list gets the library's message.
  const asked = given.get("motif") ?? "";
  if (!words.motifs.some(([name]) => name === asked) && asked) motif.append(...options([[asked, asked]]));
  motif.value = asked;
  const panel = html("section", { id: "panel", class: "card", "aria-live": "polite" });
  let turn = 0;
  /** @type {string[]} The moves of the line that are on the board. One that is made there goes on from them. */
  let made = [];
  /** What the fields held when they last made a legal line. */
  let checked = { fen: fen.value, previous: previous.value, line: line.value };

  /** @param {Choice[]} choices */
  const play = (choices) => {
    if (choices.length > 1) return void fill(panel, [chooser(choices, (it) => play([it]))]);
    check(true, [...made, choices[0].last]);
  };
  const board = new Board(play);

  /**
   * @param {HTMLInputElement} moves
   * @param {string[]} before
   */
  const read = (moves, before) => {
    const isEnglish = config.language === "en" || moves.value === moves.defaultValue;
    return isEnglish ? moves.value.trim() : spelledForAll(fen.value.trim(), before, moves.value);
  };

  /** Moves that belonged to the last position go with it. */
  const forgetStaleMoves = () => {
    if (fen.value === checked.fen) return;
    if (previous.value === checked.previous) previous.value = "";
    if (line.value === checked.line) line.value = "";
  };

  /**
   * @param {string[]} before
   * @param {number} mine
   */
  const setUp = async (before, mine) => {
    const { choices, start, isBlack } = await position(fen.value.trim(), before);
    if (mine !== turn) return;
    [board.flipped, made] = [isBlack, []];
    board.show({ frame: { board: start, last: "", label: "" }, shapes: [], choices });
  };

  /**
   * @param {boolean} isAsked Without a move, the engine's own is checked only when that is asked for.
   * @param {string[]} [onBoard] The line, where its last move has just been made on the board.
   */
  const check = async (isAsked = true, onBoard) => {
    forgetStaleMoves();
    const [mine, topic] = [++turn, Object.fromEntries([fen, previous, line, motif].map((it) => [it.id, it.value.trim()]))];
    if (!onBoard) writeAddress(labelAddress(topic));
    try {
      if (!onBoard) {
        board.show({ frame: { board: EMPTY, last: "", label: "" }, shapes: [] });
        await setUp([], mine);
      }
      topic.previous = await read(previous, []);
      const before = topic.previous ? [topic.previous] : [];
      topic.line = onBoard?.join(" ") ?? (await read(line, before));
      if (!onBoard && before.length) await setUp(before, mine);
      if (mine !== turn || !panel.isConnected) return;
      writeAddress(labelAddress(topic));
      checked = { fen: fen.value, previous: previous.value, line: "" };
      if (!topic.line && !isAsked) return void fill(panel, [html("p", {}, tell("labelHint"))]);
      fill(panel, [html("p", { id: "thinking" }, say("thinking"))]);
      const typed = line.value;
      const explain = { ...topic, previous: topic.previous || null, motif: topic.motif || null, hasEngine: true };
      /** @type {Checked} */
      const result = await client.call({ explain }, { config });
      if (mine !== turn) return;
      if (line.value === typed) checked.line = line.value = result.moves;
      const showLast = async (/** @type {Frame[]} */ frames) => {
        const frame = frames[frames.length - 1];
        board.show({ frame, shapes: frame.shapes ?? [] });
        made = frames.slice(1).map((it) => it.last);
        // A pass shows a threat, and no line goes on from it.
        if (made.includes("")) return;
        const next = await position(topic.fen, [...before, ...made]);
        if (board.scene.frame === frame) board.offer(next.choices);
      };
      const parts = verdict(result, onBoard?.length ?? result.page.shown, showLast);
      fill(panel, [...parts, html("p", { class: "faint" }, tell("shareHint")), ...caseCopier(() => result.case)]);
    } catch (error) {
      if (mine === turn) fill(panel, [problem(causeOf(error))]);
    }
  };
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    check().then(() => panel.firstElementChild?.scrollIntoView({ block: "nearest" }));
  };
  const form = html(
    "form",
    { class: "card", submit, change: () => check(false) },
    html("div", { class: "fields" }, field("fen", fen, "long")),
    html("div", { class: "fields" }, field("previous", previous, "half"), field("line", line, "half"), field("motif", motif, "half"), primary(html("button", { id: "check" }, tell("check")))),
  );
  board.draw();
  check(false);
  return html("div", { class: "game" }, html("div", { class: "table" }, board.element), html("div", { class: "stack label" }, form, panel));
}
