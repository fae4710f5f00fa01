// The page: its header, the list of games, a player's patterns, and which of them the address shows.

import { button, byId, card, fill, html, index, say, table } from "./dom.js";
import { GameView } from "./game.js";

/** @type {GameView | null} */
let openGame = null;

function switchTheme() {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
}

/**
 * @param {string} title
 * @param {string} details
 */
function showHeader(title, details) {
  document.title = title;
  fill(byId("top"), [
    html("div", {}, html("h1", {}, title), html("p", { class: "faint" }, details)),
    openGame && index.games.length > 1 && html("a", { href: "#" }, say(index.patterns ? "patterns" : "games")),
    button("theme", switchTheme, "M12 3a9 9 0 1 0 9 9 7 7 0 0 1-9-9z"),
  ]);
}

/** @param {Patterns["tables"][number]} figures */
function patternCard({ title, columns, rows }) {
  const positions = html("div", { class: "row positions", role: "status" });
  const cells = rows.map(([motif, figures]) => [
    motif,
    ...figures.map(({ of, places }, column) => {
      const click = () => {
        const links = places.map((place) => html("a", { href: `#${place.game}.${place.index + 1}` }, place.label));
        fill(positions, [html("strong", {}, `${motif} (${columns[column]}):`), ...links]);
        links[0].focus();
      };
      const text = `${places.length}/${of}`;
      return places.length ? html("button", { type: "button", title: say("positions"), click }, text) : html("span", { class: "faint" }, text);
    }),
  ]);
  return card(title, rows.length ? table("patterns", ["", ...columns], cells) : say("none"), positions);
}

function overview() {
  const games = index.games.map(([white, black, ...rest], at) => [String(at + 1), html("a", { href: `#${at + 1}` }, `${white} – ${black}`), ...rest]);
  const list = card(say("games"), table("list", ["", "", "", "", say("accuracy")], games));
  return html("div", { class: "stack" }, ...(index.patterns?.tables.map(patternCard) ?? []), list);
}

/** Kept, so that coming back from a position finds its list still open. */
const overviewPage = index.games.length > 1 ? overview() : null;

/** `#3.41` is game 3 after 41 half-moves. */
function route() {
  const [asked, ply] = location.hash.slice(1).split(".").map(Number);
  const data = document.getElementById(`game-${overviewPage ? asked : 1}`);
  openGame = data && new GameView(JSON.parse(data.textContent ?? ""));
  fill(byId("view"), [openGame?.element ?? overviewPage]);
  if (!openGame) return showHeader(index.patterns?.title ?? say("title"), index.patterns?.overview.join(" ") ?? "");
  const { white, black, result, occasion, opening } = openGame.game;
  showHeader(`${white} – ${black}, ${result}`, [occasion, opening].filter(Boolean).join(" · "));
  openGame.go(Math.trunc(ply) || 0);
  scrollTo(0, 0);
}

addEventListener("hashchange", route);
addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
  const isOurs = !(event.ctrlKey || event.metaKey || event.altKey) && (!isTyping || event.key === "Escape");
  if (isOurs && openGame?.press(event.key)) event.preventDefault();
});
route();
