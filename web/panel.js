// What stands beside the board: the comment on a move, a line being stepped through, or "try again".

import { button, fill, html, markClass, say } from "./dom.js";

/** @typedef {import("./game.js").GameView} View */

/** @param {import("./dom.js").Child[]} children */
function row(...children) {
  return html("div", { class: "row" }, ...children);
}

/** @param {HTMLElement} element */
function primary(element) {
  element.classList.add("primary");
  return element;
}

/** @param {LookAlike} lookAlike */
function whyNot(lookAlike) {
  const status = html("p", { class: "faint", role: "status" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(lookAlike.case);
      fill(status, [say("copied")]);
    } catch {
      // Browsers may keep the clipboard from a page that is opened as a file.
      const text = html("textarea", { readonly: true, "aria-label": say("copyCase") }, lookAlike.case);
      fill(status, [say("copyByHand"), text]);
      text.select();
    }
  };
  const copier = html("button", { type: "button", class: "copy", click: copy }, say("copyCase"));
  return html("details", {}, html("summary", {}, lookAlike.question), html("p", {}, lookAlike.answer), copier, status);
}

/**
 * @param {View} view
 * @param {Move | undefined} move
 */
export function commentPanel(view, move) {
  if (!move) return [html("p", {}, say("hint")), html("p", { class: "faint keys" }, say("keys"))];
  const heading = html("h3", { class: markClass(move.mark) }, move.label, html("small", {}, move.judgment), html("span", { class: "faint" }, move.eval));
  return [
    heading,
    move.comment && html("p", { id: "comment" }, move.comment),
    move.note && html("blockquote", {}, move.note),
    row(
      move.tries.length > 0 && primary(button("tryAgain", () => view.tryAgain())),
      move.tactic.length > 0 && button("showTactic", () => view.follow(move.tactic, 1)),
      move.better.length > 0 && button("showBetter", () => view.follow(move.better, 1)),
    ),
    ...move.whyNot.map(whyNot),
  ];
}

/**
 * @param {View} view
 * @param {Move} move
 * @param {{frames: Frame[], at: number}} line
 */
export function linePanel(view, move, { frames, at }) {
  const steps = frames.map((frame, step) => {
    const click = () => view.follow(frames, step);
    return step > 0 && html("button", { id: `step-${step}`, type: "button", "aria-current": step === at, click }, frame.label);
  });
  return [
    html("h3", { class: markClass(move.mark) }, move.label),
    frames === move.tactic && html("p", {}, move.comment),
    row(...steps),
    row(button("leave", () => view.go(view.ply))),
  ];
}

/** @param {string} text */
function plainMove(text) {
  return text.replace(/^\d+\.+/, "").replace(/[\sx+#!?=:-]/g, "").replaceAll("0", "O");
}

/**
 * @param {View} view
 * @param {Move} move
 */
function moveForm(view, move) {
  const input = html("input", { id: "typed", placeholder: say("typeMove"), "aria-label": say("typeMove"), autocomplete: "off", autocapitalize: "off" });
  const status = html("span", { class: "fails", role: "status" });
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const matching = (/** @type {(text: string) => string} */ plain) =>
      move.tries.filter((it) => [it.last, ...it.spellings].some((spelling) => plain(spelling) === plain(input.value)));
    const [exact, loose] = [matching(plainMove), matching((text) => plainMove(text).toLowerCase())];
    if (loose.length) view.answer(exact.length ? exact : loose);
    else fill(status, [say("illegal")]);
  };
  return html("form", { class: "row", submit }, input, html("button", {}, say("play")), status);
}

/**
 * @param {View} view
 * @param {Move} move
 * @param {Try[]} tried None yet, the move made, or the promotions to choose among.
 */
export function tryPanel(view, move, tried) {
  const [leave, solution] = [button("leave", () => view.go(view.ply)), button("solution", () => view.answer([move.tries[0]]))];
  const heading = html("h3", {}, say("tryAgain"));
  if (tried.length > 1) {
    const choice = (/** @type {Try} */ it, /** @type {number} */ at) =>
      html("button", { id: `promote-${at}`, type: "button", click: () => view.answer([it]) }, it.label);
    return [heading, row(say("promote"), ...tried.map(choice)), row(leave)];
  }
  if (tried.length === 0) {
    const prompt = say("tryPrompt", { side: say(move.white ? "white" : "black"), move: move.label });
    return [heading, html("p", {}, prompt), moveForm(view, move), row(solution, leave)];
  }
  const [{ outcome, label, text }] = tried;
  const isSolved = outcome === "best" || outcome === "works";
  return [
    html("h3", { id: "outcome", class: outcome }, `${isSolved ? "✓" : "✗"} ${label}`),
    html("p", { id: "verdict" }, text),
    row(isSolved ? primary(leave) : primary(button("retry", () => view.tryAgain())), outcome !== "best" && solution, !isSolved && leave),
  ];
}
