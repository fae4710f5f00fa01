// Building elements. Strings always become text nodes, so nothing from a PGN is ever markup.

/** @typedef {Node | string | null | false | undefined} Child */
/** @typedef {Record<string, string | number | boolean | ((event: any) => void)>} Attributes */

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {Index} */
export let index;

/** @param {Index} contents */
export function useIndex(contents) {
  index = contents;
}

/** The games, each with the number that addresses and the plan give it. */
export function numberedGames() {
  return index.games.map((game, at) => ({ ...game, number: game.number ?? at + 1 }));
}

/** One game by itself needs no overview. */
export function isSingleGame() {
  return index.games.length === 1 && !index.isLibrary;
}

/**
 * A move's mark ends a sentence by itself.
 * @param {string} phrase
 * @param {Record<string, unknown>} values
 */
export function filledIn(phrase, values) {
  const filled = (/** @type {string} */ whole, /** @type {string} */ name, stop = "") => {
    const text = String(values[name] ?? `{${name}}`);
    return /[?!.]$/.test(text) ? text : text + stop;
  };
  return phrase.replace(/\{(\w+)\}(\.(?!\.))?/g, filled);
}

/**
 * @param {Word} key
 * @param {Record<string, string>} values
 */
export function say(key, values = {}) {
  return filledIn(index.words[key], values);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
  return element;
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes Functions listen for the event of that name.
 */
function dress(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(dress(document.createElement(tag), attributes), children);
}

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), children);
}

/** @param {string} path */
export function icon(path) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24" }, svg("path", { d: path }));
}

/**
 * A button whose id and label are the phrase `key`.
 * @param {Word} key
 * @param {() => void} click
 * @param {string} [picture] An SVG path to show instead of the label.
 */
export function button(key, click, picture) {
  if (!picture) return html("button", { id: key, type: "button", click }, say(key));
  return html("button", { id: key, type: "button", click, title: say(key), "aria-label": say(key) }, icon(picture));
}

/** @param {Child[]} children */
export function row(...children) {
  return html("div", { class: "row" }, ...children);
}

/** @param {HTMLElement} element */
export function primary(element) {
  element.classList.add("primary");
  return element;
}

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function card(title, ...children) {
  return html("section", { class: "card" }, html("h2", {}, title), ...children);
}

/**
 * @param {string} kind
 * @param {string[]} head
 * @param {Child[][]} rows The first cell of each is its heading.
 */
export function table(kind, head, rows) {
  const body = rows.map((cells) => html("tr", {}, ...cells.map((cell, at) => html(at ? "td" : "th", {}, cell))));
  const top = html("thead", {}, html("tr", {}, ...head.map((name) => html(name ? "th" : "td", {}, name))));
  return html("div", { class: "scroll", tabindex: 0 }, html("table", { class: kind }, top, html("tbody", {}, ...body)));
}

/** @param {string} mark */
export function markClass(mark) {
  return { "??": "blunder", "?": "mistake", "?!": "inaccuracy", "!": "good", "!!": "good" }[mark] ?? "";
}

/** @param {number} seconds */
export function duration(seconds) {
  const whole = Math.floor(seconds);
  const parts = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60, whole % 60].slice(whole < 3600 ? 1 : 0);
  return parts.map((part, at) => String(part).padStart(at ? 2 : 1, "0")).join(":");
}
