// The built site's size, and its time for one game beside the command's, each from a cold start, and the time
// that a large library takes to open.
//
//     node measure.js CHROMIUM KIBITZER GAME.pgn

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { gzipSync } from "node:zlib";

import { chromium } from "playwright-core";

const RUNS = 3;
const LIBRARY = 500;
const KINDS = new Map([[".js", "text/javascript"], [".css", "text/css"], [".wasm", "application/wasm"]]);

const [browserPath, command, game] = process.argv.slice(2);
if (!game) throw new Error("usage: node measure.js CHROMIUM KIBITZER GAME.pgn");
const dist = path.join(import.meta.dirname, "dist");

/** @type {Set<string>} */
const downloaded = new Set();
const server = createServer((request, response) => {
  const file = path.join(dist, new URL(request.url ?? "", "http://localhost").pathname.replace(/\/$/, "/index.html"));
  if (!fs.existsSync(file)) return void response.writeHead(404).end();
  const body = fs.readFileSync(file);
  downloaded.add(file);
  response.writeHead(200, { "content-type": KINDS.get(path.extname(file)) ?? "text/html" }).end(body);
});
await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

/** @param {() => unknown} work */
async function seconds(work) {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

/** A new browser at the front page, with the game in its form. */
async function pasted() {
  const browser = await chromium.launch({ executablePath: browserPath });
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${port}/`);
  await page.fill("#pgn", fs.readFileSync(game, "utf8"));
  return { browser, page };
}

/** From the click on "Review" to the board. */
async function inTheBrowser() {
  const { browser, page } = await pasted();
  await page.evaluate("navigator.serviceWorker.ready.then(() => null)");
  const time = await seconds(() => page.click("#review").then(() => page.waitForSelector("#board", { timeout: 0 })));
  await browser.close();
  return time;
}

/** Fills the library with copies of one review, each as a game of another round. */
const FILL = `import("./site/library.js").then(async ({ stored, changeSettings }) => {
  const [[game], [page]] = [await stored.all("games"), await stored.all("pages")];
  await stored.write(({ games, pages }) => {
    for (let number = 2; number <= ${LIBRARY}; number++) {
      const sides = game.sides.map((it) => JSON.parse(it)).map((it) => JSON.stringify({ ...it, identity: { ...it.identity, round: String(number), address: String(number) } }));
      games.put({ ...game, number, sides });
      pages.put({ ...page, number });
    }
  });
  await changeSettings(() => ({ names: game.players.slice(0, 1), question: undefined }));
})`;

/**
 * Playwright's own waiting looks too seldom to be timed.
 * @param {string} selector
 */
function shown(selector) {
  return `new Promise(function look(done) { document.querySelector("${selector}") ? done() : setTimeout(look, 10, done) })`;
}

/** From asking for the page to the plan and the list of games, with one game and with many. */
async function opening() {
  const { browser, page } = await pasted();
  await page.click("#review");
  await page.waitForSelector("#board", { timeout: 0 });
  await page.waitForSelector("#cancel", { state: "detached", timeout: 0 });
  const open = async (/** @type {string} */ sign) => {
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      await page.goto("about:blank");
      times.push(await seconds(() => page.goto(`http://127.0.0.1:${port}/?games#`).then(() => page.evaluate(shown(sign)))));
    }
    return median(times);
  };
  const one = await open("#board, #search");
  await page.evaluate(FILL);
  const many = await open("#plan");
  await browser.close();
  return [one, many];
}

/** @param {number[]} times */
function median(times) {
  return times.sort((a, b) => a - b)[RUNS >> 1];
}

const [site, native] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
for (let run = 0; run < RUNS; run++) {
  site.push(await inTheBrowser());
  native.push(await seconds(() => execFileSync(command, ["review", game, "--no-cache"])));
}
const [one, many] = await opening();
server.close();
const [ours, theirs] = [site, native].map(median);
const bytes = [...downloaded].reduce((sum, file) => sum + gzipSync(fs.readFileSync(file)).length, 0);
console.log(`${downloaded.size} files are downloaded, ${(bytes / 1e6).toFixed(2)} MB in gzip`);
console.log(`median of ${RUNS}: the site ${ours.toFixed(1)} s, the command ${theirs.toFixed(1)} s, ${(ours / theirs).toFixed(2)} times as long`);
console.log(`a library opens in ${one.toFixed(2)} s with one game, and in ${many.toFixed(2)} s with ${LIBRARY}`);
