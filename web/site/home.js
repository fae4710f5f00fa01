// The front page: the form that starts a review, and the reviews that are stored.

import { remember } from "../page/address.js";
import { card, fill, html, primary, row } from "../page/dom.js";
import { runner } from "./run.js";
import { config, tell } from "./services.js";
import { action, problem } from "./status.js";
import { remove, storedReviews } from "./store.js";

/**
 * @param {SiteWord} key
 * @param {HTMLElement} control
 * @param {string} [size]
 */
export function field(key, control, size = "") {
  return html("label", { class: size }, tell(key), control);
}

/** @param {string[][]} options Each a value and its text. */
export function options(options) {
  return options.map(([value, text]) => html("option", { value }, text));
}

/**
 * What was typed is still there after a look at a review, or a reload.
 * @template {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} C
 * @param {C} control
 * @param {string} [usual]
 */
function kept(control, usual = "") {
  control.value = remember("sessionStorage", control.id) ?? usual;
  control.addEventListener("input", () => remember("sessionStorage", control.id, control.value));
  return control;
}

function form() {
  const plain = { autocapitalize: "off", autocomplete: "off", spellcheck: "false" };
  const pgn = kept(html("textarea", { id: "pgn", ...plain, placeholder: "1. e4 e5 2. Nf3 …" }));
  const account = kept(html("input", { id: "account", ...plain }));
  const service = kept(html("select", { id: "service" }, ...options([["lichess", "Lichess"], ["chesscom", "chess.com"]])), "lichess");
  const last = kept(html("input", { id: "last", type: "number", min: 1, max: 500, required: true }), "10");
  const player = kept(html("input", { id: "player", ...plain }));
  const efforts = /** @type {const} */ (["fast", "normal", "deep"]).map((key) => [key, tell(key)]);
  const effort = kept(html("select", { id: "effort" }, ...options(efforts)), String(config.effort ?? "normal"));
  const complaint = html("div");
  const start = (/** @type {import("./run.js").Wish["source"]} */ source) => {
    fill(complaint, []);
    runner.start({ source, player: player.value.trim() || undefined, effort: effort.value });
    scrollTo(0, 0);
  };
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    // Of a PGN and a name, the one that was typed last is meant. An address may be pasted as if it were a PGN.
    const isAccount = account.value.trim() && (remember("sessionStorage", "latest") === "account" || !pgn.value.trim());
    const typed = isAccount ? account.value.trim() : /^\s*(https?:\/\/\S+)\s*$/.exec(pgn.value)?.[1];
    if (typed) start({ typed, service: service.value, last: Number(last.value) });
    else if (pgn.value.trim()) start({ name: tell("pasted"), pgn: new TextEncoder().encode(pgn.value) });
    else fill(complaint, [problem(tell("empty"))]);
  };
  [pgn, account].forEach((it) => it.addEventListener("input", () => remember("sessionStorage", "latest", it.id)));
  const open = async (/** @type {FileList | null | undefined} */ list) => {
    const files = [...(list ?? [])];
    if (!files.length) return;
    const joined = new Blob(files.flatMap((file, at) => (at ? ["\n\n", file] : [file])));
    await joined.arrayBuffer().then(
      (bytes) => start({ name: files.map((file) => file.name).join(", "), pgn: new Uint8Array(bytes) }),
      (error) => fill(complaint, [problem(`${files[0].name}: ${error.message}`)]),
    );
  };
  const chooser = html("input", { id: "files", type: "file", multiple: true, hidden: true, change: () => open(chooser.files).then(() => (chooser.value = "")) });
  const example = async () => {
    const bytes = new Uint8Array(await (await fetch("example.pgn")).arrayBuffer());
    runner.start({ source: { name: "example.pgn", pgn: bytes }, effort: effort.value });
  };
  const element = html(
    "form",
    { class: "card", submit },
    html("div", { class: "fields" }, field("paste", pgn, "long")),
    row(action("file", () => chooser.click()), action("example", example), chooser),
    html("div", { class: "fields" }, field("account", account, "long"), field("service", service), field("last", last)),
    html("div", { class: "fields" }, field("player", player, "long"), field("effort", effort)),
    complaint,
    row(primary(html("button", { id: "review" }, tell("review"))), html("span", { class: "faint" }, tell("private"))),
  );
  return { element, open };
}

/** @param {HTMLElement} place */
async function showStored(place) {
  const item = (/** @type {Review} */ review) => {
    const drop = async () => {
      if (!confirm(tell("sure", { title: review.title }))) return;
      runner.forget(review.id);
      await remove(review.id);
      await showStored(place);
    };
    const details = [new Date(review.created).toLocaleString(document.documentElement.lang), tell("gameCount", { count: review.index?.games?.length ?? "?" })];
    const link = html("a", { href: `?review=${encodeURIComponent(review.id)}` }, review.title);
    return html("li", {}, link, html("button", { type: "button", class: "remove", click: drop }, tell("remove")), html("span", { class: "faint" }, details.join(" · ")));
  };
  const reviews = await storedReviews().catch(() => []);
  fill(place, [reviews.length > 0 && card(tell("saved"), html("ol", { class: "games saved" }, ...reviews.map(item)))]);
}

/** @param {AbortSignal} signal Ends when the view does. */
export function home(signal) {
  const [{ element, open }, stored] = [form(), html("div")];
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault(), { signal });
  const drop = (/** @type {DragEvent} */ event) => {
    if (hasFiles(event)) event.preventDefault();
    open(event.dataTransfer?.files);
  };
  addEventListener("drop", drop, { signal });
  showStored(stored);
  return html("div", { class: "stack front" }, element, stored);
}
