// Maia's networks: fetched once, from their makers or from this site's host, and kept in the browser.

import { remember } from "../page/address.js";
import { card, html, row } from "../page/dom.js";
import { action } from "./controls.js";
import { Database } from "./database.js";
import { Trouble, client, tell, words } from "./services.js";

/** In milliseconds. */
const PATIENCE = 300_000;

/** @type {Database<{files: Uint8Array}>} Apart from the library, since an export should not hold them. */
const kept = new Database("kibitzer-networks", { files: {} });

function folder() {
  return new URL(`${words.maia?.url.replace(/\/$/, "")}/`, document.baseURI);
}

/** Fetches them all, and keeps them only if the library knows each by its SHA-256. */
export async function download() {
  const [names, { host }] = [(words.maia?.files ?? []).map(([, name]) => name), folder()];
  const fetched = async (/** @type {string} */ name) => {
    const response = await fetch(new URL(name, folder()), { signal: AbortSignal.timeout(PATIENCE) });
    if (!response.ok) throw new Error();
    return new Uint8Array(await response.arrayBuffer());
  };
  const files = await Promise.all(names.map(fetched)).catch(() => Promise.reject(new Trouble({ kind: "noNetworks", host })));
  await client.checkNetworks(files).catch(() => Promise.reject(new Trouble({ kind: "badNetworks", host })));
  await kept.write((stores) => files.forEach((file, at) => stores.files.put(file, names[at])));
}

/** @type {Promise<void> | undefined} */
let fromHost;
/** @type {Uint8Array[]} */
let files = [];

/** Empty if there are none. A copy on this site's own host is taken without asking. */
export async function networks() {
  if (!words.maia || files.length) return files;
  if (folder().origin === location.origin && !(await areKept())) await (fromHost ??= download().catch(() => {}));
  return (files = await kept.all("files"));
}

async function areKept() {
  return (await kept.all("files")).length > 0;
}

export function offerText() {
  return html("p", {}, tell("offer", { host: folder().host }));
}

/** For the front page. Once it has been turned down, only playing a position out asks again. */
export async function offer() {
  if (!words.maia || folder().origin === location.origin || remember("localStorage", "noNetworks") || files.length || (await areKept())) return null;
  const accept = async () => {
    await download();
    element.replaceChildren(html("p", { role: "status" }, tell("gotNetworks")));
  };
  const decline = () => {
    remember("localStorage", "noNetworks", "true");
    element.remove();
  };
  const element = card(tell("offerTitle"), offerText(), row(action("getNetworks", accept), action("noThanks", decline)));
  return element;
}
