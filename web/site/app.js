// The site: the front page, `?games` and `?review=ID` with the page's own address after them, and `?label`.

import { byId, fill, html, row, useIndex } from "../page/dom.js";
import { pageTutor, useTutor } from "../page/lessons.js";
import { Pages, themeSwitch } from "../page/pages.js";
import { stopWatching } from "./adding.js";
import { action, options, problem } from "./controls.js";
import { earlier, keeperOf } from "./earlier.js";
import { home, join } from "./home.js";
import { labelChecker } from "./label.js";
import { FORMAT, changes, pageOf, settings, shelvedGames, view } from "./library.js";
import { LiveBoard } from "./live.js";
import { workOffline } from "./offline.js";
import { libraryTutor } from "./practice.js";
import { queue } from "./queue.js";
import { LANGUAGES, causeOf, config, languageOf, loadWords, navigate, tell, words } from "./services.js";
import { libraryKeeper } from "./shelf.js";
import { addNotice, showProgress, showQuestion } from "./status.js";

/** @type {{search: string, end: AbortController, pages?: Pages}} The view on show. */
let shown = { search: "none", end: new AbortController() };

/**
 * @param {string} title
 * @param {string} details
 * @param {Element} content
 */
function showPlain(title, details, content) {
  useIndex(words.index);
  document.title = `${title} · kibitzer`;
  fill(byId("top"), [html("div", {}, html("h1", {}, title), html("p", { class: "faint" }, details)), themeSwitch()]);
  fill(byId("view"), [content]);
  scrollTo(0, 0);
}

/** @param {string} id */
async function showReview(id) {
  const [mine, review] = [shown, await earlier.get("reviews", id)];
  if (mine !== shown) return;
  if (!review) return showPlain(tell("start"), "", problem(tell("gone")));
  // Its own words stand, and those that it lacks are today's.
  useIndex({ ...review.index, words: { ...words.index.words, ...review.index.words } });
  useTutor(pageTutor);
  mine.pages = new Pages((number) => earlier.get("games", [id, number]), new LiveBoard(keeperOf(review, () => join(review))), mine.end.signal);
  await mine.pages.route();
}

async function showLibrary() {
  const mine = shown;
  let [{ index }, tutor] = await Promise.all([view(), libraryTutor()]);
  if (mine !== shown) return;
  const adopt = () => useIndex({ ...index, words: { ...index.words, title: tell("myGames") } });
  const load = (/** @type {number} */ number) => {
    const entry = index.games.find((it) => it.number === number);
    return entry && pageOf(entry);
  };
  adopt();
  useTutor(tutor);
  const pages = (mine.pages = new Pages(load, new LiveBoard(libraryKeeper()), mine.end.signal));
  const refresh = async () => {
    const now = await view();
    if (mine !== shown || now.index === index) return;
    index = now.index;
    adopt();
    const number = pages.view?.number;
    const page = number && (await load(number));
    pages.refresh(page ? page.packed + page.side + page.story : "");
  };
  changes.addEventListener("change", refresh, { signal: mine.end.signal });
  await pages.route();
}

async function showHome() {
  const mine = shown;
  const content = await home(mine.end.signal);
  if (mine === shown) showPlain(tell("start"), tell("tagline"), content);
}

async function route(isForced = false) {
  const query = new URLSearchParams(location.search);
  // Within the games, the page follows its own address.
  if (shown.pages && shown.search === location.search && !isForced) return;
  shown.end.abort();
  stopWatching();
  shown = { search: location.search, end: new AbortController() };
  document.querySelectorAll("#nav a").forEach((it) => it.setAttribute("aria-current", String(it.getAttribute("href") === (location.search || "?"))));
  useIndex(words.index);
  try {
    if (query.has("review")) await showReview(query.get("review") ?? "");
    else if (query.has("label")) showPlain(tell("label"), "", labelChecker());
    else if ((await settings()).format > FORMAT) showPlain(tell("start"), "", problem(tell("later")));
    else await (query.has("games") ? showLibrary() : showHome());
  } catch (error) {
    showPlain(tell("start"), "", html("div", {}, problem(causeOf(error)), row(action("retryRun", () => route(true)))));
  }
}

/** @param {string} [chosen] */
async function speak(chosen) {
  await loadWords(languageOf(chosen));
  const language = html("select", { id: "language", "aria-label": tell("language"), change: () => speak(language.value) }, ...options(Object.entries(LANGUAGES)));
  language.value = String(config.language);
  const links = [html("a", { id: "home", href: "?", title: tell("home") }, "kibitzer"), html("a", { id: "to-games", href: "?games" }, tell("myGames")), html("a", { id: "to-label", href: "?label" }, tell("label"))];
  fill(byId("nav"), [...links, html("div", { id: "running", role: "status" }), language]);
  fill(byId("footer"), [html("a", { href: "licences.txt" }, tell("licences")), html("a", { href: "sources.tar.gz" }, tell("sources"))]);
  if (chosen) language.focus();
  showProgress();
  await route(true);
}

/**
 * With no library there are no phrases, so these few stand in the page.
 * @param {"unloaded" | "outdated"} id
 * @param {string} [detail]
 */
function showStatic(id, detail) {
  const text = /** @type {HTMLTemplateElement} */ (byId(id)).content.querySelector(`[lang=${languageOf()}]`);
  fill(byId("view"), [text?.cloneNode(true), detail && html("p", { class: "faint" }, detail)]);
}

async function start() {
  if (!CSS.supports("color", "light-dark(red, red)") || !CSS.supports("selector(:has(a))")) return showStatic("outdated");
  shelvedGames();
  try {
    await speak();
  } catch (error) {
    return showStatic("unloaded", error instanceof Error ? error.message : "");
  }
  addEventListener("popstate", () => route());
  queue.addEventListener("progress", showProgress);
  changes.addEventListener("change", showQuestion);
  // The view has said so, if storage cannot be used.
  await Promise.allSettled([showQuestion(), queue.look()]);
}

addEventListener("click", (event) => {
  const href = event.target instanceof Element && event.target.closest("a")?.getAttribute("href");
  if (!href || !href.startsWith("?") || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  navigate(shown.pages && href === location.search ? `${href}#` : href);
});
const started = start();
// Only a site on https or on this machine may have a service worker. Without it, all works but going offline.
workOffline((update) => started.then(() => words && addNotice(() => row(html("span", {}, tell("newVersion")), action("update", update))))).catch(() => {});
