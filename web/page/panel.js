// What stands beside the board: the comment on a move, or a line that is being stepped through.

import { button, fill, html, markClass, primary, row, say } from "./dom.js";

/** @typedef {import("./game.js").GameView} View */

/**
 * A button that copies text, and the place where it says how that went.
 * @param {() => string} text
 */
export function caseCopier(text) {
  const status = html("p", { class: "faint", role: "status" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text());
      fill(status, [say("copied")]);
    } catch {
      // Browsers may keep the clipboard from a page that is opened as a file.
      const area = html("textarea", { readonly: true, "aria-label": say("copyCase") }, text());
      fill(status, [say("copyByHand"), area]);
      area.select();
    }
  };
  return [html("button", { type: "button", class: "copy", click: copy }, say("copyCase")), status];
}

/** @param {LookAlike} lookAlike */
function whyNot({ question, answer, case: yaml }) {
  return html("details", {}, html("summary", {}, question), html("p", {}, answer), ...caseCopier(() => yaml));
}

/**
 * @param {SideLine[]} lines
 * @param {(line: number, start: number) => void} open
 * @param {number} [current]
 */
function lineButtons(lines, open, current) {
  return lines.map(({ name, title, start }, at) => html("button", { id: name ?? `line-${at}`, type: "button", class: "line", "aria-current": at === current, click: () => open(at, start) }, title));
}

/** @param {Frame} frame What the game's owner wrote, set apart from what we say. */
function note({ note = "", symbols }) {
  const paragraphs = [symbols, ...note.split("\n")].filter(Boolean).map((it) => html("p", {}, it));
  return paragraphs.length > 0 && html("blockquote", { "data-by": say("owner") }, ...paragraphs);
}

/** @param {View} view */
export function commentPanel(view) {
  const { move, extras } = view;
  if (!move) return [note(view.game.start), html("p", {}, say("hint"))];
  return [
    html("h3", { class: markClass(move.mark) }, move.label, html("small", {}, move.judgment), html("span", { class: "faint" }, move.eval)),
    move.comment && html("p", { id: "comment" }, move.comment),
    note(move),
    row(extras.riddles.length > 0 && primary(button("tryAgain", () => view.tryAgain())), ...lineButtons(extras.lines, (line, start) => view.follow([[line, start]]))),
    ...extras.whyNot.map(whyNot),
  ];
}

/**
 * @param {View} view
 * @param {SideLine} line
 * @param {number} at How many of its moves are on the board.
 */
export function linePanel(view, line, at) {
  const { path } = view;
  const [outer, [index]] = [path.slice(0, -1), path[path.length - 1]];
  const steps = line.frames.map((frame, step) => {
    const click = () => view.follow([...outer, [index, step + 1]]);
    return html("button", { id: `step-${step + 1}`, type: "button", class: markClass(frame.mark ?? ""), "aria-current": step + 1 === at, click }, frame.label);
  });
  const frame = line.frames[at - 1];
  const inner = (frame?.lines ?? []).map(({ title }, number) => html("button", { type: "button", class: "line inner", click: () => view.follow([...path, [number, 1]]) }, title));
  const others = lineButtons(view.extras.lines, (other, start) => view.follow([[other, start]]), path[0][0]);
  // The lines of the game's move would pass for those of the player's own.
  const isOwn = view.extras.lines[path[0][0]].name === "own";
  const siblings = isOwn ? (outer.length ? others.slice(-1) : []) : others.length > 1 ? others : [];
  return [
    html("h3", {}, line.title, frame?.eval && html("span", { class: "faint" }, frame.eval)),
    line.text && html("p", { id: "about" }, line.text),
    html("div", { class: "row steps" }, ...steps),
    frame?.comment && html("p", { id: "comment" }, frame.comment),
    frame && note(frame),
    row(...inner, ...siblings, button("leave", () => view.go(view.ply))),
  ];
}
