// An account's games. The library says which requests to make, and reads the answers.

import { client, config, tell } from "./services.js";

/** A service may take so many milliseconds over one request. */
const PATIENCE = 120_000;

/**
 * @param {{url: string, accept: string}} request
 * @param {AbortSignal} signal
 * @returns {Promise<string | null>} Nothing if it is not found.
 */
async function bodyOf({ url, accept }, signal) {
  const { host } = new URL(url);
  const unreachable = () => {
    signal.throwIfAborted();
    throw new Error(tell("unreachable", { host }));
  };
  const options = { headers: { accept }, signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE)]) };
  const response = await fetch(url, { ...options, credentials: "omit" }).catch(unreachable);
  const { status } = response;
  if (status === 404 || status === 410) return null;
  if (status !== 200) throw new Error(tell(status === 429 ? "busy" : "refused", { host, status }));
  return response.text().catch(unreachable);
}

/**
 * @param {{typed: string, service: string, last: number, player?: string}} account A name or an address.
 * @param {AbortSignal} signal
 * @returns {Promise<{name: string, user: string | null, pgn: string, messages: string[]}>}
 */
export async function download({ typed, service, last, player }, signal) {
  /** @type {Record<string, string | null>} */
  const bodies = {};
  const step = (/** @type {string} */ input) => client.call({ download: { input, last, bodies } }, { config, player, signal });
  const input = (await step(typed)) ? typed : `${service}:${typed.replace(/^@/, "")}`;
  for (;;) {
    const reply = await step(input);
    if (reply.needsPlayer) throw new Error(tell("whose", { field: tell("player") }));
    if (!reply.request) return reply;
    bodies[reply.request.url] = await bodyOf(reply.request, signal);
  }
}
