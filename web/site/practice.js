// The visitor's mistakes, each asked again when ts-fsrs says that it is due.

import { remember } from "../page/address.js";
import { drillHref } from "../page/lessons.js";
import { Rating, createEmptyCard, fsrs } from "../vendor/ts-fsrs.js";
import { result } from "./database.js";
import { change, stored, view } from "./library.js";
import { navigate } from "./services.js";

/** So many mistakes are asked for the first time in one day, so that a large library makes no wall. */
const NEW_A_DAY = 10;

// A mistake is asked once a day at most: minutes later, one remembers the move and not the reason.
const scheduler = fsrs({ enable_short_term: false });

/** @param {{game: number, index: number}} place */
function keyOf({ game, index }) {
  return `${game}.${index}`;
}

/** @param {number} days From today. */
function startOfDay(days) {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + days).getTime();
}

/** The visitor's mistakes that make good exercises, from the latest games back and the easiest first. */
async function ownMistakes() {
  const { games, index } = await view();
  const ofGame = (/** @type {Shelved} */ { number, cards }, /** @type {number} */ at) =>
    cards.filter((it) => index.games[at].side === (it.isWhite ? "white" : "black")).map((it) => ({ ...it, game: number, date: index.games[at].date }));
  return games.flatMap(ofGame).sort((a, b) => b.date.localeCompare(a.date) || a.difficulty - b.difficulty);
}

/** What is due today, and what lies ahead. */
export async function agenda() {
  const [mistakes, cards] = [await ownMistakes(), new Map((await stored.all("cards")).map((it) => [keyOf(it), it]))];
  const started = mistakes.flatMap((it) => cards.get(keyOf(it)) ?? []).filter((it) => it.schedule);
  const dueOf = (/** @type {PracticeCard} */ card) => new Date(card.schedule?.due ?? 0).getTime();
  const fresh = mistakes.filter((it) => !cards.get(keyOf(it))?.schedule);
  const room = Math.max(0, NEW_A_DAY - started.filter((it) => it.started >= startOfDay(0)).length);
  const later = [...started.map(dueOf).filter((it) => it >= startOfDay(1)), ...(fresh.length > room ? [startOfDay(1)] : [])];
  const due = [...started.filter((it) => dueOf(it) < startOfDay(1)), ...fresh.slice(0, room)].map(({ game, index }) => ({ game, index }));
  return { due, next: later.length ? new Date(Math.min(...later)) : null, learnt: started.filter((it) => it.wasAtOnce).length, tried: started.length, all: mistakes.length };
}

/** @param {{game: number, index: number}[]} due */
export function startPractice(due) {
  remember("sessionStorage", "due", JSON.stringify(due));
  navigate(`?games${drillHref(due[0], "due")}`);
}

/** @returns {Promise<Tutor>} */
export async function libraryTutor() {
  const done = new Set((await stored.all("cards")).filter((it) => it.wasAtOnce).map(keyOf));
  return {
    isDone: (place) => done.has(keyOf(place)),
    async note({ game, index }, wasAtOnce) {
      const [now, key] = [new Date(), keyOf({ game, index })];
      if (wasAtOnce) done.add(key);
      else done.delete(key);
      await change("cards", async ({ cards }) => {
        /** @type {PracticeCard} */
        const card = (await result(cards.get([game, index]))) ?? { game, index, started: now.getTime() };
        // A second go on the same day tells nothing of what will be remembered.
        const isRepeat = new Date(card.schedule?.last_review ?? 0).getTime() >= startOfDay(0);
        const schedule = isRepeat ? card.schedule : scheduler.next(card.schedule ?? createEmptyCard(now), now, wasAtOnce ? Rating.Good : Rating.Again).card;
        cards.put({ ...card, schedule, wasAtOnce });
      });
    },
    due: () => JSON.parse(remember("sessionStorage", "due") ?? "[]"),
    finishDue: () => navigate("?"),
  };
}
