// The list of games, to be searched, filtered and sorted.

import { href } from "./address.js";
import { card, fill, html, index, numberedGames, say } from "./dom.js";

/** @typedef {Entry & {number: number}} Listed */

/** @param {Entry} game */
function outcome({ points }) {
  return points === null ? null : /** @type {const} */ (["lost", "drawn", "won"])[points * 2];
}

/** @param {Entry} game The player's, or the mean of both sides'. */
function accuracy({ side, accuracy: [white, black] }) {
  return (side ? (side === "white" ? white : black) : white && black && (white + black) / 2) ?? 0;
}

/** @param {Entry} game As text that sorts. */
function moment({ when, date }) {
  return when ? [when.date, when.time].map((parts) => parts.map((it) => String(it).padStart(4, "0")).join("").padEnd(12, "0")).join("") : date;
}

const NUMERIC = new Intl.Collator(undefined, { numeric: true });

/** @type {(a: Listed, b: Listed) => number} */
export const byDate = (a, b) => moment(a).localeCompare(moment(b)) || NUMERIC.compare(a.round, b.round) || a.number - b.number;

/** @type {[Word, (a: Listed, b: Listed) => number][]} */
const ORDERS = [
  ["inOrder", () => 0],
  ["newest", (a, b) => byDate(b, a)],
  ["oldest", byDate],
  ["byOpening", (a, b) => a.family.localeCompare(b.family)],
  ["byResult", (a, b) => (a.points ?? 0) - (b.points ?? 0) || a.result.localeCompare(b.result)],
  ["mostAccurate", (a, b) => accuracy(b) - accuracy(a)],
  ["leastAccurate", (a, b) => accuracy(a) - accuracy(b)],
];

/** @param {string} text In lower case and without accents. */
function folded(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/**
 * Every word of the search must be found. "Round 3" and "Game 27" are one word each, and mean just that number.
 * @param {Listed} game
 * @param {string} search
 */
function isFound(game, search) {
  const how = outcome(game);
  const text = folded([game.white, game.black, game.event, game.date, game.family, game.names, game.result, how && say(how)].join(" "));
  const numbered = [[say("round", { round: "" }), game.round], [say("game", { number: "" }), String(game.number)]];
  const words = folded(search).split(/\s+/);
  for (const [name, number] of numbered) {
    const at = words.findIndex((word, next) => word === folded(name.trim()) && /^\d/.test(words[next + 1] ?? ""));
    if (at >= 0 && !`${number}.`.startsWith(`${words.splice(at, 2)[1]}.`)) return false;
  }
  // "Lost" and "won" are also parts of names.
  const outcomes = game.side ? /** @type {const} */ (["won", "drawn", "lost"]).map((it) => folded(say(it))) : [];
  return words.every((word) => (outcomes.includes(word) ? how && word === folded(say(how)) : text.includes(word) || word === game.round));
}

/**
 * @param {Listed} game
 * @param {string} page Where the games are, if not here.
 */
export function listRow(game, page = "") {
  const { number, white, black, result, event, round, date, family } = game;
  const [how, figures] = [outcome(game), game.side ? [accuracy(game)] : game.accuracy];
  const details = [date, round && say("round", { round }), event, family].filter(Boolean).join(" · ");
  return html(
    "li",
    {},
    html("a", { id: `open-${number}`, href: page + href(number) }, html("span", { class: "faint" }, `${number}. `), html("span", { class: "name" }, white), " – ", html("span", { class: "name" }, black)),
    html("span", { class: `result ${how ?? ""}` }, how && `${say(how)} `, result === "1/2-1/2" ? "½-½" : result),
    html("span", { class: "faint" }, details),
    html("span", { class: "faint result", title: say("accuracy") }, figures.map((it) => (it ? `${it.toFixed(0)}%` : "-")).join(" / ")),
  );
}

/**
 * @param {URLSearchParams} chosen
 * @param {(chosen: Record<string, string>) => void} onChange
 */
export function gameList(chosen, onChange) {
  const games = index.isLibrary ? numberedGames().sort((a, b) => byDate(b, a)) : numberedGames();
  const select = (/** @type {string} */ name, /** @type {string} */ label, /** @type {string[][]} */ options) => {
    const element = html("select", { id: name, name, "aria-label": label }, ...options.map(([value, text]) => html("option", { value }, text)));
    element.selectedIndex = Math.max(0, options.findIndex(([value]) => value === chosen.get(name)));
    return element;
  };
  const worded = (/** @type {Word[]} */ ...keys) => keys.map((key) => [key, say(key)]);
  const distinct = (/** @type {string[]} */ values) => [...new Set(values)].filter(Boolean).sort().map((it) => [it, it]);
  const results = index.player ? worded("won", "drawn", "lost") : distinct(games.map((game) => game.result));
  const fields = [
    html("input", { id: "search", name: "search", type: "search", value: chosen.get("search") ?? "", placeholder: say("search"), "aria-label": say("search") }),
    select("result", say("allResults"), [["", say("allResults")], ...results]),
    select("opening", say("allOpenings"), [["", say("allOpenings")], ...distinct(games.map((game) => game.family))]),
    ...(index.player ? [select("colour", say("allColours"), [["", say("allColours")], ...worded("white", "black")])] : []),
    select("sort", say("sort"), ORDERS.slice(Number(Boolean(index.isLibrary))).map(([key], at) => [at ? key : "", say(key)])),
  ];
  const [list, count] = [html("ol", { class: "games" }), html("p", { id: "shown", class: "faint", role: "status" })];
  const show = () => {
    const set = Object.fromEntries(fields.filter((field) => field.value).map((field) => [field.name, field.value]));
    const { search = "", result, opening, colour, sort } = set;
    const fits = (/** @type {Listed} */ game) => {
      const isChosen = (!result || result === (outcome(game) ?? game.result)) && (!opening || opening === game.family) && (!colour || colour === game.side);
      return isChosen && (!search || isFound(game, search));
    };
    const shown = games.filter(fits).sort(ORDERS.find(([key]) => key === sort)?.[1] ?? (() => 0));
    fill(list, shown.map((game) => listRow(game)));
    fill(count, [say("shown", { shown: String(shown.length), count: String(games.length) })]);
    return set;
  };
  show();
  return card(say("games"), html("div", { class: "row filters", input: () => onChange(show()) }, ...fields), count, list);
}
