// What the visitor is told when games are added, and where they are taken.

import { html } from "../page/dom.js";
import { importLibrary, isBackup } from "./backup.js";
import { recognise } from "./identity.js";
import { addText } from "./intake.js";
import { labelAddress } from "./label.js";
import { changes, stored } from "./library.js";
import { faultOf, navigate, tell, worded } from "./services.js";
import { announce } from "./status.js";

/** A longer list of faulty games is cut. The library's page has them all. */
const MOST_NAMED = 5;

/** @typedef {{name?: string, add: () => Promise<import("./intake.js").Receipt | number>}} Source A backup gives its number of games. */
/** @typedef {() => import("../page/dom.js").Child} Notice */

/** @type {AbortController | undefined} */
let watching;

/** The visitor has gone elsewhere, and is not to be pulled away. */
export function stopWatching() {
  watching?.abort();
}

/** @param {number} number Is opened as soon as it has been reviewed. */
function openWhenReady(number) {
  stopWatching();
  const { signal } = (watching = new AbortController());
  const look = async () => {
    const isReady = (await stored.get("games", number)) && ((await stored.get("queue", number)) ?? { isReviewed: true }).isReviewed;
    if (isReady && !signal.aborted) navigate(`?games#${number}`);
  };
  changes.addEventListener("change", look, { signal });
  look();
}

/**
 * @param {File} file
 * @param {Record<string, unknown>} wishes
 * @returns {Source}
 */
export function fromFile(file, wishes) {
  const add = async () => {
    const bytes = new Uint8Array(await file.arrayBuffer());
    return isBackup(bytes) ? importLibrary(bytes) : addText(bytes, wishes);
  };
  return { name: file.name, add };
}

/**
 * @param {Fault} fault
 * @param {string} [name] Of the file.
 */
export function complaint(fault, name) {
  const link = fault.kind === "onlyFen" && html("a", { href: labelAddress({ fen: String(fault.fen) }) }, tell("label"));
  return html("p", { class: "problem", role: "alert" }, name && `${name}: `, worded(fault), " ", link);
}

/**
 * @param {import("./intake.js").Receipt} receipt
 * @param {string} [name]
 * @returns {Notice[]}
 */
function noticesOf({ games, numbers, added, faults }, name) {
  const line = (/** @type {() => string} */ text) => () => html("p", {}, name && `${name}: `, text());
  // The page of a single game says by itself that it is cut short.
  const faulty = games.filter((it) => it.fault || (it.cut && games.length > 1));
  const ofGame = (/** @type {typeof games[number]} */ { place, players, fault, cut }) =>
    line(() => tell(fault ? "leftOut" : "cutShort", { number: place, players: players.join(" – "), cause: worded(fault ?? cut ?? { kind: "other" }) }));
  return [
    ...faulty.slice(0, MOST_NAMED).map(ofGame),
    ...(faulty.length > MOST_NAMED ? [line(() => tell("moreFaulty", { count: faulty.length - MOST_NAMED }))] : []),
    ...faults.map((fault) => line(() => worded(fault))),
    ...(numbers.length > added && added > 0 ? [line(() => tell("known", { count: numbers.length - added }))] : []),
    ...(!added && !faulty.length ? [line(() => tell("nothingNew"))] : []),
  ];
}

/**
 * Every source is taken, and each says how it went.
 * @param {Source[]} sources
 * @param {boolean} opensFirst
 * @returns {Promise<(Fault | null)[]>} Why each gave nothing.
 */
export async function addAll(sources, opensFirst) {
  const [notices, faults, numbers] = [/** @type {Notice[]} */ ([]), /** @type {(Fault | null)[]} */ ([]), /** @type {number[]} */ ([])];
  for (const { name, add } of sources) {
    try {
      const receipt = await add();
      faults.push(null);
      if (typeof receipt === "number") {
        notices.push(() => html("p", {}, tell("imported", { count: receipt })));
        continue;
      }
      const seen = await recognise(receipt);
      notices.push(...noticesOf(receipt, sources.length > 1 ? name : undefined), ...(seen ? [() => html("p", {}, tell("seenAs", { name: seen }))] : []));
      numbers.push(...receipt.numbers);
    } catch (error) {
      faults.push(faultOf(error));
    }
  }
  // A fault is said at the form, unless the visitor is about to be taken away from that.
  if (numbers.length && opensFirst) notices.unshift(...faults.flatMap((fault, at) => (fault ? [() => complaint(fault, sources[at].name)] : [])));
  announce(notices);
  if (notices.length) scrollTo(0, 0);
  if (numbers.length && opensFirst) openWhenReady(numbers[0]);
  return faults;
}
