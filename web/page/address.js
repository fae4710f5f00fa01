// The address holds the place: `#3.41&flip&line=0.2` is game 3 after 41 half-moves, seen from the
// other side, on the second move of that move's first side line.

/**
 * @typedef {object} Address
 * @property {number} game From 1; 0 is the overview.
 * @property {number} ply
 * @property {URLSearchParams} more
 */

/** @param {string | undefined | null} text */
export function whole(text) {
  return Math.max(0, Math.trunc(Number(text)) || 0);
}

/** @returns {Address} */
export function readAddress() {
  const [place, ...more] = location.hash.slice(1).split("&");
  const [game, ply] = place.split(".").map(whole);
  return { game, ply: ply ?? 0, more: new URLSearchParams(more.join("&")) };
}

/**
 * @param {number} game
 * @param {number} ply
 * @param {Record<string, string | false | undefined>} more
 */
export function href(game, ply = 0, more = {}) {
  const pairs = Object.entries(more).flatMap(([key, value]) => (typeof value === "string" ? [[key, value]] : []));
  const rest = new URLSearchParams(pairs).toString().replace(/=(?=&|$)/g, "");
  return `#${game || ""}${ply ? `.${ply}` : ""}${rest && `&${rest}`}`;
}

let unwritten = 0;

/**
 * Changes the address without adding a step to the history.
 * @param {string} hash
 */
export function writeAddress(hash) {
  clearTimeout(unwritten);
  try {
    history.replaceState(history.state, "", hash);
  } catch {
    // Browsers ration these changes, and a held arrow key can use up the ration.
    unwritten = setTimeout(() => writeAddress(hash), 1000);
  }
}

/**
 * What is kept beside the address. A browser may refuse to store anything.
 * @param {"localStorage" | "sessionStorage"} store
 * @param {string} key
 * @param {string} [value] To store; without it, the stored one is read.
 */
export function remember(store, key, value) {
  try {
    if (value !== undefined) window[store].setItem(`kibitzer:${key}`, value);
    return window[store].getItem(`kibitzer:${key}`);
  } catch {
    return null;
  }
}

/**
 * How the page last stood at a game, or at 0, the overview.
 * @param {number} game
 * @returns {{hash?: string, scroll?: number, focus?: string}}
 */
export function lastVisit(game) {
  return JSON.parse(remember("sessionStorage", `${location.pathname}${location.search}#${game}`) ?? "{}");
}
