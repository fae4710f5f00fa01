// The bars around every view: the progress of a run, what went wrong, and a review's downloads.

import { byId, fill, html, row } from "../page/dom.js";
import { runner } from "./run.js";
import { tell } from "./services.js";

/**
 * @param {SiteWord} key
 * @param {() => void} click
 */
export function action(key, click) {
  return html("button", { id: key, type: "button", click }, tell(key));
}

/** @param {string} text */
export function problem(text) {
  return html("p", { class: "problem", role: "alert" }, text);
}

/**
 * @param {Review} review
 * @param {string} kind
 * @param {string} text
 */
function save(review, kind, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/x-chess-pgn" }));
  const name = review.title.replace(/[^\p{L}\d]+/gu, "-").replace(/^-|-$/g, "").slice(0, 60) || "games";
  html("a", { href, download: `${name}.${kind}.pgn` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Review} review */
function downloads(review) {
  const isBusy = runner.progress !== null;
  const puzzles = async () => {
    if (review.puzzles === undefined) await runner.alone((stop) => runner.findPuzzles(review, stop));
    if (review.puzzles) save(review, "puzzles", review.puzzles);
  };
  const messages = html("ul", {}, ...review.messages.map((it) => html("li", {}, it)));
  return row(
    action("getPgn", () => save(review, "annotated", review.annotated)),
    review.puzzles === "" ? html("span", { class: "faint" }, tell("noPuzzles")) : (review.puzzles || !isBusy) && action("getPuzzles", puzzles),
    review.rejected && action("getRejected", () => save(review, "rejected", review.rejected.trimStart())),
    !review.isFinished && !(isBusy && runner.subject === review) && html("span", { id: "unfinished", class: "faint" }, tell("unfinished")),
    review.messages.length > 0 && html("details", { id: "messages" }, html("summary", {}, tell("messages", { count: review.messages.length })), messages),
  );
}

/** @param {Review | null} review The one on show. */
export function showStatus(review) {
  const [{ progress }, status] = [runner, byId("status")];
  const latest = runner.subject === runner.review && runner.review;
  const focused = document.activeElement?.closest("#progress, #status, #downloads") && document.activeElement?.id;
  const amount = progress?.done && progress.games ? { value: progress.done, max: progress.games } : /** @type {Record<string, number>} */ ({});
  fill(status, runner.problems.slice(-10).map(problem));
  // The way to the review is in the bar, as a row that went with the run would move the form under the visitor's hand.
  const doing = (/** @type {string} */ text) =>
    latest && latest !== review ? html("a", { id: "doing", href: `?review=${latest.id}` }, `${latest.title}: ${text}`) : html("span", { id: "doing" }, text);
  fill(byId("progress"), progress ? [doing(progress.text), html("progress", { ...amount, "aria-labelledby": "doing" }), action("cancel", () => runner.cancel())] : []);
  fill(byId("downloads"), [review && downloads(review)]);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}
