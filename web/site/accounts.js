// An account's games. The library says which requests to make, and reads the answers.

import { Trouble, client, config } from "./services.js";

/** A service may take so many milliseconds over one request. */
const PATIENCE = 120_000;

/**
 * @param {{url: string, accept: string}} request
 * @returns {Promise<{text: string} | "missing">}
 */
async function bodyOf({ url, accept }) {
  const { host } = new URL(url);
  const unreachable = () => Promise.reject(new Trouble({ kind: "unreachable", host }));
  const response = await fetch(url, { headers: { accept }, signal: AbortSignal.timeout(PATIENCE), credentials: "omit" }).catch(unreachable);
  const { status } = response;
  // A private study is refused, and to a visitor who cannot sign in that is the same as none.
  if ([404, 410].includes(status) || ([401, 403].includes(status) && url.includes("/study/"))) return "missing";
  if (status !== 200) throw new Trouble({ kind: status === 429 ? "busy" : "refused", host, status });
  return { text: await response.text().catch(unreachable) };
}

/**
 * @param {string} input `lichess:NAME`, `chesscom:NAME` or an address.
 * @returns {Promise<boolean>}
 */
export async function isAccount(input) {
  return Boolean(await client.call({ download: { input, last: 1, bodies: {} } }, { config, player: "a" }));
}

/**
 * @param {{input: string, last: number, since?: string}} wanted
 * @param {string} [player] Whose archives hold a chess.com game.
 * @returns {Promise<{name: string, user: string | null, pgn: string, isPartial: boolean}>}
 */
export async function download(wanted, player) {
  /** @type {Record<string, unknown>} */
  const bodies = {};
  /** @type {unknown} The library goes on without a request where it can, and else this is the cause. */
  let failure;
  for (;;) {
    const reply = await client.call({ download: { ...wanted, bodies } }, { config, player }).catch((error) => Promise.reject(failure ?? error));
    if (!reply.request) return reply;
    bodies[reply.request.url] = await bodyOf(reply.request).catch((error) => {
      failure = error;
      return "failed";
    });
  }
}
