// What stands above every view: the progress of a run, what went wrong, and a question for the visitor.

import { byId, fill, html, row } from "../page/dom.js";
import { action, problem } from "./controls.js";
import { question } from "./identity.js";
import { settings } from "./library.js";
import { queue } from "./queue.js";
import { tell, worded } from "./services.js";

/** @type {(() => import("../page/dom.js").Child)[]} Each is made anew, in the language of the moment. They stay until closed. */
const notices = [];
/** @type {string[] | undefined} */
let candidates;

/** @param {typeof notices} more They take the place of the last ones. */
export function announce(more) {
  notices.splice(0, Infinity, ...more);
  showNotices();
}

/** @param {typeof notices[number]} notice */
export function addNotice(notice) {
  notices.push(notice);
  showNotices();
}

/**
 * @param {HTMLElement} place
 * @param {import("../page/dom.js").Child[]} children
 */
function refill(place, children) {
  const next = fill(html("div"), children);
  // A button that is made anew under the pointer would lose its click.
  if (next.innerHTML !== place.innerHTML) place.replaceChildren(...next.childNodes);
}

export function showNotices() {
  const halt = queue.halt && html("div", { id: "halt" }, problem(worded(queue.halt)), row(action("retryRun", () => queue.retry())));
  const told = notices.length > 0 && html("div", { id: "notices", class: "notice closable" }, html("div", {}, ...notices.map((it) => it())), action("close", () => announce([])));
  refill(byId("status"), [halt, told, candidates && question(candidates)]);
}

export async function showQuestion() {
  candidates = (await settings()).question;
  showNotices();
}

export function showProgress() {
  const [place, text] = [byId("running"), tell(queue.halt ? "halted" : "running", { count: queue.waiting })];
  const cancel = () => confirm(tell("sureCancel")) && queue.cancel();
  if (!queue.waiting) place.replaceChildren();
  else if (place.firstChild) place.firstChild.textContent = text;
  else fill(place, [html("span", { id: "doing" }, text), html("progress", { "aria-labelledby": "doing" }), action("cancel", cancel)]);
  showNotices();
}
