// The front page of several games: a player's training plan and results, the games, and the tables.

import { href } from "./address.js";
import { pointFigure } from "./board.js";
import { card, fill, html, index, row, say, table } from "./dom.js";
import { gameList } from "./list.js";

/**
 * The address of a mistake's "Try again".
 * @param {{game: number, index: number}} place
 * @param {string} [lesson] `game`, or the number of a part of the plan: the mistakes to go on to.
 */
export function drillHref(place, lesson) {
  return href(place.game, place.index + 1, { try: "", learn: lesson });
}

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
  const practise = drills && places.length > 0 && html("a", { id: `${id}-practise`, class: "button primary", href: drillHref(places[0], lesson) }, say("practise"));
  const list = items.length > 0 && html("ul", {}, ...items.map((it) => html("li", {}, it)));
  const figure = example && pointFigure(example, html("a", { href: href(example.place.game, example.place.index + 1) }, example.caption));
  const body = [...sentences.map((it) => html("p", {}, it)), list, figure, head && table("results", head, rows), links.length > 0 && row(practise || html("span", { class: "faint" }, `${caption}:`), ...links)];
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
  let { figure, ...filters } = Object.fromEntries(chosen);
  const keep = () => keepPlace(href(0, 0, { ...filters, figure }));
  const onOpen = (/** @type {string} */ id) => {
    figure = id;
    keep();
  };
  const list = gameList(chosen, (now) => {
    filters = now;
    keep();
  });
  return html(
    "div",
    { class: "stack" },
    player && html("div", { id: "plan", class: "pair" }, ...planCards(player)),
    player && html("div", { class: "pair wide" }, ...player.sections[1].map((section, at) => sectionCard(section, `results-${at}`))),
    list,
    ...(player?.tables.map((it, at) => patternCard(it, at, figure, onOpen)) ?? []),
  );
}
