// The site: the front page, `?review=ID` with the page's own address after it, and `?label`.

import { byId, fill, html, say, useIndex } from "../page/dom.js";
import { Pages, themeSwitch } from "../page/pages.js";
import { home, options } from "./home.js";
import { labelChecker } from "./label.js";
import { LiveBoard } from "./live.js";
import { runner } from "./run.js";
import { LANGUAGES, causeOf, config, loadWords, navigate, tell, words } from "./services.js";
import { problem, showStatus } from "./status.js";
import { FORMAT, storedGame, storedReview } from "./store.js";

/** @type {{search: string, end: AbortController, review: Review | null, pages?: Pages}} The view on show. */
let shown = { search: "none", end: new AbortController(), review: null };

/**
 * @param {string} title
 * @param {string} details
 * @param {Element} view
 */
function showPlain(title, details, view) {
  useIndex(words.index);
  document.title = `${title} · kibitzer`;
  fill(byId("top"), [html("div", {}, html("h1", {}, title), html("p", { class: "faint" }, details)), themeSwitch()]);
  fill(byId("view"), [view]);
  scrollTo(0, 0);
}

/** @param {string} id */
async function showReview(id) {
  const [view, games] = [shown, runner.review?.id === id ? runner.games : null];
  const review = games ? runner.review : await storedReview(id).catch(() => null);
  if (view !== shown) return;
  if (!review || review.format > FORMAT) return showPlain(say("title"), "", problem(tell(review ? "later" : "gone")));
  useIndex(review.index);
  view.review = review;
  view.pages = new Pages((number) => games?.[number - 1] ?? storedGame(id, number), new LiveBoard(review), view.end.signal);
  showStatus(review);
  await view.pages.route();
}

function route() {
  const query = new URLSearchParams(location.search);
  // Within a review, the page follows its own address.
  if (shown.pages && shown.search === location.search) return;
  shown.end.abort();
  // What went wrong was said on the page where it did.
  if (!runner.progress) runner.problems = [];
  shown = { search: location.search, end: new AbortController(), review: null };
  useIndex(words.index);
  showStatus(null);
  if (query.has("review")) showReview(query.get("review") ?? "");
  else if (query.has("label")) showPlain(tell("label"), "", labelChecker());
  else showPlain(say("title"), tell("tagline"), home(shown.end.signal));
}

/** @param {string} [chosen] */
async function speak(chosen) {
  await loadWords(chosen);
  const language = html("select", { id: "language", "aria-label": tell("language"), change: () => speak(language.value) }, ...options(Object.entries(LANGUAGES)));
  language.value = String(config.language);
  const progress = html("div", { id: "progress", role: "status" });
  fill(byId("nav"), [html("a", { id: "home", href: "?", title: tell("home") }, "kibitzer"), html("a", { id: "to-label", href: "?label" }, tell("label")), progress, language]);
  fill(byId("footer"), [html("a", { href: "licences.txt" }, tell("licences")), html("a", { href: "sources.tar.gz" }, tell("sources"))]);
  if (chosen) language.focus();
  showStatus(shown.review);
  route();
}

runner.addEventListener("progress", () => showStatus(shown.review));
runner.addEventListener("game", () => {
  const { review } = runner;
  if (!review) return;
  const isWaiting = !/[?&](review|label)/.test(shown.search);
  if (review.index.games.length === 1 && isWaiting) return navigate(`?review=${review.id}#1`);
  if (shown.review !== review) return;
  useIndex(review.index);
  shown.pages?.refresh();
});
addEventListener("click", (event) => {
  const href = event.target instanceof Element && event.target.closest("a")?.getAttribute("href");
  if (!href || !href.startsWith("?") || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  navigate(href);
});
addEventListener("beforeunload", (event) => runner.progress && !runner.subject?.isFinished && event.preventDefault());

try {
  await speak();
  addEventListener("popstate", route);
} catch (error) {
  fill(byId("view"), [problem(causeOf(error))]);
}
// Only a site on https or on this machine may have one. Without it, all works but going offline.
navigator.serviceWorker?.register("service-worker.js").catch(() => {});
