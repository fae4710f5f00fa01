// The form that adds games.

import { remember } from "../page/address.js";
import { fill, html, primary, row } from "../page/dom.js";
import { addAll, complaint, fromFile } from "./adding.js";
import { action, field, filePicker, options, problem } from "./controls.js";
import { addAccount, addText } from "./intake.js";
import { config, tell } from "./services.js";

/**
 * What was typed is still there after a look at a game, or a reload.
 * @template {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} C
 * @param {C} control
 * @param {string} [usual]
 */
function kept(control, usual = "") {
  control.value = remember("sessionStorage", control.id) ?? usual;
  control.addEventListener("input", () => remember("sessionStorage", control.id, control.value));
  return control;
}

/** @param {AbortSignal} signal Ends when the view does. */
export function form(signal) {
  const plain = { autocapitalize: "off", autocomplete: "off", spellcheck: "false" };
  const pgn = kept(html("textarea", { id: "pgn", ...plain, placeholder: "1. e4 e5 2. Nf3 …" }));
  const account = kept(html("input", { id: "account", ...plain }));
  const service = kept(html("select", { id: "service" }, ...options([["lichess", "Lichess"], ["chesscom", "chess.com"]])), "lichess");
  const last = kept(html("input", { id: "last", type: "number", min: 1, max: 500, required: true }), "10");
  const efforts = /** @type {const} */ (["fast", "normal", "deep"]).map((key) => [key, tell(key)]);
  const effort = kept(html("select", { id: "effort" }, ...options(efforts)), String(config.effort ?? "normal"));
  const variations = html("input", { id: "variations", type: "checkbox" });
  const said = html("div", { id: "complaints" });
  const wishes = () => ({ effort: effort.value, variations: variations.checked || Boolean(config.variations) });

  const take = async (/** @type {import("./adding.js").Source[]} */ sources) => {
    fill(said, [html("p", { class: "faint", role: "status" }, tell("fetching"))]);
    const faults = await addAll(sources, true);
    fill(said, faults.map((fault, at) => fault && complaint(fault, sources[at].name)));
    if (faults.some(Boolean)) said.scrollIntoView({ block: "nearest" });
    return faults;
  };
  /** @param {HTMLInputElement | HTMLTextAreaElement} control */
  const sourceOf = (control) => {
    const text = control.value.trim();
    // An address may be pasted as if it were a PGN.
    const isAccount = control === account || /^(https?:\/\/|(www\.)?(lichess\.org|chess\.com)\/)\S+$/.test(text);
    return { add: () => (isAccount ? addAccount(text, { service: service.value, last: Number(last.value) }, wishes()) : addText(text, wishes())) };
  };
  const submit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const filled = [account, pgn].filter((it) => it.value.trim());
    if (!filled.length) return void fill(said, [problem(tell("empty"))]);
    const faults = await take(filled.map(sourceOf));
    for (const control of filled.filter((_, at) => !faults[at])) remember("sessionStorage", control.id, (control.value = ""));
  };
  const open = (/** @type {File[]} */ files) => files.length && take(files.map((file) => fromFile(file, wishes())));
  const example = () => take([{ add: async () => ({ ...(await addText(await (await fetch("example.pgn")).text(), wishes())), games: [] }) }]);

  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  const drop = (/** @type {DragEvent} */ event) => {
    if (hasFiles(event)) event.preventDefault();
    open([...(event.dataTransfer?.files ?? [])]);
  };
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault(), { signal });
  addEventListener("drop", drop, { signal });

  return html(
    "form",
    { id: "add", class: "card", submit },
    html("h2", {}, tell("addGames")),
    html("div", { class: "fields" }, field("account", account, "long"), field("service", service), field("last", last)),
    html("div", { class: "fields" }, field("paste", pgn, "long")),
    html("div", { class: "fields" }, field("effort", effort), html("label", { class: "choice long" }, variations, tell("variations"))),
    said,
    row(primary(html("button", { id: "review" }, tell("review"))), ...filePicker("file", open), action("example", example)),
    html("p", { class: "faint" }, tell("private")),
  );
}
