// "Check a label": one move or line against one motif, with the whole question in the address.

import { writeAddress } from "../page/address.js";
import { Board } from "../page/board.js";
import { fill, html, primary, say } from "../page/dom.js";
import { caseCopier } from "../page/panel.js";
import { chooser } from "../page/trial.js";
import { field, options } from "./home.js";
import { causeOf, client, config, tell, words } from "./services.js";
import { problem } from "./status.js";

const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const SIGNS = { passed: "✓", failed: "✗", skipped: "–" };

/** @param {Record<string, string | null>} topic `fen`, `previous`, `line` and `motif`. */
export function labelAddress(topic) {
  return `?label#${new URLSearchParams(Object.entries(topic).flatMap(([key, value]) => (value ? [[key, value]] : [])))}`;
}

/**
 * @param {VerdictPage} page
 * @param {Board} board
 */
function verdict({ status, text, rule, gates, others, frames, shown }, board) {
  const steps = frames.slice(1).map(({ label }, at) => html("button", { type: "button", click: () => show(at + 1) }, label));
  const show = (/** @type {number} */ at) => {
    board.show({ frame: frames[at], shapes: frames[at].shapes ?? [] });
    steps.forEach((step, number) => step.setAttribute("aria-current", String(number + 1 === at)));
  };
  show(shown);
  const gate = (/** @type {VerdictPage["gates"][number]} */ { state, requires }) =>
    html("li", { class: state }, html("span", { role: "img", "aria-label": tell(state) }, SIGNS[state]), html("span", { lang: "en" }, requires));
  return [
    status && html("h3", { id: "outcome", class: status }, tell(status)),
    (text || !status) && html("p", { id: "verdict" }, text ?? tell("nothing")),
    html("div", { class: "row steps" }, ...steps),
    rule && html("p", { class: "faint", lang: "en" }, rule),
    html("ol", { class: "gates" }, ...gates.map(gate)),
    others.length > 0 && html("details", { open: true }, html("summary", {}, tell("others")), ...others.map((it) => html("p", {}, it))),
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

  /** @param {Choice[]} choices */
  const play = (choices) => {
    if (choices.length > 1) return void fill(panel, [chooser(choices, (it) => play([it]))]);
    line.value = choices[0].last;
    check();
  };
  const board = new Board(play);

  /** @param {boolean} isAsked Without a move, the engine's own is checked only when that is asked for. */
  const check = async (isAsked = true) => {
    const [mine, topic] = [++turn, Object.fromEntries([fen, previous, line, motif].map((it) => [it.id, it.value.trim()]))];
    writeAddress(labelAddress(topic));
    try {
      const place = { fen: topic.fen, chess960: false, moves: topic.previous ? [topic.previous] : [] };
      const { choices, start, isBlack } = await client.call({ choices: place }, { config });
      if (mine !== turn) return;
      board.flipped = isBlack;
      board.show({ frame: { board: start, last: "", label: "" }, shapes: [], choices });
      if (!topic.line && !isAsked) return void fill(panel, [html("p", {}, tell("labelHint"))]);
      fill(panel, [html("p", { id: "thinking" }, say("thinking"))]);
      const explain = { ...topic, previous: topic.previous || null, motif: topic.motif || null, hasEngine: true };
      const { page, case: yaml } = await client.call({ explain }, { config });
      if (mine === turn) fill(panel, [...verdict(page, board), html("p", { class: "faint" }, tell("shareHint")), ...caseCopier(() => yaml)]);
    } catch (error) {
      if (mine === turn) fill(panel, [problem(causeOf(error))]);
    }
  };
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    check().then(() => panel.scrollIntoView({ block: "nearest" }));
  };
  const form = html(
    "form",
    { class: "card", submit, change: () => check(false) },
    html("div", { class: "fields" }, field("fen", fen, "long")),
    html("div", { class: "fields" }, field("previous", previous, "half"), field("line", line, "half"), field("motif", motif, "half"), primary(html("button", { id: "check" }, tell("check")))),
  );
  board.draw();
  check(false);
  return html("div", { class: "game" }, html("div", { class: "table" }, board.element), html("div", { class: "stack" }, form, panel));
}
