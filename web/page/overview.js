// The front page of several games: a player's training plan and results, the games, and the tables.

import { href } from "./address.js";
import { pointFigure } from "./board.js";
import { byId, card, fill, html, index, row, say, table } from "./dom.js";
import { drillHref, tutor } from "./lessons.js";
import { gameList } from "./list.js";

/** More positions than this are folded away. */
const MOST_CHIPS = 8;

/**
 * @param {Place} place
 * @param {string} id
 * @param {string} [to]
 */
function placeLink(place, id, to = href(place.game, place.index + 1)) {
  return html("a", { id, class: "chip", href: to }, place.label);
}

/**
 * @param {Section} section
 * @param {string} id
 * @param {string} [lesson]
 */
function sectionCard({ title, sentences, items = [], example, table: [head, ...rows], caption, places, drills }, id, lesson) {
  const links = places.map((place, at) => placeLink(place, `${id}-${at}`, drills ? drillHref(place, lesson) : undefined));
  const open = drills ? places.filter((it) => !tutor.isDone(it)) : places;
  links.filter((_, at) => !open.includes(places[at])).forEach((link) => link.prepend("✓ "));
  const practise = drills && places.length > 0 && html("a", { id: `${id}-practise`, class: "button primary", href: drillHref(open[0] ?? places[0], lesson) }, say("practise"));
  const done = practise && html("span", { class: "faint done" }, say("done", { done: String(places.length - open.length), count: String(places.length) }));
  const chips = links.length > MOST_CHIPS ? html("details", {}, html("summary", {}, `${caption} (${links.length})`), row(...links)) : row(!practise && html("span", { class: "faint" }, `${caption}:`), ...links);
  const list = items.length > 0 && html("ul", {}, ...items.map((it) => html("li", {}, it)));
  const figure = example && pointFigure(example, html("a", { href: href(example.place.game, example.place.index + 1) }, example.caption));
  const body = [...sentences.map((it) => html("p", {}, it)), list, figure, head && table("results", head, rows), practise && row(practise, done), links.length > 0 && chips];
  return html("section", { id, class: drills || example || lesson ? "card weakness" : "card" }, html("h2", {}, title), ...body);
}

/** @param {Player} player */
export function planCards(player) {
  return player.sections[0].map((section, at) => sectionCard(section, `plan-${at}`, String(at)));
}

/**
 * @param {Player["tables"][number]} figures
 * @param {number} number
 * @param {string | null} open The id of the figure whose positions are listed.
 * @param {(id: string) => void} onOpen
 */
function patternCard({ title, note, columns, shown, rows }, number, open, onOpen) {
  const positions = html("div", { class: "row positions", role: "status" });
  const cells = rows.map(({ name, figures }, at) => [
    name,
    ...figures.slice(0, shown).map(({ of, places, text = `${places.length}/${of}` }, column) => {
      const id = `figure-${number}-${at}-${column}`;
      const list = () => fill(positions, [html("strong", {}, `${name} (${columns[column]}):`), ...places.map((place, nth) => placeLink(place, `${id}-${nth}`))]);
      const click = () => {
        list().querySelector("a")?.focus();
        onOpen(id);
      };
      if (id === open) list();
      return places.length ? html("button", { id, type: "button", title: say("positions"), click }, text) : html("span", { class: "faint" }, text);
    }),
  ]);
  return card(title, note && html("p", { class: "faint" }, note), table("patterns", ["", ...columns.slice(0, shown)], cells), positions);
}

/**
 * @param {URLSearchParams} chosen
 * @param {(hash: string) => void} keepPlace
 */
export function overview(chosen, keepPlace) {
  const { player } = index;
  let { figure, ...filters } = Object.fromEntries([...chosen].filter(([name]) => name !== "show"));
  const keep = () => keepPlace(href(0, 0, { ...filters, figure }));
  const onOpen = (/** @type {string} */ id) => {
    figure = id;
    keep();
  };
  const list = gameList(chosen, (now) => {
    filters = now;
    keep();
  });
  /** @type {[string, Word, Element[]][]} */
  const parts = [
    ["plan", "planPart", player?.sections[0].length ? [html("div", { id: "plan", class: "pair" }, ...planCards(player))] : []],
    ["results", "resultsPart", player?.sections[1].length ? [html("div", { class: "pair wide" }, ...player.sections[1].map((section, at) => sectionCard(section, `results-${at}`)))] : []],
    ["games", "games", [list]],
    ["tables", "tablesPart", player?.tables.map((it, at) => patternCard(it, at, figure, onOpen)) ?? []],
  ];
  const present = parts.filter(([, , content]) => content.length);
  const jumps = present.map(([name, word]) => html("button", { id: `jump-${name}`, type: "button", click: () => byId(`part-${name}`).scrollIntoView() }, say(word)));
  return html(
    "div",
    { class: "stack overview" },
    present.length > 1 && html("nav", { class: "jumps", "aria-label": say("parts") }, ...jumps),
    ...present.map(([name, , content]) => html("div", { id: `part-${name}`, class: "stack" }, ...content)),
  );
}
