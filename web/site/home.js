// The front page: what is due today, the latest games, the form that adds more, and what is kept here.

import { card, fill, html, primary, row, say } from "../page/dom.js";
import { byDate, listRow } from "../page/list.js";
import { addAll, complaint, fromFile } from "./adding.js";
import { exportLibrary } from "./backup.js";
import { action, filePicker, problem } from "./controls.js";
import { earlier, removeReview } from "./earlier.js";
import { form } from "./form.js";
import { nameLine } from "./identity.js";
import { addNew, addText, ownAccounts } from "./intake.js";
import { changes, view } from "./library.js";
import { offer } from "./networks.js";
import { agenda, startPractice } from "./practice.js";
import { causeOf, tell } from "./services.js";

const LATEST = 3;

/** @param {Review} review Stays as it is, and its games are reviewed again for the library. */
export async function join(review) {
  const add = async () => ({ ...(await addText(review.pgn, { effort: review.config.effort })), user: review.player });
  const [fault] = await addAll([{ add }], true);
  if (fault) throw Object.assign(new Error(), { fault });
}

/**
 * @param {Awaited<ReturnType<typeof view>>} library
 * @param {HTMLElement} said
 */
async function today({ settings, index }, said) {
  const [{ due, next, learnt, tried, all }, accounts] = [await agenda(), ownAccounts(settings)];
  const date = next?.toLocaleDateString(document.documentElement.lang, { weekday: "long", day: "numeric", month: "long" }) ?? "";
  const state = due.length ? tell("due", { count: due.length }) : tell(next ? "doneToday" : "nothingDue", { date });
  const fetchNew = async () => {
    const faults = await addAll(accounts.map((it) => ({ name: it.input, add: () => addNew(it) })), false);
    fill(said, faults.map((fault, at) => fault && complaint(fault, accounts[at].input)));
  };
  const hasOtherNames = settings.names.length > 0 && !index.player && index.games.length > 0;
  return card(
    tell("today"),
    index.player && html("p", { id: "due", class: "lead" }, state),
    tried > 0 && html("p", { class: "faint" }, tell("learnt", { learnt, tried, all })),
    hasOtherNames && html("p", { id: "unmatched" }, tell("unmatched")),
    row(due.length > 0 && primary(action("practise", () => startPractice(due))), accounts.length > 0 && action("fetchNew", fetchNew), index.player && html("a", { id: "to-plan", class: "button", href: "?games" }, say("plan"))),
    said,
    nameLine(settings.names),
  );
}

/** @param {Entry[]} entries */
function latest(entries) {
  const games = entries.map((it) => ({ ...it, number: it.number ?? 0 })).sort((a, b) => byDate(b, a));
  const list = html("ol", { class: "games" }, ...games.slice(0, LATEST).map((it) => listRow(it, "?games")));
  return card(tell("latest"), list, row(html("a", { id: "all-games", class: "button", href: "?games#&show=games" }, tell("allGames", { count: games.length }))));
}

/**
 * @param {Review} review
 * @param {() => void} redraw
 */
function earlierReview(review, redraw) {
  const drop = () => confirm(tell("sure", { title: review.title })) && removeReview(review.id).then(redraw);
  const details = [new Date(review.created).toLocaleString(document.documentElement.lang), tell("gameCount", { count: review.index?.games?.length ?? "?" })];
  const buttons = row(action("join", () => join(review), { id: `join-${review.id}`, class: "join" }), action("remove", drop, { id: `remove-${review.id}`, class: "remove" }));
  return html("li", {}, html("a", { href: `?review=${encodeURIComponent(review.id)}` }, review.title), buttons, html("span", { class: "faint" }, details.join(" · ")));
}

/** @param {boolean} hasAny */
async function keeping(hasAny) {
  const said = html("div");
  const restore = async (/** @type {File[]} */ files) => {
    const faults = await addAll(files.map((file) => fromFile(file, {})), false);
    fill(said, faults.map((fault, at) => fault && complaint(fault, files[at].name)));
  };
  const isSafe = await navigator.storage?.persisted?.().catch(() => false);
  return card(tell("keeping"), html("p", { class: "faint" }, tell(!hasAny ? "restoreHint" : isSafe ? "keptSafely" : "keptLoosely")), row(hasAny && action("export", exportLibrary), ...filePicker("import", restore)), said);
}

/** @param {AbortSignal} signal Ends when the view does. */
export function home(signal) {
  const [above, below, said] = [html("div", { class: "stack" }), html("div", { class: "stack" }), html("div")];
  let turn = 0;
  const draw = async () => {
    const [mine, library, reviews] = [++turn, await view(), await earlier.all("reviews")];
    const { games } = library.index;
    const hasBegun = games.length > 0 || library.settings.names.length > 0;
    const items = reviews.sort((a, b) => b.created - a.created).map((it) => earlierReview(it, redraw));
    const [first, last] = [hasBegun && (await today(library, said)), await keeping(games.length + reviews.length > 0)];
    if (mine !== turn || above.querySelector(".editor form")) return;
    const focused = document.activeElement?.id;
    fill(above, [first, games.length > 0 && latest(games)]);
    fill(below, [items.length > 0 && card(tell("saved"), html("p", { class: "faint" }, tell("savedHint")), html("ol", { class: "games saved" }, ...items)), last]);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  };
  const redraw = () => draw().catch((error) => fill(above, [problem(causeOf(error))]));
  changes.addEventListener("change", redraw, { signal });
  const adding = form(signal);
  return Promise.all([offer().catch(() => null), redraw()]).then(([offered]) => html("div", { class: "stack front" }, above, adding, offered, below));
}
