// Who the visitor is: seeing it in their games, asking where that is not plain, and changing it.

import { fill, html, primary, row } from "../page/dom.js";
import { action, field } from "./controls.js";
import { knownGames } from "./intake.js";
import { changeSettings, settings } from "./library.js";
import { client, config, tell } from "./services.js";

const MOST_OFFERED = 6;

/**
 * @param {{players: string[]}[]} games
 * @returns {[string, number][]} Each name with its number of games, the commonest first.
 */
function tally(games) {
  const counts = new Map();
  for (const name of games.flatMap((it) => it.players)) if (!/^[\s?]*$/.test(name)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

/**
 * @param {string[]} names
 * @param {{players: string[]}[]} games
 * @returns {Promise<number>}
 */
async function countOwn(names, games) {
  return (await client.call({ sides: { names, games: games.map((it) => it.players) } }, { config })).filter(Boolean).length;
}

/** @param {string} name */
function addName(name) {
  return changeSettings(({ names }) => ({ names: [...new Set([...names, name])], question: undefined }));
}

/**
 * The first account, or the one name in most of the games, is the visitor's. Else they are asked, once.
 * @param {import("./intake.js").Receipt} receipt
 * @returns {Promise<string | undefined>} The name that is now taken for theirs.
 */
export async function recognise({ games, user }) {
  const [{ names, notMine, wasAsked }, counts] = [await settings(), tally(games)];
  const [first, second] = counts;
  const leader = user ?? (first && 2 * first[1] > games.length && first[1] > (second?.[1] ?? 1) ? first[0] : undefined);
  const isKnown = (await countOwn(names, leader ? [{ players: [leader, "?"] }] : games)) > 0;
  if (isKnown || (leader && notMine.includes(leader))) return;
  if (leader && !names.length) return addName(leader).then(() => leader);
  const question = leader ? [leader] : names.length || wasAsked ? [] : counts.slice(0, MOST_OFFERED).map(([name]) => name);
  if (question.length) await changeSettings(() => ({ question }));
}

/** @param {string[]} candidates */
export function question(candidates) {
  const choices = candidates.map((name) => html("button", { type: "button", class: "who", click: () => addName(name) }, name));
  const decline = () => changeSettings(({ notMine }) => ({ notMine: [...notMine, ...candidates], question: undefined, wasAsked: true }));
  return html("div", { id: "question", class: "notice" }, row(html("span", {}, tell("whoAreYou")), ...choices, action("notMe", decline)));
}

/** @param {HTMLElement} place */
async function showEditor(place) {
  const [{ names }, games] = [await settings(), await knownGames()];
  const offered = [...new Set([...names, ...tally(games).slice(0, MOST_OFFERED).map(([name]) => name)])];
  const boxes = offered.map((value) => Object.assign(html("input", { type: "checkbox", value }), { checked: names.includes(value) }));
  const other = html("input", { id: "player", autocapitalize: "off", autocomplete: "off", spellcheck: "false" });
  const submit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const chosen = [...boxes.filter((it) => it.checked).map((it) => it.value), other.value.trim()].filter(Boolean);
    place.replaceChildren();
    await changeSettings(() => ({ names: [...new Set(chosen)], question: undefined, wasAsked: true }));
  };
  const choices = boxes.map((box) => html("label", { class: "choice" }, box, box.value));
  fill(place, [html("form", { submit }, html("p", { class: "faint" }, tell("namesHint")), row(...choices), html("div", { class: "fields" }, field("otherName", other, "long"), primary(html("button", { id: "saveNames" }, tell("saveNames")))))]);
  (boxes[0] ?? other).focus();
}

/** @param {string[]} names */
export function nameLine(names) {
  const place = html("div", { class: "editor" });
  const text = names.length ? tell("youAre", { names: names.join("; ") }) : tell("nobody");
  return html("div", { id: "identity" }, row(html("span", {}, text), action(names.length ? "changeName" : "sayWho", () => showEditor(place), { id: "changeName" })), place);
}
