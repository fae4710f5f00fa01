// A lesson is a run of mistakes to be tried in turn. The tutor remembers which of them have been found.

import { href, remember } from "./address.js";
import { index } from "./dom.js";

/** @param {{fen?: string}} place */
function keyOf({ fen = "" }) {
  return `found ${fen.split(" ")[0]}`;
}

/** @type {Tutor} It goes by the position, so that it still holds for a page that is made anew. */
export const pageTutor = {
  isDone: (place) => remember("localStorage", keyOf(place)) === "true",
  note: (place, wasAtOnce) => void remember("localStorage", keyOf(place), String(wasAtOnce)),
  due: () => [],
  finishDue: () => {},
};

export let tutor = pageTutor;

/** @param {Tutor} other */
export function useTutor(other) {
  tutor = other;
}

/**
 * The address of a mistake's "Try again".
 * @param {{game: number, index: number}} place
 * @param {string} [lesson] `game`, `due`, or the number of a part of the plan: the mistakes to go on to.
 * @param {boolean} [isFlipped]
 */
export function drillHref(place, lesson, isFlipped = false) {
  return href(place.game, place.index + 1, { flip: isFlipped && "", try: "", learn: lesson });
}

export class Lesson {
  /**
   * @param {string} name
   * @param {{game: number, index: number}[]} mistakes Those of the game on show.
   * @param {number} at Which mistake is in hand.
   */
  constructor(name, mistakes, at) {
    this.name = name;
    this.places = name === "game" ? mistakes : name === "due" ? tutor.due() : (index.player?.sections[0][Number(name)]?.places ?? []);
    this.at = at;
    /** The one in hand has been solved, or its solution shown. */
    this.isOver = false;
  }

  /**
   * Takes that mistake in hand, if it is one of the lesson's.
   * @param {{game: number, index: number}} place
   */
  turnTo({ game, index: move }) {
    const at = this.places.findIndex((it) => it.game === game && it.index === move);
    if (at >= 0) this.at = at;
    return at >= 0;
  }

  get isLast() {
    return this.at + 1 >= this.places.length;
  }
}
